"""What the prompt line says: whose turn it is and what to do, and a quieter line that teaches."""

from collections.abc import Sequence

from boardgames.core.text import sentence
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.rules.position import COLOURS
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.text import tips
from boardgames.games.red.text.throws import describe


def prompt(
    state: RedState,
    names: Sequence[str],
    picked: int | None,
    pointed: int | None,
    preview: Forecast | None,
) -> tuple[str, str]:
    """`picked` is the first stone of a pair, and `pointed` one that could be picked."""
    if (seat := state.capturer) is not None:
        rule = f"Three of a colour: take one more {COLOURS[1 - seat]} stone next to the first."
        detail = sentence(", ".join(describe(preview))) if preview else rule
        return f"{names[seat]}: capture a second stone", detail
    name = names[state.turn]
    if state.pair:
        return (
            f"{name}: throw the dice for {state.pair.white} and {state.pair.black}",
            "The colour that shows twice captures, whoever throws. "
            "Point at a throw below to see its effect on the board.",
        )
    if picked is not None:
        return (
            f"{name}: pick a partner for {picked}",
            "Point at a glowing stone to see the odds below. Pick the same stone to let go.",
        )
    board = state.position.board
    stone = (
        f" {tips.node_title(board, pointed, state.position.colour_at(pointed))}" if pointed else ""
    )
    return (
        f"{name}: pick a white and a black stone",
        f"You play {COLOURS[state.turn].capitalize()}. Capture the stones in your way until "
        f"yours join {tips.goal_of(state.options, state.turn)}.{stone}",
    )
