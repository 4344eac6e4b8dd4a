"""Dorm Escape for the review of decisions."""

from boardgames.core.judge import Judge
from boardgames.games.corridor.bots.evaluator import EVALUATOR
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.games.corridor.text.hints import action_phrase


def _chance(state: CorridorState, seat: int) -> float:
    return EVALUATOR.guess(state)[seat != state.position.survivor]


JUDGE = Judge(_chance, 2, lambda view, action: action_phrase(action))
