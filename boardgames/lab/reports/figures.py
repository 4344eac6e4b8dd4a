"""What reports are made of, whoever draws them: the window, a web page or the terminal."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import Literal, NamedTuple

from boardgames.core import language
from boardgames.core.facts import Facts
from boardgames.core.game import RuleSet
from boardgames.core.language import ENGLISH, plural, speaking, tr
from boardgames.core.match import Match
from boardgames.core.measures import Mark
from boardgames.lab.stats import Estimate

Unit = Literal["share", "number"]
_NARROW_COLUMNS = 5


def figure(value: float, unit: Unit, sign: str = "") -> str:
    if unit == "share":
        return language.figure(value, f"{sign}.1%")
    return language.figure(value, f"{sign},.{2 if abs(value) < 10 else 1}f")


def with_interval(found: Estimate, unit: Unit, sign: str = "") -> str:
    value, low, high = (figure(each, unit, sign) for each in found)
    if not isfinite(found.error):
        return value
    return tr("{figure} ({low} to {high})", figure=value, low=low.removesuffix("%"), high=high)


class Bar(NamedTuple):
    label: str
    found: Estimate
    series: str = ""  # such as A or B, where bars with one label stand together


class Bars(NamedTuple):
    title: str
    about: str
    bars: Sequence[Bar]
    unit: Unit = "share"
    mark: float | None = None  # a line at what would be even, or at the target

    @property
    def sign(self) -> str:
        """Differences, which stand about zero, are written with theirs."""
        return "+" if self.mark == 0 else ""


class Columns(NamedTuple):
    title: str
    about: str
    values: Mapping[str, float]
    unit: Unit = "share"


class Curves(NamedTuple):
    title: str
    about: str
    labels: Sequence[str]
    places: Sequence[float]  # of the labels, along the axis
    curves: Mapping[str, Sequence[Estimate]]
    unit: Unit = "share"


class HeatMap(NamedTuple):
    title: str
    about: str
    marks: Sequence[Mark]
    values: Mapping[str, float]
    unit: Unit = "share"


class Matrix(NamedTuple):
    """Rows against columns. Each cell is a share, or None where nothing was played."""

    title: str
    about: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[Estimate | None]]  # a row at a time
    row_title: str = ""  # what the rows are
    column_title: str = ""
    marked: Collection[tuple[int, int]] = ()  # (row, column)
    mark_means: str = ""  # for the key
    even: float = 0.5

    def leaning(self, found: Estimate) -> int:
        """1 or -1 if the whole interval lies above or below `even`, and otherwise 0."""
        return (found.low > self.even) - (found.high < self.even)


def percent_range(found: Estimate) -> str:
    return f"{100 * found.low:.0f}–{100 * found.high:.0f}"


class Shift(NamedTuple):
    label: str
    gap: Estimate
    note: str
    clear: bool  # of chance


class Shifts(NamedTuple):
    """How far each of some changes moves one share."""

    title: str
    about: str
    rows: Sequence[Shift]
    start: float
    even: float


def in_points(gap: Estimate) -> str:
    value, low, high = (
        f"{round(100 * each):+}".replace("+0", "0").replace("-", "–") for each in gap
    )
    return plural(
        "{gap} point ({low} to {high})",
        "{gap} points ({low} to {high})",
        abs(round(100 * gap.value)),
        gap=value,
        low=low,
        high=high,
    )


class Notes(NamedTuple):
    title: str
    about: str
    lines: Sequence[str]
    table: Sequence[Sequence[str]] = ()  # the same with headings, for where there is room


Chart = Bars | Columns | Curves | HeatMap | Matrix | Shifts
Block = Chart | Notes


def is_wide(block: Block) -> bool:
    """Whether it needs the page's whole width."""
    if isinstance(block, Matrix):
        return len(block.columns) > _NARROW_COLUMNS
    return isinstance(block, Shifts) or (isinstance(block, Notes) and bool(block.table))


class Part(NamedTuple):
    heading: str
    blocks: Sequence[Block]
    examples: Mapping[str, Callable[[], Match]] = {}  # games to replay
    stem: str = ""  # of their files' names, which are the same in every language


def with_examples(
    heading: Callable[[], str], blocks: Sequence[Block], examples: Mapping[str, Callable[[], Match]]
) -> Part:
    with speaking(ENGLISH):
        stem = heading()
    return Part(heading(), blocks, examples, stem)


@dataclass(frozen=True)
class Report:
    """A question's answer so far."""

    title: str
    headline: str
    detail: str
    parts: Sequence[Part]
    done: int  # games
    total: int
    facts: Facts = field(default_factory=dict)
    proposal: RuleSet | None = None
    pages: Sequence["Report"] = ()  # one for each student or group

    @property
    def unfinished(self) -> str:
        if self.done >= self.total:
            return ""
        return plural(
            "Stopped after {done:,} of {n:,} game.",
            "Stopped after {done:,} of {n:,} games.",
            self.total,
            done=self.done,
        )
