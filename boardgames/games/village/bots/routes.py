"""Ways across the map, and the choice among them."""

from collections.abc import Mapping
from functools import lru_cache

from boardgames.games.village.rules.actions import WAIT
from boardgames.games.village.rules.land import Land

Route = tuple[str, ...]  # the places after the start
Risks = Mapping[str, float]  # what entering a place is reckoned to cost, in turns

_LONGEST_DETOUR = 2


@lru_cache(maxsize=4096)
def routes(land: Land, piece: str, start: str, end: str) -> tuple[Route, ...]:
    """Every way without a loop that is not much longer than the shortest, shortest first."""
    longest = land.distance(piece, start, end) + _LONGEST_DETOUR
    walks: list[Route] = [(start,)]
    for walk in walks:
        if walk[-1] != end and len(walk) <= longest:
            walks += [(*walk, place) for place in land.moves(piece, walk[-1]) if place not in walk]
    return tuple(walk[1:] for walk in walks if walk[-1] == end)


def cost(route: Route, risks: Risks) -> float:
    return len(route) + sum(risks.get(place, 0.0) for place in route)


def best_route(
    land: Land, piece: str, start: str, end: str, risks: Risks, longest: int | None = None
) -> Route:
    """The cheapest way of at most `longest` moves; the shortest ways always qualify."""
    found = routes(land, piece, start, end)
    if longest is not None:
        found = tuple(route for route in found if len(route) <= max(longest, len(found[0])))
    return min(found, key=lambda route: cost(route, risks))


def first_step(route: Route) -> str:
    return route[0] if route else WAIT
