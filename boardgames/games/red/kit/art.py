"""Stones and dice in ink. White is round, black is square and red is a star, as on the screen."""

from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around, star
from boardgames.paper.pen import Pen

RED = "#c4162a"
_SLATE, _GOLD, _ROSE = "#51627c", "#e2b05a", "#ff9a94"


def paint_stone(pen: Pen, colour: str, centre: Point, size: float) -> None:
    if colour == "white":
        pen.circle(centre, size * 0.45, ink.WHITE, ink.Line(_SLATE, size * 0.05))
        pen.circle(centre, size * 0.29, line=ink.Line(ink.pale(_SLATE, 0.4), size * 0.03))
    elif colour == "black":
        x, y = centre
        reach, pin = size * 0.48, ink.Line(_GOLD, size * 0.06)
        for aside in (-0.18 * size, 0, 0.18 * size):
            pen.line([(x + aside, y - reach), (x + aside, y + reach)], pin)
            pen.line([(x - reach, y + aside), (x + reach, y + aside)], pin)
        pen.box(
            around(centre, size * 0.78), ink.BLACK, ink.Line(ink.SILVER, size * 0.03), size * 0.13
        )
    else:
        pen.polygon(star(centre, size * 0.52, size * 0.36, 8), RED, ink.Line(_ROSE, size * 0.03))
        pen.circle(centre, size * 0.2, line=ink.Line(ink.WHITE, size * 0.05))


def paint_counter(colour: str, pen: Pen, box: Box) -> None:
    paint_stone(pen, colour, box.centre, box.width * 0.88)


def paint_face(face: str, pen: Pen, box: Box) -> None:
    size, tile = box.width, box.inset(box.width * 0.06)
    if face == "W":
        pen.box(tile, ink.WHITE, ink.Line(ink.SILVER, size * 0.02), size * 0.12)
        pen.circle(box.centre, size * 0.21, line=ink.Line(_SLATE, size * 0.08))
    elif face == "B":
        pen.box(tile, ink.BLACK, ink.Line(_SLATE, size * 0.02), size * 0.12)
        pen.box(around(box.centre, size * 0.34), _GOLD, radius=size * 0.06)
    else:
        pen.box(tile, RED, radius=size * 0.12)
        pen.polygon(star(box.centre, size * 0.3, size * 0.18, 8), ink.WHITE)


def paint_throw(pen: Pen, faces: str, box: Box) -> None:
    """Dice in a row, from the left of the box."""
    for index, face in enumerate(faces):
        paint_face(face, pen, box.part(index * box.height, 0, box.height, box.height))
