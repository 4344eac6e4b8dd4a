"""Every challenge that comes with the app can be solved, and its obvious move fails."""

from datetime import date

import pytest

from boardgames.games.registry import GAMES, find_game
from boardgames.lab.challenges.attempt import puzzle_of
from boardgames.lab.challenges.mining import daily
from boardgames.storage.user import challenges

STOCK = [each for game in GAMES for each in challenges.stock(game)]


def solved(puzzle):
    stand = puzzle.start
    while not stand.is_solved:
        stand = puzzle.mark(stand, puzzle.best(stand)).stand
    return stand


@pytest.mark.parametrize("game", GAMES)
def test_there_are_enough_with_several_goals_and_a_rising_level(game):
    stock = challenges.stock(game)
    assert len({each.key for each in stock}) >= (6 if game == "corridor" else 12)
    assert len({each.name for each in stock}) == len(stock)
    assert len({each.goal for each in stock}) >= 3
    levels = [each.level for each in stock]
    assert (levels, set(levels)) == (sorted(levels), {1, 2, 3})


@pytest.mark.parametrize("challenge", STOCK, ids=lambda each: f"{each.game}-{each.name}")
def test_the_solution_works_and_the_obvious_move_fails(challenge):
    puzzle = puzzle_of(challenge, find_game)
    refusal = puzzle.mark(puzzle.start, puzzle.obvious)
    assert refusal.stand is None
    assert refusal.words
    assert len(solved(puzzle).match.history) > len(puzzle.start.match.history)
    assert puzzle.hint
    assert "The obvious move" in puzzle.explanation()


def test_the_dice_have_no_say():
    challenge = next(each for each in challenges.stock("red") if each.goal == "win")
    endings = set()
    for seed in range(12):
        puzzle = puzzle_of(challenge, find_game)
        puzzle.start.match.seed = seed
        assert puzzle.mark(puzzle.start, puzzle.obvious).stand is None
        outcome = solved(puzzle).match.outcome
        endings.add(bool(outcome and challenge.seat in outcome.winners))
    assert endings == {True, False}


def test_the_daily_challenge_depends_on_the_date_alone():
    game, day = find_game("red"), date(2027, 1, 9)
    challenge = daily(game, day)
    assert challenge.key == "1428350441fb81e2"
    assert daily(game, date(2027, 1, 8)).key != challenge.key
    puzzle = puzzle_of(challenge, find_game)
    assert puzzle.mark(puzzle.start, puzzle.obvious).stand is None
    assert solved(puzzle).is_solved
