"""The hex board in axial coordinates: distance, sides and lines of sight."""

from collections.abc import Container, Iterable, Iterator
from functools import cache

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


def off_board(cells: Iterable[Cell]) -> Iterator[str]:
    """A fault for each cell that is not on the board."""
    return (f"cell {name(cell)} is off the board" for cell in cells if cell not in NEIGHBOURS)


@cache
def within(cell: Cell, reach: int) -> tuple[Cell, ...]:
    return tuple(other for other in CELLS if distance(cell, other) <= reach)


@cache
def landing_order(entry: Cell) -> tuple[Cell, ...]:
    """I8: where a new unit goes, best first."""
    return tuple(
        sorted(CELLS, key=lambda cell: (distance(cell, entry), -distance(cell, CENTRE), cell))
    )


def walks(start: Cell, steps: int, filled: Container[Cell]) -> dict[Cell, Cell]:
    """I12: each cell within `steps` round what is filled, with the cell before it on the way."""
    came_from, frontier = {start: start}, [start]
    for _ in range(steps):
        reached, frontier = frontier, []
        for cell in reached:
            for beside in NEIGHBOURS[cell]:
                if beside not in came_from and beside not in filled:
                    came_from[beside] = cell
                    frontier.append(beside)
    return came_from


@cache
def screens(a: Cell, b: Cell) -> tuple[tuple[Cell, Cell], ...]:
    """I22: the pairs of cells that block the line when both are filled.

    A cell that the line crosses is paired with itself.
    """
    q, r = b[0] - a[0], b[1] - a[1]
    widths = abs(q - r), abs(q + 2 * r), abs(2 * q + r)
    length = distance(a, b)
    crossed, along = [], dict[int, list[Cell]]()
    for cell in within(a, length - 1):
        if cell == a or distance(a, cell) + distance(cell, b) != length:
            continue
        offset = 3 * abs(q * (cell[1] - a[1]) - r * (cell[0] - a[0]))
        if offset < max(widths):
            crossed.append((cell, cell))
        elif offset == max(widths) and min(widths) == 0:
            along.setdefault(distance(a, cell), []).append(cell)
    return (*crossed, *((pair[0], pair[1]) for pair in along.values() if len(pair) == 2))


def sees(a: Cell, b: Cell, filled: Container[Cell]) -> bool:
    return not any(one in filled and other in filled for one, other in screens(a, b))
