"""Where the cells, the hubs and the hand lie on the screen."""

from math import sqrt

from pygame import FRect, Vector2

from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.ui.drawing.cards import card_rect
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, inset

_ROOT_3 = sqrt(3)
_NARROWEST_HUBS = (122, 180)  # in a tight layout, and in a roomy one
_HUB_PLACES = {0: (1, 1), 1: (1, 2), 2: (0, 2), 3: (0, 1), 4: (0, 0), 5: (1, 0)}  # column, row


class Grid:
    def __init__(self, area: FRect) -> None:
        self.radius = min(area.width / 20.3, area.height / (13 * _ROOT_3 + 0.3))
        self.centre = Vector2(area.center)
        self.counter = round(self.radius * 1.62)

    def point(self, cell: Cell) -> Vector2:
        return self.centre + Vector2(1.5 * cell[0], _ROOT_3 * (cell[1] + cell[0] / 2)) * self.radius


class Layout:
    def __init__(self, area: FRect) -> None:
        self.area, self.position = area, area.copy()
        self.roomy = area.width >= 800 and area.height >= 580
        self.strip = cut_bottom(self.position, 122 if self.roomy else 90, 4)
        self.grid = Grid(inset(self.position, _NARROWEST_HUBS[self.roomy], 0))
        self._hub_width = min(240, (area.width - 20.3 * self.grid.radius) / 2 - 2)

    def hub(self, side: int) -> FRect:
        column, row = _HUB_PLACES[side]
        third = self.position.height / 3
        left = self.position.right - self._hub_width if column else self.position.left
        return centred(
            FRect(left, self.position.top + row * third, self._hub_width, third),
            999,
            min(160, third - 4),
        )

    def slot(self, side: int, slot: int) -> FRect:
        space = inset(self.hub(side), 6, 5)
        cut_bottom(space, 18 if self.roomy else 13)
        return columns(
            cut_bottom(space, 54 if self.roomy else space.height - 33), len(board.SLOTS), 3
        )[slot - 1]

    def hand_card(self, index: int, count: int) -> tuple[FRect, float]:
        """A card's place in the fan, and its angle."""
        height, aside = self.strip.height - 8, index - (count - 1) / 2
        centre = self.strip.centerx + aside * height * 0.73, self.strip.centery + aside**2 * 1.1 - 3
        return card_rect(centre, height), -2.5 * aside
