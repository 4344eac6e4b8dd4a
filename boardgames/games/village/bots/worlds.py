"""Imagined games: a sampled position, played on by the real rules."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from random import Random

from boardgames.games.village.bots.drills import Drill
from boardgames.games.village.bots.forecast import HORIZON, Flow
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.events import Exploded, Finished, Moved
from boardgames.games.village.rules.position import Position
from boardgames.games.village.rules.resolution import Resolution
from boardgames.games.village.rules.view import VillageView

_TOWS = 0.35  # the chance that the Patrol stays out until it runs dry, before any trip is seen


class World:
    def __init__(self, position: Position, drill: Drill) -> None:
        self.position, self.drill = position, drill

    def turns(self, count: int, first: Mapping[str, str]) -> Iterator[Resolution]:
        """The next turns, if the first has these orders in place of the drill's."""
        position = self.position
        for _ in range(count):
            yield (turn := Resolution(position, {**self.drill.orders(position), **first}))
            position, first = turn.now, {}
            if position.reason:
                return


def imagine(view: VillageView, count: int, rng: Random) -> list[World]:
    positions, tow_chance = [view.sample(rng).position for _ in range(count)], _tow_chance(view)
    return [World(each, Drill(view.land, each.maker_site, tow_chance, rng)) for each in positions]


def _tow_chance(view: VillageView) -> float:
    """A Patrol that leaves the base without having driven back to it was towed."""
    if view.seat == BLUE:
        return 0.0
    towed, driven, is_out = 0, 0, False
    for event in view.events:
        if type(event) is Moved and event.piece == "patrol":
            towed += is_out and event.start == "base"
            is_out = event.end != "base"
            driven += not is_out
        elif type(event) is Exploded and event.piece == "patrol":
            is_out = False
    return (towed + _TOWS) / (towed + driven + 1)


def patrol_flows(imagined: list[World]) -> list[Flow]:
    """Where the Patrol goes in these worlds, in the form of a `Forecast`."""
    flows: list[Flow] = [defaultdict(float) for _ in range(HORIZON)]
    for world in imagined:
        patrol = world.position.pieces["patrol"]
        for flow, turn in zip(flows, world.turns(HORIZON, {}), strict=False):
            before, patrol = patrol, turn.now.pieces["patrol"]
            if patrol.status == "dry":  # it meets agents before it is towed
                flow[before.place, before.place] += 1 / len(imagined)
            elif not patrol.task and not any(map(_ends_talks, turn.events)):
                flow[before.place, patrol.place] += 1 / len(imagined)
    return flows


def _ends_talks(event: object) -> bool:
    return type(event) is Finished and event.action == "engage"
