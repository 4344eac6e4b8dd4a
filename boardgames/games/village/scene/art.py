"""The look of Hearts and Minds: a paper field map with roads, ridges and villages."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sin, tau
from random import Random

from pygame import FRect, Vector2

from boardgames.games.village.scene.chart import Chart
from boardgames.games.village.terrain import LINKS, ROADS, VILLAGES, other_village, title
from boardgames.ui import assets, theme
from boardgames.ui.assets import svg_path
from boardgames.ui.canvas import Canvas
from boardgames.ui.cards import CardFace
from boardgames.ui.layout import inset
from boardgames.ui.theme import Style

PAPER, PAPER_LIGHT, INK = "#e9dfc4", "#f7f1de", "#3d3322"
SIDE_INKS = ("#2563b0", "#b3312c")  # on paper
SIDE_LIGHTS = ("#7db7ff", "#ff8a80")  # on the dark frame
GREEN_INK = "#2f6f3e"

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


def site_card(site: str) -> CardFace:
    text = f"The Bank is then in {title(other_village(site))}."
    return CardFace(title(site), "Bomb Maker", text, f"village/site-{site}", SIDE_INKS[1])


def paint_map(canvas: Canvas, chart: Chart, names: bool = True) -> None:
    """Everything that never changes."""
    canvas.fill("#12151c")
    sheet, unit = chart.sheet, chart.unit
    canvas.box(sheet, PAPER, radius=6)
    with canvas.clipped(inset(sheet, 5)):
        size = canvas.area.size
        body = "".join((*_relief(chart), *_roads(chart)))
        canvas.drawing("map", lambda: assets.svg(*size, body), canvas.area)
    canvas.box(inset(sheet, 4), None, INK, radius=3)
    for sprite, spots, side in (("hill", _HILLS, 52), ("tree", _TREES, 26)):
        for spot in spots:
            canvas.sprite(f"village/{sprite}", chart.at(*spot), side * unit)
    canvas.sprite("village/compass", chart.at(0.95, 0.12), 64 * unit)
    for village in VILLAGES:
        canvas.sprite("village/village", chart.points[village] - Vector2(0, 54 * unit), 92 * unit)
    for place in ("base", "border"):
        canvas.sprite(f"village/{place}", chart.points[place] + Vector2(-92, 2) * unit, 56 * unit)
    if names:
        for place, point in chart.points.items():
            tag(
                canvas,
                chart,
                title(place),
                point + Vector2(0, chart.counter / 2 + 9),
                INK,
                PAPER_LIGHT,
            )


def _line(path: str, colour: str, width: float, extra: str = "") -> str:
    style = f'stroke="{colour}" stroke-width="{width:.1f}" stroke-linecap="round" {extra}'
    return f'<path d="{path}" fill="none" stroke-linejoin="round" {style}/>'


def _relief(chart: Chart) -> Iterator[str]:
    """Contours, fields, a river and the survey grid."""
    rng, unit, sheet = Random(4), chart.unit, chart.sheet
    for x, y, reach in ((0.31, 0.13, 150), (0.73, 0.13, 170), (0.93, 0.8, 120), (0.02, 0.1, 80)):
        phases = [rng.uniform(0, tau) for _ in range(3)]
        for level in range(5, 0, -1):
            ring = []
            for degrees in range(0, 360, 6):
                wobble = sum(sin((n + 2) * degrees * tau / 360 + p) for n, p in enumerate(phases))
                ray = Vector2(reach * unit * level / 5 * (1 + 0.07 * wobble), 0).rotate(degrees)
                ring.append(chart.at(x, y) + Vector2(ray.x, ray.y * 0.5))
            yield f'<path d="{svg_path(ring)}Z" fill="#c9a66b" opacity="0.11"/>'
            yield _line(f"{svg_path(ring)}Z", "#c8b283", 1)
    for village in VILLAGES:
        centre = chart.points[village]
        shape = f'cx="{centre.x}" cy="{centre.y}" rx="{104 * unit}" ry="{112 * unit}"'
        yield f'<ellipse {shape} fill="#a9bd7e" opacity="0.3"/>'
    river = [chart.at(n / 100 - 0.01, 0.6 + n / 88 + 0.022 * sin(n / 2.6)) for n in range(42)]
    yield _line(svg_path(river), "#8fb4c4", 12 * unit) + _line(svg_path(river), "#b9d6de", 8 * unit)
    for left in range(int(sheet.left), int(sheet.right), round(78 * unit)):
        yield _line(f"M{left} {sheet.top}V{sheet.bottom}", INK, 1, 'opacity="0.07"')
    for top in range(int(sheet.top), int(sheet.bottom), round(78 * unit)):
        yield _line(f"M{sheet.left} {top}H{sheet.right}", INK, 1, 'opacity="0.07"')


def _roads(chart: Chart) -> Iterator[str]:
    points, unit = chart.points, chart.unit
    links = "".join(svg_path((points[a], points[b])) for a in LINKS for b in LINKS[a] if a < b)
    yield _line(links, "#7a6744", 9 * unit) + _line(links, "#f3e3b3", 6 * unit)
    for place, point in points.items():
        radius = (11 if place in ROADS else 17) * unit
        ring = f'fill="{PAPER_LIGHT}" stroke="#7a6744" stroke-width="{2.5 * unit:.1f}"'
        yield f'<circle cx="{point.x:.1f}" cy="{point.y:.1f}" r="{radius:.1f}" {ring}/>'


def tag(canvas: Canvas, chart: Chart, text: str, centre: Vector2, ink: str, fill: str) -> None:
    """A few words on a small plaque, kept on the sheet."""
    style = Style(max(10, round(12 * chart.unit)), theme.SEMIBOLD, ink)
    rect = FRect(0, 0, canvas.text_width(text, style) + 10, style.size + 5)
    rect.center = centre
    rect.clamp_ip(chart.sheet)
    canvas.box(rect, fill, radius=4)
    canvas.text(text, rect, style, "centre")


def paint_counter(
    canvas: Canvas, piece: str, centre: Vector2, size: float, loaded: bool, opacity: float = 1
) -> None:
    canvas.sprite("shadow", centre + Vector2(1, 2), size * 1.2, opacity=0.6 * opacity)
    canvas.sprite(f"village/{piece}", centre, size, opacity=opacity)
    if loaded:
        canvas.sprite(
            "village/load", centre + Vector2(0.34, -0.36) * size, size * 0.52, opacity=opacity
        )


def paint_arrow(canvas: Canvas, points: Sequence[Vector2], colour: str, width: float) -> None:
    """Solid for this turn's move, and dashed for the rest of a route."""
    for leg, (start, end) in enumerate(pairwise(points)):
        dashes = 1 if leg == 0 else max(2, round(start.distance_to(end) / 16))
        for dash in range(dashes):
            share = 1 if leg == 0 else 0.55
            canvas.line(
                start.lerp(end, dash / dashes),
                start.lerp(end, (dash + share) / dashes),
                colour,
                width,
            )
        heading = (end - start).normalize() * width * 3
        tip = start.lerp(end, 0.62)
        for side in (-150, 150):
            canvas.line(tip, tip + heading.rotate(side) * 1.3, colour, width)


def paint_meter(canvas: Canvas, bar: FRect, share: float, mark: float, colour: str) -> None:
    """A bar on paper, with a tick where the game is decided."""
    canvas.box(bar, PAPER_LIGHT, INK, radius=3)
    filled = inset(bar, 2)
    filled.width *= share
    canvas.box(filled, colour, radius=2)
    canvas.box(
        FRect(bar.left + 2 + (bar.width - 4) * mark - 1, bar.top - 3, 2, bar.height + 6),
        "#000000",
        radius=0,
    )
