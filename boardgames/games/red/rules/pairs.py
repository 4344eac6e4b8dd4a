"""R3: the pairs that can be declared. A set of pairs is a bit mask, like a set of nodes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress
from operator import or_
from typing import overload

from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import Shape, Unions, board_of, mask, nodes_in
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
    return table_for(position).legal(position)


def table_for(position: Position) -> "PairTable":
    """The smaller and quicker table serves while every stone is on a node of its own colour."""
    usual = _usual_table(position.shape)
    if position.white & usual.board.black or position.black & usual.board.white:
        return _mixed_table(position.shape)
    return usual


class PairTable:
    """Every white and black node that share a hexagon. The nth such pair is bit n."""

    def __init__(self, shape: Shape) -> None:
        board = self.board = board_of(shape)
        whites, blacks = self._homes()
        self._pairs = [
            Pair(white, black)
            for white in nodes_in(whites)
            for black in nodes_in(board.hexagon_mates[white] & blacks & ~(1 << white))
        ]
        numbered = list(enumerate(self._pairs))
        self._all = mask(n for n, _ in numbered)
        self._on_lines = mask(n for n, pair in numbered if board.beside(pair.nodes) & pair.nodes)
        self._adjacent = lru_cache(maxsize=4096)(self._adjacent_with)  # gaps last for many turns
        self._as_white, self._as_black = [0] * (board.count + 1), [0] * (board.count + 1)
        for n, pair in numbered:
            self._as_white[pair.white] |= 1 << n
            self._as_black[pair.black] |= 1 << n
        # Gives the `Pairs.bits` of those that hold one of some nodes, legal or not.
        self.touching = Unions(list(map(or_, self._as_white, self._as_black))).of

    def _homes(self) -> tuple[int, int]:
        """Where white stones may stand, and where black ones."""
        return self.board.white, self.board.black

    def legal(self, position: Position) -> Pairs:
        board = self.board
        vacant = board.all ^ (position.white | position.black)
        empty = vacant ^ position.red
        # A gap of one node is left out, since the stones around it are on nodes of one colour.
        adjacent = self._adjacent(empty & board.beside(empty))
        return Pairs(self._pairs, adjacent & (self._all ^ self.touching(vacant)))

    def _adjacent_with(self, gaps: int) -> int:
        """R2: the two ends of a line are adjacent, and so are all the nodes around a gap."""
        if not gaps:
            return self._on_lines
        gap = self.board.flood(gaps & -gaps, gaps)
        elsewhere = self.board.all ^ (self.board.beside(gap) & ~gap)
        return self._all ^ self.touching(elsewhere) | self._adjacent(gaps ^ gap)


class _MixedTable(PairTable):
    """Any two nodes that share a hexagon, either way round."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self._white_in, self._black_in = Unions(self._as_white).of, Unions(self._as_black).of

    def _homes(self) -> tuple[int, int]:
        return self.board.all, self.board.all

    def legal(self, position: Position) -> Pairs:
        held = self._white_in(position.white) & self._black_in(position.black)
        return Pairs(self._pairs, self._adjacent(position.empty) & held)


_usual_table, _mixed_table = lru_cache(maxsize=16)(PairTable), lru_cache(maxsize=8)(_MixedTable)
