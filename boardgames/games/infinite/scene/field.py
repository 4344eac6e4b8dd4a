"""The battlefield as it is shown: the ground, what may happen on it, and the units."""

from typing import Any

from msgspec.structs import replace
from pygame import FRect

from boardgames.games.infinite.rules import events
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Phase, Unit
from boardgames.games.infinite.scene import marks, spots, terrain
from boardgames.games.infinite.scene.camera import Camera
from boardgames.games.infinite.scene.hand import Hand
from boardgames.games.infinite.scene.orders import UnitOrders
from boardgames.games.infinite.scene.stage import Stage
from boardgames.games.infinite.scene.threats import Threats
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Board

_MARKED = (events.UnitEvent, events.Played, events.Equipped)


class Field:
    stage: Stage
    threats: Threats

    def __init__(self, board: Board[Any, Any], camera: Camera) -> None:
        self._board, table = board, board.table
        self._table, self._camera, self._place = table, camera, terrain.place_of(table.options)
        self.choice: Hand | UnitOrders | None = None
        self.selected = 0  # a unit's number
        self.shows_threats = False
        self.settled = True  # whether all stands as the stage's position says

    def unit_on(self, cell: Cell | None) -> Unit | None:
        return next((u for u in self.stage.position.units.values() if u.cell == cell), None)

    @property
    def studied(self) -> Unit | None:
        """The unit that is pointed at, or else the selected one."""
        units, pointed = self.stage.position.units, self._table.pointed_id
        listed = units.get(spots.pointed_unit(pointed))
        return listed or self.unit_on(spots.pointed_cell(pointed)) or units.get(self.selected)

    def paint_ground(self, canvas: Canvas, window: FRect) -> None:
        camera, setting = self._camera, self.stage.setting
        position = replace(self.stage.position, setting=setting)
        scenery, water, bridges = ground = setting.scenery, setting.water, setting.bridges

        def paint_board(layer: Canvas) -> None:
            terrain.paint_ground(
                layer,
                camera.point,
                camera.radius,
                scenery,
                self._place,
                water=water,
                bridges=bridges,
            )
            marks.paint_fixed(layer, camera, position)

        def paint_all(layer: Canvas) -> None:
            terrain.paint_surroundings(layer, self._place.look)
            paint_board(layer)

        if camera.zoomed:  # it is panned, so its picture cannot be kept
            terrain.paint_backdrop(canvas, window, self._place)
            with canvas.clipped(self.window(window)):
                paint_board(canvas)
        else:
            canvas.layer((self, tuple(camera.area), ground), window, paint_all)

    def window(self, whole: FRect) -> FRect:
        """What the board may draw on."""
        return self._camera.area.inflate(4, 24).clip(whole)

    @property
    def looked_at(self) -> Unit | None:
        """The selected unit, whose reach is on show in place of the choice.

        Pointing is not enough, since the mouse rests on the unit that has just been moved.
        """
        unit, choice = self.stage.position.units.get(self.selected), self.choice
        if isinstance(choice, UnitOrders) and unit is self.stage.acting:
            return None
        return unit if self.settled else None

    def paint(self, canvas: Canvas, rect: FRect) -> None:
        grid, choice, stage, studied = self._camera, self.choice, self.stage, self.looked_at
        if self.shows_threats:
            marks.hatch(canvas, grid, self.threats.against(self._own_team))
        elif studied:
            reach = self.threats.cells(studied) - {*self.threats.moves(studied)}
            marks.hatch(canvas, grid, reach)
        if studied:
            marks.wash(canvas, grid, self.threats.moves(studied), marks.REACH, 0.3, 0.8)
            marks.wash(canvas, grid, [studied.cell], theme.INK, 0.6)
        elif choice:
            choice.paint_under(canvas, grid)
        self._paint_units(canvas)
        if listed := stage.cells.get(spots.pointed_unit(self._table.pointed_id)):
            marks.ring(canvas, grid, listed)
        if self.settled and isinstance(event := self._table.pointed_event, _MARKED):
            self._paint_event(canvas, event)
        elif studied:
            for target, odds in self.threats.attacks_by(studied):
                marks.chance(canvas, grid, stage.position, target, odds)
        elif choice:
            choice.paint_over(canvas, grid)
        stage.paint_action(canvas)

    def _paint_units(self, canvas: Canvas) -> None:
        grid, stage, position = self._camera, self.stage, self.stage.position
        danger = [unit.id for unit in self.in_danger if unit.id in stage.pieces]
        acting = [stage.acting.id] if stage.acting and stage.acting.id in stage.pieces else []
        marks.wash(canvas, grid, (stage.cells[unit] for unit in danger), marks.HIT, 0.6)
        marks.wash(canvas, grid, (stage.cells[unit] for unit in acting), marks.GOLD, 0.85)
        stage.paint(canvas)
        if acting and position.phase in (Phase.MELEE_ROLL, Phase.SHOT_ROLL):
            ends = stage.cells[acting[0]], stage.cells[position.target]
            marks.arrow(canvas, grid, *ends, marks.HIT)
        for unit in position.units.values():
            is_subject = unit.id == self._board.subject
            stands_out = unit.tag or unit.id in acting + danger or is_subject
            if unit.id in stage.pieces and (stands_out or self._board.names_pieces):
                place = marks.tag_place(grid, stage.point(unit.id), stage.cells.values())
                if is_subject:
                    marks.subject(canvas, grid, place, unit)
                elif stands_out:
                    marks.name(canvas, grid, place, unit, unit.id in acting, unit.id in danger)
                else:
                    marks.number(canvas, grid, place, unit)

    @property
    def in_danger(self) -> list[Unit]:
        """One's own first. Among many teams only those, or half the board would be marked."""
        own = self._own_team
        units = self.threats.in_danger(own if self.stage.position.holds[2:] else None)
        return sorted(units, key=lambda unit: unit.team != own)

    @property
    def _own_team(self) -> int:
        """That of whoever chooses, or else the viewer's, or else of the unit whose turn it is."""
        stage = self.stage
        seat = self.choice.seat if self.choice else stage.holder
        if seat is None:
            return stage.acting.team if stage.acting else 0
        return stage.position.players[seat].team

    def _paint_event(
        self, canvas: Canvas, event: events.UnitEvent | events.Played | events.Equipped
    ) -> None:
        """Where it happened, and rings round those of its units that still stand."""
        grid, units = self._camera, self.stage.position.units
        cells: tuple[Cell, ...] = ()
        numbers, colour = [event.unit], marks.MOVE
        match event:
            case events.Struck(blow=blow):
                cells, colour = blow.cells if blow else (), marks.HIT
                numbers.append(event.attacker)
            case events.Moved(path=path) if path[1:]:
                cells = path[0], path[-1]
            case events.Healed():
                numbers.append(event.healer)
        marks.wash(canvas, grid, cells, colour, 0.25)
        for unit in (units[number] for number in numbers if number in units):
            marks.ring(canvas, grid, unit.cell)
        if cells:
            marks.arrow(canvas, grid, cells[0], cells[1], "#ffffff")
