"""Running text, tables and figures. Each block is set as strips, between which a column may end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from boardgames.paper import ink, typeset
from boardgames.paper.geometry import Box
from boardgames.paper.ink import Style
from boardgames.paper.pen import Anchor, Painter, Pen

_AFTER = 1.8
_CELL = Style(8, leading=1.28)
_PAD = 1.1


class Strip(NamedTuple):
    height: float
    paint: Painter | None = None  # None is a space, which is dropped at the top of a column
    keep: bool = False  # in one column with the next strip
    repeat: "Strip | None" = None  # goes above this strip if it opens a column


class Block(Protocol):
    def strips(self, width: float, accent: str) -> Iterator[Strip]: ...


@dataclass(frozen=True)
class Heading:
    text: str

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        style = ink.HEADING.tinted(accent)
        yield Strip(2.4)
        for line in typeset.wrap(self.text, style, width):
            yield Strip(style.line_height + 0.9, partial(_paint_line, line, style, 0), keep=True)


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""  # a few bold words that open it
    style: Style = ink.BODY

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        bold = self.style._replace(font=ink.SEMIBOLD)
        indent = typeset.width(f"{self.lead} ", bold) if self.lead else 0
        yield from _lines(self.text, self.style, width, self.lead, indent, 0)
        yield Strip(_AFTER)


@dataclass(frozen=True)
class Items:
    """A list with bullets, or with numbers."""

    items: Sequence[str]
    numbered: bool = False

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        indent = 5 if self.numbered else 3.5
        for number, item in enumerate(self.items, 1):
            lead = f"{number}." if self.numbered else "•"
            yield from _lines(item, ink.BODY, width, lead, indent, indent)
            yield Strip(0.8)
        yield Strip(_AFTER - 0.8)


@dataclass(frozen=True)
class Table:
    """Cells wrap. With `row_height` and empty cells it is a ruled form to write in."""

    header: Sequence[str]  # may be empty
    rows: Sequence[Sequence[str]]
    shares: Sequence[float]  # the columns' widths, relative to each other
    row_height: float = 0

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        widths = [width * share / sum(self.shares) for share in self.shares]
        header = self._row(self.header, widths, ink.pale(accent)) if self.header else None
        if header:
            yield header._replace(keep=True)
        for index, row in enumerate(self.rows):
            lonely = len(self.rows) > 1 and index in (0, len(self.rows) - 2)
            yield self._row(row, widths, None)._replace(keep=lonely, repeat=header)
        yield Strip(_AFTER + 1)

    def _row(self, cells: Sequence[str], widths: Sequence[float], fill: str | None) -> Strip:
        bold = _CELL._replace(font=ink.SEMIBOLD)
        styles = [bold if fill or index == 0 else _CELL for index in range(len(widths))]
        lines = max(
            len(typeset.wrap(cell, style, width - 2 * _PAD))
            for cell, style, width in zip(cells, styles, widths, strict=True)
        )

        def paint(pen: Pen, row: Box) -> None:
            if fill:
                pen.box(row, fill)
            pen.line([row.at(0, 1), row.at(1, 1)], ink.HAIR)
            for cell, style, width in zip(cells, styles, widths, strict=True):
                place, row = row.cut_left(width)
                if self.row_height:
                    pen.box(place, line=ink.CUT)
                anchor: Anchor = "middle" if self.row_height else "top"
                pen.text(cell, place.inset(_PAD, 0.7), style, anchor=anchor)

        height = max(1, lines) * _CELL.line_height + 1.5
        return Strip(height if fill else max(height, self.row_height), paint)


@dataclass(frozen=True)
class Figure:
    """A picture as wide as the column."""

    height: float
    paint: Painter
    caption: str = ""

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        yield Strip(self.height, self.paint, keep=bool(self.caption))
        yield from _lines(self.caption, ink.NOTE, width, "", 0, 0)
        yield Strip(_AFTER + 1)


def strips_of(blocks: Iterable[Block], width: float, accent: str) -> list[Strip]:
    return [strip for block in blocks for strip in block.strips(width, accent)]


def paint_strips(pen: Pen, box: Box, strips: Iterable[Strip]) -> Box:
    """Returns what is left of the box."""
    for strip in strips:
        place, box = box.cut_top(strip.height)
        if strip.paint:
            strip.paint(pen, place)
    return box


def paint_blocks(pen: Pen, box: Box, blocks: Iterable[Block], accent: str = ink.BLACK) -> Box:
    """Set blocks down a box that is known to hold them. Returns what is left of it."""
    return paint_strips(pen, box, strips_of(blocks, box.width, accent))


def _lines(
    text: str, style: Style, width: float, lead: str, first: float, rest: float
) -> Iterator[Strip]:
    """A paragraph whose first and later lines are indented, with `lead` in the first indent."""
    lines = typeset.wrap(text, style, width - rest, first - rest)
    for index, line in enumerate(lines):
        paint = partial(_paint_line, line, style, rest)
        if index == 0:
            paint = partial(_paint_line, line, style, first, lead=lead)
        # No line is left alone at the top or the bottom of a column.
        yield Strip(style.line_height, paint, keep=len(lines) > 1 and index in (0, len(lines) - 2))


def _paint_line(line: str, style: Style, indent: float, pen: Pen, box: Box, lead: str = "") -> None:
    x, y = box.at(0, 0.5)
    pen.label(lead, (x, y), style._replace(font=ink.SEMIBOLD), "left")
    pen.label(line, (x + indent, y), style, "left")
