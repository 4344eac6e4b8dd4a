"""Square and hex boards."""

from collections.abc import Iterable
from functools import lru_cache
from string import ascii_lowercase
from typing import Any, ClassVar, NamedTuple, Self

from boardgames.core.language import later

LONGEST_SIDE = len(ascii_lowercase)

Step = tuple[int, int]


class Cell(NamedTuple):
    """`a1` is (0, 0), at the bottom left."""

    x: int
    y: int

    def __repr__(self) -> str:
        return _NAMES.get(self) or f"({self.x}, {self.y})"


_NAMES = {
    (x, y): f"{letter}{y + 1}"
    for x, letter in enumerate(ascii_lowercase)
    for y in range(LONGEST_SIDE)
}
_BY_NAME = {name: Cell(*place) for place, name in _NAMES.items()}


class Shape:
    """What all boards of one kind and size share."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self.cells: dict[Any, Cell] = {cell: cell for cell in cells}
        self.lines: dict[Any, list[tuple[tuple[Cell, ...], ...]]] = {}  # both ways along each axis
        self._rays: dict[tuple[Step, Step], tuple[Cell, ...]] = {}

    def ray(self, start: Step, step: Step) -> tuple[Cell, ...]:
        if (start, step) not in self._rays:
            (x, y), (across, up) = start, step
            ahead = ((x + n * across, y + n * up) for n in range(1, LONGEST_SIDE + 1))
            self._rays[start, step] = tuple(self.cells[at] for at in ahead if at in self.cells)
        return self._rays[start, step]


@lru_cache(maxsize=64)
def _shape(axes: tuple[Step, ...], width: int, height: int, corner: int) -> Shape:
    """A hexagon is a rhombus with two corners cut off."""
    kept = range(corner, width + height - 1 - corner)
    return Shape(Cell(x, y) for y in range(height) for x in range(width) if x + y in kept)


class Grid(dict[Any, Any]):
    """What stands on each cell: `board[cell]`, `board[x, y]` or `board["a1"]`. None is empty."""

    __slots__ = ("_shape", "height", "width")
    _AXES: ClassVar[tuple[Step, ...]] = ((1, 0), (0, 1), (1, 1), (1, -1))

    def __init__(self, width: int, height: int | None = None, fill: Any = None) -> None:
        self._lay(width, width if height is None else height, 0, fill)

    def _lay(self, width: int, height: int, corner: int, fill: Any) -> None:
        if not all(type(side) is int and 1 <= side <= LONGEST_SIDE for side in (width, height)):
            raise ValueError(
                later(
                    "a board is 1 to {most} cells each way, not {size}",
                    most=LONGEST_SIDE,
                    size=f"{width}×{height}",
                )
            )
        self.width, self.height = width, height
        self._shape = _shape(self._AXES, width, height, corner)
        if isinstance(fill, list | dict | set):
            dict.update(self, {cell: fill.copy() for cell in self._shape.cells})
        else:
            dict.update(self, dict.fromkeys(self._shape.cells, fill))

    def cell(self, place: Any) -> Cell:
        """The cell with that name, or at that (x, y)."""
        at = _BY_NAME.get(place) if isinstance(place, str) else place
        if not (isinstance(at, tuple) and at in self):
            first, *_, last = *self, *self
            raise IndexError(
                later(
                    "the board has no cell {place}; it runs from {first} to {last}",
                    place=repr(place),
                    first=first,
                    last=last,
                )
            )
        return self._shape.cells[at]

    def __missing__(self, place: Any) -> Any:
        return self[self.cell(place)]

    def __setitem__(self, place: Any, piece: Any) -> None:
        dict.__setitem__(self, place if place in self else self.cell(place), piece)

    def __delitem__(self, place: Any) -> None:
        self[place] = None

    def pop(self, place: Any, /) -> Any:  # type: ignore[override]
        """Take the piece off, and return it."""
        piece, self[place] = self[place], None
        return piece

    def copy(self) -> Self:
        twin = dict.__new__(type(self))
        dict.update(twin, self)
        twin.width, twin.height, twin._shape = self.width, self.height, self._shape
        return twin

    def free(self) -> list[Cell]:
        return [cell for cell, piece in self.items() if piece is None]

    def find(self, *pieces: Any) -> list[Cell]:
        """The cells on which any of these stands."""
        return [cell for cell, piece in self.items() if piece in pieces]

    def row(self, y: int) -> list[Cell]:
        return [cell for cell in self if cell.y == y]

    def column(self, x: int) -> list[Cell]:
        """From the bottom up."""
        return list(self._shape.ray((x, -1), (0, 1)))

    def move(self, start: Any, end: Any) -> Any:
        """Returns what stood on `end`."""
        piece = self.pop(start)
        taken, self[end] = self[end], piece
        return taken

    def directions(self, diagonal: bool = True) -> list[Step]:
        axes = self._AXES[:2] if not diagonal and len(self._AXES) == 4 else self._AXES
        return [*axes, *((-x, -y) for x, y in axes)]

    def ray(self, cell: Any, direction: Step) -> list[Cell]:
        """The cells beyond it, up to the edge."""
        return list(self._shape.ray(self.cell(cell), direction))

    def step(self, cell: Any, direction: Step) -> Cell | None:
        """None beyond the edge."""
        x, y = self.cell(cell)
        return self._shape.cells.get((x + direction[0], y + direction[1]))

    def neighbours(self, cell: Any, diagonal: bool = False) -> list[Cell]:
        steps = (self.step(cell, direction) for direction in self.directions(diagonal))
        return [each for each in steps if each]

    def in_a_row(self, cell: Any) -> int:
        """The length of the longest straight line of equal pieces through it."""
        piece, shape, longest = self[cell], self._shape, 0
        if cell not in shape.lines:
            start = self.cell(cell)
            both_ways = (((x, y), (-x, -y)) for x, y in self._AXES)
            shape.lines[cell] = [tuple(shape.ray(start, way) for way in each) for each in both_ways]
        for line in () if piece is None else shape.lines[cell]:
            length = 1
            for ray in line:
                for other in ray:
                    if self[other] != piece:
                        break
                    length += 1
            if length > longest:
                longest = length
        return longest

    def group(self, cell: Any) -> list[Cell]:
        """It, and all cells with an equal piece that are joined to it."""
        found = {self.cell(cell): None}
        queue = list(found)
        for each in queue:
            for other in self.neighbours(each):
                if other not in found and self[other] == self[cell]:
                    found[other] = None
                    queue.append(other)
        return queue


class HexGrid(Grid):
    """`HexGrid(3)` is a hexagon with 3 cells a side, and `HexGrid(7, 7)` a rhombus."""

    __slots__ = ()
    _AXES = ((1, 0), (0, 1), (1, -1))

    def __init__(self, width: int, height: int | None = None, fill: Any = None) -> None:
        if height is None:
            self._lay(2 * width - 1, 2 * width - 1, width - 1, fill)
        else:
            self._lay(width, height, 0, fill)
