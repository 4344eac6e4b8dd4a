"""Where the honeycomb's nodes and hexagons lie on the screen."""

from pygame import FRect, Vector2

from boardgames.games.red.drawing import Plan, span
from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import Rhombus, Shape, board_of, mask
from boardgames.games.red.rules.grid import Cell

_CAPTION_ROOM = 0.08  # of the width, on either side; a rhombus has room in its corners


class Layout:
    """The honeycomb, or a `frame` round it, as large as fits in `area`. A line is `edge` long."""

    def __init__(self, shape: Shape, area: FRect, frame: tuple[Cell, Cell] | None = None) -> None:
        board = self.board = board_of(shape)
        width, height = span(*frame or (board.outline.first, board.outline.last))
        room = area.width * (1 if isinstance(board, Rhombus) else 1 - 2 * _CAPTION_ROOM)
        self.edge = min(room / (width + 1.2), area.height / (height + 1.35))
        self.stone = min(self.edge * 0.78, 66)
        self.plan = Plan(board, area.center, self.edge, frame)
        self.centre, self.core = Vector2(area.center), Vector2(self.plan.core)
        self.centres = [Vector2(centre) for centre in self.plan.centres]
        self.points = {node: Vector2(point) for node, point in self.plan.points.items()}

    def declared_point(self, pair: Pair, node: int) -> Vector2:
        """Where a stone of the declared pair stands, inside their common hexagon."""
        shared = [
            (mask(corners) == self.board.core, index)
            for index, corners in enumerate(self.board.hexagons)
            if pair.white in corners and pair.black in corners
        ]
        apart = (self.points[pair.white] - self.points[pair.black]).normalize() * self.stone * 0.46
        return self.centres[min(shared)[1]] + (apart if node == pair.white else -apart)
