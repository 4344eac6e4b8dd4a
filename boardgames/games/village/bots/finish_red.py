"""Red near a win. Blue can always wait, so the only win that Red can force is by the clock.

It takes a mine that makes Blue late, or no more than staying solvent once Blue is.
"""

from collections.abc import Mapping
from itertools import product
from random import Random

from boardgames.games.village.bots.race import HORIZON, drivers_orders, fewest_turns, round_trip
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import AGENTS
from boardgames.games.village.rules.legal import Situation, menu
from boardgames.games.village.rules.position import Position, deliveries_needed
from boardgames.games.village.rules.resolution import Resolution
from boardgames.games.village.rules.state import BLUE_WINS
from boardgames.games.village.rules.view import VillageView

_GUESSES = 5  # at what Red cannot see
_WORK = 4000  # turns played; what is not proved by then counts as no win
_TO_SAFETY = 2  # the horizon for getting money out of the Patrol's reach


class _Search:
    """Whether Red wins whatever Blue does, even if Blue sees its orders."""

    def __init__(self) -> None:
        self._work = _WORK
        self._known: dict[object, bool] = {}

    def holds_after(self, position: Position, orders: Mapping[str, str], turns: int) -> bool:
        for reply in drivers_orders(position):
            self._work -= 1
            if self._work < 0 or not self._holds(
                Resolution(position, {**reply, **orders}).now, turns - 1
            ):
                return False
        return True

    def _holds(self, position: Position, turns: int) -> bool:
        if position.reason:
            return position.reason not in BLUE_WINS
        if _blue_is_late(position):
            if _is_solvent(position):
                return True
            turns = min(turns, _TO_SAFETY)
        if not turns:
            return False
        facts = position.ieds, position.strength, position.stock, position.balance, position.maker
        key = turns, position.played, *position.pieces.values(), *position.villages.values(), *facts
        if key not in self._known:
            # The carriers are too far from a blast to matter, except to the balance.
            movers = ("digger",) if _is_solvent(position) or turns > _TO_SAFETY else AGENTS
            choices = _orders(position, movers)
            self._known[key] = any(self.holds_after(position, each, turns) for each in choices)
        return self._known[key]


def _blue_is_late(position: Position) -> bool:
    return position.played + fewest_turns(position) > position.options.turn_limit


def _is_solvent(position: Position) -> bool:
    """Whether Red can never go bankrupt if its agents only wait."""
    options, fines = position.options, 0
    for name in AGENTS:
        if (agent := position.pieces[name]).loaded:
            if agent.place != position.land.home_of(name, position.maker_site):
                fines += options.of(name, "cost")
            elif name != "smuggler":
                return True
    return position.maker != "wants_money" or position.balance - fines >= options.withdrawal


def _orders(position: Position, movers: tuple[str, ...]) -> list[dict[str, str]]:
    situation = Situation(
        position.options, position.villages, position.balance, position.maker_site, position.maker
    )
    agents = [position.pieces[name] for name in movers]
    menus = [
        [(agent.name, order) for order in menu(situation, agent)[::-1]]
        for agent in agents
        if agent.status == "active"
    ]
    return list(map(dict, product(*menus)))


def keep_reds_win(view: VillageView, orders: Orders, rng: Random) -> Orders:
    """These orders, or the nearest that force a win against more of the guesses, and most."""
    common, known, options = view.common, view.red, view.common.options
    assert known is not None
    left = options.turn_limit - common.played
    needed = deliveries_needed(options, common.villages)
    fines = sum(options.of(name, "cost") for name in AGENTS)
    is_poor = known.balance < 2 * options.withdrawal + fines
    may_mine = known.pieces["digger"].loaded or known.maker == "ready"
    if is_poor:
        if left > needed * round_trip(options) + HORIZON:
            return orders
    elif not (may_mine and left <= HORIZON and needed == 1):
        return orders

    guesses = [view.sample(rng).position for _ in range(_GUESSES)]
    worlds = [world for n, world in enumerate(guesses) if world not in guesses[:n]]
    worlds.sort(key=fewest_turns)
    if left > HORIZON and not _blue_is_late(worlds[0]):
        return orders
    search, planned, turns = _Search(), orders.by_piece, min(left, HORIZON)
    others = [planned | each for each in _orders(worlds[0], AGENTS if is_poor else ("digger",))]
    others.sort(key=lambda other: sum(other[name] != planned[name] for name in planned))
    best, most = planned, 0
    for other in others:
        wins = sum(guesses.count(w) for w in worlds if search.holds_after(w, other, turns))
        if wins > max(most, _GUESSES // 2):
            best, most = other, wins
        if most == _GUESSES:
            break
    return Orders(tuple(best.items()))
