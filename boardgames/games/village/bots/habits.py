"""The weak rivals' ways to play: blind spots, and a piece that is left without an order."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from boardgames.games.village.bots.normal_blue import NormalBlue
from boardgames.games.village.bots.normal_red import NormalRed
from boardgames.games.village.bots.routes import Risks
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

Script = Callable[[VillageView, Sequence[Orders], Random], Any]


class _SetInItsWays(NormalBlue):
    """It takes the first road on the map, whatever has happened there."""

    def risks(self, vehicle: Piece) -> Risks:
        return {road: number / 100 for number, road in enumerate(self.land.roads)}


class _Heedless(NormalRed):
    @cached_property
    def dangers(self) -> Risks:
        return {}


def heedless(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return (_SetInItsWays if view.seat == BLUE else _Heedless)(view, rng).orders()


def forgetful(
    script: Script, lapses: float, view: VillageView, actions: Sequence[Orders], rng: Random
) -> Orders:
    """In that share of turns, one piece is overlooked, and waits."""
    orders = script(view, actions, rng).by_piece
    if orders and rng.random() < lapses:
        orders[rng.choice(list(orders))] = WAIT
    return Orders(tuple(orders.items()))
