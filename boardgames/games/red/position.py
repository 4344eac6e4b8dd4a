"""Where the stones stand, and what follows from that alone."""

from typing import NamedTuple

from boardgames.games.red.honeycomb import Honeycomb, honeycomb, nodes_in

WHITE, BLACK = 0, 1
COLOURS = ("white", "black")


def goal_sides(board: Honeycomb, goal: str, seat: int) -> tuple[int, int]:
    """The two sides that `seat` must join."""
    crossed = goal == "crossed" and seat == BLACK
    return (board.left, board.right) if crossed else (board.top, board.bottom)


class Position(NamedTuple):
    """The stones of each colour, as masks of nodes."""

    size: int
    white: int
    black: int
    red: int

    @classmethod
    def opening(cls, size: int) -> "Position":
        board = honeycomb(size)
        return cls(size, board.white, board.black, 0)

    @property
    def board(self) -> Honeycomb:
        return honeycomb(self.size)

    @property
    def empty(self) -> int:
        return self.board.all & ~(self.white | self.black | self.red)

    def stones(self, seat: int) -> int:
        return self.black if seat == BLACK else self.white

    def colour_at(self, node: int) -> str | None:
        for colour, stones in (("white", self.white), ("black", self.black), ("red", self.red)):
            if stones >> node & 1:
                return colour
        return None

    def without(self, nodes: int) -> "Position":
        return Position(self.size, self.white & ~nodes, self.black & ~nodes, self.red)

    def turned_red(self, nodes: int) -> "Position":
        return Position(self.size, self.white & ~nodes, self.black & ~nodes, self.red | nodes)

    def adjacent(self, nodes: int) -> int:
        """R2: the stones that a path of empty nodes, or a single line, joins to `nodes`."""
        board, empty = self.board, self.empty
        return board.beside(board.flood(nodes, empty)) & ~empty & ~nodes

    def partners(self) -> dict[int, int]:
        """R3: for each white stone, the black stones that it can be paired with."""
        board = self.board
        reach = {node: board.beside(1 << node) for node in nodes_in(self.white)}
        unvisited = self.empty
        while unvisited:
            gap = board.flood(unvisited & -unvisited, unvisited)
            unvisited ^= gap
            shore = board.beside(gap)
            for node in nodes_in(shore & self.white):
                reach[node] |= shore
        return {node: near & self.black & board.hexagon_mates[node] for node, near in reach.items()}

    def has_pair(self) -> bool:
        return bool(self.board.beside(self.white) & self.black) or any(self.partners().values())

    def cut_off(self) -> int:
        """R9: the white and black stones whose group has no stone on the rim."""
        board, standing = self.board, self.white | self.black
        return standing & ~board.flood(standing & board.rim, standing)

    def joins(self, stones: int, start: int, end: int) -> bool:
        """R10, R11: whether a chain of `stones` runs from one in `start` to one in `end`."""
        return bool(self.board.flood(stones & start, stones | self.empty) & stones & end)
