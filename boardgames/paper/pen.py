"""Drawing on a page: shapes, text, sprites and photographs."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from fpdf.drawing_primitives import Transform

from boardgames.paper import typeset
from boardgames.paper.document import Document
from boardgames.paper.geometry import Box, Point, around, bounds
from boardgames.paper.ink import BLACK, BODY, POINT, Line, Style
from boardgames.storage.formats import photos
from boardgames.storage.resources import TINT, sprite_source

Align = Literal["left", "centre", "right"]
Anchor = Literal["top", "middle", "bottom"]

_SHARES = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_CAPITALS = 0.727  # the height of Inter's capitals, in ems
_PLAIN = Line()


@lru_cache(maxsize=16)
def _as_jpeg(data: bytes) -> tuple[bytes, int, int] | None:
    """With its width and height. Encoded afresh, so the PDF holds nothing of a file but pixels."""
    image = photos.decode(data)
    if image is None:
        return None
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=92)
    return jpeg.getvalue(), image.width, image.height


class Pen:
    """Colours are `#rrggbb`. A shape is filled if it has a `fill`, and outlined with a `line`."""

    def __init__(self, document: Document) -> None:
        self._pdf = document
        self._window: Box | None = None  # what lies outside is clipped, and so left out

    def line(self, points: Sequence[Point], line: Line = _PLAIN) -> None:
        if self._shows(bounds(points), line):
            self._pdf.polyline(points, style=self._load(None, line))

    def polygon(
        self, points: Sequence[Point], fill: str | None = None, line: Line | None = None
    ) -> None:
        if self._shows(bounds(points), line):
            self._pdf.polygon(points, style=self._load(fill, line))

    def circle(
        self, centre: Point, radius: float, fill: str | None = None, line: Line | None = None
    ) -> None:
        if self._shows(around(centre, 2 * radius), line):
            self._pdf.circle(*centre, radius, style=self._load(fill, line))

    def box(
        self, box: Box, fill: str | None = None, line: Line | None = None, radius: float = 0
    ) -> None:
        if self._shows(box, line):
            style = self._load(fill, line)
            self._pdf.rect(*box, style, round_corners=bool(radius), corner_radius=radius)

    def label(self, text: str, at: Point, style: Style = BODY, align: Align = "centre") -> None:
        """One line at its full size, with the middle of its capitals level with `at`."""
        width, em = typeset.width(text, style), style.size * POINT
        x, y = at[0] - width * _SHARES[align], at[1] + em * _CAPITALS / 2
        if width and self._shows(Box(x, at[1] - em, width, 2 * em)):
            for run, advance in typeset.runs(text, style):
                if run.font.stem == style.font:
                    self._pdf.set_font(style.font, size=style.size)
                    self._pdf.set_text_color(style.colour)
                    self._pdf.text(x, y, run.text)
                else:
                    self._pdf.borrowed_text(x, y, run, style)
                x += advance

    def text(
        self,
        text: str,
        box: Box,
        style: Style = BODY,
        align: Align = "left",
        anchor: Anchor = "middle",
    ) -> float:
        """Wrap the text in the box, in smaller type if need be. Returns the height used."""
        style, lines = typeset.fit(text, style, round(box.width, 4), round(box.height, 4))
        height = len(lines) * style.line_height
        x, top = box.at(_SHARES[align], 0)[0], box.y + (box.height - height) * _SHARES[anchor]
        for index, line in enumerate(lines):
            self.label(line, (x, top + (index + 0.5) * style.line_height), style, align)
        return height

    def sprite(self, name: str, box: Box, tint: str = BLACK) -> None:
        """A file of `sprites/`, such as `emblems/sword`, as large as fits in the box."""
        self.drawing(sprite_source(name).replace(TINT, tint), box)

    def drawing(self, source: str, box: Box) -> None:
        """Our own SVG, never a user's, as large as its `viewBox` fits. Gradients print flat."""
        width, height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+?)"', source)[0])
        scale = min(box.width / width, box.height / height)
        place = around(box.centre, width * scale, height * scale)
        if self._shows(place):
            with self.clipped(place), self.moved((place.x, place.y), scale):
                self._pdf.set_dash_pattern()
                self._pdf.draw_svg(source)

    def photo(self, data: bytes, box: Box) -> bool:
        """Fill the box with the middle of a user's picture. False if it cannot be decoded."""
        found = _as_jpeg(data)
        if found is None:
            return False
        jpeg, width, height = found
        scale = max(box.width / width, box.height / height)
        with self.clipped(box):
            self._pdf.image(jpeg, *around(box.centre, width * scale, height * scale))
        return True

    @contextmanager
    def moved(self, origin: Point, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Draw with (0, 0) at `origin`, scaled, and turned clockwise about it."""
        transform = Transform.scaling(scale).rotate_d(degrees).translate(*origin)
        outer = self._window
        if outer:
            back = transform.inverse()
            self._window = bounds(
                (x * back.a + y * back.c + back.e, x * back.b + y * back.d + back.f)
                for x, y in outer.corners
            )
        with self._pdf.transform(transform):
            yield
        self._window = outer

    @contextmanager
    def turned(self, box: Box, degrees: float) -> Iterator[Box]:
        """Turn clockwise about the box's centre. Gives the box to draw in, which a quarter turn
        makes as wide as this one is high."""
        width, height = (box.height, box.width) if degrees % 180 == 90 else (box.width, box.height)
        with self.moved(box.centre, degrees=degrees):
            yield around((0, 0), width, height)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        outer, self._window = self._window, box
        with self._pdf.local_context(), self._pdf.rect_clip(*box):
            yield
        self._window = outer

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What is drawn here, such as a deck's title, is no reason to print a thing again."""
        yield

    def _shows(self, box: Box, line: Line | None = None) -> bool:
        return self._window is None or self._window.meets(box.inset(-line.width if line else 0))

    def _load(self, fill: str | None, line: Line | None) -> str:
        """Take up these inks, and name the way of painting with them."""
        if fill:
            self._pdf.set_fill_color(fill)
        if line or not fill:
            line = line or _PLAIN
            self._pdf.set_draw_color(line.colour)
            self._pdf.set_line_width(line.width)
            self._pdf.set_dash_pattern(*line.dash)
        return ("D" if line else "") + ("F" if fill else "")


Painter = Callable[[Pen, Box], object]
"""Draws one thing in a box: a page, a card, a counter, a face of a die."""
