"""The board's geometry. A set of nodes is a bit mask: node n is bit n."""

from collections.abc import Iterable, Iterator
from functools import cache

MOST_NODES = 198  # on the largest board


def mask(nodes: Iterable[int]) -> int:
    return sum({1 << node for node in nodes})


def nodes_in(nodes: int) -> Iterator[int]:
    """The members of a mask, in rising order."""
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes ^= lowest


class Board:
    """A rhombus of `size` x `size` hexagons, whose corners are numbered row by row from 1."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.count = 2 * size * (size + 2)
        self.all = mask(range(1, self.count + 1))

        row = size + 1
        tops = [1 + 2 * row * down + across for down in range(size) for across in range(size)]
        # Each hexagon's corners, clockwise from its top.
        self.hexagons = tuple(
            (top, top + row, top + 2 * row, top + 3 * row - 1, top + 2 * row - 1, top + size)
            for top in tops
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
        self.white = mask(node for corners in self.hexagons for node in corners[::2])
        self.black = self.all & ~self.white
        self.white_to_black = frozenset(
            (a, b) if self.white >> a & 1 else (b, a) for a, b in self.lines
        )
        self.core = mask(self.hexagons[len(self.hexagons) // 2])

        self.top = mask(range(1, 2 * row))
        self.bottom = mask(range(self.count - 2 * size, self.count + 1))
        self.left = mask(range(row, self.count + 1, row))
        self.right = mask(range(size, self.count + 1, row))
        self.rim = self.top | self.bottom | self.left | self.right

        # For each node, the corners of every hexagon that it touches.
        self.hexagon_mates = [0] * (self.count + 1)
        for corners in self.hexagons:
            for node in corners:
                self.hexagon_mates[node] |= mask(corners)

        # Every node is joined to the one a row's length further on; only the tops and lower
        # right corners of hexagons are also joined to the node before that one.
        self._row = row
        self._slant_tops = mask(upper for upper, lower in self.lines if lower - upper == size)
        self._slant_feet = self._slant_tops << size

    def beside(self, nodes: int) -> int:
        """The nodes one line away from any of `nodes`."""
        return self.all & (
            nodes << self._row
            | nodes >> self._row
            | (nodes & self._slant_tops) << self.size
            | (nodes & self._slant_feet) >> self.size
        )

    def beside_two(self, nodes: int) -> int:
        """The nodes one line away from at least two of `nodes`."""
        above, below = nodes >> self._row, nodes << self._row
        slant = (nodes & self._slant_tops) << self.size | (nodes & self._slant_feet) >> self.size
        return self.all & (above & below | slant & (above | below))

    def flood(self, start: int, through: int) -> int:
        """`start`, and all that lines join to it by way of the nodes in `through`."""
        # Most of a game's time is spent here, so `beside` is written out.
        row, slant, tops, feet = self._row, self.size, self._slant_tops, self._slant_feet
        front, left = start, through & ~start
        while front := left & (
            front << row | front >> row | (front & tops) << slant | (front & feet) >> slant
        ):
            left ^= front
        return start | (through ^ left)


@cache
def board_of(size: int) -> Board:
    return Board(size)
