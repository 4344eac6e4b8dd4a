"""The worked examples that came with the rules, and the printed costs."""

from fractions import Fraction

import pytest

from boardgames.games.infinite.content.cards import STATS, Character, Effect
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.rules import board, movement, odds
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules.odds import Roll
from tests.games.infinite.helpers import (
    CARDS,
    built,
    deploying,
    effects,
    ended,
    ending,
    fighting,
    first_version,
    menu,
    moving,
    of_kind,
    play,
    ready,
    step,
    unit,
)


@pytest.mark.parametrize(
    ("name", "total", "copies", "costs"),
    [
        ("ember_crown", 200, [5, 4, 3, 2, 1, 1, 2, 2], [5, 7, 14, 15, 27, 24, 4, 8]),
        ("star_lancers", 199, [5, 3, 2, 2, 3, 1, 2, 2], [11, 7, 13, 14, 9, 30, 2, 4]),
        ("grave_tide", 198, [5, 5, 2, 1, 2, 1, 2, 2], [8, 7, 8, 25, 22, 22, 4, 4]),
        ("dust_riders", 200, [5, 3, 3, 2, 2, 1, 2, 2], [9, 7, 10, 10, 22, 22, 3, 6]),
    ],
)
def test_printed_costs_of_the_starter_decks(name, total, copies, costs):
    deck = stock().deck(name)
    assert [entry.copies for entry in deck.cards] == copies
    assert [entry.card.cost for entry in deck.cards] == costs
    assert (deck.cost, list(deck.faults(200))) == (total, [])


def test_printed_costs_of_the_starting_units():
    placed = [each.card for scenario in stock().scenarios for each in scenario.units]
    assert [(c.name, c.cost) for c in placed] == [("Envoy", 9), ("Watchman", 8), ("Watchman", 8)]


def test_1_cost():
    assert [CARDS[name].cost for name in ("Knight", "Cleric", "Rail Sniper")] == [14, 15, 13]


def test_2_cost_and_limits():
    assert Character("X", 3, 4, 3, 2, 3, 5, 3, ("fire_power", "leadership")).cost == 25
    assert Character("X", 1, 2, 1, 1, 1).cost == 4
    assert list(Character("X", 6, 6, 6, 6, 6).faults()) == ["it costs 79, and the limit is 60"]


def test_3_effects():
    assert Effect("X", "curse", ("D", "M"), 3).cost == 18
    trooper = unit("Trooper", 0, 0, 0, equipment=CARDS["Silver Bullets"])
    position = moving(trooper, seat1={"effects": effects("Jammer", "Jammer", "Dread Fog")}).position
    assert [position.stat(position.units[1], name) for name in STATS] == [2, 4, 3, 2, 2, 3, 3]
    assert [CARDS["Runeblade"].cost_on(CARDS[name]) for name in ("Knight", "Dragon")] == [4, 8]


def test_4_entry():
    state = play(deploying(["Pikeman"] * 4), *["play Pikeman 3"] * 4)
    assert [u.cell for u in state.position.units.values()] == [(6, -3), (6, -4), (6, -2), (5, -3)]
    assert board.ENTRIES[3][0] == (-6, 5)


@pytest.mark.parametrize(("name", "cells"), [("Pikeman", 25), ("Dragon", 46)])
def test_5_movement(name, cells):
    assert len(menu(moving(unit(name, 0, 3, -1), map="ruins"))) == cells


def test_6_move_order():
    names = [("Knight", 0), ("Ghoul", 1), ("Deputy", 1), ("Longbowman", 0)]
    state = built(movement.begin, *(unit(*each, q, 0) for q, each in enumerate(names)))
    assert play(state, "2 3 4", "6 5 1", "3 3 3").position.order == (2, 3, 1, 4)


def screens(cell):
    return {frozenset(pair) for pair in board.screens((0, 0), cell)}


def test_7_sight_through_cells():
    assert screens((3, -1)) == {frozenset([cell]) for cell in [(1, 0), (2, -1)]}
    assert screens((4, 1)) == {frozenset([cell]) for cell in [(1, 0), (2, 0), (2, 1), (3, 1)]}


def test_8_sight_along_edges():
    near = frozenset([(1, -1), (1, 0)])
    assert screens((2, -1)) == {near}
    assert screens((4, -2)) == {near, frozenset([(2, -1)]), frozenset([(3, -2), (3, -1)])}


@pytest.mark.parametrize(
    ("attack", "defence", "chances"),
    [
        (Roll(1), Roll(1), "5/12 1/3 1/4"),
        (Roll(2), Roll(2), "575/1296 281/648 53/432"),
        (Roll(3), Roll(3, 4), "9263/11664 9533/46656 71/46656"),
        (Roll(3, 4), Roll(2, -1), "7/972 2323/7776 1799/2592"),
    ],
)
def test_9_odds(attack, defence, chances):
    assert odds.before_defence(attack, defence) == tuple(map(Fraction, chances.split()))


def test_10_guard():
    ring = [
        unit(Character("Foe", 1, 2, 1, dice, 1), 1, *cell)
        for dice, cell in zip((1, 1, 1, 4, 1, 4), board.NEIGHBOURS[0, 0], strict=True)
    ]
    state = fighting(*ring, unit(Character("Wall", 1, 2, 2, 1, 6), 0, 0, 0))
    state, blows = play(state, *"111111", "5 5", *"2222221"), []
    for score in (4, 5, 1, 19, 6, 20):
        state, events = step(state, f"total {score}")
        blows += of_kind(events, ev.Struck)
    assert [blow.wounds for blow in blows] == [0, 0, 1, 1, 0, 2]
    assert [blow.guard for blow in blows] == [6, 1, 10, 10, 4, 10]


def test_11_melee_then_a_shot():
    state = fighting(
        unit("Knight", 0, 0, 0), unit("Shambler", 1, 1, 0), unit("Longbowman", 0, 1, 3)
    )
    state = play(state, "1 2 2", "4 4 3", "3 3")
    assert [each.defence for each in state.position.units.values()] == [9, 11, 6]
    state = play(state, "3 3 3", "6", "2 2 1", "2 3 3")
    assert state.position.units[2].guard == 3
    state, events = step(play(state, "5 4 1"), "1 1 2")
    assert [each.wounds for each in state.position.units.values()] == [1, 1, 0]
    assert of_kind(events, ev.Struck)[0].guard == 11


def test_12_critical_and_bounty():
    state = fighting(unit("Ghoul", 0, 0, 0), unit("Deputy", 1, 1, 0))
    state, events = step(play(state, "3 3", "1 2 2", "4 4 4 4", "5 5 5"), "5 4 1")
    assert of_kind(events, ev.Defeated) == [ev.Defeated(2, "Deputy #2", 0, 4)]
    assert (state.position.kills, state.position.players[0].points, state.length) == (
        (9, 0),
        4 + 20,
        2,
    )


def test_13_breaking_away():
    state = moving(unit("Trooper", 0, 0, 0), unit("Shambler", 1, 1, -1), unit("Ghoul", 1, 1, 0))
    state = play(state, "stay #3", "move #1 -3,0", "4 4 3", "2 2 3")
    assert state.position.units[1].guard == 4
    trooper = play(state, "1 2 2").position.units[1]
    assert (trooper.cell, trooper.wounds, trooper.has_action) == ((-3, 0), 1, False)


def test_14_auras():
    army = [
        ("Queen", 0, 0),
        ("Pikeman", 0, -2),
        ("Knight", 0, 1),
        ("Wraith", 1, 4),
        ("Ghoul", 1, 3),
    ]
    state = fighting(*(unit(*each, 0) for each in army))
    assert [each.aura for each in state.position.units.values()] == [-1, 1, 0, 0, 0]


def test_15_healing():
    wounded = unit("Knight", 0, 5, 0, wounds=1), unit("Dragon", 0, -6, 0, wounds=1)
    assert menu(ready(unit("Cleric", 0, 0, 0), *wounded)) == ["heal #1 #2", "pass #1"]


def test_16_round_limit():
    units = unit("Knight", 0, 0, 0), unit("Ghoul", 1, 1, 0), unit("Vampire", 1, 4, -2)
    position = {"round": 15, "holds": (2, 2), "kills": (60, 44)}
    state = ended(*units, position=position, **first_version("king_of_the_hill"))
    assert (state.position.holds, state.position.tally(0), state.position.tally(1)) == (
        (2, 2),
        74,
        73,
    )
    assert ending(state) == ("round_limit", (0,))
