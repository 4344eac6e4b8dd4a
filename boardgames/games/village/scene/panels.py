"""The pieces' status cards, and the side bar's chain."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from boardgames.core.text import counted, listing, sentence
from boardgames.games.village.rules.board import VEHICLES, distance, side_of
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.scene import art
from boardgames.games.village.text.names import CARGO, DOING, title
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_left, cut_right, cut_top, inset

_ACTIVE_FILLS, _BUSY_FILL, _OUT_FILL = ("#17447f", "#80231f"), "#625a67", "#000000"
_OUT_WORDS = {"dry": "Out of fuel", "disabled": "Disabled", "captured": "Captured"}


def status_words(piece: Piece, turn: int) -> str:
    if piece.status == "active":
        if piece.name not in CARGO:
            return "Ready"
        return f"Carrying {CARGO[piece.name]}" if piece.loaded else "Empty"
    words = DOING[piece.task].capitalize() if piece.status == "busy" else _OUT_WORDS[piece.status]
    return f"{words} ({piece.turns_to_miss(turn)})"


def card_fill(piece: Piece) -> str:
    if piece.status == "active":
        return _ACTIVE_FILLS[side_of(piece.name)]
    return _BUSY_FILL if piece.status == "busy" else _OUT_FILL


def paint_card(
    piece: Piece, common: Common, key: str, warning: str, canvas: Canvas, rect: FRect, hovered: bool
) -> None:
    """The card's upper part; the drop-down lies over its foot."""
    canvas.box(rect, card_fill(piece), theme.TEXT if hovered else theme.FAINT)
    space, roomy = inset(rect, 8, 6), rect.width >= 220
    head = cut_top(space, 38, 2)
    if rect.width >= 140:
        canvas.sprite(f"village/{piece.name}", cut_left(head, 34, 8).center, 34)
    line, words = cut_top(head, 20), status_words(piece, common.turn)
    if rect.width < 120:
        words = sentence(words.removeprefix("Carrying ").removeprefix("Holding "))[:-1]
    if key:
        canvas.text(key, cut_right(line, 12), theme.CAPTION.tinted(theme.TEXT), "right")
    canvas.text(title(piece.name), line, canvas.fitted(title(piece.name), line.width, theme.LABEL))
    canvas.text(words, head, canvas.fitted(words, head.width, theme.NOTE.tinted(theme.TEXT)))
    line = cut_top(space, 17)
    if piece.name in VEHICLES:
        _paint_fuel(canvas, line, piece, common.options.of(piece.name, "fuel"), roomy)
    else:
        where = f"At {title(piece.place)}"
        canvas.text(where, line, canvas.fitted(where, line.width, theme.SMALL.tinted(theme.TEXT)))
    if warning and rect.height >= 120:
        line = cut_top(space, 17)
        canvas.sprite("icons/warning", cut_left(line, 14, 5).center, 14, theme.FOCUS)
        canvas.text(
            warning, line, canvas.fitted(warning, line.width, theme.CAPTION.tinted(theme.FOCUS))
        )
    elif warning:
        canvas.sprite("icons/warning", (rect.right - 14, rect.top + 35), 16, theme.FOCUS)


def _paint_fuel(canvas: Canvas, line: FRect, piece: Piece, tank: int, roomy: bool) -> None:
    """A cell for each turn of fuel; those that the way home needs are amber, up to a mark."""
    text = f"{'Fuel ' if roomy else ''}{piece.fuel}/{tank}"
    canvas.text(text, cut_left(line, 72 if roomy else 38), theme.SMALL.tinted(theme.TEXT))
    needed = distance(piece.name, piece.place, "base")
    for index, cell in enumerate(
        columns(inset(line, 0, 4), tank, 2 if line.width / tank > 6 else 0)
    ):
        colour = theme.WARNING if index < needed else theme.GOOD
        canvas.box(cell, colour if index < piece.fuel else "#0c1424", radius=0)
        if index == needed - 1:
            canvas.box(FRect(cell.right, line.top, 2, line.height), "#ffffff", radius=0)


class Link(NamedTuple):
    name: str
    state: str  # done, now or later
    words: str


def blue_chain(blue: BlueKnows, common: Common) -> Iterator[Link]:
    ready = [name for name, village in common.villages.items() if village.state == "wants_aid"]
    patrol, convoy = blue.pieces["patrol"], blue.pieces["convoy"]
    if ready:
        yield Link("Talks", "done", f"{listing(name.capitalize() for name in ready)} can take aid")
    else:
        yield Link(
            "Talks",
            "now",
            "under way" if patrol.task == "engage" else "Patrol: engage in a village",
        )
    if convoy.loaded:
        yield Link("Load", "done", "the Convoy carries aid")
    else:
        yield Link(
            "Load", "now", "under way" if convoy.task == "load" else "Convoy: load at the base"
        )
    left = sum(common.options.deliveries_to_win(v.sentiment) for v in common.villages.values())
    if ready and convoy.loaded:
        todo = "under way" if convoy.task == "deliver" else f"Convoy: to {title(ready[0])}"
        yield Link("Deliver", "now", todo)
    else:
        yield Link("Deliver", "later", f"{left} more to win")


def red_chain(red: RedKnows, common: Common) -> Iterator[Link]:
    financier, smuggler, digger = red.pieces.values()
    stage = ("wants_money", "wants_supplies", "building", "ready").index(red.maker)
    state = [
        "done" if stage > index else "now" if stage == index else "later" for index in range(3)
    ]
    pay = "Financier: pay the Maker" if financier.loaded else "Financier: withdraw"
    yield Link("Money", state[0], "paid" if stage > 0 else pay)
    supply = "Smuggler: supply the Maker" if smuggler.loaded else "Smuggler: fetch them"
    yield Link("Supplies", state[1], "supplied" if stage > 1 else supply)
    building = f"{counted(red.maker_until - common.played, 'turn')} to go"
    yield Link(
        "Build", state[2], ("needs money", "needs supplies", building, "an IED is ready")[stage]
    )
    if digger.loaded:
        yield Link("Plant", "now", "under way" if digger.task else "Digger: plant on a road")
    else:
        yield Link(
            "Plant",
            "now" if stage == 3 else "later",
            "Digger: collect the IED" if stage == 3 else "no IED in hand",
        )


def paint_chain(seat: int, links: list[Link], canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.PANEL, theme.EDGE)
    space = inset(rect, 10, 7)
    canvas.text(f"{('BLUE', 'RED')[seat]}’S CHAIN", cut_top(space, 18), theme.CAPTION)
    looks = {
        "done": ("icons/tick", theme.GOOD),
        "now": ("icons/play", art.SIDE_LIGHTS[seat]),
        "later": ("ring", theme.FAINT),
    }
    for link in links:
        row, (sprite, colour) = cut_top(space, 22), looks[link.state]
        canvas.sprite(
            sprite, cut_left(row, 16, 6).center, 10 if link.state == "later" else 16, colour
        )
        style = theme.NOTE if link.state == "later" else theme.NOTE.tinted(theme.TEXT)
        canvas.text(link.name, cut_left(row, 68), style._replace(font=theme.SEMIBOLD))
        canvas.text(link.words, row, canvas.fitted(link.words, row.width, style))
