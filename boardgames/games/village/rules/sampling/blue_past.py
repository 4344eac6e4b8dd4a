"""A guess at Blue's side: a sound routine, played along trails that fit what Red has seen."""

from collections.abc import Container, Sequence
from random import Random

from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.board import VEHICLES
from boardgames.games.village.rules.knowledge import Common, RedKnows
from boardgames.games.village.rules.position import (
    Ied,
    Piece,
    Position,
    deliveries_needed,
    first_ieds,
)
from boardgames.games.village.rules.sampling.diary import Page
from boardgames.games.village.rules.sampling.trails import Trail
from boardgames.games.village.rules.sampling.vehicle_trails import (
    Scene,
    VehicleTrails,
    read_scenes,
)

# How much likelier than any other order.
_ACTIONS = {"load": 200.0, "refuel": 10.0, "engage": 40.0, "deliver": 40.0}
_ON_ITS_WAY = 12.0


class BluePast:
    def __init__(self, pages: Sequence[Page], common: Common, red: RedKnows | None) -> None:
        self._scenes = read_scenes(pages, common, red.maker_site if red else "")
        self._trails = [VehicleTrails(name, self._scenes, common, red) for name in VEHICLES]
        self._odds: dict[Trail, tuple[list[Trail], list[float]]] = {}

    @property
    def fits(self) -> bool:
        return all(trails.fits(trails.start) for trails in self._trails)

    def fill(self, position: Position, rng: Random) -> None:
        patrol, convoy, uav = (self._walk(trails, rng) for trails in self._trails)
        position.pieces |= {walk[-1].piece.name: walk[-1].piece for walk in (patrol, convoy, uav)}
        options, at_first = position.options, self._scenes[0].situation.villages
        given = deliveries_needed(options, at_first) - deliveries_needed(options, position.villages)
        position.stock = options.aid_start - (given + convoy[-1].tally) * options.aid_load
        watched = {
            turn
            for turn, scene in enumerate(self._scenes)
            if (digger := scene.agents.get("digger")) and digger.task
            if _place_in_step_3(uav, turn, scene) == digger.place
        }
        position.ieds, position.plant_watched = replay_ieds(self._scenes, watched)

    def _walk(self, trails: VehicleTrails, rng: Random) -> list[Trail]:
        walk = [trail := trails.start]
        for scene in self._scenes[1:]:
            if trail not in self._odds:
                onward = trails.onward(trail)
                odds = [_odds(trail.piece, order, scene) for order in onward if len(onward) > 1]
                self._odds[trail] = list(onward.values()), odds
            following, odds = self._odds[trail]
            walk.append(trail := rng.choices(following, odds)[0] if odds else following[0])
        return walk


def _place_in_step_3(walk: Sequence[Trail], turn: int, scene: Scene) -> str:
    """Where the UAV was before any tow."""
    now, before = walk[turn].piece, walk[turn - 1].piece
    if now.status != "dry" or before.status == "dry":
        return now.place
    if report := scene.page.reports.get("uav"):
        return report.place
    if not scene.situation.options.red_sees_all:
        return ""
    return move.end if (move := scene.page.moves.get("uav")) else before.place


def _odds(vehicle: Piece, order: str, scene: Scene) -> float:
    if order in _ACTIONS:
        return _ACTIONS[order]
    name, place, villages = vehicle.name, vehicle.place, scene.situation.villages
    land = scene.situation.land
    if vehicle.fuel <= land.distance(name, place, "base") or (
        name == "convoy" and not vehicle.loaded
    ):
        goals: Sequence[str] = ["base"]
    elif name == "uav":
        goals = [place] if place in land.roads else land.links["base"]
    else:
        wanted = "wants_talks" if name == "patrol" else "wants_aid"
        goals = [
            village for village in land.villages if villages[village].state == wanted
        ] or land.villages
    far = min(land.distance(name, place, goal) for goal in goals)
    if order == WAIT:
        return 1.0 if far or place == "base" else _ON_ITS_WAY
    return _ON_ITS_WAY if any(land.distance(name, order, goal) < far for goal in goals) else 1.0


def replay_ieds(scenes: Sequence[Scene], watched: Container[int]) -> tuple[tuple[Ied, ...], bool]:
    """V10, V14, V16: the IEDs, and whether Blue has seen the one that is being laid.

    `watched` has the turns in which the UAV met the Digger at work.
    """
    ieds = list(first_ieds(scenes[0].situation.options))
    site_told = is_watched = False
    for turn, scene in enumerate(scenes):
        page = scene.page
        for road in page.blasts.values():
            if here := [ied for ied in ieds if ied.road == road]:
                ieds.remove(max(here, key=lambda ied: ied.known))
        is_watched = (is_watched or turn in watched) and "digger" not in page.captures
        for _ in page.captures:
            if site_told and (unknown := [ied for ied in ieds if not ied.known]):
                ieds[ieds.index(unknown[0])] = Ied(unknown[0].road, known=True)
            site_told = True
        if page.finished.get("digger") == "plant":
            ieds.append(Ied(scene.agents["digger"].place, is_watched))
            is_watched = False
    return tuple(ieds), is_watched
