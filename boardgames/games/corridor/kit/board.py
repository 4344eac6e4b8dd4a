"""The floor plan on paper: pale where the screen is dark, to spare ink and keep numbers clear."""

from functools import partial
from math import ceil
from random import Random

from boardgames.core.language import tr, tr_stored
from boardgames.games.corridor import drawing
from boardgames.games.corridor.drawing import Building, furniture, rows_needed, squares_across
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.names import SURVIVOR, monster_title
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, regular, towards
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen
from boardgames.paper.tiles import tiled_board
from boardgames.storage.resources import svg

NIGHT = "#1d2a4d"
CELL = 36.0  # room for two pawns and two markers

_GOLD, _GAS, _WOOD = "#ffe3a3", "#7fd96b", "#8a6230"
_ROOMS, _FLOORS = ("#c3cce2", "#d2d9ea"), (ink.WHITE, "#f3f5fa")
_EDGE, _BANNER = 9.0, 28.0
_WALL = 1.8
_SHORT = 32
_SQUARES_A_ROW = 16  # at most, so that a long corridor grows in both directions


def _building(door: int) -> tuple[Building, Box]:
    """The plan, and the board around it."""
    rows = max(3 if door <= _SHORT else 4, ceil(door / _SQUARES_A_ROW))
    across = squares_across(door, rows)
    width, height = across * CELL, (2 * rows_needed(door, across) - 1) * CELL
    board = Box(0, 0, width + 2 * _EDGE, height + 2 * _EDGE + _BANNER)
    return Building(door, across, CELL, CELL, board.cut_top(_BANNER)[1].centre), board


def part(job: Job[CorridorOptions]) -> Part:
    building, board = _building(job.options.door)
    return tiled_board(job, tr("Board"), board.width, board.height, partial(_paint, job, building))


def paint_cover(pen: Pen, box: Box) -> None:
    """A chase on a corner of the standard board."""
    options = CorridorOptions()
    building, _ = _building(options.door)
    scale = box.width / (5 * CELL)
    x, y = Box(*building.squares[20]).centre
    origin = box.centre[0] - x * scale, box.centre[1] - y * scale
    with pen.clipped(box), pen.moved(origin, scale):
        _paint_floor(pen, building, options)
        _paint_gas(pen, building, range(18, 21))
        for pawn, square in zip(
            (*drawing.MONSTER_PAWNS, drawing.SURVIVOR_PAWN), (19, 18, 22), strict=True
        ):
            pen.sprite(pawn, around(Box(*building.squares[square]).at(0.58, 0.55), CELL * 0.82))
    pen.box(box, line=ink.Line(NIGHT, 0.8))


def _paint(job: Job[CorridorOptions], building: Building, pen: Pen, board: Box) -> None:
    pen.box(board, "#e9edf5", ink.Line(NIGHT, 0.4))
    _paint_banner(pen, board.cut_top(_BANNER)[0], job)
    _paint_floor(pen, building, job.options)


def _paint_banner(pen: Pen, box: Box, job: Job[CorridorOptions]) -> None:
    pen.box(box, NIGHT)
    title, rest = box.inset(_EDGE, 4).cut_left(96)
    pen.text(job.game.title, title, ink.TITLE.sized(38).tinted(ink.WHITE))
    key = (
        ("corridor/special", tr("End a move here: the survivor draws a corridor card.")),
        (
            drawing.MARKERS[0],
            tr(
                "{gap} or more past its marker: a monster draws a penalty card.",
                gap=job.options.penalty_gap,
            ),
        ),
    )
    entries, _ = rest.cut_right(min(rest.width, 140))
    for (sprite, words), place in zip(key, entries.grid(2, gap=4), strict=True):
        icon, place = place.cut_left(13, 2)
        pen.circle(icon.centre, 7, ink.WHITE)
        pen.sprite(sprite, around(icon.centre, 11))
        pen.text(words, place, ink.LABEL.sized(10).tinted(ink.WHITE))


def _paint_floor(pen: Pen, building: Building, options: CorridorOptions) -> None:
    outline = Box(*building.outline)
    pen.box(outline, _ROOMS[0])
    for number, room in enumerate(building.rooms):
        pen.box(Box(*room), _ROOMS[number % 2], ink.Line(NIGHT, 0.9))
        for sprite, middle, size in furniture(number, room):
            pen.sprite(sprite, around(middle, size * 0.85))
    squares = [Box(*square) for square in building.squares]
    for number, square in enumerate(squares):
        floor = _GOLD if options.draw_at(number) else _FLOORS[number % 2]
        pen.box(square, floor, ink.Line(ink.GREY, 0.3))
    _paint_gas(pen, building, range(2))
    for start, end in building.walls():
        pen.box(Box(*start, 0, 0).inset(-_WALL / 2), NIGHT)
        pen.line([start, end], ink.Line(NIGHT, _WALL))
    pen.box(outline, line=ink.Line(NIGHT, _WALL * 1.5))
    for number, room in enumerate(building.rooms):
        _paint_door(pen, Box(*room), at_top=number % 2 == 0)
    for number, square in enumerate(squares):
        _paint_signs(pen, building, number, options)
        if number < options.door:
            _paint_arrow(pen, square.centre, squares[number + 1].centre)


def _paint_door(pen: Pen, room: Box, at_top: bool) -> None:
    width = 11
    x, y = room.at(0.5, 0 if at_top else 1)
    hinge = x - width / 2, y
    sweep = [towards(hinge, 90 + turn * (1 if at_top else -1), width) for turn in range(0, 91, 10)]
    pen.line(sweep, ink.Line(NIGHT, 0.25, (1, 1)))
    pen.line([sweep[0], hinge], ink.Line("#d9b27a", _WALL))
    pen.line([hinge, sweep[-1]], ink.Line(_WOOD, 1))


def _paint_signs(pen: Pen, building: Building, number: int, options: CorridorOptions) -> None:
    square = Box(*building.squares[number])
    monsters = tr("Monsters", context="corridor") if options.players > 2 else monster_title(0, 2)
    words = {0: monsters, options.head_start: tr_stored(SURVIVOR)}
    pictures = {
        0: "corridor/box",
        options.head_start: drawing.SURVIVOR_PAWN,
        options.door: building.exit_sprite,
    }
    if number in pictures:
        pen.sprite(pictures[number], around(square.at(0.57, 0.52), 20))
        name = words.get(number, tr("Door", context="corridor"))
        pen.label(name.upper(), square.at(0.5, 0.88), ink.HEADING.sized(9))
    elif sign := drawing.square_sign(options, number):
        pen.sprite(sign, around(square.at(0.54, 0.58), 18))
    corner = square.x + 2.8, square.y + 5.2
    pen.label(str(number), corner, ink.HEADING.sized(15).tinted(NIGHT), "left")


def _paint_arrow(pen: Pen, start: Point, end: Point) -> None:
    (x, y), (next_x, next_y) = start, end
    heading = 0 if next_y < y - 1 else 90 if next_x > x else 270
    pen.polygon(regular(towards(start, heading, CELL / 2 + 0.9), 1.9, 3, heading), ink.GREY)


def _paint_gas(pen: Pen, building: Building, numbers: range) -> None:
    """Flat puffs, since the screen's gas is all gradients."""
    rng = Random(2020)
    for number in numbers:
        puffs = "".join(
            f'<circle cx="{rng.uniform(22, 78):.0f}" cy="{rng.uniform(30, 78):.0f}" '
            f'r="{rng.uniform(7, 22):.0f}" fill="{_GAS}" opacity="0.22"/>'
            for _ in range(12)
        )
        pen.drawing(svg(100, 100, puffs), Box(*building.squares[number]))
