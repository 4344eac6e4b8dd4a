"""Measuring, wrapping and fitting text. Text is never read as markup."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont

from boardgames.core import writing
from boardgames.core.language import said
from boardgames.core.text import clean
from boardgames.paper.ink import POINT, Style
from boardgames.storage import fonts

MISSING = "□"
SMALLEST = 4.5  # points
_SLACK = 1e-6
_LONGEST_LINE = 500  # characters; more never fit on one line, so they are not measured


@cache
def font_file(font: str) -> Path:
    return fonts.FOLDER / f"{font}.ttf"


@cache
def _advances(font: Path) -> Mapping[str, float]:
    """The width of every character in the font, in ems."""
    with TTFont(font, lazy=True) as face:
        em, metrics = face["head"].unitsPerEm, face["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in face.getBestCmap().items()}


@lru_cache(maxsize=4096)
def printable(text: str, font: str) -> str:
    """One line that can be set: what no font has becomes a plainer form, or a box."""
    file = font_file(font)

    def can_set(char: str) -> bool:
        return not char.isprintable() or bool(fonts.font_for(char, file))

    def stand_in(char: str) -> str:
        forms = unicodedata.normalize("NFKD", char)
        plain = [each for each in forms if not unicodedata.category(each).startswith("M")]
        return "".join(plain) if all(map(can_set, plain)) else MISSING

    return "".join(char if can_set(char) else stand_in(char) for char in clean(text))


def runs(text: str, style: Style) -> Iterator[tuple[fonts.Run, float]]:
    """From left to right, each with its width."""
    for run in fonts.runs(printable(said(text), style.font), font_file(style.font)):
        if run.is_shaped:
            yield run, run.ems * style.size * POINT
        else:
            advances = _advances(run.font)
            plain = (
                run.text if run.text.isprintable() else "".join(filter(str.isprintable, run.text))
            )
            ems = sum(advances[char] for char in plain)
            yield run._replace(text=plain), ems * style.size * POINT


def width(text: str, style: Style) -> float:
    return sum(each for _, each in runs(text, style))


def wrap(text: str, style: Style, room: float, indent: float = 0) -> list[str]:
    """Lines no wider than `room`, the first shorter by `indent`. A newline starts a line."""
    lines: list[str] = []
    space = width(" ", style)
    for paragraph in said(text).splitlines():
        line, used = "", 0.0 if lines else indent
        for word in paragraph.split():
            for number, piece in enumerate(_pieces(printable(word, style.font), style, room)):
                gap = " " if line and not number else ""
                needed = width(piece, style) + (space if gap else 0)
                if used and used + needed > room + _SLACK:
                    lines.append(line)
                    line, used = piece, width(piece, style)
                else:
                    line, used = line + gap + piece, used + needed
        lines.append(line)
    return lines


def _pieces(word: str, style: Style, room: float) -> Iterator[str]:
    """A word, broken only where its script allows, or if it is wider than a whole line."""
    for rest in writing.unbreakable(word):
        while (fits := _fitting(rest[:_LONGEST_LINE], style, room)) < len(rest):
            end = writing.line_end(rest, fits)
            yield rest[:end]
            rest = rest[end:]
        yield rest


def _fitting(text: str, style: Style, room: float) -> int:
    """How many leading characters fit; one, at least."""
    if width(text, style) <= room + _SLACK:
        return len(text)
    return max(1, bisect(range(1, len(text)), room + _SLACK, key=lambda n: width(text[:n], style)))


def fit(text: str, style: Style, room: float, height: float) -> tuple[Style, tuple[str, ...]]:
    """The largest type up to `style` in which the text fits, and its lines.

    Words stay whole if legible type allows it. What overflows at `SMALLEST` ends in an ellipsis.
    """
    return _fit(said(text), style, room, height)


@lru_cache(maxsize=4096)
def _fit(text: str, style: Style, room: float, height: float) -> tuple[Style, tuple[str, ...]]:
    sizes = [style.size]
    while sizes[-1] > SMALLEST:
        sizes.append(max(SMALLEST, round(sizes[-1] * 0.95, 1)))
    words = (part for word in text.split() for part in writing.unbreakable(word))
    longest = max((width(word, style.sized(1)) for word in words), default=0)
    whole = [size for size in sizes if longest * size <= room + _SLACK]
    for size in whole + sizes:
        style = style.sized(size)
        lines = wrap(text, style, room)
        most = max(1, int(height / style.line_height + _SLACK))
        if len(lines) <= most:
            return style, tuple(lines)
    last = lines[most - 1]
    while last and width(f"{last}…", style) > room:
        last = last[:-1]
    return style, (*lines[: most - 1], f"{last.rstrip()}…")
