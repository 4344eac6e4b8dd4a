"""Where the cells lie on the screen."""

from math import sqrt

from pygame import FRect, Vector2

from boardgames.games.infinite.rules.board import Cell

_ROOT_3 = sqrt(3)


class Layout:
    def __init__(self, area: FRect) -> None:
        self.radius = min(area.width / 20.3, area.height / (13 * _ROOT_3 + 0.3))
        self.centre = Vector2(area.center)
        self.counter = round(self.radius * 1.62)

    def point(self, cell: Cell) -> Vector2:
        return self.centre + Vector2(1.5 * cell[0], _ROOT_3 * (cell[1] + cell[0] / 2)) * self.radius
