"""The printed board, with the chosen map and the scenario's set-up on it."""

from collections.abc import Iterator
from functools import partial
from math import sqrt

from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.text import labelled, series
from boardgames.games.infinite.content.scenarios import Scenario, spoken
from boardgames.games.infinite.kit import brand
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.text import descriptions
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, regular, towards
from boardgames.paper.pen import Painter, Pen

RADIUS = 16.5  # of a cell: a counter lies inside it, and the board takes 2 × 2 pages
COUNTER = 20.0
WIDTH, HEIGHT = 364.0, 404.0
_GROUND = ("#fbfbf9", "#f4f4f1", "#eeeeea")
_GRID = ink.Line("#7b818c", 0.3)
_TAG = ink.Style(6.5, ink.SEMIBOLD, leading=1.05)


def zone_signs(scenario: Scenario) -> dict[str, str]:
    """What a zone's cells say: its name, or a number where names would crowd each other."""
    cells = [cell for zone in scenario.zones.values() for cell in set(zone)]
    crowded = len(set(cells)) < len(cells)
    return {
        name: str(number) if crowded else spoken(name).upper()
        for number, name in enumerate(scenario.zones, 1)
    }


_WATER, _PLANK = "#b5daf0", "#ecd7b4"


def point(centre: Point, cell: Cell) -> Point:
    q, r = cell
    return centre[0] + 1.5 * q * RADIUS, centre[1] + sqrt(3) * (r + q / 2) * RADIUS


def paint(options: InfiniteOptions, pen: Pen, box: Box) -> None:
    scenario, scenery = options.the_scenario, set(options.the_map.scenery)
    sides = scenario.sides_for(options.players)
    entries = {
        cell: (seat, slot)
        for seat, side in enumerate(sides)
        for slot, cell in enumerate(board.ENTRIES[side], 1)
    }
    signs = zone_signs(scenario)
    pen.box(box.inset(0.4), line=ink.Line(brand.BLACK, 0.8))
    for cell in board.CELLS:
        centre = point(box.centre, cell)
        outline = regular(centre, RADIUS, 6, 30)
        if cell in scenery:
            pen.polygon(outline, "#b9bcc2", _GRID)
            rubble = f"infinite/rubble-{(cell[0] * 2 + cell[1]) % 3 + 1}"
            pen.sprite(rubble, around(centre, RADIUS * 1.8))
            continue
        if cell in options.the_map.water:
            pen.polygon(outline, _WATER, _GRID)
            pen.label(tr("water", context="on a printed cell"), centre, ink.NOTE.sized(7))
            continue
        zones = [signs[name] for name, cells in scenario.zones.items() if cell in cells]
        fill = ink.pale(brand.AMBER, 0.3) if zones else _GROUND[(cell[0] - cell[1]) % 3]
        if cell in entries and not zones:
            fill = ink.pale(brand.SEAT_COLOURS[entries[cell][0]], 0.14)
        pen.polygon(outline, fill, _GRID)
        if cell in options.the_map.bridges:
            pen.polygon(outline, _WATER, _GRID)
            for plank in around(centre, 20, 20).grid(5):
                pen.box(plank, _PLANK, ink.Line(brand.BRONZE, 0.25))
        if zones:
            pen.polygon(regular(centre, RADIUS - 1.4, 6, 30), line=ink.Line(brand.BRONZE, 0.4))
            place = around((centre[0], centre[1] - 9.6), 15, 6)
            pen.text(" ".join(zones), place, _TAG.tinted(brand.BRONZE), "centre")
        things = list(_contents(options, cell, entries.get(cell)))
        places = around((centre[0], centre[1] + 1), 21, 14).grid(len(things) or 1)
        for thing, place in zip(things, places, strict=False):
            thing(pen, place)
        pen.label(board.name(cell), (centre[0], centre[1] + 10.8), ink.NOTE.sized(6))
    for seat, side in enumerate(sides):
        _paint_side(pen, box.centre, side, seat, brand.seat_name(options, seat))
    _paint_corners(pen, box.inset(9), options)


def _contents(
    options: InfiniteOptions, cell: Cell, entry: tuple[int, int] | None
) -> Iterator[Painter]:
    """What stands side by side in a cell."""
    scenario = options.the_scenario
    if entry:
        yield partial(_paint_entry, *entry)
    for unit in scenario.units:
        if unit.cell == cell:
            colour = brand.SEAT_COLOURS[brand.leader(options, unit.team)]
            caption = labelled(unit.team, tr_stored(unit.card.name))
            yield partial(_paint_start, descriptions.emblem(unit.card), caption, colour)
    if tokens := [spoken(token.name) for token in scenario.tokens if token.cell == cell]:
        yield partial(_paint_start, "infinite/flag", series(tokens), brand.BRONZE)


def _paint_entry(seat: int, slot: int, pen: Pen, box: Box) -> None:
    brand.paint_mark(pen, seat, box.at(0.5, 0.22), 5.5)
    pen.label(str(slot), box.at(0.5, 0.72), ink.Style(16, ink.DISPLAY, brand.SEAT_COLOURS[seat]))


def _paint_start(sprite: str, caption: str, colour: str, pen: Pen, box: Box) -> None:
    words, picture = box.cut_bottom(5.2, 0.3)
    pen.sprite(sprite, picture, ink.pale(colour, 0.6))
    pen.text(caption, words, _TAG.tinted(colour), "centre")


def _paint_side(pen: Pen, centre: Point, side: int, seat: int, name: str) -> None:
    """A plate outside the entry cells, upright for the player who sits there."""
    out = 90 + 60 * side
    with pen.moved(towards(centre, out, 10 * RADIUS + 7), degrees=out - 180):
        plate = around((0, 0), 140, 8)
        pen.box(plate, brand.SEAT_COLOURS[seat], radius=4)
        pen.label(tr("{player}: hub", player=name), (0, 0), ink.HEADING.tinted(ink.WHITE))
        for end in (-64, 64):
            brand.paint_mark(pen, seat, (end, 0), 5, ink.WHITE)


def _paint_corners(pen: Pen, box: Box, options: InfiniteOptions) -> None:
    scenario = options.the_scenario
    logo = box.part(0, 0, 66, 22)
    brand.paint_stripes(pen, logo, 42, 5)
    pen.text(tr("Infinite\nStrategy"), logo.inset(4, 2), ink.TITLE.tinted(ink.WHITE))
    title = box.part(box.width - 76, 0, 76, 12)
    lasts = plural("{n} round at most", "{n} rounds at most", scenario.rounds)
    facts = f"{tr_stored(options.the_map.title)}\n{lasts}"
    with pen.aside():
        pen.text(tr_stored(scenario.title), title, ink.TITLE, "right", "top")
        pen.text(facts, title.part(26, 12, 50, 10), ink.BODY.tinted(ink.GREY), "right", "top")
    phases = tr("Refill  →  Deploy  →  Move  →  Fight")
    pen.text(phases, box.part(0, box.height - 7, 80, 7), ink.HEADING.sized(13))
