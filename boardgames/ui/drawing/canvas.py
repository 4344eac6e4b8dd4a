"""Drawing in units. The canvas holds the one transform that drawing and clicks share."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from boardgames.core.language import said
from boardgames.core.text import clean
from boardgames.storage import resources
from boardgames.storage.formats import photos
from boardgames.ui.drawing import assets, theme, typeset
from boardgames.ui.drawing.theme import Style
from boardgames.ui.drawing.typeface import Typeface, typeface

Align = Literal["left", "centre", "right"]

_CACHED_SCREENS = 2
_SMALLEST_CACHE = 3_000_000  # pixels
_VEIL_STRIP = 32  # pixels
_SMALL_BOX = 16_000  # pixels; up to here, blending a stored box is quicker than painting it


class Canvas:
    def __init__(self, surface: Surface, scale: float, parent: "Canvas | None" = None) -> None:
        self.surface = surface
        self.scale = scale
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.cut_texts: set[str] = parent.cut_texts if parent else set()  # what did not fit
        budget = max(_SMALLEST_CACHE, _CACHED_SCREENS * surface.width * surface.height)
        self._cache: assets.SurfaceCache = parent._cache if parent else assets.SurfaceCache(budget)

    def zoomed(self, factor: float) -> "Canvas":
        """The same surface, with units of another size."""
        return Canvas(self.surface, self.scale * factor, parent=self)

    def to_units(self, pixel: Point) -> Vector2:
        return Vector2(pixel) / self.scale

    def to_pixels(self, rect: FRect) -> Rect:
        scale, (x, y, width, height) = self.scale, rect
        left, top = round(x * scale), round(y * scale)
        across, down = round((x + width) * scale) - left, round((y + height) * scale) - top
        return Rect(left, top, across if across > 0 else 0, down if down > 0 else 0)

    @property
    def visible(self) -> FRect:
        """What drawing can reach at the moment."""
        return FRect(*(side / self.scale for side in self.surface.get_clip()))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.to_pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def layer(self, key: Hashable, rect: FRect, paint: Callable[["Canvas"], None]) -> None:
        """Draw an opaque picture that is painted only once, on a canvas of its own."""
        place = self.to_pixels(rect)

        def make() -> Surface:
            canvas = Canvas(Surface(place.size, 0, self.surface), self.scale)
            paint(canvas)
            return canvas.surface

        self.surface.blit(self._cache.get((key, place.size), make), place)

    def stamp(
        self,
        key: Hashable,
        centre: Point,
        size: Point,
        paint: Callable[["Canvas"], None],
        opacity: float = 1,
        shown: Point | None = None,
        angle: float = 0,
    ) -> None:
        """Like `layer`, for a small see-through picture that is made of several parts.

        A picture in motion can be `shown` at another size, without being painted again.
        """
        pixels = round(size[0] * self.scale), round(size[1] * self.scale)

        def make() -> Surface:
            canvas = Canvas(Surface(pixels, pygame.SRCALPHA), self.scale, parent=self)
            paint(canvas)
            return pygame.transform.rotozoom(canvas.surface, angle, 1) if angle else canvas.surface

        image = self._cache.get((key, pixels, angle), make)
        if shown and Vector2(shown) != Vector2(size):
            image = pygame.transform.smoothscale(image, Vector2(shown) * self.scale)
        self._blit_centred(image, centre, opacity)

    def fill(self, colour: str) -> None:
        self.surface.fill(colour)

    def veil(self, opacity: float) -> None:
        """Darken everything drawn so far."""
        # In strips: one as large as the window would push the backdrop out of the cache.
        size = self.surface.width, _VEIL_STRIP
        shade = self._cache.get(("veil", size), lambda: _plain(size, theme.BACKGROUND))
        for top in range(0, self.surface.height, _VEIL_STRIP):
            self._blit(shade, (0, top), opacity)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        edge: str | None = None,
        *,
        radius: float = theme.RADIUS,
        edge_width: float = 1,
        opacity: float = 1,
    ) -> None:
        place = self.to_pixels(rect)
        size = width, height = place.size
        if not (width and height):
            return

        def paint(target: Surface, place: Rect) -> Surface:
            corner = min(round(radius * self.scale), min(size) // 2)
            look = fill, edge, corner, max(1, round(edge_width * self.scale)) if edge else 0
            _paint_box(target, place, self._cache.get(look, lambda: _corners(*look)), *look)
            return target

        if opacity >= 1 and width * height > _SMALL_BOX:
            paint(self.surface, place)
            return
        key = fill, edge, radius, edge_width, size, self.scale
        box = self._cache.get(
            key, lambda: paint(Surface(size, pygame.SRCALPHA), Rect((0, 0), size))
        )
        self._blit(box, place.topleft, opacity)

    def rounded_off(self, rect: FRect, radius: float, outside: str) -> None:
        """Paint over the corners of a picture that was drawn square."""
        size = round(radius * self.scale)
        frame = "M0 0H2V2H0Z M1 0A1 1 0 0 0 1 2A1 1 0 0 0 1 0Z"
        source = resources.svg(2, 2, f'<path d="{frame}" fill="{outside}" fill-rule="evenodd"/>')
        corners = self._cache.get((source, size), lambda: assets.rasterise(source, (2 * size,) * 2))
        _blit_corners(self.surface, self.to_pixels(rect), corners, size)

    def sprite(
        self, name: str, centre: Point, size: float, tint: str = theme.TEXT, opacity: float = 1
    ) -> None:
        """Draw a file from `sprites/` to fit a square of side `size`."""
        self._centred(
            (name, tint),
            lambda: resources.sprite_source(name).replace(resources.TINT, tint),
            centre,
            (size, size),
            opacity,
        )

    def drawing(
        self, key: Hashable, source: Callable[[], str], rect: FRect, opacity: float = 1
    ) -> None:
        """Draw computed SVG to fit `rect`. `source` is called only when `key` is not cached."""
        self._centred(key, source, rect.center, rect.size, opacity)

    def photo(self, stored: bytes, rect: FRect) -> None:
        """Fill `rect` with the middle of a user's picture."""
        place = self.to_pixels(rect)

        def make() -> Surface:
            image = photos.decode(stored)
            if image is None:
                return _plain(place.size, theme.BACKGROUND)
            whole = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
            middle = place.fit(whole.get_rect()).clip(whole.get_rect())
            return pygame.transform.smoothscale(whole.subsurface(middle), place.size)

        if min(place.size) > 0:
            self.surface.blit(self._cache.get((stored, place.size), make), place)

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        pixels = max(1, round(width * self.scale))
        ends = Vector2(start) * self.scale, Vector2(end) * self.scale
        pygame.draw.aaline(self.surface, colour, *ends, pixels)

    def font(self, style: Style) -> Typeface:
        return typeface(style.font, round(style.size * self.scale) or 1)

    def text_width(self, text: str, style: Style) -> float:
        return (typeset.width(said(text), self.font(style)) + 2) / self.scale

    def fitted(self, text: str, width: float, style: Style) -> Style:
        """`style`, up to a quarter smaller if `text` would otherwise be cut."""
        for share in (1, 0.92, 0.84):
            smaller = style._replace(size=style.size * share)
            if self.text_width(text, smaller) <= width:
                return smaller
        return style._replace(size=style.size * 0.75)

    def shortened(self, text: str, width: float, style: Style) -> str:
        """For a line whose end may be left out on purpose."""
        return typeset.shortened(said(text), self.font(style), int(width * self.scale) - 2)

    def text(
        self, text: str, rect: FRect, style: Style, align: Align = "left", opacity: float = 1
    ) -> None:
        """One line, centred on the height of `rect`, and a little smaller if it then fits."""
        text, place = said(text), self.to_pixels(rect)
        fonts = (self.font(each) for each in _squeezed(style))
        fitting = (each for each in fonts if typeset.width(text, each) <= place.width)
        font = next(fitting, None) or self.font(style)
        line = typeset.shortened(text, font, place.width)
        if line.endswith(typeset.ELLIPSIS) and line != text:
            self.cut_texts.add(text)
        render = partial(font.render, line, style.colour)
        image = self._cache.get((line, font, style.colour), render)
        spare = place.width - image.width
        left = place.left + (0 if align == "left" else spare if align == "right" else spare // 2)
        self._blit(image, (left, round(rect.centery * self.scale - image.height / 2)), opacity)

    def label(self, text: str, centre: Point, style: Style, opacity: float = 1) -> None:
        """A few characters centred on a point."""
        text = said(text)
        image = self._cache.get(
            (text, style, self.scale), lambda: self.font(style).render(clean(text), style.colour)
        )
        self._blit_centred(image, centre, opacity)

    def lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return typeset.wrapped(said(text), self.font(style), int(width * self.scale) - 1)

    def paragraph_height(self, text: str, width: float, style: Style) -> float:
        return len(self.lines(text, width, style)) * style.line_height

    def paragraph(self, text: str, rect: FRect, style: Style, align: Align = "left") -> None:
        """Wrapped text from the top of `rect`. What fits in no smaller type ends in an ellipsis."""
        for smaller in _squeezed(style):
            lines = self.lines(text, rect.width, smaller)
            room = max(1, int((rect.height + 1) // smaller.line_height))
            if len(lines) <= room:
                break
        style = smaller
        if len(lines) > room:
            self.cut_texts.add(said(text))
            lines = (*lines[: room - 1], f"{lines[room - 1]} {typeset.ELLIPSIS}")
        for number, line in enumerate(lines):
            top = rect.top + number * style.line_height
            self.text(line, FRect(rect.left, top, rect.width, style.line_height), style, align)

    def _centred(
        self, key: Hashable, source: Callable[[], str], centre: Point, size: Point, opacity: float
    ) -> None:
        pixels = round(size[0] * self.scale), round(size[1] * self.scale)
        if min(pixels) < 2 or opacity <= 0:
            return
        image = self._cache.get((key, pixels), lambda: assets.rasterise(source(), pixels))
        self._blit_centred(image, centre, opacity)

    def _blit_centred(self, image: Surface, centre: Point, opacity: float) -> None:
        left = round(centre[0] * self.scale - image.width / 2)
        self._blit(image, (left, round(centre[1] * self.scale - image.height / 2)), opacity)

    def _blit(self, image: Surface, corner: tuple[int, int], opacity: float) -> None:
        image.set_alpha(255 if opacity >= 1 else max(0, round(255 * opacity)))
        self.surface.blit(image, corner)


_colour = lru_cache(maxsize=256)(pygame.Color)


def square(centre: Point, side: float) -> FRect:
    return FRect(centre[0] - side / 2, centre[1] - side / 2, side, side)


def _squeezed(style: Style) -> Iterator[Style]:
    """A translation is often longer than the English that its place was made for."""
    yield style
    yield from (style._replace(size=style.size * share) for share in (0.92, 0.85))


def _plain(size: tuple[int, int], colour: str) -> Surface:
    surface = Surface(size)
    surface.fill(colour)
    return surface


def _corners(fill: str | None, edge: str | None, radius: int, edge_width: int) -> Surface:
    """A disc whose quarters are the corners of a box."""
    if not radius:
        return Surface((0, 0))
    outline = f'stroke="{edge}" stroke-width="{edge_width}"' if edge else ""
    place = f'cx="{radius}" cy="{radius}" r="{radius - edge_width / 2}"'
    disc = f'<circle {place} {outline} fill="{fill or "none"}"/>'
    return assets.rasterise(resources.svg(2 * radius, 2 * radius, disc), (2 * radius, 2 * radius))


def _paint_box(
    target: Surface,
    place: Rect,
    corners: Surface,
    fill: str | None,
    edge: str | None,
    radius: int,
    edge_width: int,
) -> None:
    """Straight parts are filled and only the corners are blended, which is far quicker."""
    wide, tall = place.inflate(0, -2 * radius), place.inflate(-2 * radius, 0)
    parts = []
    if fill:
        caps = (Rect(tall.left, top, tall.width, radius) for top in (tall.top, wide.bottom))
        parts += [(fill, part) for part in (wide, *caps)]
    if edge:
        for top in (tall.top, tall.bottom - edge_width):
            parts.append((edge, Rect(tall.left, top, tall.width, edge_width)))
        for left in (wide.left, wide.right - edge_width):
            parts.append((edge, Rect(left, wide.top, edge_width, wide.height)))
    clip = target.get_clip()
    for colour, part in parts:
        target.fill(_colour(colour), part.clip(clip))  # `fill` misplaces negative corners
    _blit_corners(target, place, corners, radius)


def _blit_corners(target: Surface, place: Rect, corners: Surface, size: int) -> None:
    for across, left in enumerate((place.left, place.right - size)):
        for down, top in enumerate((place.top, place.bottom - size)):
            target.blit(corners, (left, top), (across * size, down * size, size, size))
