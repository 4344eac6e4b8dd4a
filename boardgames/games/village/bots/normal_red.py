"""Red by rule of thumb: feed the Bomb Maker, dodge the Patrol, and mine the busy roads."""

from functools import cached_property, partial
from random import Random

from boardgames.games.village.bots.history import latest
from boardgames.games.village.bots.routes import Risks, best_route, first_step
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.events import Began, Moved, Reported
from boardgames.games.village.rules.knowledge import Watched
from boardgames.games.village.rules.legal import menu
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

_AT_ONCE = ("withdraw", "pay", "fetch", "supply", "collect")
_MEMORY = 10  # turns
_PATROLLED = 10.0  # the detour, in turns, that is worth making round the Patrol
_SUPPLY_LINE = 5.0  # how much more a road appeals when it touches the base
_SPOILT = 0.1  # how much less a road appeals when it is mined or under the UAV


class NormalRed:
    """One turn's thinking."""

    def __init__(self, view: VillageView, rng: Random) -> None:
        assert view.red is not None
        self.view, self.known, self.rng = view, view.red, rng
        self.options, self.site = view.common.options, view.red.maker_site
        self.land = view.land
        self.situation = view.red.situation(view.common)

    def orders(self) -> Orders:
        active = [piece for piece in self.known.pieces.values() if piece.status == "active"]
        return Orders(tuple((agent.name, self.order(agent)) for agent in active))

    @cached_property
    def vehicles(self) -> dict[str, Watched]:
        if self.options.red_sees_all:
            return self.known.vehicles
        return {
            event.piece: Watched(event.place, event.doing)
            for event in latest(self.view.events, 1)
            if type(event) is Reported
        }

    def talks_will_last(self) -> bool:
        """Whether the Patrol is sure to be engaging in this turn and the next."""
        turns = self.options.engage_turns - 1
        return turns > 0 and any(
            type(event) is Began and event.action == "engage"
            for event in latest(self.view.events, turns)
        )

    @cached_property
    def dangers(self) -> Risks:
        """Where a loaded agent should not be this turn."""
        patrol = self.vehicles.get("patrol")
        if patrol is None or self.talks_will_last():
            return {}
        places = [patrol.place]
        if patrol.place in self.land.roads:
            came_from = [
                event.start
                for event in latest(self.view.events, 1)
                if type(event) is Moved and event.piece == "patrol"
            ]
            ahead = [
                p
                for p in self.land.links[patrol.place]
                if p in self.land.villages and p not in came_from
            ]
            villages = self.view.common.villages
            places += [p for p in ahead if villages[p].state == "wants_talks"] or ahead
        return dict.fromkeys(places, _PATROLLED)

    def order(self, agent: Piece) -> str:
        last = menu(self.situation, agent)[-1]  # an action, if one is legal
        if last in _AT_ONCE:
            return last
        if not agent.loaded:
            home = self.land.home_of(agent.name, self.site)
            return first_step(best_route(self.land, agent.name, agent.place, home, {}))
        return self.dig(agent) if agent.name == "digger" else self.carry(agent)

    def carry(self, agent: Piece) -> str:
        needed = self.known.maker == (
            "wants_money" if agent.name == "financier" else "wants_supplies"
        )
        outside = self.land.lair_of[agent.name, self.site]
        return self.sneak(agent, self.site if needed else outside)

    def dig(self, digger: Piece) -> str:
        if digger.place in self.land.roads and digger.place not in self.dangers:
            return "plant"
        roads = [
            road for road in self.land.moves("digger", digger.place) if road in self.land.roads
        ]
        if not roads:
            nearest = min(self.land.roads, key=partial(self.land.distance, "digger", digger.place))
            return self.sneak(digger, nearest)
        appeal = dict.fromkeys(self.land.roads, 1.0)
        for event in latest(self.view.events, _MEMORY):
            if (
                type(event) is Moved
                and event.piece in ("patrol", "convoy")
                and event.end in self.land.roads
            ):
                appeal[event.end] += 1
        uav = self.vehicles.get("uav")
        for road in roads:
            if "base" in self.land.links[road]:
                appeal[road] *= _SUPPLY_LINE
            if road in self.known.ieds or (uav and uav.place == road):
                appeal[road] *= _SPOILT
        return self.sneak(digger, self.rng.choices(roads, [appeal[road] for road in roads])[0])

    def sneak(self, agent: Piece, goal: str) -> str:
        """A step towards the goal, unless the Patrol may be there."""
        home = self.land.home_of(agent.name, self.site)
        step = first_step(best_route(self.land, agent.name, agent.place, goal, self.dangers))
        for order in (step, WAIT, *self.land.moves(agent.name, agent.place)):
            place = agent.place if order == WAIT else order
            if place == home or place not in self.dangers:
                return order
        return step
