"""Where the honeycomb's nodes and hexagons lie on the screen."""

from math import sqrt

from pygame import FRect, Vector2

from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.board import board_of, mask

_ROOT_3 = sqrt(3)


class Layout:
    """The honeycomb, as large as fits in `area`. `edge` is the length of a line."""

    def __init__(self, size: int, area: FRect) -> None:
        self.board = board_of(size)
        width, height = _ROOT_3 * (1.5 * size - 0.5), 1.5 * size + 0.5
        self.edge = min(area.width / (width + 1.2), area.height / (height + 1.35))
        self.stone = min(self.edge * 0.78, 66)
        self.centre = Vector2(area.center)
        self.centres = [
            self.centre + Vector2((across + down / 2) * _ROOT_3, down * 1.5) * self.edge
            for down in range(-(size // 2), size // 2 + 1)
            for across in range(-(size // 2), size // 2 + 1)
        ]
        self.points = {
            node: centre + Vector2(0, -self.edge).rotate(60 * turn)
            for centre, corners in zip(self.centres, self.board.hexagons, strict=True)
            for turn, node in enumerate(corners)
        }

    def declared_point(self, pair: Pair, node: int) -> Vector2:
        """Where a stone of the declared pair stands, inside their common hexagon."""
        shared = [
            (mask(corners) == self.board.core, index)
            for index, corners in enumerate(self.board.hexagons)
            if pair.white in corners and pair.black in corners
        ]
        apart = (self.points[pair.white] - self.points[pair.black]).normalize() * self.stone * 0.46
        return self.centres[min(shared)[1]] + (apart if node == pair.white else -apart)
