"""Charts laid out as shapes and words, for the window and for web pages alike."""

from collections.abc import Sequence
from itertools import combinations
from math import ceil, dist, floor, isfinite, log10

from boardgames.core import language
from boardgames.lab.reports.drawing import Drawing, Palette, Words, blend, fitted, text_width
from boardgames.lab.reports.figures import (
    Bars,
    Chart,
    Columns,
    Curves,
    HeatMap,
    Matrix,
    Shifts,
    Unit,
    figure,
    with_interval,
)
from boardgames.lab.reports.matrix_plot import draw_matrix
from boardgames.lab.reports.shifts_plot import draw_shifts

_ROW, _PLOT_HEIGHT, _MAP_HEIGHT = 24, 170, 300
_DASHES = ("none", "7 4", "2 4", "10 4 2 4")  # so that no curve is told by colour alone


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
            draw_matrix(drawing, chart, palette)
        case Shifts():
            draw_shifts(drawing, chart, palette)
    return drawing


def _bars(drawing: Drawing, chart: Bars, palette: Palette) -> None:
    ends = [end for bar in chart.bars for end in bar.found if isfinite(end)]
    least, most = min(0, *ends), max(1e-9, *ends, (chart.mark or 0) * 1.1)
    most = 1 if chart.unit == "share" and least == 0 and 0.4 < most < 1 else most
    figures = [with_interval(bar.found, chart.unit, chart.sign) for bar in chart.bars]
    series = list(dict.fromkeys(bar.series for bar in chart.bars))
    series_width = text_width(*series) + 6 * any(series)
    names = min(drawing.width * 0.32, text_width(*(bar.label for bar in chart.bars)) + 16)
    left, right = names + series_width, drawing.width - text_width(*figures) - 8

    def x_of(value: float) -> float:
        return left + (right - left) * (min(most, max(least, value)) - least) / (most - least)

    y, label = 0.0, None
    for bar, text in zip(chart.bars, figures, strict=True):
        y += 6 * (len(series) > 1 and label not in (None, bar.label))
        middle, (value, low, high) = y + _ROW / 2, map(x_of, bar.found)
        if label != bar.label:
            drawing.words.append(Words(fitted(bar.label, names - 4), 0, middle, palette.text))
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
            text = language.figure(value * (100 if unit == "share" else 1), "g") + "%" * (
                unit == "share"
            )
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
            half = text_width(label) / 2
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
        width = 48 + text_width(name)
        if x + width > drawing.width and x > axes.left:
            x, y = axes.left, y + 20
        drawing.line([(x, y), (x + 26, y)], colour, 2, dash)
        drawing.words.append(Words(name, x + 32, y, palette.text))
        x += width
    drawing.height = y + 12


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
        colour = blend(palette.cold, palette.hot, heat) if heat else palette.grid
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
        drawing.box(x + 10 * n, y - 5, 11, 10, blend(palette.cold, palette.hot, n / 11))
    drawing.words.append(Words("0", x - 6, y, palette.quiet, "right"))
    drawing.words.append(Words(figure(most, chart.unit), x + 128, y, palette.quiet))
    drawing.height = y + 10
