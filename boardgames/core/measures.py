"""What the lab counts in a game's finished matches, declared once like its options."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal, NamedTuple

from boardgames.core.text import noted


class Sample(NamedTuple):
    """What one game adds to one row of a measure. Samples with the same `row` add up."""

    row: str  # as readers see it; made with `later`, since it is a key too
    amount: int
    out_of: int = 0  # only in a measure that is not `per_game`


class Mark(NamedTuple):
    """A row's place on a heat map: a node if it has one point, and otherwise a road.

    Any scale will do; y runs down. A mark with no `row` is only there to find one's way by.
    """

    row: str
    points: tuple[tuple[float, float], ...]
    caption: str = ""


@dataclass(frozen=True)
class Measure:
    """Each row's figure is the sum of its amounts over the games played, or over its `out_of`."""

    title: str
    about: str  # a sentence on how to read it
    count: Callable[[Any, Sequence[Any], Any], Iterable[Sample]]  # options, all events, last state
    _: KW_ONLY
    unit: Literal["share", "number"] = "share"
    per_game: bool = True
    caveat: str = ""  # a few words that stand with the title, against a likely misreading
    charted: bool = True  # otherwise it is only in JSON
    # Bars come largest first. With `rows` they are columns in that order, and with `marks` a map.
    rows: Callable[[Any], Sequence[str]] | None = None
    marks: Callable[[Any], Sequence[Mark]] | None = None

    @property
    def heading(self) -> str:
        return noted(self.title, self.caveat) if self.caveat else self.title
