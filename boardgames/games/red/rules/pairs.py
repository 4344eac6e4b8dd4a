"""R3: the pairs that can be declared. A set of pairs is a bit mask, like a set of nodes."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, reduce
from itertools import compress
from operator import getitem, or_
from typing import overload

from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import board_of, mask, nodes_in
from boardgames.games.red.rules.position import Position

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class Pairs(Sequence[Pair]):
    """Those of `every` whose bits are set, listed only when asked for: a play-out needs one."""

    __slots__ = ("_every", "bits")

    def __init__(self, every: Sequence[Pair], bits: int) -> None:
        self._every, self.bits = every, bits

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __iter__(self) -> Iterator[Pair]:
        return compress(self._every, bin(self.bits)[:1:-1].encode().translate(_DIGITS_TO_FLAGS))

    @overload
    def __getitem__(self, index: int) -> Pair: ...

    @overload
    def __getitem__(self, index: slice) -> list[Pair]: ...

    def __getitem__(self, index: int | slice) -> Pair | list[Pair]:
        if isinstance(index, slice) or not 0 <= index < self.bits.bit_count():
            return list(self)[index]
        return self._every[bin(self.bits)[:1:-1].replace("1", "0", index).find("1")]


def legal_pairs(position: Position) -> Pairs:
    """In rising order of the white node, and then of the black one."""
    return _table(position.size).legal(position)


def pairs_with(size: int, nodes: int) -> int:
    """The `Pairs.bits` of those that hold one of `nodes`, legal or not."""
    return _table(size).touching(nodes)


class _PairTable:
    """Every white and black node that share a hexagon. The nth such pair is bit n."""

    def __init__(self, size: int) -> None:
        board = self._board = board_of(size)
        self._pairs = [
            Pair(white, black)
            for white in nodes_in(board.white)
            for black in nodes_in(board.hexagon_mates[white] & board.black)
        ]
        numbered = list(enumerate(self._pairs))
        self._all = mask(n for n, _ in numbered)
        self._on_lines = mask(n for n, pair in numbered if board.beside(pair.nodes) & pair.nodes)
        self._adjacent = lru_cache(maxsize=4096)(self._adjacent_with)  # gaps last for many turns

        # For each byte of a mask of nodes, and each value of it: the pairs that it lacks a node of.
        self._lacking: list[list[int]] = []
        for first in range(0, board.count + 1, 8):
            by_value = [0]
            for node in range(first, first + 8):
                own = mask(n for n, pair in numbered if node in (pair.white, pair.black))
                by_value = [pairs | own for pairs in by_value] + by_value
            self._lacking.append(by_value)

    def legal(self, position: Position) -> Pairs:
        board, standing = self._board, position.white | position.black
        empty = board.all ^ (standing | position.red)
        # A gap of one node is left out, since the stones around it are on nodes of one colour.
        return Pairs(
            self._pairs, self._adjacent(empty & board.beside(empty)) & self._among(standing)
        )

    def _adjacent_with(self, gaps: int) -> int:
        """R2: the two ends of a line are adjacent, and so are all the nodes around a gap."""
        if not gaps:
            return self._on_lines
        gap = self._board.flood(gaps & -gaps, gaps)
        return self._among(self._board.beside(gap) ^ gap) | self._adjacent(gaps ^ gap)

    def touching(self, nodes: int) -> int:
        return self._all ^ self._among(self._board.all ^ nodes)

    def _among(self, nodes: int) -> int:
        """The pairs that have both their nodes in `nodes`."""
        values = nodes.to_bytes(len(self._lacking), "little")
        lacking: int = reduce(or_, map(getitem, self._lacking, values))
        return self._all ^ lacking


_table = cache(_PairTable)
