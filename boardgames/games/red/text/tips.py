"""What RED's tooltips say."""

from boardgames.games.red.rules.board import Board
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import BLACK, COLOURS

CORE = (
    "The core, RED’s home. If a chain of red stones joins one of its corners to the rim, "
    "RED escapes and you both lose."
)
_STONES = {
    "white": "It is a link in White’s chain, and stands in Black’s way.",
    "black": "It is a link in Black’s chain, and stands in White’s way.",
    "red": "It never leaves, cannot be paired, and stands in the way of both players.",
    None: "Stones are adjacent across it.",
}


def goal_of(options: RedOptions, seat: int) -> str:
    return "left and right" if options.goal == "crossed" and seat == BLACK else "top and bottom"


def node_title(board: Board, node: int, colour: str | None) -> str:
    what = f"{colour.capitalize()} stone {node}" if colour else f"Empty node {node}"
    if board.core >> node & 1:
        return f"{what}, on the core."
    if board.rim >> node & 1:
        return f"{what}, on the rim."
    return f"{what}."


def node(board: Board, number: int, colour: str | None) -> str:
    return f"{node_title(board, number, colour)}\n{_STONES[colour]}"


def player(options: RedOptions, seat: int) -> str:
    return (
        f"{COLOURS[seat].capitalize()} wins with a chain of {COLOURS[seat]} stones that joins "
        f"{goal_of(options, seat)}. The figure is the fewest captures that this still needs, "
        f"along the {('solid', 'dashed')[seat]} line."
    )


def red(options: RedOptions) -> str:
    return (
        "RED is nobody’s side. Red faces turn stones red, and the figure is how many more it "
        "needs to join the core to the rim. Then you both lose, as you do if it needs more than "
        f"the {options.red_stones} red stones of its box."
    )
