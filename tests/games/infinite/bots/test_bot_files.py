"""The starter bot, and the names that bot files are promised."""

import runpy
from pathlib import Path

import pytest

from boardgames.bots.choosing import RANDOM
from boardgames.bots.playout import quick_play
from boardgames.core.game import EVERYTHING, Bot, Decision
from boardgames.games import infinite
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import board
from tests.games.infinite.helpers import CARDS, deploying, moving, opening, random_game, unit


def starter():
    path = Path(infinite.__file__).with_name("starter.txt")
    choose = runpy.run_path(str(path))["choose"]

    def checked(view, actions, rng):
        action = choose(view, actions, rng)
        assert action in actions
        return action

    return Bot(checked, "")


def test_the_starter_beats_random():
    options, bot, wins = GAME.options.read({}), starter(), 0
    for seed in range(12):
        bots = [RANDOM, bot] if seed % 2 else [bot, RANDOM]
        wins += quick_play(GAME, options, bots, seed).outcome.winners == (seed % 2,)
    assert wins >= 11


@pytest.mark.parametrize("seed", range(4))
def test_the_starter_plays_any_content(seed):
    match = random_game(seed)
    ending = quick_play(GAME, match.options, [starter()] * len(match.seats), seed)
    assert ending.outcome.reason in GAME.endings


def test_an_actions_kind_is_its_first_word():
    asked = [
        p for n in range(16) for p in random_game(n).history if isinstance(p.waiting, Decision)
    ]
    actions = {a for played in asked for a in played.state.legal_actions(played.waiting.seats[0])}
    assert all(action.kind == str(action).split()[0] for action in actions)
    assert {type(action) for action in actions} == set(GAME.action_type.__args__)


def test_a_view_of_deployment():
    view = deploying(["Knight", "Runeblade", "Knight"], points=17).view(0, ())
    assert (view.phase, view.round, view.points, view.unit) == ("deployment", 1, 17, None)
    kinds = {name: card.kind for name, card in view.hand.items()}
    assert kinds == {"Knight": "character", "Runeblade": "equip"}


def test_a_view_of_movement():
    state = moving(
        unit("Longbowman", 0, 0, 0),
        unit("Shambler", 1, 2, 0, wounds=1, equipment=CARDS["Runeblade"]),
        unit("Shambler", 1, 4, 0),
    )
    view, other = state.view(0, ()), state.view(1, ())
    archer, near, far = view.units.values()
    assert (view.phase, view.unit, view.team, other.team) == ("movement", archer, 0, 1)
    assert (view.friends, view.enemies, other.enemies) == ([archer], [near, far], [archer])
    assert (view.health(near), view.stat(near, "A")) == (far.card.W - 1, far.card.A + 1)
    assert (view.distance(archer.cell, far.cell), view.tally(1)) == (4, 2 * far.card.cost)
    targets = [view.targets(archer, cell) for cell in ((0, 0), (2, 2), (5, -1), (-6, 0))]
    assert targets == [[near], [near, far], [far], []]


def test_a_view_of_the_scenario():
    view = opening(scenario="bank_robbery").view(1, ())
    assert (view.tokens, len(view.scenery)) == ({"loot": (0, 0)}, 8)
    assert view.zones == {"home": board.ENTRIES[3]}
    hill = opening(scenario="king_of_the_hill").view(0, ()).zones["hill"]
    assert set(hill) == set(board.within((0, 0), 2))


def test_changing_what_a_view_hands_out_changes_no_state():
    state = opening(scenario="bank_robbery")
    view = state.view(0, ())
    for handed in (view.units, view.tokens, view.zones, view.friends, view.enemies):
        handed.clear()
    assert state == opening(scenario="bank_robbery")


@pytest.mark.parametrize("seat", [None, EVERYTHING])
def test_a_view_without_a_seat_has_no_team(seat):
    with pytest.raises(ValueError, match="no seat"):
        opening().view(seat, ()).team  # noqa: B018
