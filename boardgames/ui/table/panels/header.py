"""The prompt line, with its badges and the bar of a running clock."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import later, said
from boardgames.ui.controls.widgets import Badge, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import Fact, Prompt
from boardgames.ui.table.playback import Playback

HEIGHT, COLUMN_HEIGHT = 72, 150
_SMALLEST_TYPE = 9
_COLOURS = {
    "warning": theme.WARNING,
    "waiting": theme.MUTED,
    "hint": theme.GOOD,
    "note": theme.FOCUS,
}
_PRACTICE = Fact(
    later("Practice"), theme.WARNING, later("Players went back past a throw or a secret.")
)
_EDITED = Fact(
    later("Edited"), theme.WARNING, later("A referee has stepped in. Reports set this game apart.")
)


class Header(NamedTuple):
    prompt: Callable[[], Prompt]
    before: Sequence[Fact] = ()  # the board's own badges
    after: Sequence[Fact] = ()
    countdown: tuple[float, str] | None = None  # the share that is left, and its colour


def build(table: Playback, rect: FRect, header: Header, facts: Sequence[Fact]) -> Iterator[Widget]:
    table.header_rect = rect.inflate(0, 8)
    yield Panel(rect)
    in_column = rect.height > HEIGHT
    space = inset(rect, 12 if in_column else 16, 5)
    line = cut_top(space, 27)
    for index, (text, colour, tip) in enumerate(
        [
            *facts,
            *([_EDITED] if table.seen.is_edited else [_PRACTICE] * table.seen.details.practice),
        ]
    ):
        # As wide as its widest digits, so that a running clock does not jiggle.
        width = table.app.canvas.text_width(re.sub(r"\d", "0", said(text)), theme.CAPTION) + 20
        if in_column and width > line.width:
            line = cut_top(space, 24)
        place = cut_left(line, width, 4) if in_column else cut_right(line, width, 6).move(8, 0)
        badge = place.inflate(0, 21 - place.height).move(0, 2)
        yield Badge(badge, f"fact:{index}", text, colour, tip=tip, enabled=bool(tip))
    if in_column:
        yield Picture(space, partial(_paint_column, table, header))
    else:
        yield Picture(space, partial(_paint_prompt, table, header, line))
    if header.countdown:
        share, colour = header.countdown
        bar = FRect(rect.left + theme.RADIUS, rect.bottom - 4, rect.width - 2 * theme.RADIUS, 7)
        yield Panel(bar, theme.HOVER, None)
        yield Panel(FRect(bar.topleft, (bar.width * share, bar.height)), colour, None)


def _detail(table: Playback, prompt: Prompt) -> tuple[str, theme.Style]:
    if message := table.message:
        return message.text, theme.NOTE.tinted(_COLOURS[message.kind])
    return prompt.detail, theme.NOTE


def _paint_column(table: Playback, header: Header, canvas: Canvas, rect: FRect) -> None:
    """The prompt above its detail, both wrapped, and as large as fits."""
    prompt, space = header.prompt(), inset(rect, 0, 2).move(0, 2)
    parts = [(prompt.text, theme.HEADING._replace(size=18)), _detail(table, prompt)]
    while True:
        heights = [canvas.paragraph_height(text, space.width, style) for text, style in parts]
        if sum(heights) <= space.height or parts[1][1].size <= _SMALLEST_TYPE:
            break
        parts = [
            (text, style._replace(size=style.size - step))
            for (text, style), step in zip(parts, (1.5, 0.5), strict=True)
        ]
    for (text, style), height in zip(parts, heights, strict=True):
        canvas.paragraph(text, cut_top(space, min(height, space.height)), style)


def _paint_prompt(
    table: Playback, header: Header, line: FRect, canvas: Canvas, below: FRect
) -> None:
    prompt, message = header.prompt(), table.message
    heading = canvas.fitted(prompt.text, line.width, theme.HEADING)
    if canvas.text_width(prompt.text, heading) > line.width and not message:
        # The badges leave it no room, so it takes the place of the detail.
        canvas.paragraph(prompt.text, below, theme.NOTE.tinted(theme.TEXT))
        return
    detail, style = _detail(table, prompt)
    spare_lines = max(0, 2 - len(canvas.lines(detail, below.width, style))) + (not detail)
    drop = spare_lines * style.line_height / 2 - (not detail)
    canvas.text(prompt.text, line.move(0, drop), heading)
    canvas.paragraph(detail, below.move(0, drop - 1), style)
