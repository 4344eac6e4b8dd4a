"""One unit's choice of a cell, a patient or a target, with what each would bring."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import Vector2

from boardgames.core.text import listing
from boardgames.games.infinite.rules import movement, odds
from boardgames.games.infinite.rules.actions import (
    Attack,
    Heal,
    InfiniteAction,
    Move,
    Pass,
    Stay,
    Vanish,
)
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import COMBAT, MOVEMENT, Phase, Position, Unit
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import art
from boardgames.games.infinite.scene.layout import Grid
from boardgames.games.infinite.scene.spots import cell_id, pointed_cell
from boardgames.games.infinite.text import prompts
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Table

Offer = tuple[str, str, str, Callable[[], Any]]
"""A button's id, text, key and deed."""
OFFER_TIPS = {
    "stay": "Leave this unit where it is",
    "pass": "Keep this unit’s attack, and heal nobody",
    "vanish": "Vanish until its next move: it neither fights nor can be attacked",
    "suggested": "Let the bot make this one choice",
    "rest": "Let the bot choose for the rest of your units in this phase",
}


class UnitOrders:
    def __init__(self, table: Table, position: Position, actions: Sequence[InfiniteAction]) -> None:
        self._table, self._position, self._actions = table, position, actions
        self._unit = position.current
        self._by_cell = {cell: action for action in actions if (cell := self._cell_of(action))}
        self._moving = position.phase is Phase.MOVE
        self._breaks = self._moving and movement.breaks_away(position, self._unit)
        self._warned: Cell | None = None
        self._hinted: Cell | None = None

    def _cell_of(self, action: InfiniteAction) -> Cell | None:
        if isinstance(action, Heal | Attack):
            return self._position.units[action.target].cell
        if isinstance(action, Move):
            return action.cell
        return self._unit.cell if isinstance(action, Stay) else None

    def offers_cell(self, cell: Cell) -> bool:
        return cell in self._by_cell

    def first_spot(self) -> str:
        return cell_id(next(iter(self._by_cell)))

    def suggest(self, action: InfiniteAction) -> str:
        self._hinted = self._cell_of(action)
        return cell_id(self._hinted) if self._hinted else type(action).__name__.lower()

    def pick_cell(self, cell: Cell) -> None:
        action = self._by_cell.get(cell)
        if isinstance(action, Move) and self._breaks and self._warned != cell:
            self._warned = cell
            self._table.refuse(f"{self._break_warning()} Pick the cell again to go")
        elif action:
            self._table.submit(action)
        else:  # the rules say why not
            self._table.submit(
                Move(self._unit.id, cell) if self._moving else Attack(self._unit.id, 0)
            )

    def _break_warning(self) -> str:
        strikers = listing(f"#{enemy.id}" for enemy in self._position.engaging(self._unit))
        return f"Breaking away draws a blow from {strikers}, and costs this round’s attack."

    def offers(self) -> Iterator[Offer]:
        number, submit, now = self._unit.id, self._table.submit, self._position
        for action, text, key in (
            (Stay(number), "Stay", "s"),
            (Pass(number), "Don’t heal", "s"),
            (Vanish(number), "Vanish", "v"),
        ):
            if action in self._actions:
                yield type(action).__name__.lower(), text, key, partial(submit, action)

        def same_choice(view: InfiniteView) -> bool:
            return (view.position.round, view.position.phase, view.position.cursor) == (
                now.round,
                now.phase,
                now.cursor,
            )

        def same_phase(view: InfiniteView) -> bool:
            then, fighting = view.position, now.phase in COMBAT
            return then.round == now.round and then.phase in (COMBAT if fighting else MOVEMENT)

        yield "suggested", "Suggested", "g", partial(self._table.delegate, same_choice)
        yield "rest", "Bot does the rest", "b", partial(self._table.delegate, same_phase)

    def _standpoint(self) -> Cell:
        cell = pointed_cell(self._table.pointed_id)
        return cell if self._moving and cell and cell in self._by_cell else self._unit.cell

    def targets(self) -> list[tuple[Unit, Odds]]:
        """Whom the unit can attack, or could from the cell that is pointed at, with the odds."""
        position, unit, cell = self._position, self._unit, self._standpoint()
        if position.phase is Phase.HEAL or (self._breaks and cell != unit.cell):
            return []
        beside = position.engaging(unit, cell)
        attack = position.roll(unit, "A" if beside else "Ra")
        return [
            (
                enemy,
                odds.before_defence(attack, position.roll(enemy, "D"))
                if self._moving
                else odds.against_guard(attack, enemy.defence, enemy.guard),
            )
            for enemy in beside or position.in_sight(unit, cell)
        ]

    def detail(self) -> str:
        cell = pointed_cell(self._table.pointed_id)
        for enemy, chances in self.targets():
            if enemy.cell == cell:
                return f"On {enemy}: {prompts.odds_text(chances)}."
        return self._break_warning() if self._breaks else ""

    def paint_cells(self, canvas: Canvas, grid: Grid) -> None:
        colour = theme.WARNING if self._breaks else theme.ACCENT
        for cell in self._by_cell:
            art.paint_hex(canvas, grid, cell, colour if self._moving else theme.TEXT, 0.22, 0.6)
        if self._hinted:
            art.paint_hex(canvas, grid, self._hinted, theme.GOOD, 0.5)
            canvas.sprite("icons/hint", grid.point(self._hinted), grid.radius * 1.1)
        start = grid.point(self._standpoint())
        for enemy, _ in self.targets():
            canvas.line(start, grid.point(enemy.cell), art.AMBER, 1.5)
        if self._standpoint() != self._unit.cell:
            art.paint_counter(
                canvas, art.counter_of(self._position, self._unit), start, grid.counter, 0.7
            )

    def paint_odds(self, canvas: Canvas, grid: Grid) -> None:
        """Each target's chance of being wounded at all."""
        for enemy, (none, one, two) in self.targets():
            text = prompts.percents((one + two, none, none))[0]
            art.tag(
                canvas, text, grid.point(enemy.cell) + Vector2(0, grid.radius * 0.12), art.AMBER, 10
            )
