"""Sheets of cards at exactly 50 × 70 mm, each followed by the sheet of their backs."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from boardgames.core.language import plural, tr
from boardgames.paper import ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Loose, Page, Part, Piece, Sides
from boardgames.paper.pen import Painter, Pen

WIDTH, HEIGHT = 50.0, 70.0
_ACROSS = _DOWN = 3
PER_SHEET = _ACROSS * _DOWN
_MARK_GAP, _MARK = 1.5, 5.0


class Card(NamedTuple):
    """Keep 3 mm at the edges white: no printer lays a back exactly behind its front."""

    front: Painter
    back: Painter
    spare: bool = False  # it only fills a sheet, and is never missed


def card_sheets(job: Job[Any], title: str, cards: Sequence[Card], about: str = "") -> Part:
    block = around(job.area().centre, WIDTH * _ACROSS, HEIGHT * _DOWN)
    places = block.grid(_ACROSS, _DOWN)
    # Turning a sheet over its long edge swaps left and right.
    behind = [place._replace(x=job.sheet().width - place.right) for place in places]
    pages = []
    for first in range(0, len(cards), len(places)):
        batch = cards[first : first + len(places)]
        fronts = [(place, card.front) for place, card in zip(places, batch, strict=False)]
        backs = [(place, card.back) for place, card in zip(behind, batch, strict=False)]
        pages += [
            Page(
                partial(_paint, block, fronts, True),
                hint=tr(
                    "Print the next page on the back, then cut from this side along the marks."
                ),
            ),
            Page(partial(_paint, block, backs, False), tr("{cards}: backs", cards=title)),
        ]
    needed = [card for card in cards if not card.spare]
    loose = Loose(
        [Piece(Box(0, 0, WIDTH, HEIGHT), (card.front, card.back)) for card in needed],
        lambda numbers: card_sheets(job, title, [needed[number] for number in numbers]),
        are_cards=True,
    )
    about = about or plural("{n:,} card of 5 × 7 cm.", "{n:,} cards of 5 × 7 cm.", len(cards))
    return Part(title, pages, about, Sides.BOTH, loose)


def _paint(
    block: Box, faces: Sequence[tuple[Box, Painter]], outlined: bool, pen: Pen, area: Box
) -> None:
    for place, paint in faces:
        paint(pen, place)
    if outlined:
        for place, _ in faces:
            pen.box(place, line=ink.HAIR)
    mark = ink.Line(width=0.15)
    for x in (block.x + WIDTH * column for column in range(_ACROSS + 1)):
        for y in (block.y - _MARK_GAP - _MARK, block.bottom + _MARK_GAP):
            pen.line([(x, y), (x, y + _MARK)], mark)
    for y in (block.y + HEIGHT * row for row in range(_DOWN + 1)):
        for x in (block.x - _MARK_GAP - _MARK, block.right + _MARK_GAP):
            pen.line([(x, y), (x + _MARK, y)], mark)
