"""The map, the six pieces, and where each may go."""

from collections.abc import Container
from functools import cache

BLUE, RED = 0, 1
SIDES = ("blue", "red")


LINKS = {
    "border": ("ridge",),
    "ridge": ("border", "west", "east"),
    "west": ("ridge", "market", "valley", "river"),
    "east": ("ridge", "market", "valley", "quarry"),
    "market": ("west", "east"),
    "valley": ("base", "west", "east"),
    "river": ("base", "west"),
    "quarry": ("base", "east"),
    "base": ("valley", "river", "quarry"),
}
VILLAGES = ("west", "east")
ROADS = ("ridge", "market", "valley", "river", "quarry")

VEHICLES = ("patrol", "convoy", "uav")
AGENTS = ("financier", "smuggler", "digger")
PIECES = VEHICLES + AGENTS
PIECES_OF = (VEHICLES, AGENTS)


def side_of(piece: str) -> int:
    return BLUE if piece in VEHICLES else RED


def other_village(village: str) -> str:
    return VILLAGES[village == VILLAGES[0]]


@cache
def home_of(piece: str, maker_site: str) -> str:
    if piece in VEHICLES:
        return "base"
    return {"financier": other_village(maker_site), "smuggler": "border", "digger": maker_site}[
        piece
    ]


def may_enter(piece: str, place: str) -> bool:
    if piece == "smuggler":
        return place in ("border", "ridge", *VILLAGES)
    return place != ("border" if piece in VEHICLES else "base")


@cache
def moves(piece: str, place: str) -> tuple[str, ...]:
    return tuple(linked for linked in LINKS[place] if may_enter(piece, linked))


def way(piece: str, start: str, end: str, shunned: Container[str] = ()) -> tuple[str, ...] | None:
    """The places on a shortest way, after `start`. It passes through none that are shunned."""
    ways: dict[str, tuple[str, ...]] = {start: ()} if may_enter(piece, end) else {}
    queue = list(ways)
    for place in queue:
        if place == end:
            return ways[place]
        for linked in moves(piece, place):
            if linked not in ways and (linked == end or linked not in shunned):
                ways[linked] = (*ways[place], linked)
                queue.append(linked)
    return None


@cache
def distance(piece: str, start: str, end: str) -> int:
    found = way(piece, start, end)
    assert found is not None
    return len(found)
