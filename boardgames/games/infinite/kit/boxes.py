"""A tuck box for each deck: black with two stripes, and a frame for the player's own art."""

from collections.abc import Sequence
from functools import partial

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import series
from boardgames.games.infinite.content.cards import Deck
from boardgames.games.infinite.kit import brand
from boardgames.paper import cards, ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.nets import paint_edges
from boardgames.paper.parts import Page, Part
from boardgames.paper.pen import Pen

_WIDTH, _HEIGHT = cards.WIDTH + 2, cards.HEIGHT + 2
_DEPTH = 14.0  # the largest deck, on card of up to 0.45 mm
_FLAP = 9.0
_HINT = later(
    "Cut on the solid lines and fold on the dashed. Glue the grey tab; the white flaps tuck in."
)
_WHITE = ink.HEADING.tinted(ink.WHITE)


def sheets(decks: Sequence[Deck]) -> Part:
    pages = [
        Page(partial(_paint_page, decks[first : first + 2]), hint=_HINT)
        for first in range(0, len(decks), 2)
    ]
    return Part(tr("Deck boxes"), pages, tr("One for each deck, with a frame for your own art."))


def _paint_page(decks: Sequence[Deck], pen: Pen, area: Box) -> None:
    for deck, half in zip(decks, area.grid(1, 2), strict=False):
        _paint_net(pen, around(half.centre, 2 * (_WIDTH + _DEPTH), _HEIGHT), deck)


def _paint_net(pen: Pen, wrap: Box, deck: Deck) -> None:
    back, rest = wrap.cut_left(_WIDTH)
    left, rest = rest.cut_left(_DEPTH)
    front, right = rest.cut_left(_WIDTH)
    lid = back.part(0, -_DEPTH, _WIDTH, _DEPTH)
    base = back.part(0, _HEIGHT, _WIDTH, _DEPTH)
    pen.box(lid._replace(height=_HEIGHT + 2 * _DEPTH), brand.BLACK)
    brand.paint_stripes(pen, wrap, _WIDTH + _DEPTH + 1, 8)
    _paint_front(pen, front.inset(4), deck)
    _paint_back(pen, back.inset(4), deck)
    # The lid hangs from the back, so it is upside down to be read from the front.
    for panel, degrees in ((left, 90), (lid, 180)):
        with pen.turned(panel, degrees) as upright:
            pen.text(tr_stored(deck.title), upright.inset(4, 2), _WHITE, "centre")
    for panel, edges in (
        (lid, "uc-c"),
        (base, "-cuc"),
        (back, "ffft"),
        (left, "ufu-"),
        (front, "cfc-"),
        (right, "ucu-"),
    ):
        paint_edges(pen, panel, edges, _FLAP, ink.FOLD._replace(colour=ink.SILVER))


def _paint_front(pen: Pen, box: Box, deck: Deck) -> None:
    title, box = box.cut_top(14, 1)
    brand_line, title = title._replace(width=33).cut_top(3.5)  # clear of the stripes
    pen.text(tr("INFINITE STRATEGY"), brand_line, ink.CAPTION.tinted(brand.AMBER))
    pen.text(tr_stored(deck.title), title, _WHITE._replace(size=14, leading=1.05), anchor="top")
    frame, _ = box.cut_top(42)
    pen.box(frame, ink.WHITE, ink.Line(brand.BLACK, 1.2), 2)
    pen.box(frame.inset(1.8), line=ink.HAIR, radius=1)
    pen.label(tr("Your art here"), frame.at(0.5, 0.9), ink.NOTE.sized(5.5))


def _paint_back(pen: Pen, box: Box, deck: Deck) -> None:
    totals, box = box.cut_top(5, 1)
    points = plural("{n} point", "{n} points", deck.cost, context="infinite")
    pen.text(
        plural("{n} card, {points}", "{n} cards, {points}", deck.size, points=points),
        totals,
        _WHITE.sized(10),
    )
    style = ink.Style(7.5, colour=ink.WHITE)
    if deck.about:
        used = pen.text(
            tr_stored(deck.about), box.cut_top(14)[0], style.tinted(brand.AMBER), anchor="top"
        )
        box = box.cut_top(used, 2)[1]
    # A line for each card, unless there are too many to read.
    lines = [f"{entry.copies} × {tr_stored(entry.card.name)}" for entry in deck.cards]
    listed = "\n".join(lines) if len(lines) <= 12 else series(lines)
    pen.text(listed, box, style, anchor="top")
