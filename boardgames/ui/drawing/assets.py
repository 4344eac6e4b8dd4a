"""SVG as pygame draws it, and the cache of everything rasterised."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable

import pygame

_DRAWN_ONCE_FROM = 500_000  # pixels: a backdrop, which a second copy would not pay for


def svg_path(points: Iterable[pygame.Vector2]) -> str:
    return "M" + "L".join(f"{point.x:.1f} {point.y:.1f}" for point in points)


def rasterise(source: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG as large as fits in `size`, in the pixel format that blits fastest."""
    drawn = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    if size[0] * size[1] > _DRAWN_ONCE_FROM:
        return drawn
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


class SurfaceCache:
    """Keeps the most recently used surfaces, up to a budget of pixels."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._used = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._used += surface.width * surface.height
        while self._used > self._budget and len(self._surfaces) > 1:
            _, oldest = self._surfaces.popitem(last=False)
            self._used -= oldest.width * oldest.height
        return surface
