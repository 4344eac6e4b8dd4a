"""A drawn board in words, for the rules on screen and on paper."""

from boardgames.core.language import plural, tr
from boardgames.core.text import prose
from boardgames.games.red.rules.board import Board
from boardgames.games.red.rules.position import Position


def census(start: Position) -> str:
    white, black, red = (each.bit_count() for each in (start.white, start.black, start.red))
    hexagons = plural("{n:,} hexagon", "{n:,} hexagons", len(start.board.hexagons))
    nodes = start.board.count
    if not red:
        return tr(
            "It has {hexagons} and {nodes} nodes, and starts with {white} white, {black} black "
            "and no red stones.",
            hexagons=hexagons,
            nodes=nodes,
            white=white,
            black=black,
        )
    return plural(
        "It has {hexagons} and {nodes} nodes, and starts with {white} white, {black} black and "
        "{n} red stone.",
        "It has {hexagons} and {nodes} nodes, and starts with {white} white, {black} black and "
        "{n} red stones.",
        red,
        hexagons=hexagons,
        nodes=nodes,
        white=white,
        black=black,
    )


def geography(board: Board, goal: str) -> str:
    told = [
        tr(
            "The top side is the upper corners of the first row of hexagons, and the bottom side "
            "is the lower corners of the last."
        )
    ]
    if goal == "crossed":
        told.append(tr("The left and right sides are the outer edge between them, marked in gold."))
    told.append(tr("The rim is the whole outer edge."))
    if board.outline.holes:
        told.append(tr("The edge of a hole is no part of it."))
    return prose(*told)
