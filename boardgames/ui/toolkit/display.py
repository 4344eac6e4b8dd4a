"""The surface that the app draws on, and how much of it is out of date."""

from math import floor

from pygame import FRect, Surface

from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.toasts import Toasts

DESIGN_SIZE = (1280, 720)
_SCALE_STEPS = 20  # per unit of scale: few enough that resizing does not load endless fonts
_EVERYTHING = FRect(0, 0, 50_000, 50_000)
_FADE_SECONDS = 0.18


class Display:
    canvas: Canvas

    def __init__(self) -> None:
        self.toasts = Toasts()
        self.stale: FRect | None = None  # the part to draw again
        self.fade = 0.0  # the veil over a scene that has just come up, from 1 down to 0

    def resize(self, surface: Surface, percent: int) -> None:
        fit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        stepped = max(1, floor(fit * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
        self.canvas = Canvas(surface, stepped * percent / 100)

    def redraw(self, rect: FRect | None = None) -> None:
        rect = rect or _EVERYTHING
        self.stale = rect.union(self.stale or rect)

    def warn(self, text: str) -> None:
        self.toasts.add(text)
        self.redraw()

    def update(self, seconds: float, speed: float) -> None:
        if self.fade > 0:
            self.fade = max(0.0, self.fade - speed * max(seconds, 1e-6) / _FADE_SECONDS)
            self.redraw()
        if self.toasts.update(seconds):
            self.redraw()
