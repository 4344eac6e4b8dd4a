"""What a game tells the review of a player's decisions: `JUDGE` in its `judge` module."""

from collections.abc import Callable, Sequence
from math import exp
from operator import mul
from typing import Any, NamedTuple

from boardgames.core.game import Game


class Judge(NamedTuple):
    chance: Callable[[Any, int], float]  # that a seat wins from a state, if `normal` plays on
    horizon: int  # in the game's unit of length: what is played out before that is asked
    wording: Callable[[Any, Any], str]  # (view, action), as in "moving to 24"


def judge_of(game: Game) -> Judge:
    found: Judge = game.part("judge")
    return found


def odds_of(weights: Sequence[float], signs: Sequence[float]) -> float:
    """For chances that are fitted by logistic regression."""
    return exp(sum(map(mul, weights, signs)))
