"""Strong Red: each loaded agent plans some turns ahead, against a forecast of Blue's moves."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import inf
from random import Random

from boardgames.games.village.bots.forecast import HORIZON, Flow, Forecast
from boardgames.games.village.bots.normal_red import NormalRed
from boardgames.games.village.bots.styles import ALL_ROUND, Style
from boardgames.games.village.bots.targets import road_values
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.legal import menu
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

Finish = Callable[[int, str], float]  # (turns from now, place) -> the price of acting there

# Prices are in turns.
_STALLED = 3.0  # for a plan that does not finish within the horizon

_WATCHED = 0.6  # the share of its worth that an IED loses when the UAV sees it laid
_WHIM = 0.3  # how far chance moves a price, either way


class StrongRed(NormalRed):
    def __init__(self, view: VillageView, rng: Random, style: Style = ALL_ROUND) -> None:
        super().__init__(view, rng)
        self.style = style

    @cached_property
    def patrol(self) -> list[Flow]:
        return Forecast(self.view, "patrol").flows()

    @cached_property
    def presence(self) -> list[dict[str, float]]:
        return _presence(self.land, self.patrol)

    def order(self, agent: Piece) -> str:
        if not agent.loaded:
            return super().order(agent)
        return self.dig(agent) if agent.name == "digger" else self.carry(agent)

    def carry(self, agent: Piece) -> str:
        price, due = self.vary(self.style.carrier), self.turns_until_wanted(agent.name)

        def hand_over(turn: int, place: str) -> float:
            if place != self.site or turn < due:
                return inf
            return price * self.presence[turn][place]

        action = "pay" if agent.name == "financier" else "supply"
        left = {
            p: self.land.distance(agent.name, p, self.site)
            for p in self.land.links
            if self.land.may_enter(agent.name, p)
        }
        return self.plan(agent, action, price, hand_over, left)

    def turns_until_wanted(self, carrier: str) -> int:
        """The soonest that the Bomb Maker could take this carrier's load."""
        known, build = self.known, self.options.build_turns
        if known.maker == "wants_money":
            return 0 if carrier == "financier" else self.turns_to_maker("financier") + 1
        if known.maker == "wants_supplies":
            if carrier == "smuggler":
                return 0
            ready = self.turns_to_maker("smuggler") + 1 + build
        else:
            ready = max(0, known.maker_until - self.view.common.played)
        collected = max(ready, self.turns_to_maker("digger")) + 1
        return collected + (carrier == "smuggler")

    def turns_to_maker(self, name: str) -> int:
        """The turns before an agent can stand at the Bomb Maker, ready to do its part."""
        agent = self.known.pieces[name]
        turns = agent.turns_to_miss(self.view.common.turn)
        if name == "digger":
            to_plant = agent.loaded and agent.status == "active"
            turns += to_plant * (
                1 + self.options.plant_turns + 2 * (agent.place not in self.land.roads)
            )
        elif not agent.loaded:
            home = self.land.home_of(name, self.site)
            return (
                turns
                + self.land.distance(name, agent.place, home)
                + 1
                + self.land.distance(name, home, self.site)
            )
        return turns + self.land.distance(name, agent.place, self.site)

    def dig(self, digger: Piece) -> str:
        price = self.vary(self.style.digger)
        worth = {
            road: self.vary(self.style.best_road) * v for road, v in road_values(self.view).items()
        }
        uav = _presence(self.land, Forecast(self.view, "uav").flows())

        def plant(turn: int, place: str) -> float:
            if place not in self.land.roads:
                return inf
            work = range(turn, min(HORIZON, turn + 1 + self.options.plant_turns))
            caught = min(1, sum(self.presence[t][place] for t in work))
            seen = max(uav[t][place] for t in work)
            walk_home = self.land.distance("digger", place, self.site)
            return price * caught + walk_home - worth[place] * (1 - _WATCHED * seen)

        left = {
            place: min(
                self.land.distance("digger", place, road) + 2 - worth[road]
                for road in self.land.roads
            )
            for place in self.land.links
            if self.land.may_enter("digger", place)
        }
        return self.plan(digger, "plant", price, plant, left)

    def plan(
        self, agent: Piece, action: str, price: float, finish: Finish, left: Mapping[str, float]
    ) -> str:
        """The first order of the cheapest plan, found backwards from the horizon.

        `price` is that of a capture, and `left` what is still to pay from each place afterwards.
        """
        home = self.land.home_of(agent.name, self.site)
        ahead = {place: rest + _STALLED for place, rest in left.items()}

        def prices(turn: int, place: str) -> dict[str, float]:
            found = {action: finish(turn, place)}
            for end in (place, *self.land.moves(agent.name, place)):
                # V12, V13: a crossing is safe if either place is the agent's home.
                met = 0.0 if end == home else self.presence[turn][end]
                if end != place and home not in (place, end):
                    met += self.patrol[turn].get((end, place), 0.0)
                found[WAIT if end == place else end] = 1 + price * met + ahead[end]
            return found

        for turn in range(HORIZON - 1, 0, -1):
            ahead = {place: min(prices(turn, place).values()) for place in left}
        first = prices(0, agent.place)
        return min(menu(self.situation, agent), key=first.__getitem__)

    def vary(self, price: float) -> float:
        return price * self.rng.uniform(1 - _WHIM, 1 + _WHIM)


def _presence(land: Land, flows: list[Flow]) -> list[dict[str, float]]:
    """For each turn, the chance that the vehicle ends it in each place."""
    turns = [dict.fromkeys(land.links, 0.0) for _ in flows]
    for chances, flow in zip(turns, flows, strict=True):
        for (_, end), chance in flow.items():
            chances[end] += chance
    return turns
