"""RED for the review of decisions."""

from boardgames.core.judge import Judge
from boardgames.games.red.bots.chances import guess
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.text.hints import action_phrase


def _chance(state: RedState, seat: int) -> float:
    return guess(state)[::2][seat]


JUDGE = Judge(_chance, 1, lambda view, action: action_phrase(action))
