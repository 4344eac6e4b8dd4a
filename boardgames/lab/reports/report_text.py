"""A report for the terminal."""

from collections.abc import Iterator
from textwrap import fill

from boardgames.core.text import clean
from boardgames.lab.reports.figures import (
    Bars,
    Block,
    Columns,
    Curves,
    HeatMap,
    Notes,
    Report,
    figure,
    with_interval,
)

_WIDTH = 100
_HOTTEST = 5


def text(report: Report) -> str:
    return "\n".join(_paragraphs(report))


def _paragraphs(report: Report) -> Iterator[str]:
    yield clean(report.title)
    yield fill(clean(f"{report.headline.rstrip('…')}. {report.detail} {report.unfinished}"), _WIDTH)
    for part in report.parts:
        if part.blocks:
            yield f"\n== {clean(part.heading)}"
        for block in part.blocks:
            yield clean(block.title)
            shown = lines(block, _HOTTEST)
            if isinstance(block, Columns):
                shown = [block.about, "; ".join(shown)]
            yield from (
                fill(clean(line), _WIDTH, initial_indent="  ", subsequent_indent="    ")
                for line in shown
            )


def lines(block: Block, most_places: int | None) -> list[str]:
    match block:
        case Notes():
            return list(block.lines)
        case Bars():
            names = [", ".join(filter(None, (bar.label, bar.series))) for bar in block.bars]
            width = max(map(len, names))
            return [
                f"{name:<{width}}  {with_interval(bar.found, block.unit, block.sign)}"
                for name, bar in zip(names, block.bars, strict=True)
            ]
        case Curves():
            width = max(map(len, block.labels))
            return [
                f"{label:>{width}}: "
                + ", ".join(
                    f"{name} {with_interval(curve[n], block.unit)}"
                    for name, curve in block.curves.items()
                )
                for n, label in enumerate(block.labels)
            ]
        case Columns():
            return [f"{row}: {figure(value, block.unit)}" for row, value in block.values.items()]
        case HeatMap():
            hottest = sorted(block.values.items(), key=lambda row: -row[1])[:most_places]
            return [f"{row}: {figure(value, block.unit)}" for row, value in hottest]
