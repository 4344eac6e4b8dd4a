"""Colours, type and spacing. All lengths are in units: pixels of a 1280 x 720 window."""

from typing import NamedTuple

BACKGROUND = "#0a0e16"
PANEL = "#141a27"
RAISED = "#212a3b"
HOVER = "#2e3a50"
EDGE = "#2b364a"
TEXT = "#eef2f8"
MUTED = "#a0aec3"
FAINT = "#7886a0"
ACCENT = "#5fd0ff"
ACCENT_HOVER = "#9be2ff"
INK = "#08111c"  # text on bright fills
FOCUS = "#ffdd6b"
WARNING = "#ffbe5c"
DANGER = "#ff7b7b"
GOOD = "#9afcbe"

GAP = 8
MARGIN = 16
RADIUS = 10
CONTROL_HEIGHT = 40

REGULAR = "Inter-Regular.ttf"
SEMIBOLD = "Inter-SemiBold.ttf"
DISPLAY = "InterDisplay-ExtraBold.ttf"


class Style(NamedTuple):
    size: float
    font: str = REGULAR
    colour: str = TEXT

    def tinted(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    @property
    def line_height(self) -> float:
        return round(self.size * 1.36)


HERO = Style(38, DISPLAY)
TITLE = Style(27, DISPLAY)
HEADING = Style(19, SEMIBOLD)
LABEL = Style(15, SEMIBOLD)
BODY = Style(15)
NOTE = Style(13.5, REGULAR, MUTED)
SMALL = Style(12.5, REGULAR, MUTED)
CAPTION = Style(12, SEMIBOLD, MUTED)
