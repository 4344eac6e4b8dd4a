"""RED for the review: a bot that is quick enough for thousands of playouts."""

from collections.abc import Sequence

from boardgames.core.evaluator import Evaluator, Side
from boardgames.core.language import later
from boardgames.games.red.bots.chances import guess
from boardgames.games.red.bots.evaluation import promises, prospects
from boardgames.games.red.rules.actions import RedAction
from boardgames.games.red.rules.dice import WAYS, ways
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.text.hints import action_phrase

_HORIZON = 4
_AMPLE_REDS = 4  # for each hexagon along a side; a box with fewer may well run out


def _favourites(state: RedState, seat: int) -> Sequence[RedAction]:
    """Those that put most of the opponent's at stake, and least of the seat's own."""
    actions = list(state.legal_actions(seat))
    scores = promises(prospects(state.position, state.options.goal), seat, actions)
    best = max(scores)
    return [action for action, score in zip(actions, scores, strict=True) if score == best]


def _branches(state: RedState) -> list[tuple[float, RedState]]:
    rolls = ways(state.options.dice).items()
    return [(count / WAYS, state.after_roll(roll)[0]) for roll, count in rolls if count]


def _horizon(state: RedState) -> int | None:
    """The guess knows no other dice, small box or drawn board, so those games are played out."""
    options, usual = state.options, RedOptions()
    if not options.is_standard:
        return None
    ample = options.red_stones >= min(usual.red_stones, _AMPLE_REDS * options.size)
    return _HORIZON if ample and ways(options.dice) == ways(usual.dice) else None


EVALUATOR = Evaluator(
    sides=(
        Side("white", later("White", context="red side"), "#dfe7f3"),
        Side("", later("RED, or nobody"), "#ff5d6c"),
        Side("black", later("Black", context="red side"), "#6f8fd6"),
    ),
    bot=later("a quick bot of about Normal’s strength"),
    favourites=_favourites,
    branches=_branches,
    guess=guess,
    horizon=_horizon,
    level_slack=0.085,  # both from the benchmark's `horizon` check
    change_slack=0.07,
    wording=action_phrase,
    effort=7_000,
)
