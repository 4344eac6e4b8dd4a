"""Where an ending is played: 1280 x 520 of its own units, cropped to fill the picture."""

from collections.abc import Callable
from enum import Enum
from functools import cache, partial
from itertools import pairwise
from math import pi, sin
from random import Random

from pygame import FRect, Vector2
from pygame.typing import Point

from boardgames.core.match import Match
from boardgames.storage import resources
from boardgames.ui.drawing import assets, theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.motion import ease_in_out, ease_out, linear

WIDTH, HEIGHT = 1280, 520
CLIMAX, LENGTH = 1.9, 3.6  # seconds: when the verdict falls, and when all stands still
_STRIPS = 13
_CONFETTI = (theme.FOCUS, "#ffffff", theme.ACCENT, "#ff8fb1", theme.GOOD)


class Mood(Enum):
    """For the people at this laptop. Its value is its colour."""

    WIN = theme.FOCUS
    LOSS = theme.DANGER
    DRAW = theme.MUTED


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

    def backdrop(self, sprite: str) -> None:
        x, y = self._origin
        self.ground(f'<g transform="translate({x} {y})">{resources.sprite_body(sprite)}</g>')

    def ground(self, shapes: str) -> None:
        """SVG that fills `area`. Each strip is rasterised when the curtain first shows it."""
        canvas, whole = self.canvas, self.canvas.to_pixels(self.area)

        def paint(strip: FRect, layer: Canvas) -> None:
            body = f'<g transform="translate(0 {-strip.top})">{shapes}</g>'
            source = resources.svg(*strip.size, body)
            layer.surface.blit(assets.rasterise(source, (whole.width + 2, whole.height)))

        edges = [whole.height * n // _STRIPS / canvas.scale for n in range(_STRIPS + 1)]
        for top, bottom in pairwise(edges):
            strip = FRect(0, top, self.area.width, bottom - top)
            if strip.colliderect(canvas.visible):
                canvas.layer((shapes, top), strip, partial(paint, strip))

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

    def paint_mood(self, festive: bool) -> None:
        """Over any act: confetti or rising embers for a win; for a loss, dusk and falling ash."""
        flown = self.span(CLIMAX, LENGTH, ease_out)
        if not flown:
            return
        if self.mood is not Mood.WIN:
            self.canvas.veil((0.3 if self.mood is Mood.LOSS else 0.14) * flown)
        if self.mood is Mood.LOSS:
            self._drift(flown, 130, "#aab2c0")
        elif self.mood is Mood.WIN and festive:
            self._confetti(flown)
        elif self.mood is Mood.WIN:
            self._drift(flown, -170, theme.FOCUS)

    def _drift(self, flown: float, down: float, colour: str) -> None:
        for across, level, size in lots(50):
            x = WIDTH * across + 24 * sin(5 * flown + 9 * size)
            place = x, HEIGHT * level - down * (1 - flown)
            self.put("dot", place, 3 + round(4 * size), colour, 0.7 * flown)

    def _confetti(self, flown: float) -> None:
        """It is shot from both corners, and comes to rest above the actors' heads."""
        for number, (far, high, spin) in enumerate(lots(90)):
            x, y = 620 * far * flown, HEIGHT - (200 + 320 * high**0.5) * flown
            middle = self.at((x if number % 2 else WIDTH - x, y + 30 * self.span(CLIMAX, LENGTH)))
            half = Vector2(4 + 4 * spin, 0).rotate(720 * (spin + flown * far))
            self.canvas.line(middle - half, middle + half, _CONFETTI[number % len(_CONFETTI)], 4)
