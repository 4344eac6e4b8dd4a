"""The field map of screen and paper: where things lie, and its ground and roads as SVG."""

from collections.abc import Iterable, Iterator, Mapping
from math import cos, radians, sin, tau
from random import Random

from boardgames.games.village.rules.land import Land

Spot = tuple[float, float]

PAPER, PAPER_LIGHT, INK, ROAD_INK = "#e9dfc4", "#f7f1de", "#3d3322", "#7a6744"
SIDE_INKS = ("#2563b0", "#b3312c")

# In fractions of the sheet.
_HILLS = (
    (0.3, 0.12),
    (0.355, 0.17),
    (0.66, 0.15),
    (0.72, 0.1),
    (0.79, 0.19),
    (0.93, 0.7),
    (0.9, 0.88),
)
_TREES = (
    (0.33, 0.36),
    (0.66, 0.37),
    (0.7, 0.49),
    (0.3, 0.5),
    (0.36, 0.76),
    (0.64, 0.75),
    (0.05, 0.72),
    (0.27, 0.93),
)
SCENERY = (
    *(("village/hill", spot, 52) for spot in _HILLS),
    *(("village/tree", spot, 26) for spot in _TREES),
    ("village/compass", (0.95, 0.12), 64),
)


def scenery(land: Land) -> Iterator[tuple[str, Spot, int]]:
    """What is not in the way of a place."""
    for sprite, (x, y), size in SCENERY:
        if all(
            abs(x - across) > 0.09 or abs(y - down) > 0.09 for across, down in land.spots.values()
        ):
            yield sprite, (x, y), size


def _path(points: Iterable[Spot]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _line(path: str, colour: str, width: float, extra: str = "") -> str:
    style = f'stroke="{colour}" stroke-width="{width:.1f}" stroke-linecap="round" {extra}'
    return f'<path d="{path}" fill="none" stroke-linejoin="round" {style}/>'


def relief(
    land: Land, corner: Spot, size: Spot, points: Mapping[str, Spot], unit: float
) -> Iterator[str]:
    """Contours, fields, a river and the survey grid. They reach beyond the sheet."""
    rng, (left, top), (width, height) = Random(4), corner, size

    def at(x: float, y: float, across: float = 0, down: float = 0) -> Spot:
        return left + x * width + across, top + y * height + down

    for x, y, reach in ((0.31, 0.13, 150), (0.73, 0.13, 170), (0.93, 0.8, 120), (0.02, 0.1, 80)):
        phases = [rng.uniform(0, tau) for _ in range(3)]
        for level in range(5, 0, -1):
            ring = []
            for angle in map(radians, range(0, 360, 6)):
                wobble = sum(sin((n + 2) * angle + phase) for n, phase in enumerate(phases))
                ray = reach * unit * level / 5 * (1 + 0.07 * wobble)
                ring.append(at(x, y, ray * cos(angle), ray * sin(angle) / 2))
            yield f'<path d="{_path(ring)}Z" fill="#c9a66b" opacity="0.11"/>'
            yield _line(f"{_path(ring)}Z", "#c8b283", 1)
    for x, y in (points[village] for village in land.villages):
        shape = f'cx="{x}" cy="{y}" rx="{104 * unit}" ry="{112 * unit}"'
        yield f'<ellipse {shape} fill="#a9bd7e" opacity="0.3"/>'
    river = _path(at(n / 100 - 0.01, 0.6 + n / 88 + 0.022 * sin(n / 2.6)) for n in range(42))
    yield _line(river, "#8fb4c4", 12 * unit) + _line(river, "#b9d6de", 8 * unit)
    for x in range(int(left), int(left + width), round(78 * unit)):
        yield _line(f"M{x} {top}V{top + height}", INK, 1, 'opacity="0.07"')
    for y in range(int(top), int(top + height), round(78 * unit)):
        yield _line(f"M{left} {y}H{left + width}", INK, 1, 'opacity="0.07"')


def roads(land: Land, points: Mapping[str, Spot], unit: float) -> str:
    links = "".join(
        _path((points[a], points[b])) for a in land.links for b in land.links[a] if a < b
    )
    return _line(links, ROAD_INK, 9 * unit) + _line(links, "#f3e3b3", 6 * unit)
