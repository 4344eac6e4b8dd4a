"""Where an ending is played: 1280 x 520 of its own units, cropped to fill the picture."""

from collections.abc import Callable
from functools import cache
from math import pi, sin
from random import Random

from pygame import FRect, Vector2
from pygame.typing import Point

from boardgames.core.match import Match
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.motion import ease_in_out, ease_out, linear
from boardgames.ui.table.ending.verdict import Mood

WIDTH, HEIGHT = 1280, 520
CLIMAX, LENGTH = 1.9, 3.6  # seconds: when the verdict falls, and when all stands still
_CONFETTI = (theme.FOCUS, "#ffffff", theme.ACCENT, "#ff8fb1", theme.GOOD)


@cache
def lots(count: int) -> list[tuple[float, float, float]]:
    """Three numbers from 0 to 1 for each of so many particles, the same on every frame."""
    rng = Random(count)
    return [(rng.random(), rng.random(), rng.random()) for _ in range(count)]


class Stage:
    """`area` is the picture on `canvas`. The methods take the stage's own units."""

    def __init__(self, window: Canvas, picture: FRect, match: Match, mood: Mood) -> None:
        zoom = max(picture.width / WIDTH, picture.height / HEIGHT)
        self.canvas, self.match, self.mood = window.zoomed(zoom), match, mood
        self.area = FRect(*(side / zoom for side in picture))
        self._origin = Vector2(self.area.center) - Vector2(WIDTH, HEIGHT) / 2
        self.time = 0.0

    def at(self, point: Point) -> Vector2:
        return self._origin + Vector2(point)

    def span(self, start: float, end: float, ease: Callable[[float], float] = ease_in_out) -> float:
        """From 0 before `start` to 1 after `end`."""
        return ease(min(1, max(0, (self.time - start) / (end - start))))

    def pulse(self, start: float, end: float) -> float:
        """Up to 1 and back."""
        return max(0, sin(pi * self.span(start, end, linear)) - 1e-9)

    def hop(self, start: float, end: float, times: int) -> float:
        return abs(sin(pi * times * self.span(start, end, linear)))

    def backdrop(self, *sprites: str, tint: str = theme.TEXT) -> None:
        """Pictures of the whole stage, one over another."""

        def paint(layer: Canvas) -> None:
            for sprite in sprites:
                layer.sprite(sprite, layer.area.center, WIDTH + 4, tint)

        self.canvas.layer((sprites, tint), self.area, paint)

    def put(
        self,
        sprite: str,
        centre: Point,
        size: float,
        tint: str = theme.TEXT,
        opacity: float = 1,
        grown: float = 1,
    ) -> None:
        """A sprite that is `grown` to a share of its size is not rasterised again."""
        if grown == 1:
            self.canvas.sprite(sprite, self.at(centre), size, tint, opacity)
        elif grown * size >= 4 and opacity > 0:
            self.canvas.stamp(
                (sprite, tint),
                self.at(centre),
                (size, size),
                lambda stamp: stamp.sprite(sprite, stamp.area.center, size, tint),
                opacity,
                (size * grown, size * grown),
            )

    def box(self, rect: tuple[float, float, float, float], colour: str, radius: float = 0) -> FRect:
        place = FRect(rect).move(self._origin)
        self.canvas.box(place, colour, radius=radius)
        return place

    def sparks(self, centre: Point, start: float, colour: str, reach: float = 170) -> None:
        """A burst about a point of the canvas."""
        flown = self.span(start, start + 0.8, ease_out)
        for turn, far, _ in lots(22) if 0 < flown < 1 else ():
            ray = Vector2(reach * (0.4 + 0.6 * far), 0).rotate(360 * turn)
            ends = (Vector2(centre) + ray * share for share in (flown**3, flown))
            self.canvas.line(next(ends), next(ends), colour, 3)

    def paint_mood(self) -> None:
        """Over any act: confetti for a win, and for a loss the light goes and ash falls."""
        if self.time <= CLIMAX:
            return
        flown = self.span(CLIMAX, LENGTH, ease_out)
        if self.mood is Mood.WIN:
            for number, (far, high, spin) in enumerate(lots(90)):
                x = 40 + 560 * far * flown
                y = HEIGHT - (120 + 480 * high) * flown + 110 * self.span(CLIMAX, LENGTH) ** 2
                tall = 3 + 9 * abs(sin(9 * spin + 14 * flown))
                piece = x if number % 2 else WIDTH - x, y, 8, tall
                self.box(piece, _CONFETTI[number % len(_CONFETTI)])
            return
        self.canvas.veil((0.36 if self.mood is Mood.LOSS else 0.16) * flown)
        for across, down, size in lots(50) if self.mood is Mood.LOSS else ():
            flake = (
                WIDTH * across + 24 * sin(5 * flown + 9 * size),
                HEIGHT * down - 130 * (1 - flown),
            )
            self.put("dot", flake, 3 + round(4 * size), "#aab2c0", 0.6 * flown)
