"""How a lesson looks: the coach's panel, and the marks on what it speaks of."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import cos, tau
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.storage import resources
from boardgames.ui.controls.widgets import (
    Button,
    Control,
    Icon,
    Label,
    Panel,
    Paragraph,
    Picture,
    Widget,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset

MARK_REACH = 48  # how far beyond a control its mark may draw
BEAT = 0.8  # seconds for one pulse of the mark

_WIDE = 640  # narrower panels put the button beside the title, and leave the request to the header
_ASIDE = 176
_ARROW = 28


class Page(NamedTuple):
    """What the panel says. Beside the text stands the `button`, or else the `request`."""

    title: str
    text: str
    share: float  # of the lesson that is done
    request: str = ""
    button: Callable[[FRect], Button] | None = None


def panel(canvas: Canvas, area: FRect, page: Page, texts: Sequence[str]) -> Iterator[Widget]:
    """Cut from the bottom of `area`. It fits any of `texts`, so that the board never jumps."""
    if area.height > 2 * area.width:
        yield from _in_column(canvas, area, page, texts)
        return
    wide = area.width >= _WIDE
    style, across, down = (theme.BODY, 16, 9) if wide else (theme.SMALL.tinted(theme.TEXT), 8, 4)
    width = area.width - 2 * across - (_ASIDE + theme.MARGIN) * wide
    text_height = max(canvas.paragraph_height(text, width, style) for text in texts)
    rect = cut_bottom(area, 2 * down + 28 + text_height, 6)
    yield Panel(rect, theme.RAISED, theme.FOCUS)
    yield Picture(FRect(rect.left, rect.top, rect.width, 4), partial(_paint_progress, page.share))
    space = inset(rect, across, down)
    aside = cut_right(space, _ASIDE, theme.MARGIN) if wide else FRect()
    line = cut_top(space, 26, 2)
    if page.button:
        button = page.button(centred(aside, _ASIDE, 44))
        if not wide:
            button.icon, needed = "", canvas.text_width(button.text, theme.LABEL) + 24
            button.rect = inset(cut_right(line, needed, theme.GAP), 0, 1).move(0, 2)
        yield button
    elif wide and page.request:
        yield from _request(canvas, aside, page.request)
    if wide or page.share == 1:
        icon = "icons/cup" if page.share == 1 else "icons/hint"
        yield Icon(cut_left(line, 20, theme.GAP), icon, theme.FOCUS)
    heading = (theme.HEADING if wide else theme.LABEL).tinted(theme.FOCUS)
    yield Label(line, page.title, canvas.fitted(page.title, line.width, heading))
    yield Paragraph(space, page.text, style)


def _in_column(canvas: Canvas, area: FRect, page: Page, texts: Sequence[str]) -> Iterator[Widget]:
    """At the foot of a side bar, with the button or the request under the text."""
    style, heading = theme.Style(14), theme.HEADING.tinted(theme.FOCUS)
    text_height = max(canvas.paragraph_height(text, area.width - 24, style) for text in texts)
    rect = cut_bottom(area, text_height + 92, theme.GAP)
    yield Panel(rect, theme.RAISED, theme.FOCUS)
    yield Picture(FRect(rect.left, rect.top, rect.width, 4), partial(_paint_progress, page.share))
    space = inset(rect, 12, 10)
    line, foot = cut_top(space, 26, 2), cut_bottom(space, 38)
    yield Label(line, page.title, canvas.fitted(page.title, line.width, heading))
    yield Paragraph(space, page.text, style)
    if page.button:
        yield page.button(foot)
    else:
        yield Label(foot, page.request, theme.LABEL.tinted(theme.FOCUS), "centre")


def _request(canvas: Canvas, aside: FRect, text: str) -> Iterator[Widget]:
    """With no box round it, or it would be taken for the thing to click."""
    style = theme.LABEL.tinted(theme.FOCUS)
    yield Panel(FRect(aside.topleft, (1.5, aside.height)), theme.FAINT, None)
    width = aside.width - 2 * theme.GAP
    height = canvas.paragraph_height(text, width, style)
    yield Paragraph(centred(aside, width, height), text, style, "centre")


def _paint_progress(share: float, canvas: Canvas, rect: FRect) -> None:
    track = inset(rect, theme.RADIUS, 0)
    canvas.box(FRect(track.topleft, (track.width * share, track.height)), theme.FOCUS, radius=2)


def paint_outline(canvas: Canvas, control: Control) -> None:
    """For something to look at: unlike the mark, it has no arrow."""
    _ring(canvas, control, 3, theme.GOOD, 2.5)


def paint_mark(canvas: Canvas, control: Control, seconds: float) -> None:
    """For the thing to click. It pulses as `seconds` runs, and rests at each whole beat."""
    swell = (1 - cos(tau * seconds / BEAT)) / 2
    gap = 3 + round(3 * swell)
    _ring(canvas, control, gap, theme.FOCUS, 3.5)
    # A long button is plain to see, and an arrow would hide the dice or words above it.
    if control.rect.width < 2.4 * control.rect.height:
        centre = Vector2(control.rect.midtop) - (0, 9 + _ARROW / 2 + 7 * swell)
        canvas.drawing("lesson arrow", _arrow, square(centre, _ARROW))


def _ring(canvas: Canvas, control: Control, gap: float, colour: str, width: float) -> None:
    """On a dark band, so that it shows on a paper map as well as on a black board."""
    rect = inset(control.rect, -gap - width / 2)
    is_round = not control.contains(Vector2(control.rect.topleft) + Vector2(1))
    radius = rect.width / 2 if is_round else theme.RADIUS + gap
    canvas.box(inset(rect, -1.5), None, theme.INK, radius=radius + 1.5, edge_width=width + 3)
    canvas.box(rect, None, colour, radius=radius, edge_width=width)


def _arrow() -> str:
    look = f'fill="{theme.FOCUS}" stroke="{theme.INK}" stroke-width="1.6" stroke-linejoin="round"'
    return resources.svg(24, 24, f'<path d="M8 1.5h8v9h6L12 22.5L2 10.5h6z" {look}/>')
