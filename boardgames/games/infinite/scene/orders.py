"""One unit's choice of a cell, a patient or a target, with what each would bring."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from boardgames.core.language import later, said, tr
from boardgames.core.text import listing, prose
from boardgames.games.infinite import words
from boardgames.games.infinite.rules import movement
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
from boardgames.games.infinite.rules.targets import targets_from
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.games.infinite.scene import marks, tokens
from boardgames.games.infinite.scene.layout import Layout
from boardgames.games.infinite.scene.spots import cell_id, pointed_cell
from boardgames.games.infinite.scene.threats import wounds_left
from boardgames.games.infinite.text import prompts
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Table

_DEEDS = {
    "move": later("Move.", context="infinite"),
    "stay": later("Stay.", context="infinite"),
    "heal": later("Heal.", context="infinite"),
    "attack": later("Attack.", context="infinite"),
}


class UnitOrders:
    def __init__(self, table: Table, position: Position, actions: Sequence[InfiniteAction]) -> None:
        self._table, self._position, self._actions = table, position, actions
        self._unit, self.seat = position.current, position.current.owner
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
            self._table.refuse(prose(self._break_warning(), tr("Pick the cell again to go")))
        elif action:
            self._table.submit(action)
        else:  # the rules say why not
            self._table.submit(
                Move(self._unit.id, cell) if self._moving else Attack(self._unit.id, 0)
            )

    def _break_warning(self) -> str:
        strikers = listing(f"#{enemy.id}" for enemy in self._position.engaging(self._unit))
        return tr(
            "Breaking away draws a blow from {units}, and costs this round’s attack.",
            units=strikers,
        )

    def deeds(self) -> dict[str, Callable[[], None]]:
        """By the ids of their buttons."""
        number, now = self._unit.id, self._position

        def same_choice(view: InfiniteView) -> bool:
            return (view.position.round, view.position.phase, view.position.cursor) == (
                now.round,
                now.phase,
                now.cursor,
            )

        def same_phase(view: InfiniteView) -> bool:
            then, fighting = view.position, now.phase in COMBAT
            return then.round == now.round and then.phase in (COMBAT if fighting else MOVEMENT)

        offered = (a for a in (Stay(number), Pass(number), Vanish(number)) if a in self._actions)
        return {
            **{action.kind: partial(self._table.submit, action) for action in offered},
            "suggested": partial(self._table.delegate, same_choice),
            "rest": partial(self._table.delegate, same_phase),
        }

    def _standpoint(self) -> Cell:
        cell = pointed_cell(self._table.pointed_id)
        return cell if self._moving and cell and cell in self._by_cell else self._unit.cell

    def targets(self) -> list[tuple[Unit, Odds]]:
        """Whom the unit can attack, or could from the cell that is pointed at, with the odds."""
        position, unit, cell = self._position, self._unit, self._standpoint()
        if position.phase is Phase.HEAL or (self._breaks and cell != unit.cell):
            return []
        return targets_from(position, unit, cell)

    def deed_at(self, cell: Cell) -> str:
        """What picking a cell does."""
        action = self._by_cell.get(cell)
        if isinstance(action, Move) and not self._breaks:
            return tr("Move here: {outlook}.", outlook=words.from_cell(self._position, cell))
        return said(_DEEDS[action.kind]) if action else ""

    def detail(self) -> str:
        cell = pointed_cell(self._table.pointed_id)
        for enemy, chances in self.targets():
            if enemy.cell == cell:
                return tr("On {unit}: {odds}.", unit=enemy, odds=prompts.odds_text(chances))
        return self._break_warning() if self._breaks else ""

    def paint_under(self, canvas: Canvas, grid: Layout) -> None:
        healing = self._position.phase is Phase.HEAL
        colour = marks.MOVE if self._moving else theme.GOOD if healing else marks.HIT
        marks.wash(canvas, grid, self._by_cell, "#e8730c" if self._breaks else colour, 0.3, 0.85)
        zones = {cell for zone in self._position.setting.scenario.zones.values() for cell in zone}
        marks.wash(
            canvas, grid, zones.intersection(self._by_cell), marks.GOLD, 0.15
        )  # still in view
        if self._hinted:
            marks.wash(canvas, grid, [self._hinted], theme.GOOD, 0.8)
            canvas.sprite("icons/hint", grid.point(self._hinted), grid.radius * 1.1, theme.INK)

    def paint_over(self, canvas: Canvas, grid: Layout) -> None:
        position, unit, start = self._position, self._unit, self._standpoint()
        if start != unit.cell:
            path = [grid.point(cell) for cell in movement.path_to(position, unit, start)]
            for here, there in pairwise([path[0].move_towards(path[1], grid.radius), *path[1:]]):
                canvas.line(here, there, theme.INK, 3)
            look = unit.card, unit.owner, unit.team, wounds_left(position, unit)
            tokens.paint_token(canvas, path[-1], grid.counter, *look, opacity=0.75)
        for enemy, _ in self.targets():
            marks.arrow(canvas, grid, start, enemy.cell, marks.GOLD)
        self.paint_tags(canvas, grid)

    def paint_tags(self, canvas: Canvas, grid: Layout) -> None:
        for enemy, chances in self.targets():
            marks.chance(canvas, grid, self._position, enemy, chances)
