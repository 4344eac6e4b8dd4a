"""A report for the terminal."""

from collections.abc import Iterable, Iterator

from boardgames.core.language import said, tr
from boardgames.core.text import clauses, clean, labelled, prose, series
from boardgames.lab.reports.drawing import cut, span, wrapped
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
from boardgames.lab.reports.wording import headed

_WIDTH = 100
_HOTTEST = 5
_LONGEST_NAME = 20


def text(report: Report) -> str:
    return "\n".join(_paragraphs(report))


def _indented(line: str) -> str:
    return "\n".join(wrapped(clean(said(line)), _WIDTH, "  ", "    "))


def _padded(texts: Iterable[str], least: int = 0, *, right: bool = False) -> list[str]:
    shown = list(map(said, texts))
    width = max(least, *map(span, shown))
    gaps = ((text, " " * (width - span(text))) for text in shown)
    return [gap + text if right else text + gap for text, gap in gaps]


def _paragraphs(report: Report) -> Iterator[str]:
    yield clean(said(report.title))
    answer = headed(report.headline.rstrip("…"), prose(report.detail, report.unfinished))
    yield from wrapped(clean(answer), _WIDTH)
    for part in report.parts:
        if part.blocks:
            yield f"\n== {clean(part.heading)}"
        for block in part.blocks:
            yield clean(said(block.title))
            shown = _table(block) if isinstance(block, Matrix) else lines(block, _HOTTEST)
            if isinstance(block, Columns):
                shown = [block.about, clauses(shown)]
            yield from map(_indented, shown)
    if report.pages:
        yield "\n== " + tr("A page for each (--report OUT.html writes them)")
    for page in report.pages:
        yield _indented(labelled(page.headline, page.detail))


def _table(matrix: Matrix) -> list[str]:
    """In several, if the columns are too many for a line."""

    def cell(row: int, column: int) -> str:
        if (found := matrix.cells[row][column]) is None:
            return "-"
        return f"{found.value:.0%} ({percent_range(found)})" + "*" * (
            (row, column) in matrix.marked
        )

    def padded(head: str, texts: list[str]) -> list[str]:
        return [
            f"{text}  "
            for text in _padded(cut(clean(said(text)), _LONGEST_NAME) for text in (head, *texts))
        ]

    names = padded(matrix.row_title, list(matrix.rows))
    tables = [names]
    for column, head in enumerate(matrix.columns):
        texts = padded(head, [cell(row, column) for row in range(len(matrix.rows))])
        if span(tables[-1][0] + texts[0]) > _WIDTH - 2:
            tables.append(names)
        tables[-1] = [line + text for line, text in zip(tables[-1], texts, strict=True)]
    about = [
        matrix.about,
        matrix.column_title and tr("Columns: {title}", title=matrix.column_title),
    ]
    key = f"* {matrix.mark_means}" * bool(matrix.marked and matrix.mark_means)
    return list(filter(None, [*about, *(line for table in tables for line in table), key]))


def lines(block: Block, most_places: int | None) -> list[str]:
    match block:
        case Notes():
            return list(block.lines)
        case Bars():
            names = _padded(series(filter(None, (bar.label, bar.series))) for bar in block.bars)
            return [
                f"{name}  {with_interval(bar.found, block.unit, block.sign)}"
                for name, bar in zip(names, block.bars, strict=True)
            ]
        case Curves():
            return [
                labelled(
                    label,
                    series(
                        f"{name} {with_interval(curve[n], block.unit)}"
                        for name, curve in block.curves.items()
                    ),
                )
                for n, label in enumerate(_padded(block.labels, right=True))
            ]
        case Columns():
            return [labelled(row, figure(value, block.unit)) for row, value in block.values.items()]
        case Shifts():
            labels = _padded(row.label for row in block.rows)
            gaps = _padded((in_points(row.gap) for row in block.rows), 24)
            return [
                f"{label}  {gap}  {row.note}"
                for label, gap, row in zip(labels, gaps, block.rows, strict=True)
            ]
        case Matrix():
            mark = [block.mark_means or tr("marked", context="lab")]
            return [
                series(
                    [
                        tr(
                            "{row} against {column}: {share}",
                            row=row,
                            column=column,
                            share=with_interval(found, "share"),
                        ),
                        *mark * ((r, c) in block.marked),
                    ]
                )
                for r, row in enumerate(block.rows)
                for c, column in enumerate(block.columns)
                if (found := block.cells[r][c])
            ]
        case HeatMap():
            hottest = sorted(block.values.items(), key=lambda row: -row[1])[:most_places]
            return [labelled(row, figure(value, block.unit)) for row, value in hottest]
