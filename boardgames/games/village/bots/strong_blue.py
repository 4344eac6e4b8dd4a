"""Strong Blue: the same errands, with every road priced by what Blue suspects."""

from random import Random

from boardgames.games.village.bots.normal_blue import NormalBlue
from boardgames.games.village.bots.routes import Risks, best_route, cost
from boardgames.games.village.bots.styles import ALL_ROUND, Style
from boardgames.games.village.bots.suspicion import Suspicion
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

# Prices are in turns.
_DEFEAT = 25.0
_CAPTURE = 2.0
_WHIM = 0.5  # the most that chance adds to a road
_TOW = 0.4  # for each turn that a tow costs, since the Patrol stays on guard for some of them
_SITE_FIRST = 2.5  # off the Bomb Maker's village, whose roads only get worse
_STAY = 2.0  # off the village where a vehicle stands, against dithering
_CHASE = 0.6  # the chance of an IED from which the Patrol will not follow a Digger onto a road

_TRIP = 7  # the turns of a delivery's round trip, besides loading and unloading
_SPARE = 4  # the turns that must be in hand for a tow


class StrongBlue(NormalBlue):
    def __init__(self, view: VillageView, rng: Random, style: Style = ALL_ROUND) -> None:
        super().__init__(view, rng)
        self.style, options = style, self.options
        self.suspicion = Suspicion(options, view.events)
        self.whims = {road: _WHIM * rng.random() for road in self.land.roads}
        self.needed = sum(options.deliveries_to_win(v.sentiment) for v in self.villages.values())
        trips = self.needed * (_TRIP + options.load_turns + options.deliver_turns)
        self.spare_turns = options.turn_limit - view.common.played - trips

    def patrol(self, patrol: Piece) -> str:
        if self.style.chases and patrol.fuel > 1:
            place = self.digger_within_reach(patrol)
            if place and (place not in self.land.roads or self.ied_chance(place) < _CHASE):
                return WAIT if place == patrol.place else place
        site = self.known.maker_site
        if self.style.keeps_post and site and self.villages[site].state == "wants_aid":
            return self.errand(patrol, site)
        return super().patrol(patrol)

    def risks(self, vehicle: Piece) -> Risks:
        if vehicle.name == "uav":
            return {}
        price = max(_DEFEAT * self.harm(vehicle), self.options.of(vehicle.name, "repair_turns"))
        risks = {road: price * self.ied_chance(road) + self.whims[road] for road in self.land.roads}
        if vehicle.name == "patrol":
            for lair in self.land.lairs:
                risks[lair] -= _CAPTURE * self.suspicion.carrier_chance(lair)
        return risks

    def ied_chance(self, road: str) -> float:
        return 1.0 if road in self.known.ieds else self.suspicion.hidden_ied_chance(road)

    def harm(self, vehicle: Piece) -> float:
        """How much of the way to defeat a blast would take Blue: 1 is all of it."""
        options = self.options
        if vehicle.loaded and self.known.stock < options.aid_load * (self.needed + 1):
            return 1.0
        margin = self.view.common.strength - options.strength_floor
        return min(1.0, options.of(vehicle.name, "damage") / margin)

    def remoteness(self, vehicle: Piece, village: str) -> float:
        risks = self.risks(vehicle)
        way = cost(best_route(self.land, vehicle.name, vehicle.place, village, risks), risks)
        urgency = _SITE_FIRST * self.suspicion.site_chance(village)
        return way - urgency - _STAY * (vehicle.place == village)

    def drive(self, vehicle: Piece, place: str, longest: int) -> str:
        step = super().drive(vehicle, place, longest)
        is_fatal = vehicle.name != "uav" and step in self.known.ieds and self.harm(vehicle) == 1
        return WAIT if is_fatal else step

    def go_home(self, vehicle: Piece) -> str:
        """V17: a vehicle that lets its tank run dry gets home without entering a road."""
        stranded = vehicle.fuel < self.land.distance(vehicle.name, vehicle.place, "base")
        if vehicle.name != "patrol" or not (stranded or self.prefers_a_tow(vehicle)):
            return super().go_home(vehicle)
        village = self.villages.get(vehicle.place)
        talks = village is not None and village.state == "wants_talks"
        return "engage" if talks and vehicle.fuel > self.options.engage_turns else WAIT

    def prefers_a_tow(self, patrol: Piece) -> bool:
        if not self.style.tows:
            return False
        risks = self.risks(patrol)
        way = best_route(self.land, "patrol", patrol.place, "base", risks, patrol.fuel)
        towed = patrol.fuel + self.options.patrol_dry_turns
        refuelling = 1 + self.options.patrol_refuel_turns
        return self.spare_turns >= _SPARE and _TOW * (towed - refuelling) < cost(way, risks)

    def uav(self, uav: Piece) -> str:
        """Watch the clear road that Red is likeliest to mine and Blue will still need."""

        def worth(road: str) -> float:
            needed = any(
                self.villages[v].state != "won"
                for v in self.land.villages
                if v in self.land.links[road]
            )
            clear = 1 - self.ied_chance(road)
            return needed * clear * self.suspicion.planting_share(road) * (1 + self.whims[road])

        return self.errand(
            uav,
            uav.place if uav.place in self.land.roads else max(self.land.links["base"], key=worth),
        )
