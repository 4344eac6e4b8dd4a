"""Where the stones stand, and what follows from that alone."""

from functools import lru_cache

from msgspec import Struct

from boardgames.core.language import stored, tr_stored
from boardgames.games.red.rules.board import Board, Shape, board_of

WHITE, BLACK = 0, 1
COLOURS = ("white", "black")
_SIDES = stored("White"), stored("Black")  # as `Options.role_name` looks them up


def goal_sides(board: Board, goal: str, seat: int) -> tuple[int, int]:
    """The two sides that `seat` must join."""
    crossed = goal == "crossed" and seat == BLACK
    return (board.left, board.right) if crossed else (board.top, board.bottom)


class Position(Struct, frozen=True, array_like=True, gc=False):
    """The stones of each colour, as masks of nodes."""

    shape: Shape
    white: int
    black: int
    red: int

    @classmethod
    def opening(cls, shape: Shape) -> "Position":
        board = board_of(shape)
        return cls(shape, board.white, board.black, 0)

    @property
    def board(self) -> Board:
        return board_of(self.shape)

    @property
    def empty(self) -> int:
        return board_of(self.shape).all ^ (self.white | self.black | self.red)

    def stones(self, seat: int) -> int:
        return self.black if seat == BLACK else self.white

    def colour_at(self, node: int) -> str | None:
        for colour, stones in (("white", self.white), ("black", self.black), ("red", self.red)):
            if stones >> node & 1:
                return colour
        return None

    def without(self, nodes: int) -> "Position":
        return Position(self.shape, self.white & ~nodes, self.black & ~nodes, self.red)

    def turned_red(self, nodes: int) -> "Position":
        return Position(self.shape, self.white & ~nodes, self.black & ~nodes, self.red | nodes)

    def with_stones(self, nodes: int, colour: str | None) -> "Position":
        """In place of whatever stood there. No colour leaves the nodes empty."""
        held = zip((*COLOURS, "red"), (self.white, self.black, self.red), strict=True)
        stones = (old | nodes if each == colour else old & ~nodes for each, old in held)
        return Position(self.shape, *stones)

    def adjacent(self, nodes: int) -> int:
        """R2: the stones that a path of empty nodes, or a single line, joins to `nodes`."""
        board, empty = self.board, self.empty
        return board.beside(board.flood(nodes, empty)) & ~empty & ~nodes

    def cut_off(self) -> int:
        """R9: the white and black stones whose group has no stone on the rim."""
        board, standing = board_of(self.shape), self.white | self.black
        return standing ^ board.flood(standing & board.rim, standing)


@lru_cache(maxsize=256)  # a capture changes the question for only one of the players
def links(board: Board, start: int, end: int, walls: int) -> bool:
    """R10, R11: whether a chain runs from a stone in `start` to one in `end`, past no `walls`."""
    return bool(start and end and board.flood(start, board.all ^ walls) & end)


def side_name(seat: int) -> str:
    return tr_stored(_SIDES[seat])
