"""Fitting text into a width, in pixels."""

from bisect import bisect_right
from functools import lru_cache

from pygame.font import Font

from boardgames.core.text import clean

ELLIPSIS = "…"
_LONGEST_LINE = 500  # characters; more never fit on one line, so they are not measured


@lru_cache(maxsize=4096)
def width(text: str, font: Font) -> int:
    return font.size(clean(text[:_LONGEST_LINE]))[0]


@lru_cache(maxsize=4096)
def shortened(text: str, font: Font, width: int) -> str:
    """`text` on one line, cut with an ellipsis if it is too wide."""
    line = clean(text[:_LONGEST_LINE])
    if font.size(line)[0] <= width:
        return line
    return line[: fitting(line, font, width - font.size(ELLIPSIS)[0])].rstrip() + ELLIPSIS


@lru_cache(maxsize=1024)
def wrapped(text: str, font: Font, width: int) -> tuple[str, ...]:
    """`text` broken at newlines, at spaces, and inside words that are wider than a line."""
    lines = []
    for paragraph in text.split("\n"):
        rest = clean(paragraph).strip()
        while (fits := max(1, fitting(rest[:_LONGEST_LINE], font, width))) < len(rest):
            space = rest.rfind(" ", 0, fits + 1)
            end = space if space > 0 else fits
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def fitting(text: str, font: Font, width: int) -> int:
    """How many leading characters fit."""
    return bisect_right(range(1, len(text) + 1), width, key=lambda n: font.size(text[:n])[0])
