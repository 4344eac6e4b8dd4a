"""Where Red expects Blue's vehicles to go: common sense, corrected by the habits seen so far."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.village.bots.history import by_turn
from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.board import ROADS, VILLAGES, distance, moves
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


class Forecast:
    """A Markov chain for the Patrol or the UAV."""

    def __init__(self, view: VillageView, vehicle: str) -> None:
        self._options, self._vehicle = view.common.options, vehicle
        self._tank = self._options.of(vehicle, "fuel")
        self._talks = dict.fromkeys(VILLAGES, True)
        self._habits: defaultdict[Context, Counter[str]] = defaultdict(Counter)
        self._track = Track("base", WAIT, self._tank)
        self._unseen = 0  # the turns since `_track` was true
        for happened in by_turn(view.events):
            if self._options.red_sees_all:
                self._watch(happened)
            else:
                self._unseen += 1
            self._take_news(happened)
        if self._options.red_sees_all:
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
                for order, share in self._choices(track).items():
                    after = self._after(track, order)
                    following[self._towed_if_dry(after)] += chance * share
                    if after.last != "engage":
                        flow[track.place, after.place] += chance * share
            tracks = {track: chance for track, chance in following.items() if chance > _NEGLIGIBLE}
            flows.append(flow)
        return flows[-HORIZON:]

    def _watch(self, happened: Sequence[events.VillageEvent]) -> None:
        """Follow the vehicle through a turn in plain sight, and count what it chose."""
        track, order = self._track, WAIT
        for event in happened:
            if type(event) is events.Moved and event.piece == self._vehicle:
                order = event.end
                track = self._found_at(track, event.start)
            elif type(event) is events.Began and event.piece == self._vehicle:
                order = event.action
        if not track.held:
            self._habits[self._context(track)][order] += 1
        self._track = self._towed_if_dry(self._after(track, order))

    def _found_at(self, track: Track, place: str) -> Track:
        """Red never sees fuel, so a vehicle that left with less than a tank runs dry unforeseen."""
        if place == track.place:
            return track._replace(held=0) if place == "base" else track
        return Track(place, WAIT, self._tank)

    def _take_news(self, happened: Sequence[events.VillageEvent]) -> None:
        for event in happened:
            if type(event) is events.VillageChanged:
                self._talks[event.place] = event.village.state == "wants_talks"
            elif type(event) is events.Exploded and event.piece == self._vehicle:
                held = self._options.of(self._vehicle, "repair_turns")
                self._track, self._unseen = Track("base", WAIT, self._tank, held), 0
            elif type(event) is events.Reported and event.piece == self._vehicle:
                goes_on = self._track.last == "engage" and self._track.held
                held = self._track.held - 1 if goes_on else self._options.engage_turns
                last, held = ("engage", held) if event.doing else (WAIT, 0)
                self._track, self._unseen = Track(event.place, last, self._tank, held), 0

    def _context(self, track: Track) -> Context:
        """What a choice seems to depend on. Short of fuel, only the place matters."""
        if self._is_low(track):
            return track.place, "", False
        return track.place, track.last, self._wants_talks(track)

    def _wants_talks(self, track: Track) -> bool:
        talks = self._talks.get(track.place, False)
        return talks and self._vehicle == "patrol" and track.last != "engage"

    def _after(self, track: Track, order: str) -> Track:
        place, last, fuel, held = track
        if held:
            held -= 1
        elif order == "engage":
            last, held = order, self._options.engage_turns
        elif order == WAIT:
            last = WAIT
        else:
            place, last = order, place
        if place == "base":
            return Track(place, last, self._tank, held)
        return Track(place, last, fuel - 1, held)

    def _towed_if_dry(self, track: Track) -> Track:
        if track.fuel:
            return track
        return Track("base", WAIT, self._tank, self._options.of(self._vehicle, "dry_turns"))

    def _choices(self, track: Track) -> dict[str, float]:
        if track.held:
            return {WAIT: 1.0}
        sense = self._common_sense(track)
        total = sum(sense.values())
        seen = self._habits[self._context(track)]
        count = _TRUST + sum(seen[order] for order in sense)
        return {o: (_TRUST * weight / total + seen[o]) / count for o, weight in sense.items()}

    def _is_low(self, track: Track) -> bool:
        return track.fuel <= distance(self._vehicle, track.place, "base")

    def _common_sense(self, track: Track) -> dict[str, float]:
        vehicle, place, low = self._vehicle, track.place, self._is_low(track)
        if place == "base":
            sense = {WAIT: 3.0 if track.last == WAIT else 30.0}
        elif vehicle == "uav":
            sense = {WAIT: 1.0 if low else 15.0}
        else:
            sense = {WAIT: 0.3 if place in ROADS else 3.0}
        for end in moves(vehicle, place):
            weight = 0.3 if end == track.last else 1.0
            if low and distance(vehicle, end, "base") < distance(vehicle, place, "base"):
                weight *= 20
            elif self._talks.get(end) and vehicle == "patrol":
                weight *= 3
            sense[end] = weight
        if self._wants_talks(track):
            sense["engage"] = 1.0 if low else 15.0
        return sense
