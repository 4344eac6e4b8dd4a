"""R3: the pairs that can be declared. A set of pairs is a bit mask, like a set of nodes."""

from functools import cache, reduce
from itertools import compress
from operator import getitem, or_

from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import board_of, mask, nodes_in
from boardgames.games.red.rules.position import Position

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


def legal_pairs(position: Position) -> list[Pair]:
    """In rising order of the white node, and then of the black one."""
    table = _table(position.size)
    adjacent = table.along_lines
    for shore in position.shores():
        adjacent |= table.among(shore)
    return table.listed(adjacent & table.among(position.white | position.black))


def has_pair(position: Position) -> bool:
    return bool(position.board.beside(position.white) & position.black or legal_pairs(position))


class _PairTable:
    """Every white and black node that share a hexagon. The nth such pair is bit n."""

    def __init__(self, size: int) -> None:
        board = board_of(size)
        self._pairs = [
            Pair(white, black)
            for white in nodes_in(board.white)
            for black in nodes_in(board.hexagon_mates[white] & board.black)
        ]
        numbered = list(enumerate(self._pairs))
        self._all = mask(n for n, _ in numbered)
        self.along_lines = mask(n for n, pair in numbered if board.beside(pair.nodes) & pair.nodes)

        # For each byte of a mask of nodes, and each value of it: the pairs that it lacks a node of.
        self._lacking: list[list[int]] = []
        for first in range(0, board.count + 1, 8):
            by_value = [0]
            for node in range(first, first + 8):
                own = mask(n for n, pair in numbered if node in (pair.white, pair.black))
                by_value = [pairs | own for pairs in by_value] + by_value
            self._lacking.append(by_value)

    def among(self, nodes: int) -> int:
        """The pairs that have both their nodes in `nodes`."""
        values = nodes.to_bytes(len(self._lacking), "little")
        lacking: int = reduce(or_, map(getitem, self._lacking, values))
        return self._all ^ lacking

    def listed(self, pairs: int) -> list[Pair]:
        lowest_first = f"{pairs:b}"[::-1]
        return list(compress(self._pairs, lowest_first.encode().translate(_DIGITS_TO_FLAGS)))


_table = cache(_PairTable)
