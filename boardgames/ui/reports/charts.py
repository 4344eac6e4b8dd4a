"""A report's charts and notes in the window."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import tr
from boardgames.lab.reports import plots
from boardgames.lab.reports.drawing import TEXT_SIZE, Drawing, Palette
from boardgames.lab.reports.figures import Block, Notes
from boardgames.storage import resources
from boardgames.ui.controls.widgets import Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_top

SERIES = ("#3b93c4", "#d99118", "#72e7bd", "#c94d81", "#9db2fb", "#fff06b", "#7d59eb")
_PALETTE = Palette(theme.TEXT, theme.MUTED, theme.EDGE, theme.FOCUS, SERIES, "#6b4a3a", "#ffd84d")
_MOST_LINES = 150  # a saved page has them all


def build(canvas: Canvas, space: FRect, block: Block) -> Iterator[Widget]:
    """Cut from the top of `space`."""
    if block.title:
        yield flowed(canvas, space, block.title, theme.LABEL, gap=2)
    if block.about:
        yield flowed(canvas, space, block.about, theme.SMALL, gap=4)
    cut_top(space, 4)
    if isinstance(block, Notes):
        lines = list(block.lines[:_MOST_LINES])
        if more := len(block.lines) - len(lines):
            lines.append(tr("The saved page has {more:,} more.", more=more))
        for line in lines:
            yield flowed(canvas, space, line, theme.NOTE.tinted(theme.TEXT), gap=5)
    else:
        drawing = plots.draw(block, space.width, _PALETTE)
        yield Picture(cut_top(space, drawing.height), partial(_paint, drawing))


def _paint(drawing: Drawing, canvas: Canvas, rect: FRect) -> None:
    source = resources.svg(drawing.width, drawing.height, "".join(drawing.shapes))
    canvas.drawing(hash(source), lambda: source, rect)
    for text, x, y, colour, align, bold in drawing.words:
        style = theme.Style(TEXT_SIZE, theme.SEMIBOLD if bold else theme.REGULAR, colour)
        aside = {"left": 0.5, "centre": 0, "right": -0.5}[align] * canvas.text_width(text, style)
        canvas.label(text, (rect.left + x + aside, rect.top + y), style)
