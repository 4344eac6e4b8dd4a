"""Both sides' routines, cut down to be fast enough for the imagined games of `expert`.

They read a whole position, but each uses only what its side would know.
"""

from functools import lru_cache
from random import Random

from boardgames.games.village.bots.routes import cost, first_step, routes
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import Piece, Position, deliveries_needed

_SHUNNED = 20.0  # turns
_WANTED = {"financier": ("wants_money", "pay"), "smuggler": ("wants_supplies", "supply")}


@lru_cache(maxsize=8192)
def _steps(
    land: Land, name: str, start: str, end: str, shunned: tuple[str, ...]
) -> tuple[str, ...]:
    """The first step of each of the best ways."""
    risks = dict.fromkeys(shunned, _SHUNNED)
    costs = {route: cost(route, risks) for route in routes(land, name, start, end)}
    return tuple(first_step(route) for route in costs if costs[route] == min(costs.values()))


class Drill:
    """An imagined pair of players. Their habits are drawn once, so every rerun is the same."""

    def __init__(self, land: Land, site: str, tow_chance: float, rng: Random) -> None:
        self.land, self._site = land, site
        self._luck = {name: rng.randrange(6) for name in ("patrol", "convoy", "uav", "agents")}
        self._tows = rng.random() < tow_chance  # the Patrol stays out until it runs dry
        self._targets = sorted(
            self.land.roads, key=lambda road: -self.land.appeal(site, road) * rng.uniform(0.2, 1)
        )

    def orders(self, position: Position) -> dict[str, str]:
        known = tuple([ied.road for ied in position.ieds if ied.known])
        dangers, orders = self._dangers(position), {}
        for name, piece in position.pieces.items():
            if piece.status != "active":
                continue
            if name == "patrol":
                orders[name] = self._patrol(position, piece, known)
            elif name == "convoy":
                orders[name] = self._convoy(position, piece, known)
            elif name == "uav":
                orders[name] = self._uav(position, piece, known)
            elif not piece.loaded:
                orders[name] = self._fetch(position, piece)
            elif name == "digger":
                orders[name] = self._dig(position, piece, dangers)
            else:
                orders[name] = self._carry(position, piece, dangers)
        return orders

    def _step(self, piece: Piece, end: str, shunned: tuple[str, ...]) -> str:
        steps = _steps(self.land, piece.name, piece.place, end, shunned)
        return steps[self._luck.get(piece.name, self._luck["agents"]) % len(steps)]

    def _village(self, position: Position, vehicle: Piece, state: str) -> str:
        found = [name for name in self.land.villages if position.villages[name].state == state]
        if len(found) < 2:
            return found[0] if found else ""
        if vehicle.place in found:
            return vehicle.place
        near = [name for name in found if name in self.land.links[vehicle.place]]
        if len(near) == 1:
            return near[0]
        return (
            self._site
            if position.site_told and self._site in found
            else found[self._luck["patrol"] % len(found)]
        )

    def _patrol(self, position: Position, patrol: Piece, known: tuple[str, ...]) -> str:
        digger = position.pieces["digger"]
        is_sighted = digger.loaded and digger.place == position.pieces["uav"].place != self._site
        if (
            is_sighted
            and digger.place in self.land.links[patrol.place]
            and digger.place not in known
        ):
            return digger.place
        if village := self._village(position, patrol, "wants_talks"):
            return self._errand(position, patrol, village, "engage", known)
        post = self._site if position.site_told else self._village(position, patrol, "wants_aid")
        return self._errand(position, patrol, post, WAIT, known)

    def _convoy(self, position: Position, convoy: Piece, known: tuple[str, ...]) -> str:
        if not convoy.loaded:
            return "load" if convoy.place == "base" else self._step(convoy, "base", known)
        if village := self._village(position, convoy, "wants_aid"):
            return self._errand(position, convoy, village, "deliver", known)
        village = self._village(position, position.pieces["patrol"], "wants_talks")
        return self._errand(position, convoy, village, WAIT, known)

    def _uav(self, position: Position, uav: Piece, known: tuple[str, ...]) -> str:
        road = uav.place
        if road not in self.land.roads:
            near = self._site if position.site_told else "base"
            roads = [
                each
                for each in self.land.links["base"]
                if near in self.land.links[each] and each not in known
            ]
            road = roads[self._luck["uav"] % len(roads)] if roads else self.land.links["base"][0]
        return self._errand(position, uav, road, WAIT, ())

    def _errand(
        self, position: Position, vehicle: Piece, place: str, job: str, known: tuple[str, ...]
    ) -> str:
        options, name = position.options, vehicle.name
        trip = self.land.distance(name, vehicle.place, place)
        fuel = trip + (1 if job == WAIT else 1 + options.duration(name, job))
        is_last = job != WAIT and deliveries_needed(options, position.villages) == 1
        is_towed = self._tows and name == "patrol"
        tank, back = options.of(name, "fuel"), self.land.distance(name, place, "base")
        if not (is_last or is_towed) and tank >= 2 * back + fuel - trip:
            fuel += back
        if vehicle.place == "base":
            if vehicle.fuel < tank and (name != "convoy" or vehicle.fuel < fuel):
                return "refuel"
        elif vehicle.fuel < fuel:
            return WAIT if is_towed else self._step(vehicle, "base", known)
        return self._step(vehicle, place, known) if trip else job

    def _dangers(self, position: Position) -> tuple[str, ...]:
        patrol = position.pieces["patrol"]
        if patrol.place == "base" or not (position.options.red_sees_all or patrol.task):
            return ()
        if patrol.task:
            return () if patrol.until > position.played + 1 else (patrol.place,)
        if patrol.place in self.land.villages:
            return (patrol.place,)
        return patrol.place, self._village(position, patrol, "wants_talks") or self._site

    def _fetch(self, position: Position, agent: Piece) -> str:
        home = self.land.home_of(agent.name, self._site)
        if agent.place != home:
            return self._step(agent, home, ())
        if agent.name == "digger":
            return "collect" if position.maker == "ready" else WAIT
        if agent.name == "smuggler":
            return "fetch"
        return "withdraw" if position.balance >= position.options.withdrawal else WAIT

    def _carry(self, position: Position, carrier: Piece, dangers: tuple[str, ...]) -> str:
        state, job = _WANTED[carrier.name]
        if position.maker != state:
            return self._sneak(carrier, self.land.lair_of[carrier.name, self._site], dangers)
        if carrier.place == self._site and not _is_guarded(position, self._site):
            return job
        return self._sneak(carrier, self._site, dangers)

    def _dig(self, position: Position, digger: Piece, dangers: tuple[str, ...]) -> str:
        spoilt = [ied.road for ied in position.ieds]
        if digger.place in self.land.roads and digger.place not in (*dangers, *spoilt):
            return "plant"
        spoilt.append(position.pieces["uav"].place if position.options.red_sees_all else "")
        road = next((each for each in self._targets if each not in spoilt), self._targets[0])
        return self._sneak(digger, road, dangers)

    def _sneak(self, agent: Piece, goal: str, dangers: tuple[str, ...]) -> str:
        step = self._step(agent, goal, dangers)
        if dangers:
            home = self.land.home_of(agent.name, self._site)
            for order in (step, WAIT, *self.land.moves(agent.name, agent.place)):
                place = agent.place if order == WAIT else order
                if place == home or place not in dangers:
                    return order
        return step


def _is_guarded(position: Position, place: str) -> bool:
    patrol = position.pieces["patrol"]
    return bool(position.options.red_sees_all) and patrol.place == place and not patrol.task
