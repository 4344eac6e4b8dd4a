"""The pieces' status cards, and the side bar's chain."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.core.text import capital
from boardgames.games.village.rules.board import VEHICLES, side_of
from boardgames.games.village.rules.knowledge import Common
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.titles import place_name
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import art
from boardgames.games.village.text import tips
from boardgames.games.village.text.names import title
from boardgames.games.village.text.status import Link, status_words
from boardgames.ui.controls.widgets import Label, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Style
from boardgames.ui.table.board import Legend

_ACTIVE_FILLS, _BUSY_FILL, _OUT_FILL = ("#17447f", "#80231f"), "#625a67", "#000000"


def card_fill(piece: Piece) -> str:
    if piece.status == "active":
        return _ACTIVE_FILLS[side_of(piece.name)]
    return _BUSY_FILL if piece.status == "busy" else _OUT_FILL


def all_cards(view: VillageView, strip: FRect) -> Iterator[Widget]:
    """For a viewer who gives no orders."""
    if not view.pieces:
        yield Panel(strip)
        hidden = tr("Both sides’ pieces stay hidden until the game is over.")
        yield Label(strip, hidden, theme.NOTE, "centre")
    for piece, rect in zip(view.pieces, columns(strip, 6, 6), strict=False):
        yield Picture(rect, partial(paint_card, piece, view.common))
        yield Legend(rect.copy(), f"card:{piece.name}", tip=tips.piece(piece, view.common.turn))


def paint_card(
    piece: Piece,
    common: Common,
    canvas: Canvas,
    rect: FRect,
    key: str = "",
    note: str = "",
    warning: str = "",
    hovered: bool = False,
) -> None:
    """The card's upper part; the drop-down lies over its foot."""
    canvas.box(rect, card_fill(piece), theme.TEXT if hovered else theme.FAINT)
    space, roomy = inset(rect, 8, 6), rect.width >= 220
    head = cut_top(space, 38, 2)
    if rect.width >= 140:
        canvas.sprite(f"village/{piece.name}", cut_left(head, 34, 8).center, 34)
    line = cut_top(head, 20)
    if key:
        canvas.text(key, cut_right(line, 12), theme.CAPTION.tinted(theme.TEXT), "right")
    canvas.text(title(piece.name), line, canvas.fitted(title(piece.name), line.width, theme.LABEL))
    states = [
        capital(status_words(piece, common.turn, brief)) for brief in (rect.width < 120, True)
    ]
    _paint_either(canvas, head, theme.NOTE.tinted(theme.TEXT), *states)
    line = cut_top(space, 17)
    if piece.name in VEHICLES:
        _paint_fuel(canvas, common.land, line, piece, common.options.of(piece.name, "fuel"), roomy)
    else:
        where = tr("At {place}", context="village", place=title(piece.place))
        _paint_either(canvas, line, theme.SMALL.tinted(theme.TEXT), where, place_name(piece.place))
    if warning and rect.height >= 120:
        line = cut_top(space, 17)
        canvas.sprite("icons/warning", cut_left(line, 14, 5).center, 14, theme.FOCUS)
        canvas.text(
            warning, line, canvas.fitted(warning, line.width, theme.CAPTION.tinted(theme.FOCUS))
        )
    elif warning:
        canvas.sprite("icons/warning", (rect.right - 14, rect.top + 35), 16, theme.FOCUS)
    elif note and rect.height >= 120:
        line, style = cut_top(space, 17), theme.SMALL.tinted(theme.TEXT)
        canvas.text(note, line, canvas.fitted(note, line.width, style))


def _fits(canvas: Canvas, text: str, width: float, style: Style) -> bool:
    return canvas.text_width(text, canvas.fitted(text, width, style)) <= width


def _paint_either(canvas: Canvas, line: FRect, style: Style, full: str, brief: str) -> None:
    """What a narrow card leaves out is in its tip, or on the map."""
    text = full if _fits(canvas, full, line.width, style) else brief
    style = canvas.fitted(text, line.width, style)
    canvas.text(canvas.shortened(text, line.width, style), line, style)


def _paint_fuel(
    canvas: Canvas, land: Land, line: FRect, piece: Piece, tank: int, roomy: bool
) -> None:
    """A cell for each turn of fuel; those that the way home needs are amber, up to a mark."""
    words, style = (
        later("Fuel {fuel}/{tank}") if roomy else "{fuel}/{tank}",
        theme.SMALL.tinted(theme.TEXT),
    )
    width = (
        max(72, canvas.text_width(words.format(fuel=tank, tank=tank), style) + 4) if roomy else 38
    )
    canvas.text(words.format(fuel=piece.fuel, tank=tank), cut_left(line, width), style)
    needed = land.distance(piece.name, piece.place, "base")
    for index, cell in enumerate(
        columns(inset(line, 0, 4), tank, 2 if line.width / tank > 6 else 0)
    ):
        colour = theme.WARNING if index < needed else theme.GOOD
        canvas.box(cell, colour if index < piece.fuel else "#0c1424", radius=0)
        if index == needed - 1:
            canvas.box(FRect(cell.right, line.top, 2, line.height), "#ffffff", radius=0)


def paint_chain(seat: int, links: list[Link], canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, theme.EDGE)
    space = inset(rect, 10, 7)
    canvas.text((tr("BLUE’S CHAIN"), tr("RED’S CHAIN"))[seat], cut_top(space, 18), theme.CAPTION)
    looks = {
        "done": ("icons/tick", theme.GOOD),
        "now": ("icons/play", art.SIDE_LIGHTS[seat]),
        "later": ("ring", theme.FAINT),
    }
    bold = theme.NOTE._replace(font=theme.SEMIBOLD)
    width = max(68, *(canvas.text_width(link.name, bold) + 6 for link in links))
    for link in links:
        row, (sprite, colour) = cut_top(space, 22), looks[link.state]
        canvas.sprite(
            sprite, cut_left(row, 16, 6).center, 10 if link.state == "later" else 16, colour
        )
        style = theme.NOTE if link.state == "later" else theme.NOTE.tinted(theme.TEXT)
        if _fits(canvas, link.words, row.width - width, style):  # or else they need the whole row
            canvas.text(link.name, cut_left(row, width), bold.tinted(style.colour))
        canvas.text(link.words, row, canvas.fitted(link.words, row.width, style))
