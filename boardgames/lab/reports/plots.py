"""Charts laid out as shapes and words, for the window and for web pages alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import ceil, dist, floor, isfinite, log10
from textwrap import wrap
from typing import Literal, NamedTuple

from boardgames.lab.reports.figures import (
    Bars,
    Chart,
    Columns,
    Curves,
    HeatMap,
    Matrix,
    Unit,
    figure,
    percent_range,
    with_interval,
)
from boardgames.lab.stats import Estimate

TEXT_SIZE = 12.5
_LETTER = 6.9  # the width of an average one
_ROW, _PLOT_HEIGHT, _MAP_HEIGHT = 24, 170, 300
_CELL_HEIGHT, _CELL_WIDTHS, _LINE = 46, (62, 124), 15
_FULL_COLOUR = 0.3  # from even: there a cell has all its tint, under which text still reads
_DASHES = ("none", "7 4", "2 4", "10 4 2 4")  # so that no curve is told by colour alone

Point = tuple[float, float]


class Palette(NamedTuple):
    text: str
    quiet: str
    grid: str
    mark: str
    series: tuple[str, ...]
    cold: str
    hot: str


class Words(NamedTuple):
    text: str
    x: float
    y: float  # of its middle
    colour: str
    align: Literal["left", "centre", "right"] = "left"
    bold: bool = False


@dataclass
class Drawing:
    width: float
    height: float = 0
    shapes: list[str] = field(default_factory=list)  # SVG, with no text in it
    words: list[Words] = field(default_factory=list)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        place = f'x="{min(x, x + width):.1f}" y="{y:.1f}" width="{abs(width):.1f}"'
        self.shapes.append(f'<rect {place} height="{height:.1f}" rx="2" fill="{colour}"/>')

    def line(
        self, points: Iterable[Point], colour: str, width: float = 1, dash: str = "none"
    ) -> None:
        pen = f'stroke="{colour}" stroke-width="{width:.1f}" stroke-dasharray="{dash}"'
        ends = 'stroke-linejoin="round" stroke-linecap="round" fill="none"'
        self.shapes.append(f'<path d="{_path(points)}" {pen} {ends}/>')

    def band(self, points: Iterable[Point], colour: str) -> None:
        self.shapes.append(f'<path d="{_path(points)}Z" fill="{colour}" fill-opacity="0.2"/>')

    def frame(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
        self.line(corners, colour, 2.5)

    def arrow(self, x: float, y: float, way: int, colour: str) -> None:
        """A triangle that points up for 1, and down for -1."""
        corners = (x - 4.5, y + 3.5 * way), (x + 4.5, y + 3.5 * way), (x, y - 4.5 * way)
        self.shapes.append(f'<path d="{_path(corners)}Z" fill="{colour}"/>')

    def dot(self, point: Point, radius: float, colour: str) -> None:
        place = f'cx="{point[0]:.1f}" cy="{point[1]:.1f}" r="{radius:.1f}"'
        self.shapes.append(f'<circle {place} fill="{colour}"/>')


def _path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def draw(chart: Chart, width: float, palette: Palette) -> Drawing:
    drawing = Drawing(width)
    match chart:
        case Bars():
            _bars(drawing, chart, palette)
        case Columns():
            _columns(drawing, chart, palette)
        case Curves():
            _curves(drawing, chart, palette)
        case HeatMap():
            _heat_map(drawing, chart, palette)
        case Matrix():
            _matrix(drawing, chart, palette)
    return drawing


def _fitted(text: str, width: float) -> str:
    most = max(2, int(width / _LETTER))
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _bars(drawing: Drawing, chart: Bars, palette: Palette) -> None:
    ends = [end for bar in chart.bars for end in bar.found if isfinite(end)]
    least, most = min(0, *ends), max(1e-9, *ends, (chart.mark or 0) * 1.1)
    most = 1 if chart.unit == "share" and least == 0 and 0.4 < most < 1 else most
    figures = [with_interval(bar.found, chart.unit, chart.sign) for bar in chart.bars]
    series = list(dict.fromkeys(bar.series for bar in chart.bars))
    series_width = _LETTER * max(map(len, series)) + 6 * any(series)
    names = min(drawing.width * 0.32, _LETTER * max(len(bar.label) for bar in chart.bars) + 16)
    left, right = names + series_width, drawing.width - _LETTER * max(map(len, figures)) - 8

    def x_of(value: float) -> float:
        return left + (right - left) * (min(most, max(least, value)) - least) / (most - least)

    y, label = 0.0, None
    for bar, text in zip(chart.bars, figures, strict=True):
        y += 6 * (len(series) > 1 and label not in (None, bar.label))
        middle, (value, low, high) = y + _ROW / 2, map(x_of, bar.found)
        if label != bar.label:
            drawing.words.append(Words(_fitted(bar.label, names - 4), 0, middle, palette.text))
        drawing.words.append(Words(bar.series, left - 6, middle, palette.quiet, "right"))
        drawing.words.append(Words(text, drawing.width, middle, palette.text, "right"))
        drawing.box(left, y + 4, right - left, _ROW - 8, palette.grid)
        drawing.box(
            x_of(0), y + 4, value - x_of(0), _ROW - 8, palette.series[series.index(bar.series)]
        )
        drawing.line([(low, middle), (high, middle)], palette.text, 1.5)
        for end in (low, high):
            drawing.line([(end, middle - 3), (end, middle + 3)], palette.text, 1.5)
        y, label = y + _ROW, bar.label
    if chart.mark is not None:
        drawing.line([(x_of(chart.mark), 1), (x_of(chart.mark), y - 1)], palette.mark, 1.5)
    drawing.height = y


class _Axes:
    """Lines at round values, with their figures on the left."""

    left, top, foot = 46, 8, _PLOT_HEIGHT - 22

    def __init__(
        self, drawing: Drawing, least: float, most: float, unit: Unit, palette: Palette
    ) -> None:
        rough = max(most - least, 1e-3) / 4
        power = 10.0 ** floor(log10(rough))
        step = next(power * n for n in (1, 2, 2.5, 5, 10) if power * n >= rough)
        first, last = floor(least / step + 1e-9), ceil(most / step - 1e-9)
        self._least, self._most = first * step, max(last, first + 1) * step
        self._drawing, self._palette = drawing, palette
        for value in (n * step for n in range(first, max(last, first + 1) + 1)):
            text = f"{100 * value:g}%" if unit == "share" else f"{value:g}"
            drawing.line([(self.left, self.y(value)), (drawing.width, self.y(value))], palette.grid)
            drawing.words.append(Words(text, self.left - 6, self.y(value), palette.quiet, "right"))
        drawing.height = _PLOT_HEIGHT

    def y(self, value: float) -> float:
        share = (min(self._most, max(self._least, value)) - self._least) / (
            self._most - self._least
        )
        return self.foot - (self.foot - self.top) * share

    def name(self, labels: Sequence[str], places: Sequence[float]) -> None:
        """As many of the labels as have room."""
        free = 0.0
        for label, x in zip(labels, places, strict=True):
            half = len(label) * _LETTER / 2
            x = min(x, self._drawing.width - half)
            if x - half >= free:
                self._drawing.words.append(
                    Words(label, x, self.foot + 12, self._palette.quiet, "centre")
                )
                free = x + half + 8


def _columns(drawing: Drawing, chart: Columns, palette: Palette) -> None:
    axes = _Axes(drawing, 0, max(chart.values.values()), chart.unit, palette)
    step = min(90, (drawing.width - axes.left) / len(chart.values))
    places = [axes.left + step * (n + 0.5) for n in range(len(chart.values))]
    for x, value in zip(places, chart.values.values(), strict=True):
        drawing.box(
            x - step * 0.42,
            axes.y(value),
            step * 0.84,
            axes.foot - axes.y(value),
            palette.series[0],
        )
    axes.name(list(chart.values), places)


def _curves(drawing: Drawing, chart: Curves, palette: Palette) -> None:
    ends = [
        end for curve in chart.curves.values() for each in curve for end in each if isfinite(end)
    ]
    axes = _Axes(drawing, 0 if chart.unit == "share" else min(ends), max(ends), chart.unit, palette)
    first, span = chart.places[0], max(1e-9, chart.places[-1] - chart.places[0])
    xs = [
        axes.left + 14 + (drawing.width - axes.left - 28) * (at - first) / span
        for at in chart.places
    ]
    axes.name(chart.labels, xs)
    x, y = float(axes.left), drawing.height + 12
    for n, (name, curve) in enumerate(chart.curves.items()):
        colour, dash = palette.series[n % len(palette.series)], _DASHES[n % len(_DASHES)]
        values, lows, highs = (
            list(zip(xs, map(axes.y, part), strict=True)) for part in zip(*curve, strict=True)
        )
        drawing.band([*lows, *reversed(highs)], colour)
        drawing.line(values, colour, 2, dash)
        for point in values if len(values) <= 25 else ():
            drawing.dot(point, 2.6, colour)
        width = 48 + _LETTER * len(name)
        if x + width > drawing.width and x > axes.left:
            x, y = axes.left, y + 20
        drawing.line([(x, y), (x + 26, y)], colour, 2, dash)
        drawing.words.append(Words(name, x + 32, y, palette.text))
        x += width
    drawing.height = y + 12


def _blend(cold: str, hot: str, share: float) -> str:
    pairs = zip(bytes.fromhex(cold[1:]), bytes.fromhex(hot[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _heat_map(drawing: Drawing, chart: HeatMap, palette: Palette) -> None:
    """Size grows with the figure too, so that it can be read without colour."""
    xs, ys = zip(*(point for mark in chart.marks for point in mark.points), strict=True)
    wide, tall = max(1e-9, max(xs) - min(xs)), max(1e-9, max(ys) - min(ys))
    scale = min((drawing.width - 100) / wide, _MAP_HEIGHT / tall)
    left, most = (drawing.width - scale * wide) / 2, max(1e-9, *chart.values.values())
    placed = [
        (mark, [(left + (x - min(xs)) * scale, 26 + (y - min(ys)) * scale) for x, y in mark.points])
        for mark in chart.marks
    ]
    nodes = [points[0] for mark, points in placed if mark.row and len(points) == 1]
    radius = min([34.0, *(gap for a, b in combinations(nodes, 2) if (gap := dist(a, b)))]) / 2
    for mark, points in sorted(placed, key=lambda each: (len(each[1]) == 1, bool(each[0].row))):
        heat = chart.values.get(mark.row, 0) / most
        colour = _blend(palette.cold, palette.hot, heat) if heat else palette.grid
        if len(points) > 1:
            drawing.line(points, colour, 2.5 + 10 * heat)
        elif mark.row:
            drawing.dot(points[0], radius * (0.42 + 0.56 * heat**0.5), colour)
        else:
            drawing.dot(points[0], 4, palette.quiet)
    captions = [
        Words(mark.caption, x, y + (radius + 7 if mark.row else -15), palette.quiet, "centre")
        for mark, points in placed
        for x, y in [points[len(points) // 2]]
        if mark.caption
    ]
    clear = [each for each in captions if all(dist((each.x, each.y), n) > radius for n in nodes)]
    drawing.words += clear if len(clear) >= 0.8 * len(captions) else []  # a few would only confuse
    y, x = scale * tall + 68, drawing.width / 2 - 60
    for n in range(12):
        drawing.box(x + 10 * n, y - 5, 11, 10, _blend(palette.cold, palette.hot, n / 11))
    drawing.words.append(Words("0", x - 6, y, palette.quiet, "right"))
    drawing.words.append(Words(figure(most, chart.unit), x + 128, y, palette.quiet))
    drawing.height = y + 10


def _wrapped(text: str, width: float) -> list[str]:
    """On two lines at most."""
    first, *rest = wrap(text, max(2, int(width / _LETTER))) or [""]
    return [first, _fitted(" ".join(rest), width)] if rest else [first]


def _matrix(drawing: Drawing, chart: Matrix, palette: Palette) -> None:
    """Columns that have no room go on below, with the rows named again."""
    longest = max(map(len, (*chart.rows, chart.row_title)))
    left, count = min(drawing.width * 0.26, _LETTER * longest + 14), len(chart.columns)
    bands = ceil(count / max(1, (drawing.width - left) // _CELL_WIDTHS[0]))
    across = ceil(count / bands)
    width = min(_CELL_WIDTHS[1], (drawing.width - left) / across)
    for first in range(0, count, across):
        _matrix_band(drawing, chart, palette, range(first, min(count, first + across)), left, width)
    _matrix_key(drawing, chart, palette)


def _matrix_band(
    drawing: Drawing, chart: Matrix, palette: Palette, columns: range, left: float, width: float
) -> None:
    words, y = drawing.words, drawing.height
    if chart.column_title:
        middle = left + width * len(columns) / 2
        title = _fitted(chart.column_title, 2 * min(middle, drawing.width - middle))
        words.append(Words(title, middle, y + 8, palette.quiet, "centre"))
        y += _LINE + 3
    heads = [_wrapped(chart.columns[column], width - 2) for column in columns]
    y += _LINE * max(map(len, heads)) + 5
    words.append(Words(_fitted(chart.row_title, left - 6), 0, y - 12, palette.quiet))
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
    tint = _blend(palette.grid, palette.series[gap < 0], min(1, abs(gap) / _FULL_COLOUR) / 2)
    drawing.box(x + 1.5, y + 1.5, width - 3, _CELL_HEIGHT - 3, tint)
    text = f"{found.value:.0%}"
    drawing.words.append(Words(text, middle + 6 * abs(way), y + 15, palette.text, "centre", True))
    drawing.words.append(Words(percent_range(found), middle, y + 31, palette.text, "centre"))
    if way:
        drawing.arrow(middle - 4.7 * len(text) - 2, y + 15, way, palette.text)


def _matrix_key(drawing: Drawing, chart: Matrix, palette: Palette) -> None:
    key = [(1, f"clearly over {chart.even:.0%}"), (-1, "clearly under")]
    x, y = 0.0, drawing.height + 4
    for way, text in [
        *key,
        *([(0, chart.mark_means)] if chart.marked and chart.mark_means else []),
    ]:
        width = 28 + _LETTER * len(text)
        if x and x + width > drawing.width:
            x, y = 0, y + 20
        if way:
            drawing.arrow(x + 7, y, way, palette.text)
        else:
            drawing.frame(x + 2, y - 5, 10, 10, palette.mark)
        drawing.words.append(Words(_fitted(text, drawing.width - 18), x + 18, y, palette.quiet))
        x += width
    drawing.height = y + 10
