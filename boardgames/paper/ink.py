"""Colours, lines and type for paper. Type is measured in points, all else in millimetres."""

from typing import NamedTuple

BLACK = "#16181d"
GREY = "#565c68"  # the palest that small text may be
SILVER = "#a9aeb8"
MIST = "#eef0f3"
WHITE = "#ffffff"

REGULAR = "Inter-Regular"
SEMIBOLD = "Inter-SemiBold"
DISPLAY = "InterDisplay-ExtraBold"

POINT = 25.4 / 72


class Line(NamedTuple):
    colour: str = BLACK
    width: float = 0.25
    dash: tuple[float, float] = (0, 0)  # ink and gap


class Style(NamedTuple):
    size: float
    font: str = REGULAR
    colour: str = BLACK
    leading: float = 1.25

    def tinted(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    @property
    def line_height(self) -> float:
        return self.size * POINT * self.leading


CUT = Line(GREY, 0.15)
FOLD = Line(GREY, 0.2, (1.6, 1.2))
HAIR = Line(SILVER, 0.15)

TITLE = Style(20, DISPLAY, leading=1.1)
HEADING = Style(11.5, DISPLAY)
LABEL = Style(9, SEMIBOLD)
BODY = Style(9, leading=1.33)
NOTE = Style(7.5, REGULAR, GREY)
CAPTION = Style(7, SEMIBOLD, GREY)


def pale(colour: str, strength: float = 0.12) -> str:
    """A wash of a colour: 0 is white, and 1 the colour itself."""
    return "#" + bytes(round(255 - (255 - c) * strength) for c in bytes.fromhex(colour[1:])).hex()
