"""What screen, paper and the lab's maps share: where the hexagons and nodes lie."""

from math import sqrt

from boardgames.games.red.rules.board import Board
from boardgames.games.red.rules.grid import Cell

Spot = tuple[float, float]

_HALF_WIDTH = sqrt(3) / 2  # of a hexagon, in lines


def span(first: Cell, last: Cell) -> Spot:
    """The width and height, in lines, of the hexagons between these rows and columns."""
    return _HALF_WIDTH * (last[1] - first[1] + 2), 1.5 * (last[0] - first[0]) + 2


class Plan:
    """A board drawn with lines `edge` long. A `frame` is centred on `middle` in its place."""

    def __init__(
        self, board: Board, middle: Spot, edge: float, frame: tuple[Cell, Cell] | None = None
    ) -> None:
        (top, left), (bottom, right) = frame or (board.outline.first, board.outline.last)
        self._edge = edge
        self._origin = (
            middle[0] - (left + right) / 2 * _HALF_WIDTH * edge,
            middle[1] - (top + bottom) * 0.75 * edge,
        )
        self.core = self.centre_of(board.outline.core)
        self.centres = [self.centre_of(cell) for cell in board.cells]
        self.points = {node: self.spot_of(corner) for corner, node in board.node_at.items()}

    def spot_of(self, corner: Spot) -> Spot:
        (x, y), (down, across) = self._origin, corner
        return x + across * _HALF_WIDTH * self._edge, y + down / 2 * self._edge

    def centre_of(self, cell: Cell) -> Spot:
        return self.spot_of((3 * cell[0], cell[1]))


def lines_along(board: Board, side: int) -> list[tuple[int, int]]:
    """The lines of the board's edge that a side runs along."""
    return [
        (a, b)
        for a, b in board.lines
        if side >> a & side >> b & 1 and sum(a in h and b in h for h in board.hexagons) == 1
    ]
