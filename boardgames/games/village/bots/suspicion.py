"""What Blue can infer about Red: the Bomb Maker's village, unknown IEDs, and waiting carriers."""

from collections import Counter
from collections.abc import Sequence
from math import exp

from boardgames.games.village.bots.history import by_turn
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import AGENTS, VEHICLES
from boardgames.games.village.rules.options import VillageOptions

_CHAIN = 7  # the turns that an IED takes, besides building and planting
_HABIT = 0.5  # the appeal that each sign of the Digger adds to a road
_SETBACK = 0.3  # the share of its usual output that Red keeps after a capture
_SEEN_LOADED = 0.5  # the chance that a Digger seen on a road goes on to plant there
_SECOND_IED = 0.25  # the share of a road's suspicion that outlasts a blast there
_SURPRISE = 0.02  # no blast is ever ruled out
_WRONG_SIDE = 0.2  # how likely a sighting is if it points away from the Bomb Maker
_HUNCH = 0.6  # the chance of finding a carrier in its lair, before any visit
_HUNCH_VISITS = 2


class Suspicion:
    """A filter over Blue's events, which keeps one picture for each site of the Bomb Maker."""

    def __init__(self, options: VillageOptions, past: Sequence[events.VillageEvent]) -> None:
        self._options, self.land = options, options.land
        self._cycle = _CHAIN + options.build_turns + options.plant_turns
        self._signs = dict.fromkeys(self.land.roads, 0)  # of the Digger's work in each road
        self._shares = {site: self._planting_shares(site) for site in self.land.villages}
        self._weights = dict.fromkeys(self.land.villages, 1.0)
        # The expected number of IEDs that Blue does not know of.
        self._hidden = {site: dict.fromkeys(self.land.roads, 0.0) for site in self.land.villages}
        self._known = Counter(self.land.mined)
        self._places = {name: self.land.start_of(name) for name in VEHICLES}
        self._watched: tuple[str, ...] = ()
        self._slow_until = 0
        self._back_in_lair = dict.fromkeys(AGENTS, 2)
        self._visits = dict.fromkeys(self.land.lairs, 0)
        self._finds = dict.fromkeys(self.land.lairs, 0)
        self._sighted: dict[str, str] = {}  # in the last turn
        self._turn = 0
        for happened in by_turn(past):
            self._read_turn(happened)

    def site_chance(self, village: str) -> float:
        return self._weights[village] / sum(self._weights.values())

    def hidden_ied_chance(self, road: str) -> float:
        return sum(self.site_chance(site) * self._chance(site, road) for site in self.land.villages)

    def planting_share(self, road: str) -> float:
        """The chance that the next IED is meant for this road."""
        return sum(self.site_chance(site) * self._shares[site][road] for site in self.land.villages)

    def carrier_chance(self, lair: str) -> float:
        """The chance that a Patrol entering this road now would find its carrier."""
        carrier = self.land.lairs[lair]
        if self._sighted.get(carrier) == lair:
            return (1 + _HUNCH) / 2
        if self._turn < self._back_in_lair[carrier]:
            return 0.0
        return (self._finds[lair] + _HUNCH * _HUNCH_VISITS) / (self._visits[lair] + _HUNCH_VISITS)

    def _chance(self, site: str, road: str) -> float:
        return 1 - exp(-self._hidden[site][road])

    def _planting_shares(self, site: str) -> dict[str, float]:
        odds = {
            road: self.land.appeal(site, road) + _HABIT * self._signs[road]
            for road in self.land.roads
        }
        return {road: odds[road] / sum(odds.values()) for road in self.land.roads}

    def _note_sign(self, road: str) -> None:
        self._signs[road] += 1
        self._shares = {site: self._planting_shares(site) for site in self.land.villages}

    def _read_turn(self, happened: Sequence[events.VillageEvent]) -> None:
        self._turn += 1
        digger_was, self._sighted = self._sighted.get("digger"), {}
        blasts = [event.piece for event in happened if type(event) is events.Exploded]
        for event in happened:
            if type(event) is events.Moved:
                self._places[event.piece] = event.end
                if event.piece != "uav" and event.end in self.land.roads:
                    self._enter(event.piece, event.end, event.piece in blasts)
            elif type(event) is events.Exploded or type(event) is events.RanDry:
                self._places[event.piece] = "base"
            elif type(event) is events.Sighted:
                self._sight(event.piece, event.place)
            elif type(event) is events.Captured:
                self._capture(event.piece, event.place)
            elif type(event) is events.SiteTold:
                self._weights = {
                    site: float(site == event.maker_site) for site in self.land.villages
                }
            elif type(event) is events.IedLearned:
                self._known[event.place] += 1
                self._note_sign(event.place)
                self._slow_until = max(self._slow_until, self._turn + self._cycle // 2)
            elif type(event) is events.MakerTold:
                # V16: a captive speaks of the Bomb Maker only when Blue knows every IED.
                self._hidden = {
                    site: dict.fromkeys(self.land.roads, 0.0) for site in self.land.villages
                }
        self._let_red_plant(digger_was)

    def _enter(self, vehicle: str, road: str, blast: bool) -> None:
        if vehicle == "patrol" and road in self.land.lairs:
            self._visits[road] += 1
            carrier = self.land.lairs[road]
            self._back_in_lair[carrier] = max(self._back_in_lair[carrier], self._turn + 2)
        if blast and self._known[road]:
            self._known[road] -= 1
            return
        total = sum(self._weights.values())
        for site in self.land.villages:
            chance = self._chance(site, road)
            self._weights[site] *= (_SURPRISE + (chance if blast else 1 - chance)) / total
            self._hidden[site][road] *= _SECOND_IED if blast else 0.0
        if blast:
            self._note_sign(road)

    def _sight(self, agent: str, place: str) -> None:
        self._sighted[agent] = place
        for site in self.land.villages:
            if agent == "digger":
                fits = site in self.land.links[place]
            else:
                fits = place == site or place not in self.land.villages
            self._weights[site] *= 1 if fits else _WRONG_SIDE

    def _capture(self, agent: str, place: str) -> None:
        self._sighted.pop(agent, None)
        away = self._options.of(agent, "recruit_turns")
        self._slow_until = self._turn + away + self._cycle // 2
        self._back_in_lair[agent] = self._turn + away + 2
        if self.land.lairs.get(place) == agent:
            self._finds[place] += 1

    def _let_red_plant(self, digger_was: str | None) -> None:
        """An IED is laid unseen only where neither the UAV nor the Patrol was during the work."""
        watched = self._places["uav"], self._places["patrol"]
        covered = watched + self._watched if self._options.plant_turns else watched
        self._watched = watched
        if self._turn < self._cycle:
            return
        rate = (_SETBACK if self._turn <= self._slow_until else 1) / self._cycle
        for road in self.land.roads:
            if road not in covered:
                for site in self.land.villages:
                    self._hidden[site][road] += rate * self._shares[site][road]
                    self._hidden[site][road] += _SEEN_LOADED * (road == digger_was)
