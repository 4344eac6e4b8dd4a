"""The review's graph: the sides' chances stacked, with a cursor that keys or the mouse move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from boardgames.lab.review.analysis import Review
from boardgames.lab.review.words import Words
from boardgames.storage import resources
from boardgames.ui.controls.widgets import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square

_LEFT, _TOP, _RIGHT, _BOTTOM = 42, 30, 12, 24  # around the plot, for scales and numbers
_BADGE = 22
_TICK_ROOM = 34
_HATCH = 7
_NAME = theme.Style(13, theme.SEMIBOLD)

Outline = Sequence[tuple[float, float]]


def paint_number(canvas: Canvas, centre: tuple[float, float], number: int, lit: bool) -> None:
    fill, ink = (theme.FOCUS, theme.INK) if lit else (theme.HOVER, theme.TEXT)
    canvas.box(square(centre, _BADGE), fill, None if lit else theme.MUTED, radius=_BADGE / 2)
    canvas.label(str(number), centre, theme.CAPTION.tinted(ink))


@dataclass(eq=False)
class Graph(Control):
    review: Review
    words: Words
    cursor: int  # a point of the curve
    on_cursor: Callable[[int], object]
    on_open: Callable[[int], object]  # is given a step

    @property
    def plot(self) -> FRect:
        left, top, width, height = self.rect
        return FRect(left + _LEFT, top + _TOP, width - _LEFT - _RIGHT, height - _TOP - _BOTTOM)

    @property
    def _last(self) -> int:
        return len(self.review.curve) - 1

    def point_at(self, place: Vector2) -> int:
        if place.y < self.plot.top:
            for point, x in self._badges():
                if abs(place.x - x) <= _BADGE / 2:
                    return point
        share = (place.x - self.plot.left) / self.plot.width
        return min(self._last, max(0, round(share * self._last)))

    def press(self, point: Vector2 | None) -> None:
        self.on_open(self.review.first + (self.cursor if point is None else self.point_at(point)))

    def on_key(self, key: str) -> bool:
        goals = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": self._last}
        if key not in goals:
            return False
        self.on_cursor(min(self._last, max(0, goals[key])))
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        plot = self.plot
        source = resources.svg(plot.width, plot.height, "".join(self._shapes()))
        canvas.drawing(hash(source), lambda: source, plot)
        self._paint_scales(canvas)
        x = self._x(self.cursor)
        canvas.box(FRect(x - 1, plot.top, 2, plot.height), theme.FOCUS, radius=0)
        for number, (point, x) in enumerate(self._badges(), start=1):
            foot = self._x(point), plot.top
            canvas.line((x, plot.top - 8), foot, theme.MUTED, 1)
            paint_number(canvas, (x, plot.top - 18), number, point == self.cursor)
        self._paint_names(canvas)
        for turn in self.review.turns:
            point = turn.change.step - self.review.first
            chances = self.review.curve[point]
            level = sum(chances[: min(turn.side + 1, len(chances) - 1)])
            dot = square((self._x(point), plot.bottom - level * plot.height), 12)
            canvas.box(dot, theme.TEXT, theme.INK, radius=6, edge_width=2)

    def _x(self, point: int) -> float:
        return self.plot.left + self.plot.width * point / self._last

    def _badges(self) -> list[tuple[int, float]]:
        """Each turning point, and where its number stands once neighbours have made room."""
        points = [turn.change.step - self.review.first for turn in self.review.turns]
        places = [self._x(point) for point in points]
        for n in range(1, len(places)):
            places[n] = max(places[n], places[n - 1] + _BADGE + 2)
        limit = self.plot.right
        for n in reversed(range(len(places))):
            places[n] = min(places[n], limit)
            limit = places[n] - _BADGE - 2
        return list(zip(points, places, strict=True))

    def _outlines(self) -> list[Outline]:
        """The floor, and the top of each side's band, within the plot."""
        width, height = self.plot.size
        return [
            [
                (width * point / self._last, height * (1 - sum(chances[:sides])))
                for point, chances in enumerate(self.review.curve)
            ]
            for sides in range(len(self.words.evaluator.sides) + 1)
        ]

    def _shapes(self) -> Iterator[str]:
        (width, height), outlines = self.plot.size, self._outlines()
        sides = self.words.evaluator.sides
        yield f'<rect width="{width}" height="{height}" fill="{theme.BACKGROUND}"/>'
        for n, (side, (low, high)) in enumerate(zip(sides, pairwise(outlines), strict=True)):
            band, opacity = _path([*low, *reversed(high)]), 0.22 if n else 0.42
            yield f'<path d="{band}Z" fill="{side.colour}" fill-opacity="{opacity}"/>'
            if not side.role:
                yield _stroke(self._hatching(low, high), side.colour, 1.2, 0.65)
        for quarter in (1, 2, 3):
            rule = f"M0 {height * quarter / 4:.1f}H{width}"
            yield _stroke(rule, theme.TEXT, 1, 0.3 if quarter == 2 else 0.1)
        for point, _ in self._badges():
            rule = f"M{outlines[0][point][0]:.1f} 0V{height}"
            yield _stroke(rule, theme.TEXT, 1, 0.4, 'stroke-dasharray="3 4"')
        for n, outline in enumerate(outlines[1:-1]):
            yield _stroke(_path(outline), sides[-1 if n else 0].colour, 2.4, 1)

    def _hatching(self, low: Outline, high: Outline) -> str:
        """Upright strokes, since the rasteriser cannot clip a pattern to a band."""
        strokes = []
        for x in range(_HATCH // 2, int(self.plot.width), _HATCH):
            point, share = divmod(x / self.plot.width * self._last, 1)
            bottom, top = (
                edge[int(point)][1] * (1 - share) + edge[int(point) + 1][1] * share
                for edge in (low, high)
            )
            strokes.append(f"M{x} {bottom:.1f}V{top:.1f}")
        return "".join(strokes)

    def _paint_scales(self, canvas: Canvas) -> None:
        plot = self.plot
        for share in (0, 0.5, 1):
            middle = plot.bottom - share * plot.height
            place = FRect(self.rect.left, middle - 9, _LEFT - 6, 18)
            canvas.text(f"{share:.0%}", place, theme.SMALL, "right")
        starts: dict[int, int] = {}
        for point in range(self._last + 1):
            starts.setdefault(self.words.moment(self.review.first + point), point)
        first = self.words.when(self.review.first)
        width = canvas.text_width(first, theme.SMALL)
        canvas.text(first, FRect(plot.left, plot.bottom + 4, width + 2, 18), theme.SMALL)
        every = next((n for n in (1, 2, 5, 10) if len(starts) / n * _TICK_ROOM < plot.width), 50)
        taken = plot.left + width
        for moment, point in starts.items():
            if moment % every == 0 and (x := self._x(point)) >= taken + _TICK_ROOM / 2:
                canvas.label(str(moment), (x, plot.bottom + 13), theme.SMALL)
                taken = x + 4

    def _paint_names(self, canvas: Canvas) -> None:
        """The outer bands are named where they lie; the legend has them all."""
        plot, sides = self.plot, self.words.evaluator.sides
        for side, y in ((sides[0], plot.bottom - 28), (sides[-1], plot.top + 6)):
            tag = FRect(plot.left + 6, y, canvas.text_width(side.title, _NAME) + 16, 22)
            canvas.box(tag, theme.BACKGROUND, radius=6, opacity=0.75)
            canvas.text(side.title, tag, _NAME, "centre")


def _path(outline: Outline) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in outline)


def _stroke(path: str, colour: str, width: float, opacity: float, more: str = "") -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" stroke-linejoin="round" {more}/>'
    )
