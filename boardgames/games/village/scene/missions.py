"""Orders that last: a place, a job to do there, and each turn's order on the way to it.

All of it reads one side's view alone, and ends in that side's ordinary orders.
"""

from typing import NamedTuple

from msgspec.structs import replace

from boardgames.games.village.bots.history import latest
from boardgames.games.village.bots.routes import Route, best_route
from boardgames.games.village.rules import events, legal
from boardgames.games.village.rules.actions import WAIT, is_move
from boardgames.games.village.rules.board import (
    AGENTS,
    VEHICLES,
)
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

# A carrier's two jobs: taking a load up at its home, and handing it over.
CARRIES = {
    "convoy": ("load", "deliver"),
    "financier": ("withdraw", "pay"),
    "smuggler": ("fetch", "supply"),
    "digger": ("collect", "plant"),
}
_REPEATED = ("engage", "deliver", "pay", "supply", "plant")
_SPARE_FUEL = 2  # taken along for a job that may have to be waited for
_SHUNNED, _PREFERRED = 10.0, -0.5  # turns that a place is reckoned to add to a way
_LONGEST_FORECAST = 30  # orders


class Mission(NamedTuple):
    place: str
    job: str = ""
    repeats: bool = False  # with no job, the vehicle keeps watch there
    via: str = ""  # the road to take, where ways are equally short


class Forecast(NamedTuple):
    """How a mission goes up to its first job's end, if nothing holds it up."""

    stops: tuple[tuple[str, int], ...]  # each place entered, and in how many turns from now
    chores: tuple[str, ...]  # actions that come before the job
    turns: int
    waits: bool  # for somebody else, so that it may take longer
    fuel: int
    strands: bool  # the vehicle, too far from the base

    @property
    def path(self) -> Route:
        return tuple(place for place, _ in self.stops)


class Pilot:
    """Turns missions into orders, for one view."""

    def __init__(self, view: VillageView) -> None:
        self._view, self._options = view, view.common.options
        self.land = view.land
        self._site = view.own.maker_site
        self._situation = view.own.situation(view.common)
        self._patrolled = _patrolled(view)

    def mission_to(self, name: str, place: str, *, repeats: bool = False) -> Mission:
        """With the job that this piece has in that place, if it has one."""
        piece, village = self._view.own.pieces[name], self._view.common.villages.get(place)
        take, hand_over = CARRIES.get(name, ("", "engage" if name == "patrol" else ""))
        works_here = {
            "plant": place in self.land.roads,
            "pay": place == self._site,
            "supply": place == self._site,
        }.get(hand_over, village is not None and village.state != "won")
        job = hand_over if works_here else ""
        if place == self.land.home_of(name, self._site):
            job = take if take and not piece.loaded else "refuel" if name in VEHICLES else ""
        watches = not job and name in ("patrol", "uav")
        return Mission(place, job, repeats and (watches or job in _REPEATED))

    def is_moot(self, piece: Piece, mission: Mission) -> bool:
        """Whether nothing is left of it to do."""
        if mission.job in ("engage", "deliver"):
            return self._view.common.villages[mission.place].state == "won"
        if piece.place != mission.place or mission.repeats:
            return False
        return self._is_full(piece) if mission.job == "refuel" else not mission.job

    def order(self, piece: Piece, mission: Mission, *, hopeful: bool = False) -> str:
        """A `hopeful` one takes it that the others are ready, and that the Patrol has gone."""
        place, job = self._errand(piece, mission)
        way = self.way(piece, place, mission.via)
        minds_fuel = piece.name in VEHICLES and (mission.job or mission.repeats) and place != "base"
        if minds_fuel and (fuel_order := self._fuel_order(piece, mission, way)):
            return fuel_order
        if not way:
            return job if job and (hopeful or self._can(piece, job)) else WAIT
        if piece.name in AGENTS and job and piece.loaded and not hopeful:
            # Outside the village is the safer place to wait for the Bomb Maker.
            too_early = len(way) == 1 and not self._can(replace(piece, place=place), job)
            if too_early or self.is_held_up(piece, mission):
                return WAIT
        return way[0]

    def is_held_up(self, piece: Piece, mission: Mission) -> bool:
        """A loaded agent with a job does not walk into the Patrol."""
        way = self.way(piece, mission.place, mission.via) if mission.job and piece.loaded else ()
        return bool(way) and way[0] in self._patrolled and piece.place not in self._patrolled

    def is_ready(self, name: str, mission: Mission) -> bool:
        """Whether the job could be done now, were the piece there with what it needs."""
        loaded = name in CARRIES and mission.job == CARRIES[name][1]
        return self._can(Piece(name, mission.place, loaded=loaded), mission.job)

    def way(self, piece: Piece, place: str, via: str = "") -> Route:
        shunned = (*self.mined(piece.name), *(self._patrolled if piece.loaded else ()))
        risks = {via: _PREFERRED} | dict.fromkeys(shunned, _SHUNNED)
        # An IED is worth a detour; the Patrol will have moved on by the end of one.
        longest = None if piece.name in VEHICLES else 0
        return best_route(self.land, piece.name, piece.place, place, risks, longest)

    def mined(self, name: str) -> tuple[str, ...]:
        return self._view.own.ieds if name in ("patrol", "convoy") else ()

    def forecast(self, name: str, mission: Mission, first: str = "") -> Forecast:
        """`first` is an order that stands for this turn, whatever the mission would do."""
        piece = self._view.own.pieces[name]
        turns = piece.turns_to_miss(self._view.common.turn)
        done = (piece.task, piece.place) == (mission.job, mission.place) and bool(piece.task)
        piece = self._after(piece, piece.task if piece.on_the_map else "refuel", turns)
        stops: list[tuple[str, int]] = []
        chores: list[str] = []
        waits = strands = False
        for _ in range(0 if done else _LONGEST_FORECAST):
            order, first = first or self.order(piece, mission, hopeful=True), ""
            if order == WAIT or (order == "refuel" and self._is_full(piece)):
                break
            waits |= not self._can(piece, order)
            taken = 1 + self._options.duration(name, order)
            piece, turns = self._after(piece, order, taken), turns + taken
            strands |= name in VEHICLES and piece.fuel < self.land.distance(
                name, piece.place, "base"
            )
            if is_move(order):
                stops.append((order, turns))
            if piece.place == mission.place and mission.job in (order, ""):
                break
            if not is_move(order):
                chores.append(order)
        return Forecast(tuple(stops), tuple(chores), turns, waits, max(0, piece.fuel), strands)

    def _after(self, piece: Piece, order: str, turns: int) -> Piece:
        if order == "refuel":
            tank = self._options.of(piece.name, "fuel") if piece.name in VEHICLES else 0
            return replace(piece, fuel=tank)
        place = order if is_move(order) else piece.place
        loaded = piece.loaded != (order in CARRIES.get(piece.name, ()))
        return replace(
            piece, place=place, loaded=loaded, fuel=piece.fuel - turns * (place != "base")
        )

    def _errand(self, piece: Piece, mission: Mission) -> tuple[str, str]:
        """Where to go next, and what for: a load comes before the job that needs it."""
        take, hand_over = CARRIES.get(piece.name, ("", None))
        if mission.job == hand_over and not piece.loaded:
            return self.land.home_of(piece.name, self._site), take
        return mission.place, mission.job

    def _fuel_order(self, piece: Piece, mission: Mission, way: Route) -> str:
        """Fill up before a trip that needs it. Only a standing order turns back by itself."""
        name, job = piece.name, mission.job
        back = len(self.way(replace(piece, place=mission.place), "base"))
        stay = 1 + self._options.duration(name, job) if job else int(not way)
        needed = len(way) + stay + back
        if piece.place == "base":
            spare = _SPARE_FUEL * (not self.is_ready(name, mission))
            short = not job or piece.fuel < needed + spare
            return "refuel" if short and not self._is_full(piece) else ""
        worth_it = 2 * back + stay * bool(job) <= self._tank(name)  # or it would go to and fro
        if mission.repeats and piece.fuel < needed and worth_it:
            return self.way(piece, "base", mission.via)[0]
        return ""

    def _tank(self, name: str) -> int:
        return self._options.of(name, "fuel")

    def _is_full(self, piece: Piece) -> bool:
        return piece.fuel == self._tank(piece.name)

    def _can(self, piece: Piece, job: str) -> bool:
        return job in legal.menu(self._situation, piece)


def _patrolled(view: VillageView) -> tuple[str, ...]:
    """Where Red may expect the Patrol to make captures: where it is, and villages ahead of it."""
    patrol = view.red.vehicles.get("patrol") if view.red else None
    if patrol is None:
        return ()
    # An agent needs two turns of cover: one to walk in, and one to hand over.
    covering = view.common.options.engage_turns - 1
    begun = latest(view.events, covering) if covering > 0 else ()
    if any(isinstance(event, events.Began) and event.action == "engage" for event in begun):
        return ()
    return patrol.place, *(
        place for place in view.land.links[patrol.place] if place in view.land.villages
    )
