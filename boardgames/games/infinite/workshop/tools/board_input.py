"""The board in an editor: cells that are clicked, dragged over or keyed, and the scenery tool."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.scene import pictures, spots
from boardgames.games.infinite.scene.pictures import Layout
from boardgames.games.infinite.workshop import edits
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.ui.controls.widgets import Picture, Segments, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import inset
from boardgames.ui.table.board import Spot
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned

_ENTRY_CELLS = frozenset(cell for side in board.ENTRIES for cell in side)
_MIRRORS = {1: "Off", 2: "×2", 3: "×3", 6: "×6"}


class Tool:
    """What a click on a cell does. `run` names one stroke, which undoes as a whole."""

    def begin(self, cell: Cell, run: str) -> None:
        raise NotImplementedError

    def extend(self, cell: Cell, run: str) -> None:
        """The stroke has been dragged on to `cell`."""

    def reach(self, cell: Cell) -> set[Cell]:
        """The cells that a click would touch."""
        return {cell}

    def settings(self, space: FRect) -> Iterator[Widget]:
        raise NotImplementedError


@dataclass(eq=False)
class _Cell(Spot):
    on_drag: Callable[[Vector2], None]
    draggable = True

    def drag(self, point: Vector2) -> None:
        self.on_drag(point)


class BoardInput:
    def __init__(self, editor: Editor[Any]) -> None:
        self._editor = editor
        self._strokes = 0
        self._brush = Vector2()  # where the stroke has come to
        self._held = Tool()  # the one that began the stroke

    def build(
        self,
        rect: FRect,
        tool: Tool,
        game_map: Map,
        scenario: Scenario | None = None,
        players: int = 2,
    ) -> Iterator[Widget]:
        grid = self.grid(rect)

        def begin(cell: Cell) -> None:
            self._strokes += 1
            self._brush, self._held = grid.point(cell), tool
            tool.begin(cell, f"stroke {self._strokes}")

        def drag(point: Vector2) -> None:
            for cell in _cells_along(grid, self._brush, point):
                self._held.extend(cell, f"stroke {self._strokes}")
            self._brush = point
            self._editor.refresh()

        def paint_field(layer: Canvas) -> None:
            pictures.paint_field(layer, self.grid(layer.area), game_map, scenario, players)

        def paint(canvas: Canvas, rect: FRect) -> None:
            canvas.stamp((game_map, repr(scenario), players), rect.center, rect.size, paint_field)
            canvas.rounded_off(rect, theme.RADIUS, theme.BACKGROUND)
            grid.wash(canvas, () if scenario else _ENTRY_CELLS, "#ffffff", 0.3, 0.8)
            pointed = spots.pointed_cell(self._editor.pointed_id)
            grid.wash(canvas, tool.reach(pointed) if pointed else (), "#0a5fd0", 0.25)

        yield Picture(rect, paint)
        for cell in sorted(board.CELLS, key=partial(board.distance, board.CENTRE)):
            place = square(grid.point(cell), grid.radius * 1.8)
            yield _Cell(place, spots.cell_id(cell), partial(begin, cell), drag)

    @staticmethod
    def grid(rect: FRect) -> Layout:
        return Layout(inset(FRect(rect), 4))


def _cells_along(grid: Layout, start: Vector2, end: Vector2) -> list[Cell]:
    """A quick mouse jumps over cells between two events."""
    steps = int(2 * start.distance_to(end) / grid.radius) + 1
    points = [start.lerp(end, step / steps) for step in range(1, steps + 1)]
    return [
        cell
        for cell in board.CELLS
        if min(map(grid.point(cell).distance_to, points)) <= grid.radius * 0.8
    ]


class SceneryTool(Tool):
    def __init__(self, editor: Editor[Any]) -> None:
        self._editor, self._document = editor, editor.document
        self._mirror, self._adding = 1, True

    @property
    def _board(self) -> Map:
        return self._document.work.maps[0]

    def _set(self, scenery: tuple[Cell, ...], run: str = "") -> None:
        self._document.hold(replace(self._board, scenery=scenery), run=run)

    @property
    def _occupied(self) -> set[Cell]:
        scenarios = self._document.work.scenarios
        units = {unit.cell for scenario in scenarios for unit in scenario.units}
        return units | {token.cell for scenario in scenarios for token in scenario.tokens}

    def reach(self, cell: Cell) -> set[Cell]:
        return edits.mirrored(cell, self._mirror) - _ENTRY_CELLS - self._occupied

    def begin(self, cell: Cell, run: str) -> None:
        self._adding = cell not in self._board.scenery
        if self._adding and cell in _ENTRY_CELLS:
            self._editor.app.warn("Units enter the board there, so it stays clear.")
        elif self._adding and cell in self._occupied:
            self._editor.app.warn("A unit or token stands there, so it stays clear.")
        self.extend(cell, run)

    def extend(self, cell: Cell, run: str) -> None:
        cells = self.reach(cell) if self._adding else edits.mirrored(cell, self._mirror)
        if cells - set(self._board.scenery) if self._adding else cells & set(self._board.scenery):
            self._set(edits.painted(self._board.scenery, cells, self._adding), run)

    def settings(self, space: FRect) -> Iterator[Widget]:
        app = self._editor.app
        note = "Click or drag over cells to add scenery, or to clear it. It blocks moves and sight."
        yield flowed(app.canvas, space, note, theme.NOTE, gap=12)
        label, place = captioned(space, "Mirror", 80)
        yield label
        yield Segments(place, "mirror", _MIRRORS, self._mirror, partial(setattr, self, "_mirror"))
        maps = self._editor.catalogue.maps
        items = [Item(each.title, partial(self._set, each.scenery), each.about) for each in maps]
        items.append(Item("No scenery", partial(self._set, ())))
        same = (each.title for each in maps if set(each.scenery) == set(self._board.scenery))
        label, place = captioned(space, "Copy", 80)
        yield label
        yield Dropdown(place, "map", app, next(same, "Another map’s scenery"), items)
