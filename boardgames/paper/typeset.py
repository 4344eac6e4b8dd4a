"""Measuring, wrapping and fitting text. Text is never read as markup."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont

from boardgames.core.text import clean
from boardgames.paper.ink import POINT, Style
from boardgames.storage.resources import ROOT

MISSING = "□"
SMALLEST = 4.5  # points
_SLACK = 1e-6


def font_file(font: str) -> Path:
    return ROOT / "fonts" / f"{font}.ttf"


@cache
def _advances(font: str) -> Mapping[str, float]:
    """The width of every character in the font, in ems."""
    with TTFont(font_file(font), lazy=True) as face:
        em, metrics = face["head"].unitsPerEm, face["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in face.getBestCmap().items()}


@lru_cache(maxsize=4096)
def printable(text: str, font: str) -> str:
    """One line that the font can set: what it lacks becomes a plainer form, or a box."""
    known = _advances(font)

    def stand_in(char: str) -> str:
        forms = unicodedata.normalize("NFKD", char)
        plain = [each for each in forms if not unicodedata.category(each).startswith("M")]
        return "".join(plain) if all(each in known for each in plain) else MISSING

    return "".join(char if char in known else stand_in(char) for char in clean(text))


def width(text: str, style: Style) -> float:
    advances = _advances(style.font)
    return sum(advances[char] for char in printable(text, style.font)) * style.size * POINT


def wrap(text: str, style: Style, room: float, indent: float = 0) -> list[str]:
    """Lines no wider than `room`, the first shorter by `indent`. A newline starts a line."""
    lines: list[str] = []
    space = width(" ", style)
    for paragraph in text.splitlines():
        line, used = "", 0.0 if lines else indent
        for word in paragraph.split():
            for piece in _pieces(printable(word, style.font), style, room):
                needed = width(piece, style) + (space if line else 0)
                if used and used + needed > room + _SLACK:
                    lines.append(line)
                    line, used = piece, width(piece, style)
                else:
                    line, used = f"{line} {piece}" if line else piece, used + needed
        lines.append(line)
    return lines


def _pieces(word: str, style: Style, room: float) -> Iterator[str]:
    """A word, broken only if it is wider than a whole line."""
    advances, start, used = _advances(style.font), 0, 0.0
    for index, char in enumerate(word):
        advance = advances[char] * style.size * POINT
        if index > start and used + advance > room + _SLACK:
            yield word[start:index]
            start, used = index, 0
        used += advance
    yield word[start:]


@lru_cache(maxsize=4096)
def fit(text: str, style: Style, room: float, height: float) -> tuple[Style, tuple[str, ...]]:
    """The largest type up to `style` in which the text fits, and its lines.

    Words stay whole if legible type allows it. What overflows at `SMALLEST` ends in an ellipsis.
    """
    sizes = [style.size]
    while sizes[-1] > SMALLEST:
        sizes.append(max(SMALLEST, round(sizes[-1] * 0.95, 1)))
    longest = max((width(word, style.sized(1)) for word in text.split()), default=0)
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
