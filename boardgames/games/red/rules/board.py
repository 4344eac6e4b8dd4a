"""The board's geometry. A set of nodes is a bit mask: node n is bit n."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from math import sqrt
from operator import getitem, or_

from boardgames.games.red.rules.grid import MOST_COLUMNS, MOST_ROWS, Cell, Outline, corners_of

Shape = int | str
"""Names a board: the side of a rhombus, or the rows of any other's picture joined by `/`."""

SIZES = (3, 5, 7, 9)
MOST_NODES = (MOST_ROWS + 1) * (MOST_COLUMNS + 2)


def mask(nodes: Iterable[int]) -> int:
    return sum({1 << node for node in nodes})


def nodes_in(nodes: int) -> Iterator[int]:
    """The members of a mask, in rising order."""
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes ^= lowest


class Unions:
    """A mask for each node, and the union of those for any set of nodes, found byte by byte."""

    def __init__(self, by_node: Sequence[int]) -> None:
        self._tables: list[list[int]] = []
        for first in range(0, len(by_node), 8):
            by_value = [0]
            for own in by_node[first : first + 8]:
                by_value += [others | own for others in by_value]
            self._tables.append(by_value)

    def of(self, nodes: int) -> int:
        values = nodes.to_bytes(len(self._tables), "little")
        union: int = reduce(or_, map(getitem, self._tables, values))
        return union


class Board:
    """Hexagons in any outline, whose corners are numbered row by row from 1."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.cells = outline, sorted(outline.cells)
        corners = sorted({corner for cell in self.cells for corner in corners_of(cell)})
        self.node_at = {corner: node for node, corner in enumerate(corners, 1)}
        self.count = len(corners)
        self.all = mask(self.node_at.values())
        self.size = round(sqrt(len(self.cells)))  # the side of a rhombus as large

        # Each hexagon's corners, clockwise from its top.
        self.hexagons = tuple(
            tuple(self.node_at[corner] for corner in corners_of(cell)) for cell in self.cells
        )
        self.lines = tuple(
            sorted(
                {
                    (min(ends), max(ends))
                    for corners in self.hexagons
                    for ends in zip(corners, corners[1:] + corners[:1], strict=True)
                }
            )
        )
        # A node's own colour. Any stone may stand on it.
        self.white = mask(node for corners in self.hexagons for node in corners[::2])
        self.black = self.all & ~self.white
        self.white_to_black = frozenset(
            (a, b) if self.white >> a & 1 else (b, a) for a, b in self.lines
        )
        self.core = self._touching([outline.core])

        outside, first, last = outline.outside, outline.first[0], outline.last[0]
        self.rim = self._touching(outside)
        self.top = self._touching(cell for cell in outside if cell[0] < first)
        self.bottom = self._touching(cell for cell in outside if cell[0] > last)
        self.left, self.right = self._flank(-1), self._flank(1)

        # For each node, the corners of every hexagon that it touches.
        self.hexagon_mates = [0] * (self.count + 1)
        for hexagon in self.hexagons:
            for node in hexagon:
                self.hexagon_mates[node] |= mask(hexagon)

    def _touching(self, cells: Iterable[Cell]) -> int:
        corners = (corner for cell in cells for corner in corners_of(cell))
        return mask(self.node_at[corner] for corner in corners if corner in self.node_at)

    def _flank(self, way: int) -> int:
        """Round a blunt corner it takes one more node, as all four sides of a rhombus do."""
        outline = self.outline
        nodes = self._touching(outline.flank(way))
        for row, inward, tip in ((outline.first[0], 1, 0), (outline.last[0], -1, 3)):
            column = way * max(way * cell[1] for cell in self.cells if cell[0] == row)
            if (row + inward, column + way) in outline.cells:
                nodes |= 1 << self.node_at[corners_of((row, column))[tip]]
        return nodes

    @cached_property
    def _neighbours(self) -> Unions:
        by_node = [0] * (self.count + 1)
        for a, b in self.lines:
            by_node[a] |= 1 << b
            by_node[b] |= 1 << a
        return Unions(by_node)

    @cached_property
    def _thirds(self) -> list[int]:
        """The nodes in three sets, such that no node has two neighbours in one."""
        corners = self.node_at.items()
        return [mask(node for (_, x), node in corners if x % 3 == rest) for rest in range(3)]

    def beside(self, nodes: int) -> int:
        """The nodes one line away from any of `nodes`."""
        return self._neighbours.of(nodes)

    def beside_two(self, nodes: int) -> int:
        """The nodes one line away from at least two of `nodes`."""
        a, b, c = (self.beside(nodes & some) for some in self._thirds)
        return a & b | c & (a | b)

    def flood(self, start: int, through: int) -> int:
        """`start`, and all that lines join to it by way of the nodes in `through`."""
        beside, front, left = self._neighbours.of, start, through & ~start
        while front := left & beside(front):
            left ^= front
        return start | (through ^ left)


class Rhombus(Board):
    """Its rows are equally long, so a shift of bits follows every line at once."""

    def __init__(self, size: int) -> None:
        super().__init__(Outline.rhombus(size))
        # Every node is joined to the one a row's length further on; only the tops and lower
        # right corners of hexagons are also joined to the node before that one.
        self._row = size + 1
        self._slant_tops = mask(upper for upper, lower in self.lines if lower - upper == size)
        self._slant_feet = self._slant_tops << size

    def beside(self, nodes: int) -> int:
        return self.all & (
            nodes << self._row
            | nodes >> self._row
            | (nodes & self._slant_tops) << self.size
            | (nodes & self._slant_feet) >> self.size
        )

    def beside_two(self, nodes: int) -> int:
        above, below = nodes >> self._row, nodes << self._row
        slant = (nodes & self._slant_tops) << self.size | (nodes & self._slant_feet) >> self.size
        return self.all & (above & below | slant & (above | below))

    def flood(self, start: int, through: int) -> int:
        # Most of a game's time is spent here, so `beside` is written out.
        row, slant, tops, feet = self._row, self.size, self._slant_tops, self._slant_feet
        front, left = start, through & ~start
        while front := left & (
            front << row | front >> row | (front & tops) << slant | (front & feet) >> slant
        ):
            left ^= front
        return start | (through ^ left)


_RHOMBUSES = {Outline.rhombus(size).picture: size for size in SIZES}


def shape_of(outline: Outline) -> Shape:
    picture = outline.picture
    return _RHOMBUSES.get(picture) or "/".join(picture)


@lru_cache(maxsize=64)  # the editor makes a new one with every stroke
def board_of(shape: Shape) -> Board:
    return Rhombus(shape) if isinstance(shape, int) else Board(Outline.read(shape.split("/")))
