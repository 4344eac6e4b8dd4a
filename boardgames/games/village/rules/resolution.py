"""V9: one turn, resolved step by step from both sides' orders."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from boardgames.games.village.rules import events
from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.board import AGENTS, BLUE, LINKS, RED, VEHICLES, home_of
from boardgames.games.village.rules.position import Ied, Piece, Position, Status, Village

ONLY_BLUE, ONLY_RED = (BLUE,), (RED,)
SEEN_FROM_AFAR = ("engage", "deliver")
FULL_SENTIMENT = 100

# Who learns what a piece does: its own side, and Red too for what it can watch a vehicle do.
_OWNER = dict.fromkeys(VEHICLES, ONLY_BLUE) | dict.fromkeys(AGENTS, ONLY_RED)
_WATCHERS = _OWNER | dict.fromkeys(VEHICLES, (BLUE, RED))


class Resolution:
    """Works on its own copy of the position, `now`, and collects what happens."""

    def __init__(self, position: Position, orders: Mapping[str, str]) -> None:
        self.now = now = replace(position)
        now.pieces, now.villages = now.pieces.copy(), now.villages.copy()
        now.played, now.orders = now.played + 1, (None, None)
        self._turn = now.played
        self._came_from: dict[str, str] = {}
        self.events: list[events.VillageEvent] = [events.TurnBegan(self._turn)]

        self._carry_out(orders)
        if now.ieds:
            self._explode()
        self._meet()
        self._finish_what_is_due()
        self._build()
        self._burn_fuel()
        now.reason = self._ending()

    def _change(self, name: str, **changes: object) -> None:
        self.now.pieces[name] = replace(self.now.pieces[name], **changes)

    def _carry_out(self, orders: Mapping[str, str]) -> None:
        pieces, begun = self.now.pieces, []
        watchers = _WATCHERS if self.now.options.red_sees_all else _OWNER
        for name, piece in pieces.items():
            order = orders.get(name, WAIT)
            if order in LINKS:
                self._came_from[name] = piece.place
                pieces[name] = replace(piece, place=order)
                self.events.append(events.Moved(name, piece.place, order, seen_by=watchers[name]))
            elif order != WAIT:
                turns = self.now.options.duration(name, order)
                pieces[name] = replace(piece, status="busy", task=order, until=self._turn + turns)
                if turns:
                    seen_by = watchers[name] if order in SEEN_FROM_AFAR else _OWNER[name]
                    begun.append(events.Began(name, order, seen_by=seen_by))
        self.events += begun

    def _explode(self) -> None:
        """V10."""
        now = self.now
        for name in ("patrol", "convoy"):
            vehicle = now.pieces[name]
            here = [n for n, ied in enumerate(now.ieds) if ied.road == vehicle.place]
            if not here or name not in self._came_from:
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
            home_of(name, self.now.maker_site),
            self._turn + self.now.options.of(name, option),
        )
        self._change(name, place=home, status=status, task="", until=until, loaded=loaded)

    def _meet(self) -> None:
        """V12-V15."""
        pieces = self.now.pieces
        agents = pieces["financier"], pieces["smuggler"], pieces["digger"]
        exposed: list[tuple[Piece, Piece]] = []
        for name in VEHICLES:
            vehicle = pieces[name]
            met = self._met_by(vehicle, agents)
            if met or vehicle.task in SEEN_FROM_AFAR:
                self._let_red_know(vehicle, met)
                exposed += [(vehicle, agent) for agent in met if self._is_exposed(agent, vehicle)]
        for vehicle, agent in exposed:
            if vehicle.name == "uav":
                self._sight(agent, vehicle.place)
        for vehicle, agent in exposed:
            if vehicle.name == "patrol" and vehicle.task != "engage":
                self._capture(agent.name, vehicle.place)

    def _met_by(self, vehicle: Piece, agents: Iterable[Piece]) -> list[Piece]:
        here, left, met = vehicle.place, self._came_from.get(vehicle.name), []
        for agent in agents:
            crossed = agent.place == left and self._came_from.get(agent.name) == here
            if (crossed or agent.place == here) and vehicle.on_the_map and agent.on_the_map:
                met.append(agent)
        return met

    def _is_exposed(self, agent: Piece, vehicle: Piece) -> bool:
        home = home_of(agent.name, self.now.maker_site)
        return agent.loaded and home not in (agent.place, vehicle.place)

    def _let_red_know(self, vehicle: Piece, met: list[Piece]) -> None:
        """V19: of a vehicle that meets an agent, or does what is seen from afar."""
        doing = vehicle.task if vehicle.task in SEEN_FROM_AFAR else ""
        if self.now.options.red_sees_all:
            self.events += [
                events.Crossed(vehicle.name, agent.name, seen_by=ONLY_RED)
                for agent in met
                if agent.place != vehicle.place
            ]
        else:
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
            return events.SiteTold(now.maker_site, seen_by=ONLY_BLUE)
        for index, ied in enumerate(now.ieds):
            if not ied.known:
                now.ieds = (*now.ieds[:index], Ied(ied.road, known=True), *now.ieds[index + 1 :])
                return events.IedLearned(ied.road, "captive", seen_by=ONLY_BLUE)
        return events.MakerTold(self._turn, now.maker, seen_by=ONLY_BLUE)

    def _finish_what_is_due(self) -> None:
        """V6, V11."""
        pieces = self.now.pieces
        for name, piece in pieces.items():
            if piece.until != self._turn or piece.status == "active":
                continue
            pieces[name] = replace(piece, status="active", task="", until=0)
            if piece.status == "busy":
                self._finish(piece)
                continue
            if name in VEHICLES:
                self._change(name, fuel=self.now.options.of(name, "fuel"))
            self.events.append(events.Recovered(name, seen_by=_OWNER[name]))

    def _finish(self, piece: Piece) -> None:
        """V5's effects."""
        now, options, name, place = self.now, self.now.options, piece.name, piece.place
        if piece.task == "withdraw" and now.balance < options.withdrawal:
            self.events.append(events.WithdrawalFailed(seen_by=ONLY_RED))
            return
        self.events.append(events.Finished(name, piece.task, place, seen_by=_OWNER[name]))
        if piece.task not in ("refuel", "engage"):
            self._change(name, loaded=not piece.loaded)
        match piece.task:
            case "refuel":
                self._change(name, fuel=options.of(name, "fuel"))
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
        if now.maker == "building" and now.maker_until == self._turn:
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

    def _ending(self) -> str:
        """V20."""
        now, options = self.now, self.now.options
        west, east = now.villages.values()
        needed = options.deliveries_to_win(west.sentiment)
        needed += options.deliveries_to_win(east.sentiment)
        if now.strength <= options.strength_floor:
            return "strength"
        if not needed:
            return "sentiment"
        if now.stock < options.aid_load * needed:
            return "aid_short"
        carried = now.pieces["financier"].loaded or now.pieces["digger"].loaded
        under_way = carried or now.ieds or now.maker != "wants_money"
        if now.balance < options.withdrawal and not under_way:
            return "bankrupt"
        return "turn_limit" if self._turn == options.turn_limit else ""
