"""The printed board, and the picture on the first page."""

from math import cos, radians, sin

from boardgames.games.red.drawing import span
from boardgames.games.red.kit import art
from boardgames.games.red.kit.diagram import DAY, NIGHT, Diagram
from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import Position
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, towards
from boardgames.paper.pen import Pen

EDGE = 24.0  # the standard board then takes two pages
STONE = 17.0
_BORDER = 24.0
_GOAL, _BLACK_GOAL = "#12744f", "#8a5a14"


def extent(size: int) -> tuple[float, float]:
    across, down = span(size)
    return across * EDGE + 2 * _BORDER, down * EDGE + 2 * _BORDER


def paint(options: RedOptions, pen: Pen, box: Box) -> None:
    diagram = Diagram(options.size, box.centre, EDGE)
    board = diagram.board
    pen.box(box.inset(0.3), line=ink.Line(DAY.trace, 0.6), radius=5)
    whose = "WHITE’S GOAL" if options.goal == "crossed" else "GOAL"
    _paint_goal(pen, diagram, board.top, 0, whose, _GOAL)
    _paint_goal(pen, diagram, board.bottom, 180, whose, _GOAL)
    if options.goal == "crossed":
        _paint_goal(pen, diagram, board.right, 60, "BLACK’S GOAL", _BLACK_GOAL)
        _paint_goal(pen, diagram, board.left, 240, "BLACK’S GOAL", _BLACK_GOAL)
    diagram.paint_network(pen)
    for node, point in diagram.points.items():
        _paint_node(pen, point, node, bool(board.white >> node & 1), bool(board.rim >> node & 1))
    pen.label("RED", (box.right - 8, box.y + 12), ink.TITLE.sized(34).tinted(art.RED), "right")
    _paint_key(pen, (box.x + 10, box.bottom - 26))


def _paint_node(pen: Pen, point: Point, node: int, white: bool, rim: bool) -> None:
    """Paler than a stone, so that an empty node is never taken for one."""
    line = ink.Line(DAY.trace, 0.4)
    if rim:
        pen.circle(point, 6.4, ink.WHITE, ink.Line(DAY.trace, 0.4, (1.2, 0.81)))
    if white:
        pen.circle(point, 4.2, ink.WHITE, line)
    else:
        pen.box(around(point, 7.6), ink.pale(DAY.trace, 0.3), line, 1.2)
    pen.label(str(node or ""), point, ink.LABEL.sized(8))


def _paint_goal(
    pen: Pen, diagram: Diagram, nodes: int, out: float, caption: str, colour: str
) -> None:
    """A bar outside the board in the direction `out`, with a lead to each of a side's nodes."""
    depth = {
        point: point[0] * sin(radians(out)) - point[1] * cos(radians(out))
        for point in map(diagram.points.__getitem__, nodes_in(nodes))
    }
    reach = max(depth.values()) + EDGE * 0.5
    feet = [towards(point, out, reach - own) for point, own in depth.items()]
    for lead in zip(depth, feet, strict=True):
        pen.line(lead, ink.Line(colour, 0.45))
    first, last = min(feet), max(feet)
    pen.line([first, last], ink.Line(colour, 1.8))
    middle = (first[0] + last[0]) / 2, (first[1] + last[1]) / 2
    with pen.moved(towards(middle, out, 5), degrees=out % 180):
        pen.label(caption, (0, 0), ink.HEADING.tinted(colour))


def _paint_key(pen: Pen, corner: Point) -> None:
    x, y = corner
    for row, (words, white, rim) in enumerate(
        (
            ("White starts here", True, False),
            ("Black starts here", False, False),
            ("Rim", True, True),
        )
    ):
        with pen.moved((x, y + 8 * row), 0.6):
            _paint_node(pen, (0, 0), 0, white, rim)
        pen.label(words, (x + 6, y + 8 * row), ink.NOTE.sized(8), "left")


def paint_cover(pen: Pen, box: Box) -> None:
    position = Position.opening(5).without(mask((7, 18, 30, 42, 54, 16, 52, 56, 20, 46)))
    diagram = Diagram(5, box.centre, min(box.width / 13.8, box.height / 9.4))
    pen.box(box, "#0a1522", radius=3)
    diagram.paint_network(pen, NIGHT)
    diagram.paint_chain(pen, (1, 7, 13, 18, 24, 30, 36, 42, 48, 54, 60), "#8fe3ff")
    diagram.paint_stones(pen, position.turned_red(mask((33, 39, 28))))
    size = diagram.edge * 0.85
    art.paint_throw(pen, "WBR", box.part(size / 2, box.height - 1.5 * size, 3 * size, size))
