import statistics

import pytest

from boardgames.games.registry import find_game
from boardgames.lab.run import batch
from tests.core.toy import find_toy

RANDOM_RED = batch.Batch(find_game, "red", {}, ("random", "random"), seed=1)


def test_the_number_of_jobs_never_changes_the_result():
    assert batch.run(RANDOM_RED, 37, jobs=1) == batch.run(RANDOM_RED, 37, jobs=2)


def test_the_tally_agrees_with_the_games():
    matches = [RANDOM_RED.play(number) for number in range(30)]
    tally, lengths = batch.run(RANDOM_RED, 30, jobs=1), [match.length for match in matches]
    assert tally.mean_length == pytest.approx(statistics.mean(lengths))
    assert tally.sd_length == pytest.approx(statistics.stdev(lengths))
    assert tally.wins[1] == tally.role_wins["black"]
    assert tally.wins[1] == sum(match.outcome.winners == (1,) for match in matches)


def test_a_team_wins_once_for_its_role():
    tally = batch.run(batch.Batch(find_toy, "toy", {}, ("random",) * 4, seed=1), 50, jobs=1)
    assert tally.role_wins.total() == 50
    assert tally.wins.total() == 100
