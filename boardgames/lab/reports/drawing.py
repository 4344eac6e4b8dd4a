"""Shapes and words, which the window and web pages each show in their own way."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from textwrap import wrap
from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from boardgames.core.language import said
from boardgames.core.writing import line_end

TEXT_SIZE = 12.5
LETTER = 6.9  # the width of an average one

Point = tuple[float, float]


class Palette(NamedTuple):
    text: str
    quiet: str
    grid: str
    mark: str
    series: tuple[str, ...]
    cold: str
    hot: str


class Words(NamedTuple):
    text: str
    x: float
    y: float  # of its middle
    colour: str
    align: Literal["left", "centre", "right"] = "left"
    bold: bool = False


@dataclass
class Drawing:
    width: float
    height: float = 0
    shapes: list[str] = field(default_factory=list)  # SVG, with no text in it
    words: list[Words] = field(default_factory=list)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        place = f'x="{min(x, x + width):.1f}" y="{y:.1f}" width="{abs(width):.1f}"'
        self.shapes.append(f'<rect {place} height="{height:.1f}" rx="2" fill="{colour}"/>')

    def line(
        self, points: Iterable[Point], colour: str, width: float = 1, dash: str = "none"
    ) -> None:
        pen = f'stroke="{colour}" stroke-width="{width:.1f}" stroke-dasharray="{dash}"'
        ends = 'stroke-linejoin="round" stroke-linecap="round" fill="none"'
        self.shapes.append(f'<path d="{_path(points)}" {pen} {ends}/>')

    def band(self, points: Iterable[Point], colour: str) -> None:
        self.shapes.append(f'<path d="{_path(points)}Z" fill="{colour}" fill-opacity="0.2"/>')

    def frame(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        self.line(corners, colour, 2.5)

    def arrow(self, x: float, y: float, way: int, colour: str) -> None:
        """A triangle that points up for 1, and down for -1."""
        corners = (x - 4.5, y + 3.5 * way), (x + 4.5, y + 3.5 * way), (x, y - 4.5 * way)
        self.shapes.append(f'<path d="{_path(corners)}Z" fill="{colour}"/>')

    def dot(self, point: Point, radius: float, colour: str) -> None:
        place = f'cx="{point[0]:.1f}" cy="{point[1]:.1f}" r="{radius:.1f}"'
        self.shapes.append(f'<circle {place} fill="{colour}"/>')


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def span(text: str) -> int:
    """In letters, of which a Chinese character takes two."""
    return sum(1 + (east_asian_width(char) in "WF") for char in said(text))


def text_width(*texts: str) -> float:
    """About that of the widest."""
    return LETTER * max(map(span, texts))


def _fitting(text: str, letters: int) -> int:
    return sum(end <= letters for end in accumulate(map(span, text)))


def cut(text: str, letters: int) -> str:
    text = said(text)
    return text if span(text) <= letters else f"{text[: _fitting(text, letters - 1)].rstrip()}…"


def fitted(text: str, width: float) -> str:
    return cut(text, max(2, int(width / LETTER)))


def wrapped(text: str, letters: int, indent: str = "", hanging: str = "") -> list[str]:
    text, lines = said(text), []
    if span(text) == len(text):
        return wrap(text, letters, initial_indent=indent, subsequent_indent=hanging)
    while span(indent + text) > letters:
        end = line_end(text, _fitting(text, letters - len(indent)))
        lines.append(indent + text[:end].rstrip())
        text, indent = text[end:].lstrip(), hanging
    return [*lines, indent + text]


def blend(cold: str, hot: str, share: float) -> str:
    pairs = zip(bytes.fromhex(cold[1:]), bytes.fromhex(hot[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
