"""Dorm Escape's look: a floor plan at night, with doors, lockers and creeping green gas."""

from math import cos, sin
from random import Random

from pygame import Color, FRect, Vector2

from boardgames.core.language import said, tr
from boardgames.games.corridor.drawing import KIND_COLOURS, door_shapes, furniture, square_sign
from boardgames.games.corridor.rules.cards import Card
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.scene.layout import Layout
from boardgames.games.corridor.text.cards import card_text
from boardgames.games.corridor.text.names import KIND_NAMES
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import inset
from boardgames.ui.drawing.theme import Style

SURVIVOR_COLOUR = "#5fd0ff"
MONSTER_COLOURS = ("#96ff63", "#b97dff")
GOLD = "#ffd98a"

_NIGHT, _WALL, _ROOM = "#070b14", "#6b7ba1", "#111a2b"
_LIT = {"": "", "corridor": "#554a3a", "penalty": "#552c42"}
_FLOORS = ("#2c3855", "#283450")


def card_face(card: Card, void: bool = False) -> CardFace:
    colour, text = KIND_COLOURS[card.kind], card_text(card)
    banner = tr("VOID") if void else ""
    return CardFace(card.name, said(KIND_NAMES[card.kind]), text, card.sprite, colour, banner)


def paint_floor(canvas: Canvas, layout: Layout, options: CorridorOptions) -> None:
    """Everything that never moves."""
    canvas.fill(_NIGHT)
    _paint_grounds(canvas)
    canvas.box(layout.outline.inflate(26, 26).move(4, 6), "#04060b", radius=8)
    canvas.box(layout.outline.inflate(10, 10), _ROOM, "#3b4a6b", radius=3, edge_width=5)
    rng = Random(2020)
    rooms = [FRect(room) for room in layout.building.rooms]
    for number, room in enumerate(rooms):
        _paint_room(canvas, room, rng)
        for sprite, middle, size in furniture(number, layout.building.rooms[number]):
            canvas.sprite(sprite, middle, size)
    for number, rect in enumerate(layout.squares):
        floor = _LIT.get(options.draw_at(number), "#28504f") or _FLOORS[number % 2]
        canvas.box(rect, "#1b2438", radius=0)
        canvas.box(inset(rect, 1), floor, radius=2)
    for start, end in layout.building.walls():
        canvas.box(square(start, 3).union(square(end, 3)), _WALL, radius=0)
    for number, room in enumerate(rooms):
        _paint_door(canvas, room, layout.cell, at_top=number % 2 == 0)
    _paint_signs(canvas, layout, options)


def _paint_grounds(canvas: Canvas) -> None:
    """A surveyor's grid around the building."""
    width, height = canvas.area.size
    for left in range(0, int(width), 40):
        canvas.box(FRect(left, 0, 1, height), "#0d1422", radius=0)
    for top in range(0, int(height), 40):
        canvas.box(FRect(0, top, width, 1), "#0d1422", radius=0)


def _paint_room(canvas: Canvas, room: FRect, rng: Random) -> None:
    lit = rng.random() < 0.3
    canvas.box(room, "#25222b" if lit else _ROOM, "#3b4a6b", radius=0, edge_width=1.5)
    if lit:
        with canvas.clipped(room):
            canvas.sprite("glow", room.center, room.width, GOLD, 0.16)


def _paint_door(canvas: Canvas, room: FRect, cell: float, at_top: bool) -> None:
    width = min(cell * 0.4, room.width * 0.22)
    wall = room.top if at_top else room.bottom
    canvas.box(FRect(room.centerx - width / 2, wall - 2, width, 4), "#b58a52", radius=0)
    place = square((room.centerx, wall + width / 2 * (1 if at_top else -1)), width)
    canvas.drawing(("door", at_top), lambda: resources.svg(100, 100, door_shapes(at_top)), place)


def _paint_signs(canvas: Canvas, layout: Layout, options: CorridorOptions) -> None:
    cell, door = layout.cell, layout.squares[-1]
    canvas.sprite("corridor/box", layout.squares[0].center, cell * 0.8)
    canvas.sprite("glow", door.center, cell * 2.2, "#b8ffd9", 0.4)
    sign = Vector2(door.center) + Vector2(0.1, 0.07) * cell
    canvas.sprite(layout.building.exit_sprite, sign, cell * 0.8)
    size = max(9, min(14, round(cell * 0.2)))
    for number, rect in enumerate(layout.squares):
        special = square_sign(options, number)
        if special:
            canvas.sprite(
                special,
                Vector2(rect.center) + Vector2(cell * 0.04, cell * 0.07),
                cell * (0.62 if "card-" in special else 0.48),
            )
        style = Style(size, theme.SEMIBOLD, GOLD if special else "#b9c5dc")
        place = FRect(rect.left + 4, rect.top + 3, canvas.text_width(str(number), style), size + 3)
        if number in (0, options.door):
            canvas.box(place.inflate(2, 0), _NIGHT, radius=3)
        canvas.text(str(number), place, style, "centre")


def paint_gas(canvas: Canvas, layout: Layout, front: float, clock: float) -> None:
    """Puffs over every square up to `front`, thinning out at it."""
    for number in range(int(front) + 1):
        drift = Vector2(sin(clock * 1.3 + number * 2.1), cos(clock * 1.1 + number * 1.7))
        centre = layout.point(number) + drift * layout.cell * 0.12
        canvas.sprite(
            "corridor/gas", centre, layout.cell * 1.5, opacity=0.45 + (front - number) / 2
        )


def paint_pawn(canvas: Canvas, sprite: str, ground: Vector2, size: float, hop: float = 0) -> None:
    canvas.sprite("shadow", ground + Vector2(0, size * 0.3), size * 0.8)
    canvas.sprite(sprite, ground - Vector2(0, size * 0.42 * hop), size)


def danger_colour(chance: float) -> str:
    mixed = Color(theme.WARNING).lerp(theme.DANGER, min(1, chance * 3))
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
