"""Deployment: a fan of cards that are dragged, clicked or keyed into slots and onto units."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.text import sentence
from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.rules import board, deployment
from boardgames.games.infinite.rules.actions import Done, Equip, InfiniteAction, Play
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position
from boardgames.games.infinite.scene import art, tips
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.scene.spots import cell_id, pointed_slot, slot_id
from boardgames.games.infinite.text import descriptions, refusals
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.cards import card_rect, draw_card, draw_fanned
from boardgames.ui.drawing.layout import centred, cut_left, cut_right
from boardgames.ui.table.board import Table, back_ring
from boardgames.ui.toolkit.widgets import Button, Control, Widget, Zone


class Hand:
    def __init__(
        self,
        table: Table,
        position: Position,
        names: Sequence[str],
        actions: Sequence[InfiniteAction],
    ) -> None:
        self._table, self._position, self._names, self._actions = table, position, names, actions
        self.seat = position.seats[0]
        self.selected: int | None = None
        self.dragged_to: Vector2 | None = None

    def card(self, index: int) -> Card:
        return self._position.players[self.seat].deck.card(self._names[index])

    def _ways(self, index: int | None) -> list[Play | Equip]:
        name = None if index is None else self._names[index]
        return [a for a in self._actions if isinstance(a, Play | Equip) and a.card == name]

    def first_spot(self) -> str:
        return next((f"hand:{n}" for n in range(len(self._names)) if self._ways(n)), "done")

    def suggest(self, action: InfiniteAction) -> str:
        if not isinstance(action, Play | Equip | Done) or not action.card:
            return "done"
        self.selected = self._names.index(action.card)
        return "put back" if isinstance(action, Done) else self._spot(action)

    def _spot(self, way: Play | Equip) -> str:
        if isinstance(way, Play):
            return slot_id(self.seat, way.slot)
        return cell_id(self._position.units[way.unit].cell)

    def select(self, index: int) -> None:
        self.selected = index
        self._table.play_sound("click")
        if ways := self._ways(index):
            self._table.focus_id = self._spot(ways[0])

    def pick_slot(self, slot: int) -> None:
        if self.selected is None:
            self._table.refuse("first pick a card from your hand")
        else:
            self._table.submit(Play(self._names[self.selected], slot))

    def pick_cell(self, cell: Cell) -> None:
        """Equipment goes on the unit there; an entry cell or a lit one stands for its slot."""
        card = None if self.selected is None else self.card(self.selected)
        bearer = next((unit for unit in self._position.units.values() if unit.cell == cell), None)
        entries = board.ENTRIES[self._position.players[self.seat].side]
        slots = [way.slot for way in self._ways(self.selected) if isinstance(way, Play)]
        lit = [slot for slot in slots if self._position.landing(self.seat, slot) == cell]
        if isinstance(card, Effect) and card.kind == "equip":
            self._table.submit(Equip(card.name, bearer.id if bearer else 0))
        elif isinstance(card, Character) and lit:
            self.pick_slot(min(lit, key=lambda slot: entries[slot - 1] != cell))
        elif card is None or cell in entries:
            self.pick_slot(entries.index(cell) + 1 if card else 0)
        else:
            self._table.refuse(f"{card.name} goes into a slot of your hub")

    def pointed_index(self) -> int | None:
        kind, _, number = self._table.pointed_id.partition(":")
        return int(number) if kind == "hand" and int(number) < len(self._names) else None

    def index_in_question(self) -> int | None:
        return self.selected if self.pointed_index() is None else self.pointed_index()

    def detail(self) -> str:
        index = self.index_in_question()
        if index is None:
            return ""
        card, ways = self.card(index), self._ways(index)
        if not ways:
            refusal = deployment.why_unplayable(self._position, self._names, card.name)
            return sentence(f"not now: {refusals.reason(refusal) if refusal else ''}")
        if isinstance(ways[0], Equip):
            return f"{card.name} goes on one of your lit units, for the price shown."
        return f"{card.name} costs {card.cost}. Put it into a lit slot."

    def build(self, layout: Layout) -> Iterator[Widget]:
        for index in range(len(self._names)):
            rect, angle = layout.hand_card(index, len(self._names))
            pick = partial(self.select, index)
            tip = tips.card(self.card(index)) if self.selected is None else ""
            yield _HeldCard(rect, f"hand:{index}", pick, self, index, angle, group="hand", tip=tip)
        strip, width = layout.strip.copy(), 170 if layout.roomy else 100
        done = partial(self._table.submit, Done())
        yield Button(
            centred(cut_right(strip, width), width, 48),
            "done",
            "Done (D)",
            done,
            kind="primary",
            keys=("d",),
            tip="Finish deploying, and keep your hand and your points (D)",
        )
        under = Done("" if self.selected is None else self._names[self.selected])
        yield Button(
            centred(cut_left(strip, width), width, 48),
            "put back",
            "Put back, done (P)" if layout.roomy else "Put back",
            partial(self._table.submit, under),
            keys=("p",),
            tip="Finish, and put the picked card under your deck (P)",
            enabled=bool(under.card) and under in self._actions,
        )

    def paint_card(self, canvas: Canvas, rect: FRect, index: int, angle: float) -> None:
        if index == self.selected and self.dragged_to:
            return
        lifted, playable = index in (self.selected, self.pointed_index()), bool(self._ways(index))
        rect = rect.move(0, -4 * lifted)
        if index == self.selected:
            canvas.box(rect.inflate(7, 7), art.AMBER, radius=8)
        draw_fanned(
            canvas,
            art.card_face(self.card(index), self._table.options.content.pictures),
            rect,
            0 if lifted else angle,
            1 if playable else 0.58,
        )

    def paint_marks(self, canvas: Canvas, layout: Layout) -> None:
        """Where the picked card may go, what it costs there, and where a unit would land."""
        if self.selected is None:
            return
        position, grid, card = self._position, layout.grid, self.card(self.selected)
        ways = self._ways(self.selected)
        for way in ways:
            if isinstance(way, Play):
                place = layout.slot(position.players[self.seat].side, way.slot)
                canvas.box(place, None, art.AMBER, radius=5, edge_width=2)
                aimed = (
                    pointed_slot(self._table.pointed_id) == (self.seat, way.slot) or not ways[1:]
                )
                if isinstance(card, Character) and (cell := position.landing(self.seat, way.slot)):
                    art.paint_hex(canvas, grid, cell, art.AMBER, 0.45 if aimed else 0.1)
                    if aimed:
                        canvas.sprite(
                            descriptions.emblem(card), grid.point(cell), grid.counter * 0.7
                        )
            elif isinstance(card, Effect):
                bearer = position.units[way.unit]
                art.paint_hex(canvas, grid, bearer.cell, art.AMBER, 0.1)
                art.tag(canvas, str(card.cost_on(bearer.card)), grid.point(bearer.cell), art.AMBER)
        if self.dragged_to:
            face = art.card_face(card, self._table.options.content.pictures)
            draw_card(canvas, face, card_rect(self.dragged_to + Vector2(24, 36), 84))


@dataclass(eq=False)
class _HeldCard(Zone):
    hand: Hand
    index: int
    angle: float
    draggable = True

    def __post_init__(self) -> None:
        self.repeats = True  # a click may be followed at once by a drag

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self.hand.paint_card(canvas, self.rect, self.index, self.angle)

    def draw_focus(self, canvas: Canvas) -> None:
        back_ring(canvas, self.rect)
        super().draw_focus(canvas)

    def drag(self, point: Vector2) -> None:
        if self.hand.dragged_to or not self.rect.collidepoint(point):
            self.hand.dragged_to = point

    def drop(self, over: Control | None) -> None:
        dragged, self.hand.dragged_to = self.hand.dragged_to, None
        if dragged and over and over.id.startswith(("slot:", "cell:")):
            over.press(None)
