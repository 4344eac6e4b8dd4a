"""What a kit is made of: parts, which are runs of pages.

The whole file can be printed on both sides. So each part says what may be on its pages' backs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from boardgames.core.details import RulesLabel
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.options import Options
from boardgames.paper.geometry import Box
from boardgames.paper.pen import Painter

MARGIN = 10.0  # printers cannot reach the edge
HEADER = 10.0
FOOTER = 8.0

OptionsT = TypeVar("OptionsT", bound=Options)


@dataclass(frozen=True)
class Job(Generic[OptionsT]):
    """One printing of a kit."""

    game: Game
    options: OptionsT
    size: tuple[float, float]  # of the paper, upright
    accent: str  # the kit's colour
    label: RulesLabel | None = None

    def sheet(self, landscape: bool = False) -> Box:
        return Box(0, 0, *(self.size[::-1] if landscape else self.size))

    def area(self, landscape: bool = False) -> Box:
        """The box that a page's painter is given: at least 190 × 241, or 259 × 172 in landscape."""
        return self.sheet(landscape).inset(MARGIN).cut_top(HEADER)[1].cut_bottom(FOOTER)[1]


class Sides(Enum):
    READ = "read"  # may share a sheet with other pages that are only read
    ONE = "one"  # cut, laid out, written on or secret: each page gets a blank back
    BOTH = "both"  # the pages are a front, its back, a front, its back...


@dataclass(frozen=True)
class Page:
    paint: Painter
    heading: str = ""  # if not the part's title
    hint: str = ""  # under the heading: what to do with this page
    landscape: bool = False
    badge: Painter | None = None  # at the right of the header, such as a key to tiles


class Piece(NamedTuple):
    """A card or a counter."""

    box: Box
    faces: Sequence[Painter]
    group: str = ""
    name: str = ""  # if it has no words of its own to go by


class Loose(NamedTuple):
    """The things that a part is cut into, each of which can be printed again by itself.

    They are in the same order in every language.
    """

    pieces: Sequence[Piece]
    only: Callable[[Sequence[int]], "Part"]  # the part with just those of them
    are_cards: bool = False


@dataclass(frozen=True)
class Part:
    """A full-page map or form is `Part("Map", [Page(paint)], "Keep it behind your screen.")`."""

    title: str
    pages: Sequence[Page]
    about: str = ""  # a line for the list of contents
    sides: Sides = Sides.ONE
    loose: Loose | None = None

    def heading(self, index: int) -> str:
        """Of one of its pages."""
        if self.pages[index].heading or self.loose or not self.pages[1:]:
            return self.pages[index].heading or self.title
        return tr("{part}, page {page}", part=self.title, page=index + 1)
