"""The battlefield: its surroundings, its ground and its scenery."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache, partial
from math import atan2, degrees, sqrt
from random import Random

from pygame import Color, FRect, Vector2

from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.scene.places import BANK, Floor, Look, place_for
from boardgames.games.infinite.scene.places import Place as Place
from boardgames.storage import resources
from boardgames.ui.drawing.assets import svg_path
from boardgames.ui.drawing.canvas import Canvas, square

CentreOf = Callable[[Cell], Vector2]

_RADIUS = 50  # of a cell in a tile's drawing, whose origin is the cell's centre
_VARIANTS = 3  # of each look's scenery


def place_of(options: InfiniteOptions) -> Place:
    return place_for(options.the_map, options.the_scenario)


def mixed(colour: str, other: str, share: float) -> str:
    return "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp(other, share))


def paint_backdrop(canvas: Canvas, window: FRect, place: Place) -> None:
    canvas.layer(("beyond", place.look), window, partial(paint_surroundings, look=place.look))


def paint_surroundings(canvas: Canvas, look: Look, size: float = 104) -> None:
    """The land far below the battlefield, with things `size` across."""
    canvas.fill(look.beyond)
    chance = Random(look.name)
    for row in range(int(canvas.area.height / size / 0.55) + 2):
        for column in range(int(canvas.area.width / size) + 2):
            shift = Vector2(chance.uniform(-0.22, 0.22) - row % 2 / 2, chance.uniform(-0.12, 0.12))
            variant = chance.choice((1, 1, 1, 1, 2, 2, 2, 3, 0, 0))
            if variant:
                centre = (Vector2(column + 0.3, row * 0.55) + shift) * size
                canvas.sprite(f"infinite/beyond/{look.name}-{variant}", centre, size)


def paint_ground(
    canvas: Canvas,
    centre_of: CentreOf,
    radius: float,
    scenery: Collection[Cell],
    place: Place,
    cells: tuple[Cell, ...] = board.CELLS,
    *,
    water: Collection[Cell] = (),
    bridges: Collection[Cell] = (),
) -> None:
    """Tile by tile, so that a new zoom costs a few small drawings and a pan none."""
    seen = canvas.visible.inflate(4 * radius, 4 * radius)
    centres = {cell: at for cell in cells if seen.collidepoint(at := centre_of(cell))}
    for cell, body, span in _tiles(
        frozenset(scenery), frozenset(water), frozenset(bridges), place, cells
    ):
        if cell in centres:
            rect = square(centres[cell], span * radius / _RADIUS)
            canvas.drawing(body, partial(_tile_source, body, span), rect)


def _tile_source(body: str, span: int) -> str:
    return resources.svg(span, span, f'<g transform="translate({span / 2} {span / 2})">{body}</g>')


@lru_cache(maxsize=16)
def _tiles(
    scenery: frozenset[Cell],
    water: frozenset[Cell],
    bridges: frozenset[Cell],
    place: Place,
    cells: tuple[Cell, ...],
) -> list[tuple[Cell, str, int]]:
    """Each drawing's cell, shapes and width, from the bottom up."""
    look, chance = place.look, Random(1)
    border = {cell for cell in cells if len(set(board.NEIGHBOURS[cell]).intersection(cells)) < 6}
    downward = sorted(cells, key=lambda cell: 2 * cell[1] + cell[0])
    tiles = [(cell, _cliff(look), 160) for cell in downward if cell in border]
    for floor in (look.ground, look.patch, look.paving):
        for cell in (cell for cell in downward if place.floor(cell) is floor):
            ragged = floor is not look.ground and look is not BANK and cell not in border
            tiles.append((cell, _floor(floor, chance.randrange(5), ragged), 128 if ragged else 106))
    tiles += [(cell, _crest(look), 84) for cell in place.landmarks]
    tiles += [(cell, _water((cell[0] - cell[1]) % 3), 108) for cell in water | bridges]
    tiles += [(cell, _bridge(_crossing(cell, water)), 116) for cell in downward if cell in bridges]
    for cell in downward:
        if cell in scenery:
            variant = (cell[0] + 3 * cell[1] // 2) % _VARIANTS + 1
            tiles.append((cell, _block(look, variant), 130))
    return tiles


def _corners(radius: float, down: float = 0) -> list[Vector2]:
    """Clockwise from the right."""
    return [Vector2(radius, 0).rotate(60 * n) + Vector2(0, down) for n in range(6)]


def _shape(points: list[Vector2], fill: str, more: str = "") -> str:
    return f'<path d="{svg_path(points)}Z" fill="{fill}" {more}/>'


def _sides(radius: float, top: float, foot: float, colour: str) -> str:
    """The three faces of a hexagonal column that are seen, lit from the left."""
    above, below = _corners(radius, top), _corners(radius, foot)
    return "".join(
        _shape([above[n], above[n + 1], below[n + 1], below[n]], mixed(colour, "#101020", shade))
        for n, shade in enumerate((0.4, 0.2, 0))
    )


@cache
def _cliff(look: Look) -> str:
    turf = mixed(look.ground.colour, look.cliff, 0.45)
    strata = ((32, mixed(look.cliff, "#101020", 0.2)), (21, look.cliff), (8, turf))
    rim = _shape(_corners(54), mixed(look.cliff, "#101020", 0.35))
    return rim + "".join(_sides(54, 0, foot, colour) for foot, colour in strata)


@cache
def _floor(floor: Floor, variant: int, ragged: bool) -> str:
    """A ragged one spreads into its neighbours, so that it is not mistaken for a marked cell."""
    line = mixed(floor.colour, "#2a2a30", 0.17)
    if ragged:
        chance, corners = Random(variant), _corners(55)
        bulges = (Vector2(chance.uniform(46, 76), 0).rotate(60 * n - 30) for n in range(6))
        curves = (
            f"Q{bulge.x:.0f} {bulge.y:.0f} {corner.x:.0f} {corner.y:.0f}"
            for bulge, corner in zip(bulges, corners, strict=True)
        )
        spokes = "".join(map(svg_path, zip(_corners(50), corners, strict=True)))
        body = f'<path d="{svg_path(corners[-1:])}{"".join(curves)}" fill="{floor.colour}"/>'
        body += f'<path d="{svg_path(_corners(50))}Z{spokes}" fill="none" stroke="{line}" '
        body += 'stroke-width="2.2"/>'
    else:
        colour = mixed(floor.colour, "#ffffff", 0.03 * (variant % 3))
        body = _shape(_corners(52), line) + _shape(_corners(49.2), colour)
    if variant < 3:
        detail = resources.sprite_body(f"infinite/floors/{floor.detail}")
        detail = detail.replace(resources.TINT, mixed(floor.colour, "#303828", 0.26))
        across, down = ((1, 0), (-1, 6), (0.8, -8))[variant]
        move = f"scale({across} {abs(across)}) translate(-50 {down - 50})"
        body += f'<g transform="{move}">{detail}</g>'
    return body


def _water(variant: int) -> str:
    starts = ((-26 + 9 * variant, -16), (-6 - 10 * variant, 4), (-14 + 6 * variant, 24))
    ripples = "".join(f"M{x} {y}q7 -6 14 0t14 0" for x, y in starts)
    style = 'fill="none" stroke="#a9dcf2" stroke-width="2.6" stroke-linecap="round" opacity="0.7"'
    return _shape(_corners(51.5), "#2f7fb5") + f'<path d="{ripples}" {style}/>'


def _crossing(cell: Cell, water: frozenset[Cell]) -> int:
    """In degrees: the way across a bridge that has least water at its ends."""

    def wet_ends(turn: int) -> int:
        step = board.turned((1, 0), turn)
        return sum((cell[0] + way * step[0], cell[1] + way * step[1]) in water for way in (1, -1))

    q, r = board.turned((1, 0), min(range(3), key=wet_ends))
    return round(degrees(atan2(sqrt(3) * (r + q / 2), 1.5 * q)))


def _bridge(heading: int) -> str:
    planks = "".join(
        f'<rect x="{x}" y="-30" width="11" height="60" fill="{("#c0925a", "#b0824c")[x % 2]}"/>'
        for x in range(-44, 44, 11)
    )
    seams = "".join(f"M{x} -30V30" for x in range(-44, 45, 11))
    lines = f'<path d="{seams}" stroke="#6b4a26" stroke-width="1.5"/>'
    rails = '<path d="M-45 -30H45M-45 30H45" stroke="#57391b" stroke-width="6"/>'
    return f'<g transform="rotate({heading})">{planks}{lines}{rails}</g>'


def _crest(look: Look) -> str:
    ink = mixed(look.paving.colour, "#40301c", 0.3)
    emblem = resources.sprite_body(f"emblems/{look.crest}").replace(resources.TINT, ink)
    ring = f'<circle r="37" fill="{look.paving.colour}" stroke="{ink}" stroke-width="3"/>'
    return f'{ring}<g transform="scale(0.5) translate(-50 -50)">{emblem}</g>'


@cache
def _block(look: Look, variant: int) -> str:
    """Whatever blocks fills its cell, and is raised, dark and outlined."""
    outline = _corners(49, 3)[:4] + _corners(49, -9)[3:] + _corners(49, -9)[:1]
    edge = mixed(look.block, "#101020", 0.55)
    thing = resources.sprite_body(f"infinite/scenery/{look.name}-{variant}")
    thing = thing.replace("#1b1d26", edge)  # only tokens are outlined in black
    return (
        _shape(outline, edge, f'stroke="{edge}" stroke-width="3" stroke-linejoin="round"')
        + _sides(48, -9, 3, mixed(look.block, "#101020", 0.15))
        + _shape(_corners(48, -9), look.block)
        + f'<g transform="translate(-55 -67) scale(1.1)">{thing}</g>'
    )


def paint_hex(
    canvas: Canvas, centre: Vector2, radius: float, colour: str, fill: float, edge: float = 1
) -> None:
    """A wash over one cell. `fill` and `edge` are opacities."""

    def source() -> str:
        # The dark line lets a pale colour stand out on sand and snow.
        lines = ((mixed(colour, "#201408", 0.42), 7.5, fill), (colour, 4, 0))
        style = 'fill-opacity="{}" stroke="{}" stroke-opacity="{}" stroke-width="{}"'
        shapes = (
            _shape(_corners(44.5), colour, style.format(wash, ink, edge, width))
            for ink, width, wash in lines
        )
        return _tile_source("".join(shapes), 100)

    canvas.drawing(("hex", colour, fill, edge), source, square(centre, 2 * radius))
