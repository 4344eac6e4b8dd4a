"""The board of Infinite Strategy at the table."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import inf

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.core.text import prose, stopped
from boardgames.games.infinite import words
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.board import Cell, name
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.position import COMBAT, Phase, Position, Unit
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import buttons, goal, inspector
from boardgames.games.infinite.scene.camera import Camera
from boardgames.games.infinite.scene.card_faces import card_face
from boardgames.games.infinite.scene.field import Field
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.orders import UnitOrders
from boardgames.games.infinite.scene.spots import cell_id, pointed_cell, pointed_slot, pointed_unit
from boardgames.games.infinite.scene.stage import Stage
from boardgames.games.infinite.scene.threats import Threats
from boardgames.games.infinite.scene.trays import Trays
from boardgames.games.infinite.text import prompts, tips
from boardgames.ui.controls.widgets import Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import square
from boardgames.ui.drawing.cards import CardFace
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import Board, Fact, Legend, Prompt, Status, Table

_COMBAT_SPEEDS = (
    (later("Combat: normal"), 1.0),
    (later("Combat: fast"), 3.0),
    (later("Combat: skip"), inf),
)
_WITH_CARDS = (Phase.DRAW, Phase.FIRST_DIE, Phase.DEPLOY)


class InfiniteBoard(Board[InfiniteAction, InfiniteView]):
    _position: Position

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.camera = Camera(table, self._pick_cell, self._offers)
        self.field, self._trays = Field(self, self.camera), Trays(table, self._select)
        self._combat_speed, self._held_cards = 0, False

    def show(self, view: InfiniteView, actions: Sequence[InfiniteAction]) -> None:
        position = self._position = view.position
        field, table = self.field, self.table
        stage = field.stage = Stage(view, self.camera, table.options.content.pictures)
        field.threats, field.choice, field.settled = Threats(position), None, True
        holds_cards = position.phase in _WITH_CARDS and stage.holder is not None
        if holds_cards != self._held_cards:
            self._trays.open, self._held_cards = "hand" if holds_cards else "order", holds_cards
        if actions and position.phase is Phase.DEPLOY:
            field.choice, self._trays.open = Hand(table, position, stage.hand, actions), "hand"
        elif actions:
            field.choice = UnitOrders(table, position, actions)
        if actions:
            field.selected = 0
        if stage.acting:
            self.camera.reveal(stage.acting.cell)

    def animate(self, event: InfiniteEvent) -> Script:
        self.field.choice, self.field.settled = None, False
        return self.field.stage.animate(event)

    @property
    def haste(self) -> float:
        fighting = self._position.phase in COMBAT
        return _COMBAT_SPEEDS[self._combat_speed][1] if fighting else 1.0

    def card_face(self, card: str) -> CardFace:
        deck = self._position.players[self._position.seats[0]].deck
        return card_face(deck.card(card), self.table.options.content.pictures)

    def prompt(self) -> Prompt:
        text, detail = prompts.prompt(self._position, self.table.names)
        if unit := self.field.looked_at:
            return Prompt(text, prompts.reach(unit))
        return Prompt(text, (self.field.choice and self.field.choice.detail()) or detail)

    def statuses(self) -> Sequence[Status]:
        return ()  # the goal panel and the hubs have all of it

    def facts(self) -> Sequence[Fact]:
        position = self._position
        rounds = tr(
            "Round {round} of {rounds}",
            round=position.round,
            rounds=position.setting.scenario.rounds,
        )
        return [Fact(f"{rounds} · {prompts.phase_name(position.phase)}", theme.TEXT, tips.ROUND)]

    def suggest(self, action: InfiniteAction) -> str:
        choice, self.field.selected = self.field.choice, 0
        if isinstance(choice, Hand):
            self._trays.open = "hand"
        return self.camera.revealed(choice.suggest(action)) if choice else ""

    def spots(self) -> Mapping[str, FRect]:
        places = {spot.id: spot.rect.copy() for spot in self.camera.spots()}
        size = self.camera.counter * 0.8  # so that the cell round a unit can be picked too
        return places | {
            f"unit:{unit.id}": square(place.center, size).clip(place)
            for unit in self._position.units.values()
            if (place := places.get(cell_id(unit.cell)))
        }

    def describe(self, spot: str) -> str:
        position, choice, names = self._position, self.field.choice, self.table.names
        if shown := position.units.get(pointed_unit(spot)):
            who = words.unit(position, shown, names)
            return tr("{unit}, on {cell}.", unit=who, cell=name(shown.cell))
        if slot := pointed_slot(spot):
            return tr("Slot {slot}", context="infinite", slot=slot[1])
        if spot.startswith("hand:") and isinstance(choice, Hand):
            return words.card(choice.card(int(spot.removeprefix("hand:"))))
        if (cell := pointed_cell(spot)) is None:
            return ""
        told = [tr("Cell {cell}.", cell=name(cell))]
        if unit := self.field.unit_on(cell):
            told.append(stopped(words.unit(position, unit, names)))
        return prose(*told, choice.deed_at(cell) if choice else "")

    def first_spot(self) -> str:
        return self.camera.revealed(self.field.choice.first_spot()) if self.field.choice else ""

    def cancel(self) -> bool:
        field, hand = self.field, self.field.choice
        if field.selected in self._position.units:
            field.selected = 0
        elif isinstance(hand, Hand) and hand.selected is not None:
            hand.selected = None
        else:
            return False
        self.table.focus_id = self.first_spot()
        return True

    def _offers(self, cell: Cell) -> bool:
        return self.field.choice is not None and self.field.choice.offers_cell(cell)

    def _select(self, unit: Unit) -> None:
        self.field.selected = 0 if self.field.selected == unit.id else unit.id
        self.camera.reveal(unit.cell)

    def _pick_cell(self, cell: Cell) -> None:
        field = self.field
        if not self._offers(cell) and (unit := field.unit_on(cell)):
            self._select(unit)
        elif field.looked_at:  # its cells are on show, and not the lit ones
            field.selected = 0
        elif field.choice:
            field.choice.pick_cell(cell)
        else:
            self.table.refuse_out_of_turn()

    def build(self, window: FRect, area: FRect) -> Iterator[Widget]:
        camera, field, choice = self.camera, self.field, self.field.choice
        picked = isinstance(choice, Hand) and choice.selected is not None
        if picked:
            field.selected = 0
        camera.fit(area)
        yield Picture(window, field.paint_ground)
        yield Picture(field.window(window), field.paint, live=True)
        told = tips.cells(self._position, self.table.names) if field.settled and not picked else {}
        tags = None
        if choice and not field.looked_at and not camera.zoomed:
            tags = partial(choice.paint_tags, grid=camera)
        for spot in camera.spots():
            tip = told.get(spot.cell, "")
            spot.enabled, spot.tip = True, "" if tip and self._offers(spot.cell) else tip
            spot.over_focus = tags
            yield spot
        yield from buttons.orders(area, self._position.phase, choice)
        following = (self._combat_speed + 1) % len(_COMBAT_SPEEDS)
        yield from buttons.views(
            area,
            field.shows_threats,
            partial(setattr, field, "shows_threats", not field.shows_threats),
            _COMBAT_SPEEDS[self._combat_speed][0],
            partial(setattr, self, "_combat_speed", following),
        )
        unit = field.looked_at or field.stage.acting
        yield from camera.buttons(unit.cell if unit else None)

    def wing(self, rect: FRect) -> Iterator[Widget]:
        field, canvas, space = self.field, self.table.app.canvas, rect.copy()
        yield from goal.build(canvas, space, self._position, self.table.names, field.in_danger)
        hand = field.choice if isinstance(field.choice, Hand) else None
        yield from self._trays.build(space, field.stage, hand)

    def side_panel(self, side: FRect) -> Iterator[Widget]:
        rect, field = cut_top(side, inspector.HEIGHT, theme.GAP), self.field
        yield Panel(rect)
        yield Picture(inset(rect, 11, 8), partial(inspector.paint, self.table, field))
        tip, hand = "", field.choice
        if unit := self._position.units.get(field.selected) or field.stage.acting:
            tip = tips.unit(self._position, unit, self.table.names[unit.owner])
        elif isinstance(hand, Hand) and hand.selected is not None:
            tip = tips.card(hand.card(hand.selected))
        if tip:
            yield Legend(rect.copy(), "inspector", tip=tip, group="inspector")
