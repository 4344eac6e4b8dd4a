"""Fitting text into a width, in pixels."""

from bisect import bisect_right
from functools import lru_cache

from boardgames.core.text import clean
from boardgames.core.writing import line_end
from boardgames.ui.drawing.typeface import Typeface

ELLIPSIS = "…"
_LONGEST_LINE = 500  # characters; more never fit on one line, so they are not measured


@lru_cache(maxsize=4096)
def width(text: str, font: Typeface) -> int:
    return font.width(clean(text[:_LONGEST_LINE]))


@lru_cache(maxsize=4096)
def shortened(text: str, font: Typeface, width: int) -> str:
    """`text` on one line, cut with an ellipsis if it is too wide."""
    line = clean(text[:_LONGEST_LINE])
    if font.width(line) <= width:
        return line
    return line[: fitting(line, font, width - font.width(ELLIPSIS))].rstrip() + ELLIPSIS


@lru_cache(maxsize=1024)
def wrapped(text: str, font: Typeface, width: int) -> tuple[str, ...]:
    """`text` broken at newlines, where its script allows, and in words wider than a line."""
    lines = []
    for paragraph in text.split("\n"):
        rest = clean(paragraph).strip()
        while (fits := max(1, fitting(rest[:_LONGEST_LINE], font, width))) < len(rest):
            end = line_end(rest, fits)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def fitting(text: str, font: Typeface, width: int) -> int:
    """How many leading characters fit."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda n: font.width(text[:n]))
