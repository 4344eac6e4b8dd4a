"""Rows of spaces, for a marker to move along or a pencil to tick off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from boardgames.paper import ink
from boardgames.paper.blocks import Strip
from boardgames.paper.geometry import Box
from boardgames.paper.ink import Style
from boardgames.paper.pen import Pen

_GAP = 1.0


@dataclass(frozen=True)
class Track:
    """A block that takes as many rows as its spaces need. They keep their size."""

    labels: Sequence[str]
    width: float  # of a space
    height: float
    style: Style = ink.HEADING
    decisive: bool = False  # the last space settles something, and is printed dark

    def strips(self, width: float, accent: str) -> Iterator[Strip]:
        across = max(1, int((width + _GAP) / (self.width + _GAP) + 1e-6))
        for first in range(0, len(self.labels), across):
            numbers = range(first, min(first + across, len(self.labels)))
            yield Strip(self.height + _GAP, partial(self._paint, numbers, accent))

    def _paint(self, numbers: range, accent: str, pen: Pen, row: Box) -> None:
        for column, number in enumerate(numbers):
            space = row.part(column * (self.width + _GAP), 0, self.width, self.height)
            dark = self.decisive and number == len(self.labels) - 1
            pen.box(space, accent if dark else ink.WHITE, ink.Line(accent, 0.3), radius=1.2)
            style = self.style.tinted(ink.WHITE) if dark else self.style
            pen.text(self.labels[number], space.inset(0.8), style, "centre")
