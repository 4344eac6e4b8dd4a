"""The field map on paper, with a plate at each place for counters to stand on."""

from boardgames.games.village.drawing import (
    INK,
    PAPER_LIGHT,
    ROAD_INK,
    SCENERY,
    relief,
    roads,
)
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.text.names import title
from boardgames.paper import ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.pen import Pen
from boardgames.storage.resources import svg

LARGE, SMALL = 18.0, 13.0  # counters for the field map, and for the secret maps
_PIXELS = 3.2  # to a millimetre, since the survey is drawn in the screen's units


def paint_map(pen: Pen, box: Box, land: Land, counter: float) -> dict[str, Box]:
    """Returns the room on each plate, which is enough for three counters of this size."""
    field = box.inset(counter * 0.45, counter * 0.3)
    points = {place: field.at(*spot) for place, spot in land.spots.items()}
    pixels = {
        place: ((x - box.x) * _PIXELS, (y - box.y) * _PIXELS) for place, (x, y) in points.items()
    }
    size, unit = (round(box.width * _PIXELS), round(box.height * _PIXELS)), counter / LARGE
    pen.box(box, PAPER_LIGHT)
    ground = "".join(relief(land, (0, 0), size, pixels, unit))
    pen.drawing(svg(*size, ground + roads(land, pixels, unit * 1.5)), box)
    plates = {place: around(at, 3 * counter + 2, counter * 1.3 + 2) for place, at in points.items()}
    landmarks = []
    for place, (x, y) in points.items():
        if place in land.villages:
            outward = counter * (-0.4 if x < box.centre[0] else 0.4)
            landmarks.append(("village", around((x + outward, y - counter * 1.5), counter * 1.9)))
        elif place not in land.roads:
            landmarks.append((place, around((x - counter * 2.5, y + counter * 0.1), counter * 1.4)))
    taken = [*plates.values(), *(site for _, site in landmarks)]
    for sprite, spot, side in SCENERY:
        site = around(field.at(*spot), side * unit * 0.38)
        if not any(site.meets(other) for other in taken):
            pen.sprite(sprite, site)
    for sprite, site in landmarks:
        pen.sprite(f"village/{sprite}", site)
    rooms = {
        place: _paint_plate(pen, plate, place, place in land.roads)
        for place, plate in plates.items()
    }
    pen.box(box, line=ink.Line(INK, 0.7))
    return rooms


def _paint_plate(pen: Pen, plate: Box, place: str, road: bool) -> Box:
    """Roads, where IEDs may lie, have pale names. The other places have dark ones."""
    pen.box(plate, ink.WHITE)
    name, room = plate.cut_bottom(plate.height * 0.22)
    pen.box(name, "#f3e3b3" if road else INK)
    pen.box(plate, line=ink.Line(ROAD_INK if road else INK, 0.5))
    style = ink.HEADING.sized(name.height * 1.9).tinted(INK if road else ink.WHITE)
    pen.label(title(place), name.centre, style)
    return room


def paint_cover(pen: Pen, box: Box) -> None:
    """A game under way, with nothing hidden."""
    scene = {
        "ridge": ("smuggler",),
        "west": ("patrol", "maker"),
        "market": ("financier",),
        "east": ("bank",),
        "valley": ("uav", "digger"),
        "river": ("convoy", "load"),
        "quarry": ("ied",),
    }
    counter = min(SMALL, box.height / 12)
    rooms = paint_map(pen, box, STANDARD.land, counter)
    for place, sprites in scene.items():
        row = around(rooms[place].centre, counter * len(sprites), counter)
        for sprite, slot in zip(sprites, row.grid(len(sprites)), strict=True):
            pen.sprite(f"village/{sprite}", slot.inset(0.2))
