"""Sets of cells as bit masks, in which a whole front of cells takes a step at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from typing import TypeVar

from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import RADIUS, Cell

T = TypeVar("T")

# Each q has a column of bits, with one to spare so that no step wraps into the next column.
_COLUMN = 2 * RADIUS + 2
PLACES = tuple((n // _COLUMN - RADIUS, n % _COLUMN - RADIUS) for n in range(_COLUMN * _COLUMN))
"""The cell of each bit, in sorted order. Some are off the board."""
BIT = {cell: 1 << place for place, cell in enumerate(PLACES) if cell in board.NEIGHBOURS}
BOARD = sum(BIT.values())
_EYE = len(PLACES)  # the board is slid to put a viewer here, so that like lines share their masks
_TO_EYE = {cell: _EYE - place for place, cell in enumerate(PLACES)}
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


def of(cells: Iterable[Cell]) -> int:
    return sum({BIT[cell] for cell in cells})


of_scenery = lru_cache(maxsize=64)(of)


def select(by_place: Sequence[T], mask: int) -> Iterator[T]:
    """The items for the mask's cells, from a sequence that lines up with `PLACES`."""
    return compress(by_place, bin(mask)[:1:-1].encode().translate(_DIGIT_VALUES))


def spread(mask: int) -> int:
    """The cells and their neighbours, with stray bits off the board."""
    up, down = mask | mask >> 1, mask | mask << 1
    return up | down | up << _COLUMN | down >> _COLUMN


@cache
def within(cell: Cell, reach: int) -> int:
    return of(board.within(cell, reach))


@lru_cache(maxsize=16)  # a move is listed, and then checked
def walkable(start: Cell, steps: int, filled: int) -> int:
    """I12: the cells within `steps` round what is filled, and the start."""
    reached = BIT[start]
    clear = BOARD & ~filled | reached
    for _ in range(steps):
        reached = spread(reached) & clear
    return reached


def walk(start: Cell, end: Cell, filled: int) -> tuple[Cell, ...]:
    """A shortest way to a cell that can be walked to, both ends included."""
    nearer, reached, goal, clear = [], BIT[end], BIT[start], BOARD & ~filled | BIT[start]
    while not reached & goal:
        nearer.append(reached)
        reached = spread(reached) & clear
        assert reached != nearer[-1], "there is no way"
    path = [start]
    for ring in reversed(nearer):
        for cell in board.NEIGHBOURS[path[-1]]:
            if BIT[cell] & ring:
                path.append(cell)
                break
    return tuple(path)


@cache
def _screens(q: int, r: int) -> tuple[int, tuple[int, ...]]:
    """For a line of this shape from bit `_EYE`: the cells it crosses, and the pairs beside it."""
    pairs = board.screens(board.CENTRE, (q, r))
    screens = [sum({1 << _EYE + u * _COLUMN + v for u, v in pair}) for pair in pairs]
    edges = tuple(screen for screen in screens if screen.bit_count() == 2)
    return sum(screens) - sum(edges), edges


def sees(a: Cell, b: Cell, filled: int) -> bool:
    """I22."""
    crossed, edges = _screens(b[0] - a[0], b[1] - a[1])
    around = filled << _TO_EYE[a]
    if crossed & around:
        return False
    return not edges or all(edge & around != edge for edge in edges)
