"""Where the honeycomb's nodes and hexagons lie on the screen."""

from pygame import FRect, Vector2

from boardgames.games.red.drawing import span, spots
from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import board_of, mask


class Layout:
    """The honeycomb, as large as fits in `area`. `edge` is the length of a line."""

    def __init__(self, size: int, area: FRect) -> None:
        self.board = board_of(size)
        width, height = span(size)
        self.edge = min(area.width / (width + 1.2), area.height / (height + 1.35))
        self.stone = min(self.edge * 0.78, 66)
        self.centre = Vector2(area.center)
        centres, points = spots(self.board, area.center, self.edge)
        self.centres = [Vector2(centre) for centre in centres]
        self.points = {node: Vector2(point) for node, point in points.items()}

    def declared_point(self, pair: Pair, node: int) -> Vector2:
        """Where a stone of the declared pair stands, inside their common hexagon."""
        shared = [
            (mask(corners) == self.board.core, index)
            for index, corners in enumerate(self.board.hexagons)
            if pair.white in corners and pair.black in corners
        ]
        apart = (self.points[pair.white] - self.points[pair.black]).normalize() * self.stone * 0.46
        return self.centres[min(shared)[1]] + (apart if node == pair.white else -apart)
