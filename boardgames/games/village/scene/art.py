"""The look of Hearts and Minds: a paper field map with roads, ridges and villages."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from boardgames.core.language import said, tr
from boardgames.games.village.drawing import (
    INK,
    PAPER,
    PAPER_LIGHT,
    ROAD_INK,
    SIDE_INKS,
    relief,
    roads,
    scenery,
)
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.text.names import title
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.theme import Style

SIDE_LIGHTS = ("#7db7ff", "#ff8a80")  # on the dark frame
GREEN_INK = "#2f6f3e"


def site_card(land: Land, site: str) -> CardFace:
    text = tr("The Bank is then in {village}.", village=title(land.bank_of(site)))
    picture = f"village/site-{site}" if land.spots == STANDARD.land.spots else "village/village"
    return CardFace(said(title(site)), tr("Bomb Maker"), text, picture, SIDE_INKS[1])


def paint_map(canvas: Canvas, layout: Layout) -> None:
    """Everything that never changes."""
    canvas.fill("#12151c")
    sheet, unit = layout.sheet, layout.unit
    canvas.box(sheet, PAPER, radius=6)
    with canvas.clipped(inset(sheet, 5)):
        size = canvas.area.size
        points = {place: (point.x, point.y) for place, point in layout.points.items()}
        ground = relief(layout.land, sheet.topleft, sheet.size, points, unit)
        body = "".join((*ground, roads(layout.land, points, unit), *_stops(layout)))
        canvas.drawing("map", lambda: resources.svg(*size, body), canvas.area)
    canvas.box(inset(sheet, 4), None, INK, radius=3)
    for sprite, spot, side in scenery(layout.land):
        canvas.sprite(sprite, layout.at(*spot), side * unit)
    for place in (*layout.land.villages, "base", "border"):
        sprite, rect = (
            "village" if place in layout.land.villages else place,
            layout.buildings(place),
        )
        canvas.sprite(f"village/{sprite}", rect.center, rect.width)


def paint_names(canvas: Canvas, layout: Layout) -> None:
    """Apart from the map, so that they can lie over routes and trails."""
    for place, point in layout.points.items():
        below = point + Vector2(0, layout.counter / 2 + 9)
        tag(canvas, layout, title(place), below, PAPER_LIGHT, INK)


def paint_opening(canvas: Canvas, rect: FRect, land: Land, least_width: float = 700) -> None:
    """A map with all that is known to start on it. In a narrower place it is drawn shrunk."""

    def paint(layer: Canvas) -> None:
        layer = layer.zoomed(min(1, rect.width / max(1, least_width)))
        layout = Layout(layer.area.copy(), land)
        paint_map(layer, layout)
        paint_names(layer, layout)
        standing = [(road, "ied", False) for road in land.mined]
        standing += [(land.start_of(name), name, post.loaded) for name, post in land.posts.items()]
        for place in land.links:
            there = [each[1:] for each in standing if each[0] == place]
            for index, (sprite, loaded) in enumerate(there):
                paint_counter(
                    layer, sprite, layout.slot(place, index, len(there)), layout.counter, loaded
                )

    canvas.layer(("village opening", land, least_width), rect, paint)


def paint_backdrop(layout: Layout, canvas: Canvas, window: FRect) -> None:
    canvas.layer(
        ("village", layout.land, tuple(layout.sheet)), window, partial(paint_map, layout=layout)
    )


def _stops(layout: Layout) -> Iterator[str]:
    unit = layout.unit
    for place, point in layout.points.items():
        radius = (11 if place in layout.land.roads else 17) * unit
        ring = f'fill="{PAPER_LIGHT}" stroke="{ROAD_INK}" stroke-width="{2.5 * unit:.1f}"'
        yield f'<circle cx="{point.x:.1f}" cy="{point.y:.1f}" r="{radius:.1f}" {ring}/>'


def tag(
    canvas: Canvas,
    layout: Layout,
    text: str,
    centre: Vector2,
    fill: str = INK,
    ink: str = PAPER_LIGHT,
) -> None:
    """A few words on a small plaque, kept on the sheet."""
    style = Style(max(10, round(12 * layout.unit)), theme.SEMIBOLD, ink)
    rect = FRect(0, 0, canvas.text_width(text, style) + 10, style.size + 5)
    rect.center = centre
    rect.clamp_ip(layout.sheet)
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
        paint_leg(canvas, start, end, colour, width, solid=leg == 0)


def paint_leg(
    canvas: Canvas, start: Vector2, end: Vector2, colour: str, width: float, solid: bool
) -> None:
    dashes, share = (1, 1) if solid else (max(2, round(start.distance_to(end) / 18)), 0.55)
    for dash in range(dashes):
        ends = start.lerp(end, dash / dashes), start.lerp(end, (dash + share) / dashes)
        canvas.line(*ends, colour, width)
    heading, tip = (end - start).normalize() * width * 3, start.lerp(end, 0.7)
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
