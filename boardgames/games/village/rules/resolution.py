"""V9: one turn, resolved step by step from both sides' orders."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.board import AGENTS, BLUE, RED, VEHICLES
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import (
    Ied,
    Piece,
    Position,
    Status,
    Village,
)

ONLY_BLUE, ONLY_RED = (BLUE,), (RED,)
SEEN_FROM_AFAR = ("engage", "deliver")
FULL_SENTIMENT = 100

# Who learns what a piece does: its own side, and Red too for what it can watch a vehicle do.
_OWNER = dict.fromkeys(VEHICLES, ONLY_BLUE) | dict.fromkeys(AGENTS, ONLY_RED)
_WATCHERS = _OWNER | dict.fromkeys(VEHICLES, (BLUE, RED))


@lru_cache(maxsize=8)
def _moved(land: Land, red_sees_all: int) -> dict[str, dict[str, dict[str, events.Moved]]]:
    """Most events are moves, so each is made once: [piece][start][end]."""
    return {
        name: {
            start: {end: events.Moved(name, start, end, seen_by=seen_by) for end in ends}
            for start, ends in land.links.items()
        }
        for name, seen_by in (_WATCHERS if red_sees_all else _OWNER).items()
    }


class Resolution:
    """Works on its own copy of the position, `now`, and collects what happens."""

    __slots__ = ("_came_from", "_turn", "events", "land", "now")

    def __init__(self, position: Position, orders: Mapping[str, str]) -> None:
        self.now = now = replace(position)
        now.pieces, now.villages = now.pieces.copy(), now.villages.copy()
        now.played, now.orders = now.played + 1, (None, None)
        self._turn, self.land = now.played, now.options.content.land
        self._came_from: dict[str, str] = {}
        self.events: list[events.VillageEvent] = [events.TurnBegan(self._turn)]

        self._carry_out(orders)
        if now.ieds:
            self._explode()
        self._meet()
        self._finish_what_is_due()
        if now.maker == "building":
            self._build()
        self._burn_fuel()
        now.reason = now.ending

    def _carry_out(self, orders: Mapping[str, str]) -> None:
        pieces, options, begun = self.now.pieces, self.now.options, []
        moved = _moved(self.land, options.red_sees_all)
        for name, piece in pieces.items():
            if (order := orders.get(name, WAIT)) == WAIT:
                continue
            if order in moved[name]:
                start = self._came_from[name] = piece.place
                pieces[name] = replace(piece, place=order)
                self.events.append(moved[name][start][order])
            else:
                turns = options.duration(name, order)
                pieces[name] = replace(piece, status="busy", task=order, until=self._turn + turns)
                if turns:
                    in_sight = options.red_sees_all and order in SEEN_FROM_AFAR
                    seen_by = (_WATCHERS if in_sight else _OWNER)[name]
                    begun.append(events.Began(name, order, seen_by=seen_by))
        self.events += begun

    def _explode(self) -> None:
        """V10."""
        now = self.now
        for name in ("patrol", "convoy"):
            vehicle = now.pieces[name]
            if name not in self._came_from or vehicle.place not in self.land.roads:
                continue
            here = [n for n, ied in enumerate(now.ieds) if ied.road == vehicle.place]
            if not here:
                continue
            spent = next((n for n in here if now.ieds[n].known), here[0])
            now.ieds = now.ieds[:spent] + now.ieds[spent + 1 :]
            now.strength = max(0, now.strength - now.options.of(name, "damage"))
            self.events.append(events.Exploded(name, vehicle.place, now.strength))
            if vehicle.loaded:
                now.stock -= now.options.aid_load
                self.events.append(events.AidLost(now.stock, seen_by=ONLY_BLUE))
            self._put_out(name, "disabled", "repair_turns", loaded=False)

    def _put_out(self, name: str, status: Status, option: str, loaded: bool) -> None:
        """V11."""
        home, until = (
            self.land.home_of(name, self.now.maker_site),
            self._turn + self.now.options.of(name, option),
        )
        self.now.pieces[name] = Piece(
            name, home, self.now.pieces[name].fuel, loaded, status, "", until
        )

    def _meet(self) -> None:
        """V12-V15."""
        pieces, came_from = self.now.pieces, self._came_from
        agents = financier, smuggler, digger = (
            pieces["financier"],
            pieces["smuggler"],
            pieces["digger"],
        )
        peopled = financier.place, smuggler.place, digger.place
        exposed: list[tuple[Piece, Piece]] = []
        for name in VEHICLES:
            vehicle = pieces[name]
            here, left = vehicle.place, came_from.get(name)
            # A vehicle that is out of action is at the base, where no agent comes.
            if here not in peopled and left not in peopled and vehicle.task not in SEEN_FROM_AFAR:
                continue
            met = []
            for agent in agents:
                crossed = agent.place == left and came_from.get(agent.name) == here
                if (crossed or agent.place == here) and agent.on_the_map:
                    met.append(agent)
                    if agent.loaded and self._is_away_from_home(agent, vehicle):
                        exposed.append((vehicle, agent))
            if met or vehicle.task in SEEN_FROM_AFAR:
                self._let_red_know(vehicle, met)
        if exposed:
            self._expose(exposed)

    def _expose(self, exposed: list[tuple[Piece, Piece]]) -> None:
        for vehicle, agent in exposed:
            if vehicle.name == "uav":
                self._sight(agent, vehicle.place)
        for vehicle, agent in exposed:
            if vehicle.name == "patrol" and vehicle.task != "engage":
                self._capture(agent.name, vehicle.place)

    def _is_away_from_home(self, agent: Piece, vehicle: Piece) -> bool:
        return self.land.home_of(agent.name, self.now.maker_site) not in (
            agent.place,
            vehicle.place,
        )

    def _let_red_know(self, vehicle: Piece, met: list[Piece]) -> None:
        """V19: of a vehicle that meets an agent, or does what is seen from afar."""
        if self.now.options.red_sees_all:
            for agent in met:
                if agent.place != vehicle.place:
                    self.events.append(events.Crossed(vehicle.name, agent.name, seen_by=ONLY_RED))
        else:
            doing = vehicle.task if vehicle.task in SEEN_FROM_AFAR else ""
            report = events.Reported(
                self._turn, vehicle.name, vehicle.place, doing, seen_by=ONLY_RED
            )
            self.events.append(report)

    def _sight(self, agent: Piece, place: str) -> None:
        planting = agent.task == "plant"
        self.now.plant_watched |= planting
        self.events.append(
            events.Sighted(self._turn, agent.name, place, planting, seen_by=ONLY_BLUE)
        )

    def _capture(self, name: str, place: str) -> None:
        now = self.now
        self.events.append(events.Captured(self._turn, name, place))
        self._put_out(name, "captured", "recruit_turns", loaded=False)
        now.balance = max(0, now.balance - now.options.of(name, "cost"))
        if name == "digger":
            now.plant_watched = False
        self.events.append(self._question())

    def _question(self) -> events.VillageEvent:
        """V16."""
        now = self.now
        if not now.site_told:
            now.site_told = True
            return events.SiteTold(
                now.maker_site, self.land.bank_of(now.maker_site), seen_by=ONLY_BLUE
            )
        for index, ied in enumerate(now.ieds):
            if not ied.known:
                now.ieds = (*now.ieds[:index], Ied(ied.road, known=True), *now.ieds[index + 1 :])
                return events.IedLearned(ied.road, "captive", seen_by=ONLY_BLUE)
        return events.MakerTold(self._turn, now.maker, seen_by=ONLY_BLUE)

    def _finish_what_is_due(self) -> None:
        """V6, V11."""
        pieces, turn = self.now.pieces, self._turn
        for piece in pieces.values():
            if piece.until != turn or piece.status == "active":
                continue
            name = piece.name
            pieces[name] = Piece(name, piece.place, piece.fuel, piece.loaded)
            if piece.status == "busy":
                self._finish(piece)
                continue
            if name in VEHICLES:
                pieces[name] = replace(pieces[name], fuel=self.now.options.of(name, "fuel"))
            self.events.append(events.Recovered(name, seen_by=_OWNER[name]))

    def _finish(self, piece: Piece) -> None:
        """V5's effects."""
        now, options, name, place = self.now, self.now.options, piece.name, piece.place
        if piece.task == "withdraw" and now.balance < options.withdrawal:
            self.events.append(events.WithdrawalFailed(seen_by=ONLY_RED))
            return
        self.events.append(events.Finished(name, piece.task, place, seen_by=_OWNER[name]))
        if piece.task not in ("refuel", "engage"):
            now.pieces[name] = Piece(name, place, piece.fuel, not piece.loaded)
        match piece.task:
            case "refuel":
                now.pieces[name] = Piece(name, place, options.of(name, "fuel"), piece.loaded)
            case "engage":
                self._set_village(place, Village(now.villages[place].sentiment, "wants_aid"))
            case "deliver":
                now.stock -= options.aid_load
                level = min(FULL_SENTIMENT, now.villages[place].sentiment + options.sentiment_gain)
                won = level >= options.sentiment_target
                self._set_village(place, Village(level, "won" if won else "wants_talks"))
            case "withdraw":
                now.balance -= options.withdrawal
            case "pay":
                now.maker = "wants_supplies"
            case "supply":
                now.maker, now.maker_until = "building", self._turn + options.build_turns
            case "collect":
                now.maker = "wants_money"
            case "plant":
                now.ieds += (Ied(place, known=now.plant_watched),)
                if now.plant_watched:
                    self.events.append(events.IedLearned(place, "uav", seen_by=ONLY_BLUE))
                now.plant_watched = False

    def _set_village(self, place: str, village: Village) -> None:
        self.now.villages[place] = village
        self.events.append(events.VillageChanged(place, village))

    def _build(self) -> None:
        """V8."""
        now = self.now
        if now.maker_until == self._turn:
            now.maker, now.maker_until = "ready", 0
            self.events.append(events.IedBuilt(now.maker_site, seen_by=ONLY_RED))

    def _burn_fuel(self) -> None:
        """V17."""
        pieces = self.now.pieces
        for name in VEHICLES:
            vehicle = pieces[name]
            if vehicle.place == "base":
                continue
            pieces[name] = replace(vehicle, fuel=vehicle.fuel - 1)
            if vehicle.fuel == 1:
                self.events.append(events.RanDry(name, vehicle.place, seen_by=ONLY_BLUE))
                self._put_out(name, "dry", "dry_turns", vehicle.loaded)
