"""The hubs: a mat of five slots for each seat, two to a page."""

from collections.abc import Sequence
from functools import partial

from boardgames.core.language import later, tr, tr_stored
from boardgames.games.infinite.kit import brand
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.paper import cards, ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Page, Part
from boardgames.paper.pen import Pen

_WIDTH, _HEIGHT = 258.0, 84.0
_HINT = later(
    "Lay a hub by its side of the board. Its slots run from the right, as its entry cells do."
)


def sheets(options: InfiniteOptions) -> Part:
    seats = range(options.players)
    pages = [
        Page(partial(_paint_page, options, seats[first : first + 2]), hint=_HINT, landscape=True)
        for first in seats[::2]
    ]
    return Part(tr("Hubs"), pages, tr("Five card slots for each player."))


def _paint_page(options: InfiniteOptions, seats: Sequence[int], pen: Pen, area: Box) -> None:
    for seat, half in zip(seats, area.grid(1, 2), strict=False):
        _paint_hub(pen, around(half.centre, _WIDTH, _HEIGHT), options, seat)


def _paint_hub(pen: Pen, box: Box, options: InfiniteOptions, seat: int) -> None:
    colour = brand.SEAT_COLOURS[seat]
    foot, slots = box.cut_bottom(11)
    stripes, plate = foot.cut_right(34)
    pen.box(plate, colour)
    brand.paint_stripes(pen, stripes, 9, 6)
    mark, plate = plate.cut_left(12)
    brand.paint_mark(pen, seat, mark.centre, 6.5, ink.WHITE)
    facts, plate = plate.inset(0, 1).cut_right(72)
    title = f"{brand.seat_name(options, seat)}  ·  {tr_stored(options.the_decks[seat].title)}"
    with pen.aside():
        pen.text(title, plate, ink.HEADING.sized(14).tinted(ink.WHITE))
    start, gain = options.funds(seat)
    points = tr("Starting points {points}  ·  Income {income}", points=start, income=gain)
    pen.text(points, facts.inset(4, 0), ink.LABEL.tinted(ink.WHITE), "right")
    for slot, cell in zip(reversed(board.SLOTS), slots.inset(1, 0).grid(5), strict=True):
        place = around(cell.centre, cards.WIDTH, cards.HEIGHT)
        pen.box(place, ink.pale(colour, 0.06), ink.Line(colour, 0.3), 2.5)
        pen.label(str(slot), place.at(0.5, 0.42), ink.Style(54, ink.DISPLAY, ink.pale(colour, 0.5)))
        words = tr("Copies of one character,\nor one boost or curse")
        pen.text(words, place.part(3, 48, 44, 10), ink.NOTE, "centre")
    pen.box(box, line=ink.CUT)
