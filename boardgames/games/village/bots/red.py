"""Red by rule of thumb: feed the Bomb Maker, dodge the Patrol, and mine the busy roads."""

from random import Random

from boardgames.games.village.actions import WAIT, Orders
from boardgames.games.village.bots.recall import latest
from boardgames.games.village.bots.routes import Risks, best_route, first_step
from boardgames.games.village.events import Began, Moved, Reported
from boardgames.games.village.knowledge import Watched
from boardgames.games.village.menus import menu
from boardgames.games.village.rules import VillageView
from boardgames.games.village.terrain import LINKS, ROADS, VILLAGES, home_of, moves
from boardgames.games.village.world import Piece

_AT_ONCE = ("withdraw", "pay", "fetch", "supply", "collect")
_MEMORY = 10  # turns
_PATROLLED = 10.0
_NEXT_TO_HOME = 3.0
_SPOILT = 0.1  # how much less a road appeals when it is mined or under the UAV


class Red:
    """One turn's thinking."""

    def __init__(self, view: VillageView, rng: Random) -> None:
        assert view.red is not None
        self.view, self.known, self.rng = view, view.red, rng
        self.options, self.site = view.common.options, view.red.maker_site
        self.situation = view.red.situation(view.common)
        self.vehicles = self.known.vehicles if self.options.red_sees_all else self._reported()
        self.dangers = self.patrol_dangers()

    def orders(self) -> Orders:
        active = [piece for piece in self.known.pieces.values() if piece.status == "active"]
        return Orders(tuple((agent.name, self.order(agent)) for agent in active))

    def _reported(self) -> dict[str, Watched]:
        return {
            event.piece: Watched(event.place, event.doing)
            for event in latest(self.view.events, 1)
            if type(event) is Reported
        }

    def turns_of_talks(self) -> int:
        """The turns, from this one on, in which the Patrol is sure to capture nobody."""
        patrol = self.vehicles.get("patrol")
        if patrol is None or patrol.doing != "engage":
            return 0
        if self.view.common.villages[patrol.place].state != "wants_talks":
            return 0  # a report of the talks' last turn
        turns = self.options.engage_turns
        for spent in range(1, turns):
            recent = list(latest(self.view.events, spent + 1))
            reports = sum(type(event) is Reported and event.doing == "engage" for event in recent)
            began = Began("patrol", "engage", seen_by=(0, 1)) in latest(self.view.events, spent)
            if began or 0 < reports <= spent:
                return turns - spent + 1
        return 1

    def patrol_dangers(self) -> Risks:
        """Where a loaded agent should not be this turn."""
        patrol = self.vehicles.get("patrol")
        if patrol is None or self.turns_of_talks() >= 2:
            return {}
        places = [patrol.place]
        if patrol.place in ROADS:
            came_from = [
                event.start
                for event in latest(self.view.events, 1)
                if type(event) is Moved and event.piece == "patrol"
            ]
            ahead = [p for p in LINKS[patrol.place] if p in VILLAGES and p not in came_from]
            villages = self.view.common.villages
            places += [p for p in ahead if villages[p].state == "wants_talks"] or ahead
        return dict.fromkeys(places, _PATROLLED)

    def order(self, agent: Piece) -> str:
        legal = menu(self.situation, agent)
        if legal[-1] in _AT_ONCE:
            return legal[-1]
        if not agent.loaded:
            home = home_of(agent.name, self.site)
            return first_step(best_route(agent.name, agent.place, home, {}))
        return self.dig(agent) if agent.name == "digger" else self.carry(agent)

    def carry(self, agent: Piece) -> str:
        if agent.name == "financier":
            needed, outside = self.known.maker == "wants_money", "market"
        else:
            needed, outside = self.known.maker == "wants_supplies", "ridge"
        return self.sneak(agent, self.site if needed else outside)

    def dig(self, digger: Piece) -> str:
        if digger.place in ROADS and digger.place not in self.dangers:
            return "plant"
        traffic = dict.fromkeys(ROADS, 1.0)
        for event in latest(self.view.events, _MEMORY):
            if type(event) is Moved and event.piece in ("patrol", "convoy") and event.end in ROADS:
                traffic[event.end] += 1
        uav = self.vehicles.get("uav")
        for road in ROADS:
            traffic[road] *= _NEXT_TO_HOME if road in LINKS[digger.place] else 1
            traffic[road] *= _NEXT_TO_HOME if road in LINKS["base"] else 1
            if road in self.known.ieds or (uav and uav.place == road):
                traffic[road] *= _SPOILT
        return self.sneak(digger, self.rng.choices(ROADS, list(traffic.values()))[0])

    def sneak(self, agent: Piece, goal: str) -> str:
        """A step towards the goal, unless the Patrol may be there."""
        home = home_of(agent.name, self.site)
        step = first_step(best_route(agent.name, agent.place, goal, self.dangers))
        for order in (step, WAIT, *moves(agent.name, agent.place)):
            place = agent.place if order == WAIT else order
            if place == home or place not in self.dangers:
                return order
        return step
