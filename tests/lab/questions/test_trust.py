"""The lab says no more than it knows."""

from collections import Counter
from dataclasses import replace

import pytest

from boardgames.bots.choosing import RANDOM, play_out
from boardgames.core.details import RulesLabel
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.questions import balance, findings, levels
from boardgames.lab.questions.collection import Collection
from boardgames.lab.questions.hand_ins import HandIns
from boardgames.lab.run import batch
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally
from boardgames.storage import record

CHASE = batch.Batch(find_game, "corridor", {}, ("normal", "normal"), seed=1)


def won(blue, red):
    sides = ("blue", "red")
    outcomes = Counter({(sides, (0,), "sentiment"): blue, (sides, (1,), "strength"): red})
    return Tally(outcomes, Counter({10: blue + red}))


@pytest.mark.parametrize(("lengths", "median"), [((6, 9, 12, 14), 10.5), ((6, 9, 9), 9), ((7,), 7)])
def test_the_median(lengths, median):
    assert Tally(lengths=Counter(lengths)).median_length == median


def test_a_handful_of_games_gives_no_verdict_and_no_figure_on_skill():
    assert balance.verdict(won(4, 0)) == (
        "Too few games to say",
        "A first verdict needs 26 more games with a winner.",
    )
    *_, report = balance.ask(CHASE, 40, Pool(0))
    (notes,) = (block for block in report.parts[0].blocks if "skill" in block.title)
    assert (report.facts["skill"], notes.lines[0]) == ({}, "Normal v random: 22 more games")


def test_rounds_that_no_game_reached_are_left_out():
    tally, game = batch.run(replace(CHASE, measured=True), 20, 1), CHASE.game
    charts = findings.measures(game, game.options.read({}), tally)
    (lead,) = (chart for chart in charts if "lead by round" in chart.title)
    assert 6 < len(lead.values) <= max(tally.lengths) < 20


def test_a_file_that_is_not_counted_does_not_name_its_group(tmp_path):
    finished, unfinished = (Match(find_game("red"), seed=seed) for seed in (1, 2))
    play_out(finished, [RANDOM] * 2)
    unfinished.amend(rules=RulesLabel("Mislabelled"))
    for name, match in (("a.jsonl", finished), ("b.jsonl", unfinished)):
        record.save(match, tmp_path / name)
    collection = Collection(HandIns([tmp_path]), find_game, None)
    for name in collection.hand_ins.records:
        collection.read(name)
    assert [group.name for group in collection.groups] == ["RED, standard rules"]


def test_levels_that_disagree_are_the_headline():
    headline, _ = levels.disagreement({"normal": won(470, 530), "strong": won(50, 150)})
    assert headline == "The bots disagree: Blue wins 25% to 47%"


@pytest.mark.parametrize("strong", [won(4, 6), won(51_000, 49_000)], ids=["by chance", "too small"])
def test_a_gap_that_is_not_shown_or_not_felt_is_no_disagreement(strong):
    assert levels.disagreement({"normal": won(50_000, 50_000), "strong": strong}) is None


def test_balance_plays_each_level_on_seeds_of_its_own():
    *_, report = balance.ask(CHASE, 300, Pool(0), skill=False, other_levels=True)
    by_bots = report.facts["by_bots"]
    assert {level: each["games"] for level, each in by_bots.items()} == {
        "normal": 300,
        "strong": 60,
    }
    assert len({CHASE.seed, *(each.seed for each in levels.batches(CHASE).values())}) == 2
    assert (report.facts["agree"], report.unfinished) == (True, "")
    *_, careless = balance.ask(replace(CHASE, bots=("easy",) * 2), 300, Pool(0), other_levels=True)
    assert (careless.facts["agree"], careless.headline[:17]) == (False, "The bots disagree")
    assert levels.batches(replace(CHASE, bots=("normal", "strong"))) == {}
