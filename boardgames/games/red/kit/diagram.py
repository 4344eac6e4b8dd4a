"""The honeycomb at any scale: for the board itself, the cover and the rules' figures."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.red.drawing import Plan
from boardgames.games.red.kit import art
from boardgames.games.red.rules.board import Shape, board_of, mask
from boardgames.games.red.rules.position import Position
from boardgames.paper import ink
from boardgames.paper.geometry import Point, regular
from boardgames.paper.pen import Pen


class Palette(NamedTuple):
    cell: str
    core: str
    trace: str


DAY = Palette("#e9f2f8", "#fbe3e3", "#2a6a8f")
NIGHT = Palette("#1d4260", "#480e19", "#4aa3d1")


class Diagram:
    """`edge` is the length of a line."""

    def __init__(self, shape: Shape, centre: Point, edge: float) -> None:
        self.board, self.edge = board_of(shape), edge
        plan = Plan(self.board, centre, edge)
        self.core, self.centres, self.points = plan.core, plan.centres, plan.points

    def paint_network(self, pen: Pen, palette: Palette = DAY) -> None:
        edge = self.edge
        for centre, corners in zip(self.centres, self.board.hexagons, strict=True):
            fill = palette.core if mask(corners) == self.board.core else palette.cell
            pen.polygon(regular(centre, edge * 0.86, 6), fill)
        trace = ink.Line(palette.trace, edge * 0.045)
        for a, b in self.board.lines:
            pen.line([self.points[a], self.points[b]], trace)
        pen.polygon(regular(self.core, edge, 6), line=ink.Line(art.RED, edge * 0.08))
        self._paint_eye(pen)
        for point in self.points.values():
            pen.circle(point, edge * 0.08, palette.cell, trace)

    def _paint_eye(self, pen: Pen) -> None:
        edge, (x, y) = self.edge, self.core
        pen.polygon(regular(self.core, edge * 0.58, 6), "#2a060c", ink.Line(art.RED, edge * 0.03))
        ring = ink.Line("#ff6a6a", edge * 0.03, (edge * 0.3, edge * 0.119))
        pen.circle(self.core, edge * 0.4, line=ring)
        for radius, colour in ((0.31, art.RED), (0.24, "#ff6a55"), (0.15, "#ffd3c2")):
            pen.circle(self.core, edge * radius, colour)
        tall, wide = edge * 0.24, edge * 0.06
        pen.polygon([(x, y - tall), (x + wide, y), (x, y + tall), (x - wide, y)], "#2a060c")

    def paint_chain(self, pen: Pen, nodes: Sequence[int], colour: str) -> None:
        pen.line([self.points[node] for node in nodes], ink.Line(colour, self.edge * 0.24))

    def paint_stones(self, pen: Pen, position: Position) -> None:
        for node, point in self.points.items():
            if colour := position.colour_at(node):
                art.paint_stone(pen, colour, point, self.edge * 0.68)
