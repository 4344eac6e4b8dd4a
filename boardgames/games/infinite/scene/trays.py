"""The tray beside the board, which opens on the order of the units, the hand or a hub."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.text import listing
from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.position import COMBAT, Position, Unit
from boardgames.games.infinite.scene import card_faces, spots, tokens
from boardgames.games.infinite.scene.goal import write
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.stage import Stage, piece_of
from boardgames.games.infinite.text import prompts, tips
from boardgames.ui.controls.widgets import Button, Hotspot, Panel, Paragraph, Picture, Widget, Zone
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import Legend, Table

_TABS = {  # by id: caption, key and tip
    "order": (
        later("Order", context="infinite"),
        "o",
        later("The units in the order in which they act"),
    ),
    "hand": (later("Hand", context="infinite"), "k", later("Your cards")),
    "hubs": (later("Hubs"), "l", later("Each player’s points and slots")),
}
_PLAIN = theme.SMALL.tinted(theme.TEXT)
_ORDER_ROW = 30


class Trays:
    """`select` is told of a unit that is picked from the order."""

    def __init__(self, table: Table, select: Callable[[Unit], None]) -> None:
        self._table, self._select = table, select
        self.open, self._hub = "order", 0

    def build(self, rect: FRect, stage: Stage, hand: Hand | None) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 8)
        tabs = columns(cut_top(space, 28, 4), len(_TABS), 4)
        for (name, (caption, key, tip)), place in zip(_TABS.items(), tabs, strict=True):
            held = listing(map(tr_stored, stage.hand)) if name == "hand" and stage.hand else ""
            yield Button(
                place,
                f"view:{name}",
                caption,
                partial(self._turn_to, name, hand),
                kind="primary" if name == self.open else "plain",
                keys=(key,),
                tip=f"{tip} ({key.upper()})\n{held}".strip(),
                group="trays",
            )
        if self.open == "order":
            yield from self._order(space, stage)
        elif self.open == "hubs":
            yield from self._hubs(space, stage.position)
        elif stage.holder is None:
            yield Paragraph(inset(space, 6), tr("Hands are hidden until deployment."), theme.NOTE)
        else:
            yield from self._hand(space, stage, stage.holder, hand)

    def _turn_to(self, name: str, hand: Hand | None) -> None:
        self.open = name
        if hand:
            hand.selected = None

    def _order(self, space: FRect, stage: Stage) -> Iterator[Widget]:
        position, acting = stage.position, stage.acting
        units = [position.units[n] for n in position.order or position.units if n in position.units]
        room = int(space.height // _ORDER_ROW)
        start = max(0, min(units.index(acting) - 1 if acting else 0, len(units) - room))
        for unit in units[start : start + room]:
            paint, place = partial(_paint_unit, stage, unit), cut_top(space, _ORDER_ROW)
            select, name = partial(self._select, unit), spots.order_id(unit.id)
            yield Hotspot(place, name, paint, select, group="order")
        if not units:
            yield Paragraph(inset(space, 6), tr("No unit is on the board."), theme.NOTE)

    def _purse(self, space: FRect, position: Position, seat: int) -> Iterator[Widget]:
        line, text = cut_top(space, 20, 2), prompts.purse(position.players[seat])
        yield Picture(line, lambda canvas, rect: write(canvas, text, inset(rect, 3, 0), _PLAIN))
        yield Legend(line.copy(), f"hub:{seat}", tip=tips.hub(position, seat), group="hub")

    def _card(self, card: Card, canvas: Canvas, rect: FRect) -> None:
        photo = self._table.options.content.pictures.get(card.picture, b"")
        card_faces.paint_mini_card(canvas, rect, card, photo=photo)

    def _hand(self, space: FRect, stage: Stage, seat: int, hand: Hand | None) -> Iterator[Widget]:
        position = stage.position
        yield from self._purse(space, position, seat)
        strip, rows = cut_bottom(space, 40, 4), _rows(space, len(stage.hand))
        if hand:
            yield from hand.build(rows)
        for index, name in enumerate(() if hand else stage.hand):
            card = position.players[seat].deck.card(name)
            yield Picture(rows[index], partial(self._card, card))
            yield Legend(rows[index].copy(), f"held:{index}", tip=tips.card(card))
        held = position.slots(seat)
        for slot, place in zip(board.SLOTS, columns(strip, len(board.SLOTS), 3), strict=True):
            lit = hand is not None and slot in hand.lit_slots()
            yield Picture(place, partial(_paint_slot, position, seat, slot, lit))
            if hand:
                tip = tr("Put the picked card into slot {slot} ({slot})", slot=slot)
                if hand.selected is None:
                    tip += f"\n{tips.slot(position, seat, slot, held.get(slot))}"
                pick, name = partial(hand.pick_slot, slot), spots.slot_id(seat, slot)
                yield Zone(place.copy(), name, pick, keys=(str(slot),), tip=tip, group="slots")

    def _hubs(self, space: FRect, position: Position) -> Iterator[Widget]:
        seat, count = self._hub, len(position.players)
        for other, place in enumerate(columns(cut_top(space, 28, 3), count, 3)):
            paint, name = partial(self._paint_seat, position, other), self._table.names[other]
            show = partial(setattr, self, "_hub", other)
            yield Hotspot(place, f"view:hub {other}", paint, show, tip=name, group="seats")
        yield from self._purse(space, position, seat)
        held = position.slots(seat)
        for slot, row in zip(board.SLOTS, _rows(space), strict=True):
            tip = tips.slot(position, seat, slot, held.get(slot))
            yield Legend(row.copy(), spots.slot_id(seat, slot), tip=tip, group="hub")
            yield Picture(cut_left(row, 50, 3), partial(_paint_slot, position, seat, slot, False))
            if slot in held:
                yield Picture(row, partial(self._card, held[slot]))

    def _paint_seat(
        self, position: Position, seat: int, canvas: Canvas, rect: FRect, hovered: bool
    ) -> None:
        team, chosen = position.players[seat].team, seat == self._hub
        fill = theme.HOVER if hovered or chosen else theme.BACKGROUND
        canvas.box(rect, fill, theme.TEXT if chosen else None, radius=6)
        space = inset(rect, 5, 0)
        tokens.team_mark(canvas, Vector2(cut_left(space, 15, 4).center), 15, seat, team)
        write(canvas, self._table.names[seat] if rect.width > 80 else str(seat + 1), space, _PLAIN)


def _rows(space: FRect, cards: int = 0) -> Sequence[FRect]:
    count = max(cards, len(board.SLOTS))
    height = min(54, space.height / count - 2)
    return [cut_top(space, height, 2) for _ in range(count)]


def _paint_slot(
    position: Position, seat: int, slot: int, lit: bool, canvas: Canvas, rect: FRect
) -> None:
    card, edge = position.slots(seat).get(slot), card_faces.AMBER if lit else theme.EDGE
    canvas.box(rect, theme.RAISED if card else theme.BACKGROUND, edge, radius=6, edge_width=1 + lit)
    space, style = inset(rect, 2), theme.Style(10, theme.SEMIBOLD)
    if card is None:
        tint = card_faces.AMBER if lit else theme.MUTED
        text = tr("Slot {slot}", context="infinite", slot=slot)
        canvas.label(
            text, rect.center, canvas.fitted(text, space.width, theme.CAPTION.tinted(tint))
        )
        return
    ends = [each.last_round for each in position.players[seat].effects if each.slot == slot]
    copies = sum(u.owner == seat and u.slot == slot for u in position.units.values())
    text = (
        plural("{n} round", "{n} rounds", ends[0] - position.round + 1)
        if ends
        else plural("{n} unit", "{n} units", copies)
    )
    canvas.label(text, cut_bottom(space, 13).center, canvas.fitted(text, space.width, style))
    tokens.paint_figure(canvas, space.center, min(26, space.height), card)


def _paint_unit(stage: Stage, unit: Unit, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    piece, now = piece_of(stage.position, unit), unit is stage.acting
    if now or hovered:
        canvas.box(rect, theme.RAISED, card_faces.AMBER if now else None, radius=6)
    space = inset(rect, 5, 0)
    middle = Vector2(cut_left(space, 24, 7).center)
    stage.paint_piece(canvas, piece, middle, 23)
    guarded = unit.defence and stage.position.phase in COMBAT
    note = prompts.guard(unit) if guarded else prompts.life(piece.wounds_left)
    width = max(92, canvas.text_width(note, theme.SMALL) + 1)
    canvas.text(note, cut_right(space, width, 2), theme.SMALL, "right")
    colour = theme.MUTED if piece.acted else tokens.team_colour(unit.owner, unit.team)
    write(canvas, f"{unit}", space, theme.Style(13.5, theme.SEMIBOLD, colour))
