"""A drawn board in words, for the rules on screen and on paper."""

from boardgames.core.text import counted
from boardgames.games.red.rules.board import Board
from boardgames.games.red.rules.position import Position


def census(start: Position) -> str:
    white, black, red = (each.bit_count() for each in (start.white, start.black, start.red))
    return (
        f"It has {counted(len(start.board.hexagons), 'hexagon')} and {start.board.count} nodes, "
        f"and starts with {white} white, {black} black and {red or 'no'} red stones."
    )


def geography(board: Board, goal: str) -> str:
    told = [
        "The top side is the upper corners of the first row of hexagons, and the bottom side is "
        "the lower corners of the last."
    ]
    if goal == "crossed":
        told.append("The left and right sides are the outer edge between them, marked in gold.")
    told.append("The rim is the whole outer edge.")
    if board.outline.holes:
        told.append("The edge of a hole is no part of it.")
    return " ".join(told)
