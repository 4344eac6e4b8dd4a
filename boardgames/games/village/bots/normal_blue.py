"""Blue by rule of thumb: talk, deliver, refuel in time, and keep to roads that seem safe."""

from random import Random

from boardgames.games.village.bots.history import latest
from boardgames.games.village.bots.routes import Risks, best_route, first_step
from boardgames.games.village.rules.actions import WAIT, Orders
from boardgames.games.village.rules.events import Exploded, Moved, Sighted
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.view import VillageView

_MEMORY = 6  # turns
# What a road costs on top of its one turn.
_KNOWN_IED = 20.0
_BOMBED = 0.4
_UNTRIED = 0.2
_WHIM = 1.0


class NormalBlue:
    """One turn's thinking."""

    def __init__(self, view: VillageView, rng: Random) -> None:
        assert view.blue is not None
        self.view, self.known, self.rng = view, view.blue, rng
        self.land = view.land
        self.options, self.villages = view.common.options, view.common.villages

    def orders(self) -> Orders:
        deciders = {"patrol": self.patrol, "convoy": self.convoy, "uav": self.uav}
        active = [piece for piece in self.known.pieces.values() if piece.status == "active"]
        return Orders(tuple((piece.name, deciders[piece.name](piece)) for piece in active))

    def risks(self, vehicle: Piece) -> Risks:
        if vehicle.name == "uav":
            return {}
        risks = {road: _WHIM * self.rng.random() for road in self.land.roads}
        driven = []
        for event in latest(self.view.events, _MEMORY):
            if type(event) is Exploded:
                risks[event.place] += _BOMBED
            elif type(event) is Moved and event.piece != "uav":
                driven.append(event.end)
        for road in self.land.roads:
            risks[road] += _KNOWN_IED * (road in self.known.ieds) + _UNTRIED * (road not in driven)
        return risks

    def patrol(self, patrol: Piece) -> str:
        if village := self.nearest(patrol, "wants_talks"):
            return self.errand(patrol, village, "engage")
        post = self.digger_within_reach(patrol) or self.known.maker_site
        return self.errand(patrol, post or self.nearest(patrol, "wants_aid"))

    def digger_within_reach(self, patrol: Piece) -> str:
        """Where it has just been sighted; empty if that is too far, or mined."""
        for event in latest(self.view.events, 1):
            if type(event) is Sighted and event.piece == "digger":
                near = event.place in (patrol.place, *self.land.links[patrol.place])
                if near and event.place not in self.known.ieds:
                    return event.place
        return ""

    def convoy(self, convoy: Piece) -> str:
        if not convoy.loaded:
            return "load" if convoy.place == "base" else self.go_home(convoy)
        if village := self.nearest(convoy, "wants_aid"):
            return self.errand(convoy, village, "deliver")
        patrol = self.known.pieces["patrol"]
        village = patrol.place if patrol.task == "engage" else self.nearest(patrol, "wants_talks")
        return self.errand(convoy, village)

    def uav(self, uav: Piece) -> str:
        site = self.known.maker_site
        roads = [
            road for road in self.land.links["base"] if not site or site in self.land.links[road]
        ]
        roads = roads or list(self.land.links["base"])
        return self.errand(uav, uav.place if uav.place in roads else self.rng.choice(roads))

    def nearest(self, vehicle: Piece, state: str) -> str:
        """The nearest village in this state; empty if there is none."""
        found = [name for name in self.land.villages if self.villages[name].state == state]
        return min(found, key=lambda name: self.remoteness(vehicle, name), default="")

    def remoteness(self, vehicle: Piece, village: str) -> float:
        return self.land.distance(vehicle.name, vehicle.place, village) + self.rng.random()

    def errand(self, vehicle: Piece, place: str, action: str = WAIT) -> str:
        """Go to a place and act there, refuelling first if the fuel would not last."""
        name, tank = vehicle.name, self.options.of(vehicle.name, "fuel")
        stay = 1 if action == WAIT else 1 + self.options.duration(name, action)
        reserve = stay + self.land.distance(name, place, "base")
        trip = self.land.distance(name, vehicle.place, place)
        if action == "deliver" and self.wins_with_a_delivery():
            reserve = stay  # it need not get home
        if vehicle.place == "base":
            # The Convoy sets the pace of the game, so it alone does not top up.
            if vehicle.fuel < tank and (name != "convoy" or vehicle.fuel < trip + reserve):
                return "refuel"
        elif vehicle.fuel < trip + reserve:
            # With a tank too small for the round trip, being towed home is the only way.
            one_way = action != WAIT and tank < self.land.distance(name, "base", place) + reserve
            if not (one_way and vehicle.fuel >= trip + stay):
                return self.go_home(vehicle)
        return self.drive(vehicle, place, vehicle.fuel - reserve) if trip else action

    def wins_with_a_delivery(self) -> bool:
        return sum(self.options.deliveries_to_win(v.sentiment) for v in self.villages.values()) == 1

    def go_home(self, vehicle: Piece) -> str:
        return self.drive(vehicle, "base", vehicle.fuel)

    def drive(self, vehicle: Piece, place: str, longest: int) -> str:
        risks = self.risks(vehicle)
        return first_step(best_route(self.land, vehicle.name, vehicle.place, place, risks, longest))
