"""Points and boxes, in millimetres from the top left."""

from collections.abc import Iterable
from math import cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        return self.at(0, 0), self.at(1, 0), self.at(1, 1), self.at(0, 1)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and height."""
        return self.x + self.width * across, self.y + self.height * down

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box measured from this one's top left."""
        return Box(self.x + x, self.y + y, width, height)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return self.part(across, down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip, and the rest. The other cuts answer in the same order."""
        used = height + gap
        return self._replace(height=height), self.part(0, used, self.width, self.height - used)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        used = width + gap
        return self._replace(width=width), self.part(used, 0, self.width - used, self.height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        width = (self.width + gap) / columns - gap
        height = (self.height + gap) / rows - gap
        return [
            self.part(column * (width + gap), row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]

    def meets(self, other: "Box") -> bool:
        across = self.x <= other.right and other.x <= self.right
        return across and self.y <= other.bottom and other.y <= self.bottom


def around(centre: Point, width: float, height: float | None = None) -> Box:
    """A box, square unless a height is given."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def towards(start: Point, degrees: float, length: float) -> Point:
    """0 degrees is up the page, and 90 is to the right."""
    return start[0] + length * sin(radians(degrees)), start[1] - length * cos(radians(degrees))


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> list[Point]:
    """A polygon's corners, clockwise. The first is at the top, unless turned by some degrees."""
    return [towards(centre, turn + 360 * corner / sides, radius) for corner in range(sides)]


def star(centre: Point, radius: float, inner: float, rays: int) -> list[Point]:
    return [
        towards(centre, 180 * corner / rays, inner if corner % 2 else radius)
        for corner in range(2 * rays)
    ]
