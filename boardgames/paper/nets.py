"""Things that are folded: glue tabs, and dice as nets or as stickers for ordinary dice."""

from collections.abc import Sequence
from functools import partial
from math import dist

from boardgames.core.language import tr
from boardgames.paper import ink
from boardgames.paper.counters import Counters
from boardgames.paper.geometry import Box, Point
from boardgames.paper.pen import Painter, Pen

DIE = 20.0
STICKER = 13.0  # for the common 16 mm die, whose edges are rounded
_TAB = 6.0
# A cross: each face's column and row, and its top, right, bottom and left edge as a cut (c), a
# fold (f), a tab (t), or a fold that the neighbour draws (-).
_CROSS = (
    (1, 0, "cc-c"),
    (0, 1, "tftc"),
    (1, 1, "fff-"),
    (2, 1, "tft-"),
    (3, 1, "ttt-"),
    (1, 2, "-ccc"),
)


def paint_tab(
    pen: Pen, start: Point, end: Point, depth: float, glued: bool = True, fold: ink.Line = ink.FOLD
) -> None:
    """A flap on the edge from `start` to `end`, outside a shape that is walked clockwise."""
    length = dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    slant = min(depth, length / 4, 6)
    outline = [
        start,
        (start[0] + dx * slant + dy * depth, start[1] + dy * slant - dx * depth),
        (end[0] - dx * slant + dy * depth, end[1] - dy * slant - dx * depth),
        end,
    ]
    if glued:
        pen.polygon(outline, ink.MIST)
    pen.line(outline, ink.Line())
    pen.line([start, end], fold)


def paint_edges(
    pen: Pen, panel: Box, edges: str, depth: float = _TAB, fold: ink.Line = ink.FOLD
) -> None:
    """The top, right, bottom and left edges of a panel of a net.

    Each is `c` to cut, `f` to fold, `t` for a tab to glue, `u` for a flap to tuck in, or `-`.
    """
    corners = panel.corners
    for edge, start, end in zip(edges, corners, corners[1:] + corners[:1], strict=True):
        if edge in "tu":
            paint_tab(pen, start, end, depth, edge == "t", fold)
        elif edge != "-":
            pen.line([start, end], fold if edge == "f" else ink.Line())


def dice_nets(dice: Sequence[Sequence[Painter]]) -> Counters:
    """For `counter_sheets`: a 20 mm cube for each six faces."""
    return Counters(
        tr(
            "Dice to fold: cut on the solid lines, fold on the dashed, and glue the grey tabs "
            "inside"
        ),
        4 * DIE + _TAB + 6,
        3 * DIE + 4,
        [partial(_paint_net, faces) for faces in dice],
        outlined=False,
        names=[tr("Die {number}", number=number) for number in range(1, len(dice) + 1)],
    )


def dice_stickers(caption: str, faces: Sequence[Painter]) -> Counters:
    """For `counter_sheets`: faces to stick on a 16 mm die."""
    return Counters(caption, STICKER, STICKER, faces, one_thing=True)


def _paint_net(faces: Sequence[Painter], pen: Pen, box: Box) -> None:
    for (column, row, edges), face in zip(_CROSS, faces, strict=True):
        panel = box.part(column * DIE, row * DIE + 1, DIE, DIE)
        face(pen, panel)
        paint_edges(pen, panel, edges)
