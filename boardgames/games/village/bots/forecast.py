"""Where Red expects Blue's vehicles to go: common sense, corrected by the habits seen so far."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from boardgames.games.village.bots.history import by_turn
from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.view import VillageView

Flow = dict[tuple[str, str], float]  # one turn: the chance of each (start, end), talks left out
Context = tuple[str, str, bool]

HORIZON = 6  # turns
_TRUST = 2.0  # how many observations common sense is worth
_NEGLIGIBLE = 0.004
_OLDEST_NEWS = 8  # turns


class Track(NamedTuple):
    place: str
    last: str  # its last order, or the place that it came from
    fuel: int
    held: int = 0  # the turns for which it takes no order


class Step(NamedTuple):
    order: str
    sense: float  # how many observations of this order common sense is worth
    after: Track
    edge: tuple[str, str] | None  # for a `Flow`


class Model(NamedTuple):
    """All that a vehicle's choices depend on, besides its track and its habits."""

    land: Land
    vehicle: str
    tank: int
    engage_turns: int
    dry_turns: int
    talks: frozenset[str]  # the villages that want them

    def context(self, track: Track) -> Context:
        """What a choice seems to depend on. Short of fuel, only the place matters."""
        if self._is_low(track):
            return track.place, "", False
        return track.place, track.last, self._wants_talks(track)

    def after(self, track: Track, order: str) -> Track:
        place, last, fuel, held = track
        if held:
            held -= 1
        elif order == "engage":
            last, held = order, self.engage_turns
        elif order == WAIT:
            last = WAIT
        else:
            place, last = order, place
        if place == "base":
            return Track(place, last, self.tank, held)
        return Track(place, last, fuel - 1, held)

    def towed_if_dry(self, track: Track) -> Track:
        return track if track.fuel else Track("base", WAIT, self.tank, self.dry_turns)

    def common_sense(self, track: Track) -> dict[str, float]:
        vehicle, place, low = self.vehicle, track.place, self._is_low(track)
        if place == "base":
            sense = {WAIT: 3.0 if track.last == WAIT else 30.0}
        elif vehicle == "uav":
            sense = {WAIT: 1.0 if low else 15.0}
        else:
            sense = {WAIT: 0.3 if place in self.land.roads else 3.0}
        for end in self.land.moves(vehicle, place):
            weight = 0.3 if end == track.last else 1.0
            if low and self.land.distance(vehicle, end, "base") < self.land.distance(
                vehicle, place, "base"
            ):
                weight *= 20
            elif end in self.talks and vehicle == "patrol":
                weight *= 3
            sense[end] = weight
        if self._wants_talks(track):
            sense["engage"] = 1.0 if low else 15.0
        return sense

    def _wants_talks(self, track: Track) -> bool:
        return track.place in self.talks and self.vehicle == "patrol" and track.last != "engage"

    def _is_low(self, track: Track) -> bool:
        return track.fuel <= self.land.distance(self.vehicle, track.place, "base")


@lru_cache(maxsize=8192)
def _choice(model: Model, track: Track) -> tuple[Context | None, tuple[Step, ...]]:
    """The steps that may follow, and the context of the choice, if there is one."""
    sense = {WAIT: 1.0} if track.held else model.common_sense(track)
    total, steps = sum(sense.values()), []
    for order, weight in sense.items():
        after = model.after(track, order)
        edge = None if after.last == "engage" else (track.place, after.place)
        steps.append(Step(order, _TRUST * weight / total, model.towed_if_dry(after), edge))
    return None if track.held else model.context(track), tuple(steps)


class Forecast:
    """A Markov chain for the Patrol or the UAV."""

    def __init__(self, view: VillageView, vehicle: str) -> None:
        options = view.common.options
        self._options, self._vehicle, self._tank = options, vehicle, options.of(vehicle, "fuel")
        self._model = Model(
            view.land,
            vehicle,
            self._tank,
            options.engage_turns,
            options.of(vehicle, "dry_turns"),
            frozenset(view.land.villages),
        )
        self._habits: defaultdict[Context | None, dict[str, int]] = defaultdict(dict)
        self._track = Track(view.land.start_of(vehicle), WAIT, self._tank)
        self._unseen = 0  # the turns since `_track` was true
        for happened in by_turn(view.events):
            if options.red_sees_all:
                self._watch(happened)
            else:
                self._unseen += 1
            self._take_news(happened)
        if options.red_sees_all:
            assert view.red is not None
            seen = view.red.vehicles.get(vehicle)
            if (place := seen.place if seen else "base") != self._track.place:
                self._track = Track(place, WAIT, self._tank)

    def flows(self) -> list[Flow]:
        """One for each of the coming turns."""
        tracks, flows = {self._track: 1.0}, []
        for _ in range(min(self._unseen, _OLDEST_NEWS) + HORIZON):
            flow: Flow = defaultdict(float)
            following: dict[Track, float] = defaultdict(float)
            for track, chance in tracks.items():
                context, steps = _choice(self._model, track)
                seen = self._habits[context]
                count = _TRUST + sum([seen.get(step.order, 0) for step in steps] if seen else ())
                for order, sense, after, edge in steps:
                    share = chance * ((sense + seen.get(order, 0)) / count)
                    following[after] += share
                    if edge:
                        flow[edge] += share
            tracks = {track: chance for track, chance in following.items() if chance > _NEGLIGIBLE}
            flows.append(flow)
        return flows[-HORIZON:]

    def _watch(self, happened: Sequence[events.VillageEvent]) -> None:
        """Follow the vehicle through a turn in plain sight, and count what it chose."""
        model, track, order = self._model, self._track, WAIT
        for event in happened:
            if type(event) is events.Moved and event.piece == self._vehicle:
                order = event.end
                track = self._found_at(track, event.start)
            elif type(event) is events.Began and event.piece == self._vehicle:
                order = event.action
        context, steps = _choice(model, track)
        if context:
            habit = self._habits[context]
            habit[order] = habit.get(order, 0) + 1
        for step in steps:
            if step.order == order:
                self._track = step.after
                return
        self._track = model.towed_if_dry(model.after(track, order))

    def _found_at(self, track: Track, place: str) -> Track:
        """Red never sees fuel, so a vehicle that left with less than a tank runs dry unforeseen."""
        if place == track.place:
            return track._replace(held=0) if place == "base" else track
        return Track(place, WAIT, self._tank)

    def _take_news(self, happened: Sequence[events.VillageEvent]) -> None:
        for event in happened:
            if type(event) is events.VillageChanged:
                talks = self._model.talks - {event.place}
                if event.village.state == "wants_talks":
                    talks |= {event.place}
                self._model = self._model._replace(talks=talks)
            elif type(event) is events.Exploded and event.piece == self._vehicle:
                held = self._options.of(self._vehicle, "repair_turns")
                self._track, self._unseen = Track("base", WAIT, self._tank, held), 0
            elif type(event) is events.Reported and event.piece == self._vehicle:
                goes_on = self._track.last == "engage" and self._track.held
                held = self._track.held - 1 if goes_on else self._options.engage_turns
                last, held = ("engage", held) if event.doing else (WAIT, 0)
                self._track, self._unseen = Track(event.place, last, self._tank, held), 0
