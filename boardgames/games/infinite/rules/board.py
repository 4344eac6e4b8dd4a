"""The hex board in axial coordinates: distance, sides and lines of sight."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import product

from boardgames.core.language import tr

Cell = tuple[int, int]

RADIUS = 6
SLOTS = range(1, 6)
CENTRE = (0, 0)
_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def distance(a: Cell, b: Cell) -> int:
    q, r = a[0] - b[0], a[1] - b[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


_SPAN = range(-RADIUS, RADIUS + 1)
CELLS = tuple((q, r) for q in _SPAN for r in _SPAN if distance((q, r), CENTRE) <= RADIUS)
NEIGHBOURS = {
    (q, r): tuple((q + a, r + b) for a, b in _STEPS if distance((q + a, r + b), CENTRE) <= RADIUS)
    for q, r in CELLS
}


def turned(cell: Cell, times: int) -> Cell:
    """Clockwise about the centre."""
    for _ in range(times):
        cell = -cell[1], cell[0] + cell[1]
    return cell


ENTRIES = tuple(tuple(turned((RADIUS, slot - 6), side) for slot in SLOTS) for side in range(6))
"""For each side, the entry cells of slots 1-5."""


def name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


ENTRY_CELLS = frozenset(cell for side in ENTRIES for cell in side)


def off_board(cells: Iterable[Cell]) -> Iterator[str]:
    """A fault for each cell that is not on the board."""
    return (
        tr("cell {cell} is off the board", cell=name(cell))
        for cell in cells
        if cell not in NEIGHBOURS
    )


@cache
def gaps(cell: Cell) -> Mapping[Cell, int]:
    """The distance to every cell; looking one up is cheaper than working it out."""
    return {other: distance(cell, other) for other in CELLS}


@cache
def within(cell: Cell, reach: int) -> tuple[Cell, ...]:
    return tuple(other for other, gap in gaps(cell).items() if gap <= reach)


@cache
def landing_order(entry: Cell) -> tuple[Cell, ...]:
    """I8: where a new unit goes, best first."""
    return tuple(
        sorted(CELLS, key=lambda cell: (distance(cell, entry), -distance(cell, CENTRE), cell))
    )


def screens(a: Cell, b: Cell) -> list[tuple[Cell, Cell]]:
    """I22: the pairs of cells that block the line when both are filled.

    A cell that the line crosses is paired with itself.
    """
    q, r = b[0] - a[0], b[1] - a[1]
    widths = abs(q - r), abs(q + 2 * r), abs(2 * q + r)
    length = distance(a, b)
    crossed, along = [], dict[int, list[Cell]]()
    for u, v in product(range(min(q, 0), max(q, 0) + 1), range(min(r, 0), max(r, 0) + 1)):
        cell = a[0] + u, a[1] + v
        if cell in (a, b) or distance(a, cell) + distance(cell, b) != length:
            continue
        offset = 3 * abs(q * v - r * u)
        if offset < max(widths):
            crossed.append((cell, cell))
        elif offset == max(widths) and min(widths) == 0:
            along.setdefault(distance(a, cell), []).append(cell)
    return crossed + [(pair[0], pair[1]) for pair in along.values() if len(pair) == 2]
