"""The starter bot, and the view's fields that students rely on."""

import runpy
from pathlib import Path

import pytest

from boardgames.bots.choosing import RANDOM
from boardgames.bots.playout import quick_play
from boardgames.core.game import Bot
from boardgames.games import corridor
from boardgames.games.corridor.game import GAME
from tests.games.corridor.helpers import hunt, legal, opening, play, start, view_of

STARTER = Bot(runpy.run_path(str(Path(corridor.__file__).with_name("starter.txt")))["choose"], "")


def share_won(bots, games, **given):
    """By seat 0."""
    options = GAME.options.read(given)
    endings = (quick_play(GAME, options, bots, seed) for seed in range(games))
    return sum(0 in ending.outcome.winners for ending in endings) / games


@pytest.mark.parametrize("players", [2, 3])
def test_the_starter_survives_as_random_does_not(players):
    others = [RANDOM] * (players - 1)
    assert share_won([STARTER, *others], 300, survivor=0, players=players) > 0.4
    assert share_won([RANDOM, *others], 300, survivor=0, players=players) < 0.05


def test_the_starter_makes_good_use_of_rerolls():
    assert share_won([STARTER, GAME.bot("forward")], 1000, survivor=1, monster_rerolls=2) > 0.56


def test_the_survivors_view_and_actions():
    state = play(start(20, 10, 14, chocolate=2, clover_until=1, monster_rerolls=1), 1)
    view = view_of(state)
    assert (view.is_survivor, view.my_square, view.survivor_square) == (True, 20, 20)
    assert (view.monster_squares, view.door, view.round) == ((10, 14), 38, 1)
    assert (view.steps, view.rerolls, view.effects) == (3, 0, {"chocolate", "clover"})
    squares = [(move.square, view.draws_card(move.square)) for move in legal(state)]
    assert squares == [(17, False), (19, False), (21, True), (23, False)]


def test_a_monsters_view_and_actions():
    effects = {"tired": 1, "misses_turn": True, "calendar_until": 4}
    state = play(hunt(20, 10, 14, monster_rerolls=2, **effects), 1, "reroll", 1, 5)
    view = view_of(state)
    assert (view.seat, view.is_survivor, view.my_square, view.survivor_square) == (2, False, 14, 20)
    assert (view.steps, view.rerolls, view.effects) == (5, 2, {"tired", "shoelaces", "calendar"})
    assert [str(action) for action in legal(state)] == ["keep", "reroll"]


def test_nobody_survives_and_no_card_runs_before_the_roles_are_known():
    view = opening().view(None, ())
    assert (view.is_survivor, view.effects) == (False, set())
