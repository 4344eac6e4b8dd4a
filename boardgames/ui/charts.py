"""Charts in the window."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.lab.figures import Bars, Estimate
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.widgets import Label, Picture, Widget


def build(space: FRect, chart: Bars) -> Iterator[Widget]:
    if chart.title:
        yield Label(cut_top(space, 24), chart.title, theme.LABEL)
    for name, found in chart.rows:
        row = cut_top(space, 26)
        yield Label(cut_left(row, 140), name, theme.NOTE)
        text = f"{found.value:.0%} ({found.low:.0%}–{found.high:.0%})"
        yield Label(cut_right(row, 136), text, theme.NOTE.tinted(theme.TEXT), "right")
        yield Picture(row, partial(_paint_bar, found, chart.mark))
    cut_top(space, theme.GAP)


def _paint_bar(found: Estimate, mark: float | None, canvas: Canvas, rect: FRect) -> None:
    track = inset(rect, 0, 5)
    value, low, high = (track.left + track.width * part for part in found)
    canvas.box(track, theme.BACKGROUND, radius=3)
    canvas.box(FRect(track.topleft, (value - track.left, track.height)), "#2f86b0", radius=3)
    canvas.line((low, track.centery), (high, track.centery), theme.TEXT, 1.5)
    if mark is not None:
        x = track.left + track.width * mark
        canvas.line((x, rect.top), (x, rect.bottom), theme.FOCUS, 1)
