"""A report for the terminal."""

from collections.abc import Iterator
from textwrap import fill

from boardgames.core.text import clean, shortened
from boardgames.lab.reports.figures import (
    Bars,
    Block,
    Columns,
    Curves,
    HeatMap,
    Matrix,
    Notes,
    Report,
    Shifts,
    figure,
    in_points,
    percent_range,
    with_interval,
)

_WIDTH = 100
_HOTTEST = 5
_LONGEST_NAME = 20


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
            shown = _table(block) if isinstance(block, Matrix) else lines(block, _HOTTEST)
            if isinstance(block, Columns):
                shown = [block.about, "; ".join(shown)]
            yield from (
                fill(clean(line), _WIDTH, initial_indent="  ", subsequent_indent="    ")
                for line in shown
            )
    if report.pages:
        yield "\n== A page for each (--report OUT.html writes them)"
    for page in report.pages:
        yield fill(
            f"{page.headline}: {page.detail}", _WIDTH, initial_indent="  ", subsequent_indent="    "
        )


def _table(matrix: Matrix) -> list[str]:
    """In several, if the columns are too many for a line."""

    def cell(row: int, column: int) -> str:
        if (found := matrix.cells[row][column]) is None:
            return "-"
        return f"{found.value:.0%} ({percent_range(found)})" + "*" * (
            (row, column) in matrix.marked
        )

    def padded(head: str, texts: list[str]) -> list[str]:
        texts = [shortened(clean(text), _LONGEST_NAME) for text in (head, *texts)]
        return [text.ljust(max(map(len, texts)) + 2) for text in texts]

    names = padded(matrix.row_title, list(matrix.rows))
    tables = [names]
    for column, head in enumerate(matrix.columns):
        texts = padded(head, [cell(row, column) for row in range(len(matrix.rows))])
        if len(tables[-1][0]) + len(texts[0]) > _WIDTH - 2:
            tables.append(names)
        tables[-1] = [line + text for line, text in zip(tables[-1], texts, strict=True)]
    about = [matrix.about, f"Columns: {matrix.column_title}" * bool(matrix.column_title)]
    key = f"* {matrix.mark_means}" * bool(matrix.marked and matrix.mark_means)
    return list(filter(None, [*about, *(line for table in tables for line in table), key]))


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
        case Shifts():
            width = max(len(row.label) for row in block.rows)
            return [
                f"{row.label:<{width}}  {in_points(row.gap):<24}  {row.note}" for row in block.rows
            ]
        case Matrix():
            return [
                f"{row} against {column}: {with_interval(found, 'share')}"
                + (f", {block.mark_means or 'marked'}" if (r, c) in block.marked else "")
                for r, row in enumerate(block.rows)
                for c, column in enumerate(block.columns)
                if (found := block.cells[r][c])
            ]
        case HeatMap():
            hottest = sorted(block.values.items(), key=lambda row: -row[1])[:most_places]
            return [f"{row}: {figure(value, block.unit)}" for row, value in hottest]
