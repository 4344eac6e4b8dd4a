"""The board in an editor: cells that are clicked, dragged over or keyed, and the scenery tool."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.core.language import later, tr, tr_stored
from boardgames.core.text import prose
from boardgames.games.infinite.content.scenarios import MOST_ZONES, Map, Scenario
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.scene import pictures, spots
from boardgames.games.infinite.scene.pictures import Layout
from boardgames.games.infinite.workshop import edits
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.ui.controls.fields import Segments
from boardgames.ui.controls.widgets import Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_top, inset
from boardgames.ui.table.board import Spot
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned

_TERRAINS = {
    "scenery": (later("Scenery", context="terrain"), later("It blocks moves and sight.")),
    "water": (later("Water", context="terrain"), later("It blocks moves, but not sight.")),
    "bridges": (
        later("Bridge", context="terrain"),
        later("In a scenario, its cells are also the zone “bridge”."),
    ),
}
_BRIDGE_ZONE = "bridge"
_MIRRORS = {1: later("Off", context="mirroring"), 2: "×2", 3: "×3", 6: "×6"}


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
            grid.wash(canvas, () if scenario else board.ENTRY_CELLS, "#ffffff", 0.3, 0.8)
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
        self._mirror, self._adding, self._kind = 1, True, "scenery"

    @property
    def _board(self) -> Map:
        return self._document.work.maps[0]

    def _set(self, terrain: Mapping[str, tuple[Cell, ...]], run: str = "") -> None:
        old, new = self._board, replace(self._board, **terrain)
        changed: list[Map | Scenario] = [new]
        for scenario in self._document.work.scenarios if old.bridges != new.bridges else ():
            zones = dict(scenario.zones)
            if cells := set(zones.pop(_BRIDGE_ZONE, ())) - set(old.bridges) | set(new.bridges):
                zones[_BRIDGE_ZONE] = tuple(sorted(cells))
            changed += [replace(scenario, zones=zones)] * (len(zones) <= MOST_ZONES)
        self._document.hold(*changed, run=run)

    @property
    def _occupied(self) -> set[Cell]:
        scenarios = self._document.work.scenarios
        units = {unit.cell for scenario in scenarios for unit in scenario.units}
        return units | {token.cell for scenario in scenarios for token in scenario.tokens}

    def reach(self, cell: Cell) -> set[Cell]:
        return edits.mirrored(cell, self._mirror) - board.ENTRY_CELLS - self._occupied

    def begin(self, cell: Cell, run: str) -> None:
        self._adding = cell not in self._board.terrain[self._kind]
        if self._adding and cell in board.ENTRY_CELLS:
            self._editor.app.warn(tr("Units enter the board there, so it stays clear."))
        elif self._adding and cell in self._occupied:
            self._editor.app.warn(tr("A unit or token stands there, so it stays clear."))
        self.extend(cell, run)

    def extend(self, cell: Cell, run: str) -> None:
        cells = self.reach(cell) if self._adding else edits.mirrored(cell, self._mirror)
        old = self._board.terrain
        kinds = old if self._adding else [self._kind]  # one kind takes another's place
        new = old | {
            k: edits.painted(old[k], cells, self._adding and k == self._kind) for k in kinds
        }
        if new != old:
            self._set(new, run)

    def settings(self, space: FRect) -> Iterator[Widget]:
        app = self._editor.app
        kinds = {kind: caption for kind, (caption, _) in _TERRAINS.items()}
        place = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        yield Segments(place, "terrain", kinds, self._kind, partial(setattr, self, "_kind"))
        note = prose(
            tr("Click or drag over cells to add it, or to clear it."), _TERRAINS[self._kind][1]
        )
        yield flowed(app.canvas, space, note, theme.NOTE, gap=12)
        label, place = captioned(space, tr("Mirror"), 80)
        yield label
        yield Segments(place, "mirror", _MIRRORS, self._mirror, partial(setattr, self, "_mirror"))
        maps = self._editor.catalogue.maps
        items = [
            Item(tr_stored(each.title), partial(self._set, each.terrain), tr_stored(each.about))
            for each in maps
        ]
        items.append(Item(tr("No scenery"), partial(self._set, dict.fromkeys(_TERRAINS, ()))))
        same = (tr_stored(each.title) for each in maps if each.terrain == self._board.terrain)
        label, place = captioned(space, tr("Copy", context="from another map"), 80)
        yield label
        yield Dropdown(place, "map", app, next(same, tr("Another map’s scenery")), items)
