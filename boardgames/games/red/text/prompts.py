"""What the prompt line says: whose turn it is and what to do, and a quieter line that teaches."""

from collections.abc import Sequence

from boardgames.core.language import tr
from boardgames.core.text import prose, sentence
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.rules.position import WHITE, side_name
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.text import tips
from boardgames.games.red.text.throws import in_a_line


def prompt(
    state: RedState,
    names: Sequence[str],
    picked: int | None,
    pointed: int | None,
    preview: Forecast | None,
) -> tuple[str, str]:
    """`picked` is the first stone of a pair, and `pointed` one that could be picked."""
    if (seat := state.capturer) is not None:
        if preview:
            detail = sentence(in_a_line(preview))
        elif seat == WHITE:
            detail = tr("Three of a colour: take one more black stone next to the first.")
        else:
            detail = tr("Three of a colour: take one more white stone next to the first.")
        return tr("{name}: capture a second stone", name=names[seat]), detail
    name = names[state.turn]
    if pair := state.pair:
        return (
            tr(
                "{name}: throw the dice for {white} and {black}",
                name=name,
                white=pair.white,
                black=pair.black,
            ),
            tr(
                "The colour that shows twice captures, whoever throws. Point at a throw below to "
                "see its effect on the board."
            ),
        )
    if picked is not None:
        return (
            tr("{name}: pick a partner for {node}", name=name, node=picked),
            tr("Point at a glowing stone to see the odds below. Pick the same stone to let go."),
        )
    board = state.position.board
    stone = tips.node_title(board, pointed, state.position.colour_at(pointed)) if pointed else ""
    aim = tr(
        "You play {side}. Capture the stones in your way until yours join {goal_sides}.",
        side=side_name(state.turn),
        goal_sides=tips.goal_of(state.options, state.turn),
    )
    return tr("{name}: pick a white and a black stone", name=name), prose(aim, stone)
