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
        self.moving: FRect | None = None  # the part that is in motion on this tick, if any is
        self.put_off: list[FRect] = []  # stale parts that wait for the next frames
        self.fade = 0.0  # the veil over a scene that has just come up, from 1 down to 0

    def resize(self, surface: Surface, percent: int) -> None:
        fit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        stepped = max(1, floor(fit * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
        self.canvas = Canvas(surface, stepped * percent / 100)

    def redraw(self, rect: FRect | None = None) -> None:
        rect = rect or _EVERYTHING
        self.stale = rect.union(self.stale or rect)

    def take_stale(self, in_turns: bool) -> list[FRect]:
        """The parts to draw now. `in_turns`, what lies round a motion takes a frame a side."""
        stale, moving, self.stale, self.moving = self.stale, self.moving, None, None
        area = self.canvas.area
        if stale and stale.contains(area):
            if moving and in_turns:  # those that have waited keep their place, or might never come
                self.put_off += [p for p in _round_about(moving, area) if p not in self.put_off]
                stale = moving
            else:
                self.put_off = []
        count = 1 if in_turns else len(self.put_off)
        due, self.put_off = self.put_off[:count], self.put_off[count:]
        return [stale, *due] if stale else due

    def warn(self, text: str) -> None:
        self.toasts.add(text)
        self.redraw()

    def update(self, seconds: float, speed: float) -> None:
        self.moving = None
        if self.fade > 0:
            self.fade = max(0.0, self.fade - speed * max(seconds, 1e-6) / _FADE_SECONDS)
            self.redraw()
        if self.toasts.update(seconds):
            self.redraw()


def _round_about(inner: FRect, area: FRect) -> list[FRect]:
    """The rest of `area`, with each side in two halves."""
    inner = inner.clip(area)
    parts = [
        FRect(inner.left, 0, inner.width, inner.top),
        FRect(inner.left, inner.bottom, inner.width, area.bottom - inner.bottom),
    ]
    for left, right in ((inner.right, area.right), (0, inner.left)):
        parts += [FRect(left, top, right - left, area.centery) for top in (0, area.centery)]
    return [part for part in parts if min(part.size) > 0]
