"""Where the places, and the counters on them, lie on the screen."""

from pygame import FRect, Vector2

from boardgames.games.village.rules.land import Land
from boardgames.ui.drawing.canvas import square

_FULL_SIZE = (900, 470)


class Layout:
    """`unit` shrinks the symbols on a small sheet."""

    def __init__(self, sheet: FRect, land: Land) -> None:
        self.sheet, self.land = sheet, land
        self.unit = min(1.15, sheet.width / _FULL_SIZE[0], sheet.height / _FULL_SIZE[1])
        self.counter = max(22, 36 * self.unit)
        self.lettering = max(10, round(12.5 * self.unit))
        self.gauge = FRect(
            sheet.left + 12, sheet.top + 12, 17.5 * self.lettering, self.lettering + 30
        )
        height = sheet.height - 6 * self.unit
        self.points = {
            place: Vector2(sheet.left + x * sheet.width, sheet.top + y * height)
            for place, (x, y) in self.land.spots.items()
        }

    def at(self, x: float, y: float) -> Vector2:
        return Vector2(
            self.sheet.left + x * self.sheet.width, self.sheet.top + y * self.sheet.height
        )

    def region(self, place: str) -> FRect:
        """What a click on the place may hit."""
        rect = FRect(0, 0, 170 * self.unit, 76 * self.unit)
        rect.center = self.points[place] + Vector2(0, 6 * self.unit)
        return rect.clip(self.sheet)

    def buildings(self, place: str) -> FRect:
        """Where its picture stands. A road has none."""
        offset, side = ((0, -54), 92) if place in self.land.villages else ((-92, 2), 56)
        centre = self.points[place] + Vector2(offset) * self.unit
        return FRect() if place in self.land.roads else square(centre, side * self.unit)

    def is_left(self, place: str) -> bool:
        return self.land.spots[place][0] < 0.5

    def nameplate(self, place: str) -> FRect:
        """Under its counters."""
        rect = FRect(0, 0, 110 * self.unit, min(17, 20 * self.unit))
        rect.midtop = self.points[place] + Vector2(0, self.counter / 2 + 1)
        return rect.clip(self.sheet)

    def slot(self, place: str, index: int, count: int) -> Vector2:
        return self.points[place] + Vector2((index - (count - 1) / 2) * (self.counter + 2), 0)
