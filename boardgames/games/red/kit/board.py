"""The printed board, and the picture on the first page."""

from math import cos, radians, sin

from boardgames.core.language import later, tr, tr_stored
from boardgames.games.red.drawing import lines_along, span
from boardgames.games.red.kit import art
from boardgames.games.red.kit.diagram import DAY, NIGHT, Diagram
from boardgames.games.red.rules.board import Board, Rhombus, mask, nodes_in
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import Position
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, regular, star, towards
from boardgames.paper.pen import Pen

EDGE = 24.0  # the standard board then takes two pages
STONE = 17.0
_BORDER = 24.0
_GOAL, _BLACK_GOAL = "#12744f", "#8a5a14"
_KEY = {
    "white": later("White starts here"),
    "black": later("Black starts here"),
    "red": later("RED starts here"),
    None: later("Starts empty"),
}


def extent(board: Board) -> tuple[float, float]:
    across, down = span(board.outline.first, board.outline.last)
    return across * EDGE + 2 * _BORDER, down * EDGE + 2 * _BORDER + _foot(board)


def _foot(board: Board) -> float:
    """A strip for the title and the key, which a rhombus takes in its corners."""
    return 0 if isinstance(board, Rhombus) else 12


def paint(options: RedOptions, pen: Pen, box: Box) -> None:
    start = options.opening
    board, (x, y) = start.board, box.centre
    diagram = Diagram(start.shape, (x, y - _foot(board) / 2), EDGE)
    pen.box(box.inset(0.3), line=ink.Line(DAY.trace, 0.6), radius=5)
    whose = tr("WHITE’S GOAL") if options.goal == "crossed" else tr("GOAL", context="red")
    _paint_goal(pen, diagram, board.top, 0, whose, _GOAL)
    _paint_goal(pen, diagram, board.bottom, 180, whose, _GOAL)
    if options.goal == "crossed" and isinstance(board, Rhombus):
        _paint_goal(pen, diagram, board.right, 60, tr("BLACK’S GOAL"), _BLACK_GOAL)
        _paint_goal(pen, diagram, board.left, 240, tr("BLACK’S GOAL"), _BLACK_GOAL)
    elif options.goal == "crossed":
        _paint_flank(pen, diagram, board.right, (box.right - 8, y), 90)
        _paint_flank(pen, diagram, board.left, (box.x + 8, y), 270)
    diagram.paint_network(pen)
    for node, point in diagram.points.items():
        _paint_node(pen, point, node, start.colour_at(node), bool(board.rim >> node & 1))
    _paint_margins(options, pen, box)


def _paint_margins(options: RedOptions, pen: Pen, box: Box) -> None:
    start = options.opening
    colours = {start.colour_at(node) for node in nodes_in(start.board.all)}
    key = [(words, colour, False) for colour, words in _KEY.items() if colour in colours]
    in_corners = not _foot(start.board)
    for place, (words, colour, rim) in enumerate(rows := [*key, (tr("Rim"), "white", True)]):
        x, y = box.x + 10, box.bottom - 10 - 8 * (len(rows) - 1 - place)
        if not in_corners:
            x, y = box.x + 10 + place * min(36, (box.width - 26) / len(rows)), box.bottom - 8
        with pen.moved((x, y), 0.6):
            _paint_node(pen, (0, 0), 0, colour, rim)
        pen.label(words, (x + 6, y), ink.NOTE.sized(8), "left")
    title = ink.TITLE.sized(34 if in_corners else 20).tinted(art.RED)
    pen.label("RED", (box.right - 8, box.y + (12 if in_corners else 7)), title, "right")
    if not options.is_standard:
        with pen.aside():
            pen.text(
                tr_stored(options.content.title),
                Box(box.x + 6, box.y + 3, box.width / 2 - 30, 6),
                ink.LABEL,
            )


def _paint_node(pen: Pen, point: Point, node: int, colour: str | None, rim: bool) -> None:
    """Paler than a stone, so that an empty node is never taken for one."""
    line = ink.Line(DAY.trace, 0.4)
    if rim:
        pen.circle(point, 6.4, ink.WHITE, ink.Line(DAY.trace, 0.4, (1.2, 0.81)))
    if colour == "white":
        pen.circle(point, 4.2, ink.WHITE, line)
    elif colour == "black":
        pen.box(around(point, 7.6), ink.pale(DAY.trace, 0.3), line, 1.2)
    elif colour == "red":
        pen.polygon(star(point, 5.6, 4, 8), ink.pale(art.RED, 0.25), ink.Line(art.RED, 0.4))
    else:
        pen.polygon(regular(point, 4.4, 4), ink.WHITE, ink.Line(ink.SILVER, 0.3))
    pen.label(str(node or ""), point, ink.LABEL.sized(8))


def _paint_flank(pen: Pen, diagram: Diagram, nodes: int, place: Point, degrees: float) -> None:
    """A band along a side that no straight bar fits."""
    for a, b in lines_along(diagram.board, nodes):
        pen.line([diagram.points[a], diagram.points[b]], ink.Line(ink.pale(_BLACK_GOAL, 0.45), 6))
    with pen.moved(place, degrees=degrees):
        pen.label(tr("BLACK’S GOAL"), (0, 0), ink.HEADING.tinted(_BLACK_GOAL))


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


def paint_cover(pen: Pen, box: Box) -> None:
    position = Position.opening(5).without(mask((7, 18, 30, 42, 54, 16, 52, 56, 20, 46)))
    diagram = Diagram(5, box.centre, min(box.width / 13.8, box.height / 9.4))
    pen.box(box, "#0a1522", radius=3)
    diagram.paint_network(pen, NIGHT)
    diagram.paint_chain(pen, (1, 7, 13, 18, 24, 30, 36, 42, 48, 54, 60), "#8fe3ff")
    diagram.paint_stones(pen, position.turned_red(mask((33, 39, 28))))
    size = diagram.edge * 0.85
    art.paint_throw(pen, "WBR", box.part(size / 2, box.height - 1.5 * size, 3 * size, size))
