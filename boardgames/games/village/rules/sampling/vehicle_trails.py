"""Where a vehicle can have been, and with what fuel and load, given all that Red has seen."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT, is_move
from boardgames.games.village.rules.board import AGENTS
from boardgames.games.village.rules.knowledge import Common, RedKnows, Watched
from boardgames.games.village.rules.legal import Situation, menu
from boardgames.games.village.rules.position import Piece, Village, deliveries_needed, first_piece
from boardgames.games.village.rules.resolution import SEEN_FROM_AFAR
from boardgames.games.village.rules.sampling.diary import Page
from boardgames.games.village.rules.sampling.trails import Step, Trails


class Scene(NamedTuple):
    """What the vehicles drove into in one turn."""

    page: Page
    situation: Situation
    mines: Mapping[str, int]
    agents: Mapping[str, Piece]  # those on the map in step 3, before any capture
    came_from: Mapping[str, str]


def read_scenes(pages: Sequence[Page], common: Common, site: str) -> list[Scene]:
    """One for each page. Without Red's `site`, they have no agents and no IEDs."""
    options, scenes = common.options, []
    villages = dict.fromkeys(common.land.villages, Village(options.sentiment_start))
    situation = Situation(options, villages, options.aid_load)
    agents = {name: first_piece(options, name, site) for name in AGENTS if site}
    mines: Counter[str] = Counter(common.land.mined)
    for page in pages:
        agents, came_from = agents.copy(), {}
        for name, agent in agents.items():
            if move := page.moves.get(name):
                agents[name], came_from[name] = replace(agent, place=move.end), move.start
            elif "plant" in (page.began.get(name), page.finished.get(name)):
                agents[name] = replace(agent, task="plant")
        scenes.append(Scene(page, situation, mines, agents, came_from))
        agents = {name: agent for name, agent in agents.items() if name not in page.captures}
        for name, agent in agents.items():
            if name in page.finished:
                agents[name] = Piece(name, agent.place, loaded=not agent.loaded)
        agents |= {name: Piece(name, common.land.home_of(name, site)) for name in page.recovered}
        if page.blasts:
            mines = mines - Counter(page.blasts.values())
        if page.finished.get("digger") == "plant":
            mines = mines + Counter([agents["digger"].place])
        if page.villages:
            situation = replace(situation, villages={**situation.villages, **page.villages})
    return scenes


class VehicleTrails(Trails):
    """The tally counts the loads that were blown up."""

    def __init__(
        self, name: str, scenes: Sequence[Scene], common: Common, red: RedKnows | None
    ) -> None:
        options = self._options = common.options
        self._name, self._tank = name, options.of(name, "fuel")
        super().__init__(first_piece(options, name), common.played)
        self._scenes, self._red, self.land = scenes, red, common.land
        self._in_sight = bool(red and options.red_sees_all)
        needed = deliveries_needed(options, scenes[0].situation.villages)
        self._spare_loads = options.aid_start // options.aid_load - needed + common.over

    def steps(self, turn: int, piece: Piece, tally: int) -> Iterator[Step]:
        scene = self._scenes[turn]
        for order in self._orders(scene, piece):
            step = self._step(turn, scene, piece, tally, order)
            if step and (turn < self._played or self._looks_right(step[1])):
                yield step

    def _orders(self, scene: Scene, piece: Piece) -> Sequence[str]:
        move = scene.page.moves.get(self._name)
        if piece.status != "active":
            return () if move else (WAIT,)
        if move:
            return (move.end,) if move.start == piece.place else ()
        orders = menu(scene.situation, piece)[::-1]
        return [order for order in orders if not is_move(order)] if self._in_sight else orders

    def _step(self, turn: int, scene: Scene, piece: Piece, lost: int, order: str) -> Step | None:
        """V9, for this vehicle alone."""
        name, options, page, left = self._name, self._options, scene.page, ""
        if is_move(order):
            piece, left = replace(piece, place=order), piece.place
        elif order != WAIT:
            until = turn + options.duration(name, order)
            piece = replace(piece, status="busy", task=order, until=until)
        if self._in_sight:
            begins = order if order in SEEN_FROM_AFAR and piece.until > turn else None
            if page.began.get(name) != begins:
                return None

        if name in page.blasts:
            lost += piece.loaded
            if order != page.blasts[name] or lost > self._spare_loads:
                return None
            until = turn + options.of(name, "repair_turns")
            piece = Piece(name, "base", piece.fuel, False, "disabled", "", until)
        elif left and name != "uav":
            cleared = name == "convoy" and page.blasts.get("patrol") == order
            if scene.mines[order] > cleared:
                return None
        if not self._meets_as_seen(scene, piece, left):
            return None

        task = piece.task if piece.until == turn else ""
        if name != "uav" and not self._changes_villages_as_seen(page, piece.place, task):
            return None
        if piece.until == turn:
            is_filled = task == "refuel" or not task
            loaded = piece.loaded != (task in ("load", "deliver"))
            piece = Piece(name, piece.place, self._tank if is_filled else piece.fuel, loaded)
        if piece.place == "base":
            return order, piece, lost
        if piece.fuel > 1:
            return order, replace(piece, fuel=piece.fuel - 1), lost
        until = turn + options.of(name, "dry_turns")
        return order, Piece(name, "base", 0, piece.loaded, "dry", "", until), lost

    def _meets_as_seen(self, scene: Scene, vehicle: Piece, left: str) -> bool:
        """V12-V15, V19."""
        page, here, red = scene.page, vehicle.place, self._red
        catches = self._name == "patrol" and vehicle.task != "engage"
        if self._name == "patrol" and any(
            not catches or at != here for at in page.captures.values()
        ):
            return False
        if red is None or (self._in_sight and not catches):
            return True
        met = [
            agent
            for agent in scene.agents.values()
            if agent.place == here
            or (agent.place == left and scene.came_from.get(agent.name) == here)
        ]
        if catches and page.captures.keys() != {
            agent.name
            for agent in met
            if agent.loaded
            and self.land.home_of(agent.name, red.maker_site) not in (agent.place, here)
        }:
            return False
        if self._in_sight:
            return True
        doing, report = _seen_doing(vehicle), page.reports.get(self._name)
        if met or doing:
            return report is not None and (report.place, report.doing) == (here, doing)
        return report is None

    def _changes_villages_as_seen(self, page: Page, place: str, finished: str) -> bool:
        expected = [place] if finished in SEEN_FROM_AFAR else []
        by_talks = "engage" in ACTIONS_OF[self._name]
        return expected == [
            name for name, now in page.villages.items() if (now.state == "wants_aid") == by_talks
        ]

    def _looks_right(self, vehicle: Piece) -> bool:
        if not (self._red and self._in_sight):
            return True
        seen = self._red.vehicles.get(self._name, Watched("base", ""))
        return seen == Watched(vehicle.place, _seen_doing(vehicle))


def _seen_doing(vehicle: Piece) -> str:
    return vehicle.task if vehicle.task in SEEN_FROM_AFAR else ""
