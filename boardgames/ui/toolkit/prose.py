"""Our own Markdown as widgets: headings, paragraphs, lists, tables of two columns, and code."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from pygame import FRect

from boardgames.core.language import said
from boardgames.ui.controls.widgets import Panel, Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_top, inset


def _code_style() -> theme.Style:
    """In the typeface that comes with pygame_gui."""
    spec = find_spec("pygame_gui")
    assert spec is not None
    assert spec.origin is not None
    return theme.Style(13.5, str(Path(spec.origin).parent / "data" / "FiraCode-Regular.ttf"))


CODE = _code_style()


def code_block(canvas: Canvas, space: FRect, lines: Sequence[str]) -> Iterator[Widget]:
    """A line that is too long goes on in the next."""
    room = max(20, int((space.width - 28) / (canvas.text_width("0" * 40, CODE) / 40)))
    rows = [
        (line[start : start + room], line.lstrip().startswith("#"))
        for line in lines
        for start in range(0, len(line) or 1, room)
    ]
    if rows:
        box = cut_top(space, len(rows) * CODE.line_height + 16, 10)
        yield Panel(box, theme.BACKGROUND)
        inner = inset(box, 12, 8)
        for text, is_comment in rows:
            colour = theme.MUTED if is_comment else theme.GOOD
            yield Picture(
                cut_top(inner, CODE.line_height), partial(_paint_code, text, colour), words=text
            )


def _paint_code(text: str, colour: str, canvas: Canvas, rect: FRect) -> None:
    """Sign by sign, or the typeface would join `<=` into one that nobody can type."""
    pitch = canvas.font(CODE).width("0" * 40) / 40 / canvas.scale
    for found in re.finditer(r"[^\W_]+|\S", text):
        place = FRect(
            rect.left + found.start() * pitch, rect.top, 2 * pitch * len(found[0]), rect.height
        )
        canvas.text(found[0], place, CODE.tinted(colour))


def _plain(text: str) -> str:
    return " ".join(
        re.sub(r"\[(.*?)\]\(.*?\)", r"\1", text).replace("**", "").replace("`", "").split()
    )


def markdown(canvas: Canvas, text: str, space: FRect) -> Iterator[Widget]:
    for number, part in enumerate(re.split(r"^```.*\n", said(text), flags=re.MULTILINE)):
        if number % 2:
            yield from code_block(canvas, space, part.splitlines())
            continue
        for block in filter(str.strip, re.split(r"\n\n|\n(?=- |\|)", part)):
            yield from _block(canvas, block.strip(), space)


def _block(canvas: Canvas, block: str, space: FRect) -> Iterator[Widget]:
    if block.startswith("#"):
        cut_top(space, 14)
        yield flowed(
            canvas, space, _plain(block.lstrip("#")), theme.HEADING.tinted(theme.ACCENT), 6
        )
    elif block.startswith("|"):
        name, meaning = map(_plain, block.strip("|").split("|", 1))
        right = space.copy()
        left = cut_left(right, space.width * 0.4, theme.MARGIN)
        if "`" in block.split("|")[1]:
            yield flowed(canvas, left, name, CODE.tinted(theme.GOOD))
            yield flowed(canvas, right, meaning, theme.Style(14))
            cut_top(space, max(left.top, right.top) - space.top, theme.GAP)
    else:
        yield flowed(canvas, space, re.sub("^- ", "•  ", _plain(block)), theme.BODY, theme.GAP)
