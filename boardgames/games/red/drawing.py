"""What screen, paper and the lab's maps share: where the hexagons and nodes lie."""

from math import sqrt

from boardgames.games.red.rules.board import Board

Spot = tuple[float, float]

_WIDTH = sqrt(3)  # of a hexagon, in lines
# From a hexagon's centre, clockwise from its top: in its widths across and in lines down.
_CORNERS = ((0, -1), (0.5, -0.5), (0.5, 0.5), (0, 1), (-0.5, 0.5), (-0.5, -0.5))


def span(size: int) -> Spot:
    """The board's width and height, in lines."""
    return _WIDTH * (1.5 * size - 0.5), 1.5 * size + 0.5


def spots(board: Board, middle: Spot, edge: float) -> tuple[list[Spot], dict[int, Spot]]:
    """The hexagons' centres and the nodes, if a line is `edge` long."""
    steps = range(-(board.size // 2), board.size // 2 + 1)
    centres = [
        (middle[0] + (across + down / 2) * _WIDTH * edge, middle[1] + down * 1.5 * edge)
        for down in steps
        for across in steps
    ]
    return centres, {
        node: (x + across * _WIDTH * edge, y + down * edge)
        for (x, y), corners in zip(centres, board.hexagons, strict=True)
        for node, (across, down) in zip(corners, _CORNERS, strict=True)
    }
