"""Blue does not drive home with the load that would win."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from boardgames.games.village.game import GAME, QUICK
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import BLUE, LINKS, RED
from boardgames.games.village.rules.position import Piece, Village
from boardgames.games.village.rules.state import VillageState


def one_delivery_short(place, fuel):
    start = GAME.start(GAME.options.read(QUICK.options)).after_chance(("east",))[0].position
    villages = {"west": Village(50, "wants_aid"), "east": Village(80, "won")}
    pieces = start.pieces | {"convoy": Piece("convoy", place, fuel, loaded=True)}
    return VillageState(replace(start, pieces=pieces, villages=villages))


def after(state, convoy_order):
    """With every other piece waiting."""
    for seat in (BLUE, RED):
        names = [name for name, _ in state.legal_actions(seat)[0].items]
        orders = tuple((name, convoy_order if name == "convoy" else WAIT) for name in names)
        state = state.after_action(seat, Orders(orders))[0]
    return state


def wins_within(state, turns, orders_of):
    if state.position.reason or not turns:
        return state.position.reason == "sentiment"
    return any(wins_within(after(state, each), turns - 1, orders_of) for each in orders_of(state))


def any_order(state):
    return state.view(BLUE, ()).menu("convoy") or [WAIT]


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_win_that_the_fuel_allows_is_taken(level):
    def bots_order(state):
        orders = GAME.bots[level].choose(state.view(BLUE, ()), state.legal_actions(BLUE), Random(1))
        return [dict(orders.items).get("convoy", WAIT)]

    states = [one_delivery_short(*each) for each in product(("west", *LINKS["west"]), range(1, 7))]
    winnable = [state for state in states if wins_within(state, 3, any_order)]
    assert 15 < len(winnable) < len(states)
    assert all(wins_within(state, 3, bots_order) for state in winnable)
