"""Deployment: cards that are dragged, clicked or keyed into slots and onto units."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import tr, tr_stored
from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.rules import board, deployment
from boardgames.games.infinite.rules.actions import Done, Equip, InfiniteAction, Play
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Position
from boardgames.games.infinite.scene import marks, tokens
from boardgames.games.infinite.scene.card_faces import AMBER, BLACK, paint_mini_card
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.scene.spots import cell_id, slot_id
from boardgames.games.infinite.text import prompts, refusals
from boardgames.ui.controls.widgets import Control, Widget, Zone
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Table, back_ring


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
            self._table.refuse(tr("first pick a card from your hand"))
        else:
            self._table.submit(Play(self._names[self.selected], slot))

    def pick_cell(self, cell: Cell) -> None:
        """Equipment goes on the unit there; an entry cell or a lit one stands for its slot."""
        card = None if self.selected is None else self.card(self.selected)
        bearer = next((unit for unit in self._position.units.values() if unit.cell == cell), None)
        entries = board.ENTRIES[self._position.players[self.seat].side]
        lit = [slot for slot in self.lit_slots() if self._position.landing(self.seat, slot) == cell]
        if isinstance(card, Effect) and card.kind == "equip":
            self._table.submit(Equip(card.name, bearer.id if bearer else 0))
        elif isinstance(card, Character) and lit:
            self.pick_slot(min(lit, key=lambda slot: entries[slot - 1] != cell))
        elif card is None or cell in entries:
            self.pick_slot(entries.index(cell) + 1 if card else 0)
        else:
            self._table.refuse(tr("{card} goes into a slot of your hub", card=tr_stored(card.name)))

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
            return tr("Not now: {reason}.", reason=refusals.reason(refusal) if refusal else "")
        name = tr_stored(card.name)
        if isinstance(ways[0], Equip):
            return tr("{card} goes on one of your lit units, for the price shown.", card=name)
        return tr(
            "{card} costs {cost}. Put it on a lit cell, or into a lit slot.",
            card=name,
            cost=card.cost,
        )

    def deed_at(self, cell: Cell) -> str:
        """What picking a cell does."""
        way = self._lit_cells().get(cell)
        return tr("Put {card} here.", card=tr_stored(way.card)) if way else ""

    def lit_slots(self) -> list[int]:
        return [way.slot for way in self._ways(self.selected) if isinstance(way, Play)]

    def offers_cell(self, cell: Cell) -> bool:
        return self.selected is not None

    def deeds(self) -> dict[str, Callable[[], None]]:
        """By the ids of their buttons."""
        actions = {"done": Done()}
        if self.selected is not None and Done(self._names[self.selected]) in self._actions:
            actions["put back"] = Done(self._names[self.selected])
        return {name: partial(self._table.submit, action) for name, action in actions.items()}

    def build(self, rows: Sequence[FRect]) -> Iterator[Widget]:
        for index in range(len(self._names)):
            pick = partial(self.select, index)
            yield _HeldCard(rows[index], f"hand:{index}", pick, self, index, group="hand")

    def paint_card(self, canvas: Canvas, rect: FRect, index: int, hovered: bool) -> None:
        card, picked = self.card(index), index == self.selected
        if picked:
            canvas.box(rect.inflate(6, 4), AMBER, radius=9)
        paint_mini_card(
            canvas,
            rect.move(5 * picked, 0),
            card,
            photo=self._table.options.content.pictures.get(card.picture, b""),
            affordable=bool(self._ways(index)),
            edge=AMBER if picked or hovered else BLACK,
        )

    def _lit_cells(self) -> dict[Cell, Play | Equip]:
        """Where the picked card may go: on a unit, where its own would land, or a slot's entry."""
        position, lit = self._position, dict[Cell, Play | Equip]()
        for way in self._ways(self.selected):
            if isinstance(way, Equip):
                lit[position.units[way.unit].cell] = way
            elif isinstance(position.players[self.seat].deck.card(way.card), Character):
                lit[position.landing(self.seat, way.slot) or board.CENTRE] = way
            else:
                lit[board.ENTRIES[position.players[self.seat].side][way.slot - 1]] = way
        return lit

    def paint_under(self, canvas: Canvas, grid: Layout) -> None:
        marks.wash(canvas, grid, self._lit_cells(), marks.MOVE, 0.35)
        for cell in self._lit_cells():
            marks.ring(canvas, grid, cell, 0.76)

    def paint_tags(self, canvas: Canvas, grid: Layout) -> None:
        """What the picked equipment costs on each unit."""
        units, card = self._position.units, self.selected is not None and self.card(self.selected)
        for cell, way in self._lit_cells().items():
            if isinstance(way, Equip) and isinstance(card, Effect):
                price = prompts.points(card.cost_on(units[way.unit].card))
                place = marks.tag_place(grid, grid.point(cell), (u.cell for u in units.values()))
                marks.tag(canvas, price, place, marks.GOLD)

    def paint_over(self, canvas: Canvas, grid: Layout) -> None:
        """How a new unit would stand, the prices, and a dragged card."""
        if self.selected is None:
            return
        position, card, pointed = self._position, self.card(self.selected), self._table.pointed_id
        for cell, way in self._lit_cells().items():
            centre = grid.point(cell)
            if isinstance(card, Character) and pointed in (self._spot(way), cell_id(cell)):
                look = card, self.seat, position.players[self.seat].team, card.W
                tokens.paint_token(canvas, centre, grid.counter, *look, opacity=0.8)
        self.paint_tags(canvas, grid)
        if self.dragged_to:
            paint_mini_card(canvas, FRect(self.dragged_to + Vector2(-96, 14), (84, 118)), card)


@dataclass(eq=False)
class _HeldCard(Zone):
    hand: Hand
    index: int
    draggable = True

    def __post_init__(self) -> None:
        self.repeats = True  # a click may be followed at once by a drag

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self.hand.paint_card(canvas, self.rect, self.index, hovered)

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
