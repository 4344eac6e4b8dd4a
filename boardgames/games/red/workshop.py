"""The editor of RED's boards."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from boardgames.core.language import later, tr
from boardgames.games.red.game import GAME
from boardgames.games.red.rules import grid
from boardgames.games.red.rules.design import RedDesign, reshaped
from boardgames.games.red.rules.grid import MOST_COLUMNS, MOST_ROWS, Cell, Outline
from boardgames.games.red.rules.needs import BLOCKED, captures_needed, reds_needed
from boardgames.games.red.rules.position import BLACK, WHITE, Position
from boardgames.games.red.scene import art
from boardgames.games.red.scene.layout import Layout
from boardgames.ui.controls.widgets import Chip, Picture, Widget, flowed
from boardgames.ui.designs.editor import DesignEditor
from boardgames.ui.designs.home import design_workshop
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_left
from boardgames.ui.drawing.layout import grid as cells
from boardgames.ui.table.board import Spot
from boardgames.ui.toolkit.form import heading

_TOOLS = {
    "hexagon": (
        later("Hexagon", context="red tool"),
        later("Click a hexagon to take it away, or a plus to add one."),
    ),
    "core": (later("Core", context="red tool"), later("Click the hexagon in which RED begins.")),
    "white": (
        later("White", context="red tool"),
        later("Click a node to put a white stone on it."),
    ),
    "black": (
        later("Black", context="red tool"),
        later("Click a node to put a black stone on it."),
    ),
    "red": (later("Red", context="red tool"), later("Click a node that RED holds from the start.")),
    "empty": (later("Empty", context="red tool"), later("Click a node that starts with no stone.")),
}


class BoardEditor(DesignEditor[RedDesign]):
    noun, new_title, own_heading = "board", later("My board"), later("Your boards")
    tool = "hexagon"

    @staticmethod
    def paint(design: Any, canvas: Canvas, rect: FRect) -> None:
        art.paint_board(canvas, rect, design.opening)

    def _start_as(self, position: Position) -> None:
        self.history.change(self.design.starting_as(position))

    def _press_cell(self, cell: Cell) -> None:
        position = self.design.opening
        held, core = position.board.outline
        if self.tool == "core":
            self._start_as(reshaped(position, Outline(held, cell)))
        elif cell == core:
            self.app.warn(tr("The core cannot be taken away. Move it first."))
        else:
            self._start_as(reshaped(position, Outline(held ^ {cell}, core)))
        self.focus_id = ""  # the cells may have been numbered anew

    def _press_node(self, node: int) -> None:
        colour = None if self.tool == "empty" else self.tool
        self._start_as(self.design.opening.with_stones(1 << node, colour))

    def form(self, area: FRect) -> Iterator[Widget]:
        side = cut_left(area, min(340, area.width * 0.42), 12)
        yield from self.panel("form", side, self.naming, self._tools, self._race)
        position = self.design.opening
        outline = position.board.outline
        (top, left), (bottom, right) = outline.first, outline.last
        down, across = int(bottom - top < MOST_ROWS - 1), min(2, MOST_COLUMNS - 1 - right + left)
        frame = (top - down, left - across), (bottom + down, right + across)
        layout = Layout(position.shape, area, frame)
        rows, columns = (range(frame[0][n], frame[1][n] + 1) for n in (0, 1))
        shaping = self.tool == "hexagon"
        offered = grid.cells_like(outline.core, rows, columns) if shaping else sorted(outline.cells)
        spare = [layout.plan.centre_of(cell) for cell in offered if cell not in outline.cells]
        yield Picture(area, partial(self._paint, position, frame, spare))
        if self.tool in ("hexagon", "core"):
            for cell in offered:
                place = square(layout.plan.centre_of(cell), layout.edge * 1.6)
                yield Spot(place, "cell:{},{}".format(*cell), partial(self._press_cell, cell))
        else:
            for node, point in layout.points.items():
                yield Spot(
                    square(point, layout.edge), f"node:{node}", partial(self._press_node, node)
                )

    def _paint(
        self,
        position: Position,
        frame: tuple[Cell, Cell],
        spare: list[tuple[float, float]],
        canvas: Canvas,
        rect: FRect,
    ) -> None:
        def paint(layer: Canvas) -> None:
            layout = Layout(position.shape, layer.area, frame)
            art.paint_circuit(layer, layout, "facing")
            art.paint_core(layer, layout, clock=0.4)
            art.paint_stones(layer, layout, position)
            for centre in spare:
                place = Vector2(centre) - rect.topleft
                layer.sprite("icons/plus", place, layout.edge * 0.6, theme.FAINT)

        canvas.layer(("red editor", position, len(spare)), rect, paint)
        canvas.rounded_off(rect, theme.RADIUS, theme.BACKGROUND)
        if isinstance(spot := self.control(self.pointed_id), Spot):
            spot.draw_focus(canvas)

    def _tools(self, space: FRect) -> Iterator[Widget]:
        yield heading(space, tr("Draw", context="red tool"))
        for tool, place in zip(_TOOLS, cells(space, len(_TOOLS), 110, 34), strict=True):
            take = partial(setattr, self, "tool", tool)
            yield Chip(place, f"tool:{tool}", _TOOLS[tool][0], tool == self.tool, take)
        yield flowed(self.app.canvas, space, _TOOLS[self.tool][1], theme.NOTE, theme.GAP)

    def _race(self, space: FRect) -> Iterator[Widget]:
        position = self.design.opening
        needs = (captures_needed(position, "facing", seat) for seat in (WHITE, BLACK))
        white, black = (tr("no chain possible") if need == BLOCKED else need for need in needs)
        yield heading(space, tr("The race", context="red tool"))
        words = tr(
            "Captures that White needs: {white}\nCaptures that Black needs: {black}\nStones that "
            "RED needs: {red}",
            white=white,
            black=black,
            red=reds_needed(position),
        )
        yield flowed(self.app.canvas, space, words, theme.NOTE)


WORKSHOP = design_workshop(GAME, BoardEditor)
