"""A matrix as a heat map, in which figures and arrows say all that the colours do."""

from math import ceil

from boardgames.core.language import said, tr
from boardgames.lab.reports.drawing import (
    LETTER,
    Drawing,
    Palette,
    Point,
    Words,
    blend,
    fitted,
    text_width,
    wrapped,
)
from boardgames.lab.reports.figures import Matrix, percent_range
from boardgames.lab.stats import Estimate

_CELL_HEIGHT, _CELL_WIDTHS, _LINE = 46, (62, 124), 15
_FULL_COLOUR = 0.3  # from even: there a cell has all its tint, under which text still reads


def _wrapped(text: str, width: float) -> list[str]:
    """On two lines at most."""
    text = said(text)
    first = (wrapped(text, max(2, int(width / LETTER))) or [""])[0]
    rest = text[len(first) :].strip()
    return [first, fitted(rest, width)] if rest else [first]


def draw_matrix(drawing: Drawing, chart: Matrix, palette: Palette) -> None:
    """Columns that have no room go on below, with the rows named again."""
    longest = text_width(*chart.rows, chart.row_title)
    left, count = min(drawing.width * 0.26, longest + 14), len(chart.columns)
    bands = ceil(count / max(1, (drawing.width - left) // _CELL_WIDTHS[0]))
    across = ceil(count / bands)
    width = min(_CELL_WIDTHS[1], (drawing.width - left) / across)
    for first in range(0, count, across):
        _band(drawing, chart, palette, range(first, min(count, first + across)), left, width)
    _key(drawing, chart, palette)


def _band(
    drawing: Drawing, chart: Matrix, palette: Palette, columns: range, left: float, width: float
) -> None:
    words, y = drawing.words, drawing.height
    if chart.column_title:
        middle = left + width * len(columns) / 2
        title = fitted(chart.column_title, 2 * min(middle, drawing.width - middle))
        words.append(Words(title, middle, y + 8, palette.quiet, "centre"))
        y += _LINE + 3
    heads = [_wrapped(chart.columns[column], width - 2) for column in columns]
    y += _LINE * max(map(len, heads)) + 5
    words.append(Words(fitted(chart.row_title, left - 6), 0, y - 12, palette.quiet))
    for place, head in enumerate(heads):
        for n, line in enumerate(reversed(head)):
            x = left + width * (place + 0.5)
            words.append(Words(line, x, y - 12 - _LINE * n, palette.text, "centre"))
    for row, name in enumerate(chart.rows):
        lines, middle = _wrapped(name, left - 6), y + _CELL_HEIGHT / 2
        for n, line in enumerate(lines):
            words.append(Words(line, 0, middle + _LINE * (n - (len(lines) - 1) / 2), palette.text))
        for place, column in enumerate(columns):
            x = left + width * place
            _cell(drawing, chart, palette, chart.cells[row][column], (x, y), width)
            if (row, column) in chart.marked:
                drawing.frame(x + 2, y + 2, width - 4, _CELL_HEIGHT - 4, palette.mark)
        y += _CELL_HEIGHT
    drawing.height = y + 10


def _cell(
    drawing: Drawing,
    chart: Matrix,
    palette: Palette,
    found: Estimate | None,
    corner: Point,
    width: float,
) -> None:
    (x, y), middle = corner, corner[0] + width / 2
    if found is None:
        drawing.words.append(Words("–", middle, y + _CELL_HEIGHT / 2, palette.quiet, "centre"))
        return
    gap, way = found.value - chart.even, chart.leaning(found)
    tint = blend(palette.grid, palette.series[gap < 0], min(1, abs(gap) / _FULL_COLOUR) / 2)
    drawing.box(x + 1.5, y + 1.5, width - 3, _CELL_HEIGHT - 3, tint)
    text = f"{found.value:.0%}"
    drawing.words.append(Words(text, middle + 6 * abs(way), y + 15, palette.text, "centre", True))
    drawing.words.append(Words(percent_range(found), middle, y + 31, palette.text, "centre"))
    if way:
        drawing.arrow(middle - 4.7 * len(text) - 2, y + 15, way, palette.text)


def _key(drawing: Drawing, chart: Matrix, palette: Palette) -> None:
    key = [(1, tr("clearly over {even:.0%}", even=chart.even)), (-1, tr("clearly under"))]
    x, y = 0.0, drawing.height + 4
    for way, text in [
        *key,
        *([(0, chart.mark_means)] if chart.marked and chart.mark_means else []),
    ]:
        width = 28 + text_width(text)
        if x and x + width > drawing.width:
            x, y = 0, y + 20
        if way:
            drawing.arrow(x + 7, y, way, palette.text)
        else:
            drawing.frame(x + 2, y - 5, 10, 10, palette.mark)
        drawing.words.append(Words(fitted(text, drawing.width - 18), x + 18, y, palette.quiet))
        x += width
    drawing.height = y + 10
