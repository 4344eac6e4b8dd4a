"""How far each change moves a share from where it stands."""

from boardgames.core.language import tr
from boardgames.core.text import labelled
from boardgames.lab.reports.drawing import Drawing, Palette, Words, fitted, text_width
from boardgames.lab.reports.figures import Shifts, in_points

_HEAD, _ROW = 22, 27
_ROOMY = 820  # from this width a row has its figures beside its bar, and otherwise above it
_LEAST_SPAN = 0.2
_BOLD = 1.1  # times as wide


def draw_shifts(drawing: Drawing, chart: Shifts, palette: Palette) -> None:
    words, roomy = drawing.words, drawing.width >= _ROOMY
    figures = [in_points(row.gap) for row in chart.rows]
    notes = text_width(*(row.note for row in chart.rows)) + 12
    left, right = 0.0, drawing.width
    if roomy:
        longest = text_width(*(row.label for row in chart.rows))
        left = min(drawing.width * 0.32, _BOLD * longest + 12)
        right -= notes + text_width(*figures) + 8
    ends = [chart.start, chart.even, *(chart.start + end for row in chart.rows for end in row.gap)]
    margin = max(0.02, (_LEAST_SPAN - max(ends) + min(ends)) / 2)
    least, most = max(0.0, min(ends) - margin), min(1.0, max(ends) + margin)

    def x_of(share: float) -> float:
        return left + (right - left) * (min(most, max(least, share)) - least) / (most - least)

    y, start, even = float(_HEAD), x_of(chart.start), x_of(chart.even)
    for row, text in zip(chart.rows, figures, strict=True):
        ink, line = palette.text if row.clear else palette.quiet, y + _ROW / 2
        note = row.note if roomy else labelled(text, row.note)
        room = (left if roomy else drawing.width - text_width(note)) - 8
        words.append(Words(fitted(row.label, room / _BOLD), 0, line, ink, bold=row.clear))
        words.append(Words(note, drawing.width, line, ink, "right", row.clear))
        if roomy:
            words.append(Words(text, right + 12, line, ink))
        else:
            y += _ROW - 6
        middle = y + _ROW / 2
        value, low, high = (x_of(chart.start + end) for end in row.gap)
        drawing.box(left, y + 4, right - left, _ROW - 8, palette.grid)
        colour = palette.series[row.gap.value > 0]
        if row.clear:
            drawing.box(start, y + 4, value - start, _ROW - 8, colour)
        drawing.line([(even, y + 2), (even, y + _ROW - 2)], palette.mark, 1.5, "3 4")
        drawing.line([(start, y + 1), (start, y + _ROW - 1)], palette.text, 1.5)
        drawing.line([(low, middle), (high, middle)], ink, 1.5)
        drawing.dot((value, middle), 4, ink)
        y += _ROW
    _name_lines(drawing, chart, palette, start, even)
    drawing.height = y


def _name_lines(
    drawing: Drawing, chart: Shifts, palette: Palette, start: float, even: float
) -> None:
    """Over their lines, but side by side where those are close, and within the picture."""
    names = [
        (start, tr("now {share:.0%}", share=chart.start), palette.text),
        (even, tr("even {share:.0%}", share=chart.even), palette.mark),
    ]
    (first, *_), (second, *_) = names = sorted(names)
    half = _BOLD * text_width(*(text for _, text, _ in names)) / 2 + 2
    middle = min(drawing.width - 2 * half, max(2 * half, (first + second) / 2))
    places = (
        max(half, min(first, middle - half)),
        min(drawing.width - half, max(second, middle + half)),
    )
    for x, (_, text, colour) in zip(places, names, strict=True):
        drawing.words.append(Words(text, x, _HEAD / 2, colour, "centre", True))
