"""What RED's tooltips say."""

from boardgames.core.language import later, plural, tr
from boardgames.core.text import prose, sentence
from boardgames.games.red.rules.board import Board
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import BLACK

CORE = later(
    "The core, RED’s home. If a chain of red stones joins one of its corners to the rim, "
    "RED escapes and you both lose."
)
_NODES = {
    "white": later("White stone {node}"),
    "black": later("Black stone {node}"),
    "red": later("Red stone {node}"),
    None: later("Empty node {node}"),
}
_STONES = {
    "white": later("It is a link in White’s chain, and stands in Black’s way."),
    "black": later("It is a link in Black’s chain, and stands in White’s way."),
    "red": later("It never leaves, cannot be paired, and stands in the way of both players."),
    None: later("Stones are adjacent across it."),
}


def goal_of(options: RedOptions, seat: int) -> str:
    return (
        tr("left and right")
        if options.goal == "crossed" and seat == BLACK
        else tr("top and bottom")
    )


def node_title(board: Board, node: int, colour: str | None) -> str:
    stone = _NODES[colour].format(node=node)
    if board.core >> node & 1:
        return tr("{stone}, on the core.", stone=stone)
    if board.rim >> node & 1:
        return tr("{stone}, on the rim.", stone=stone)
    return sentence(stone)


def node(board: Board, number: int, colour: str | None) -> str:
    return f"{node_title(board, number, colour)}\n{_STONES[colour]}"


def player(options: RedOptions, seat: int) -> str:
    sides = goal_of(options, seat)
    if seat == BLACK:
        return tr(
            "Black wins with a chain of black stones that joins {goal_sides}. The figure is the "
            "fewest captures that this still needs, along the dashed line.",
            goal_sides=sides,
        )
    return tr(
        "White wins with a chain of white stones that joins {goal_sides}. The figure is the "
        "fewest captures that this still needs, along the solid line.",
        goal_sides=sides,
    )


def red(options: RedOptions) -> str:
    return prose(
        tr(
            "RED is nobody’s side. Red faces turn stones red, and the figure is how many more it "
            "needs to join the core to the rim."
        ),
        plural(
            "Then you both lose, as you do if it needs more than the {n} red stone of its box.",
            "Then you both lose, as you do if it needs more than the {n} red stones of its box.",
            options.red_stones,
        ),
    )
