"""What a game without secrets tells the review, which plays on from each of its positions."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

Chances = tuple[float, ...]
"""One for each of an evaluator's sides. They add up to 1."""


class Side(NamedTuple):
    role: str  # empty for the endings that nobody wins
    title: str
    colour: str


def _no_horizon(state: object) -> None:
    return None


class Evaluator(NamedTuple):
    """Its functions take states, and are sent to worker processes."""

    sides: tuple[Side, ...]  # as the graph stacks them, from the bottom
    bot: str  # who plays on, as a sentence would name it
    favourites: Callable[[Any, int], Sequence[Any]]  # a seat's actions that the bot picks among
    branches: Callable[[Any], Sequence[tuple[float, Any]]]  # where chance leads, with the odds
    guess: Callable[[Any], Chances]  # a quick estimate, which takes the noise out of playouts
    wording: Callable[[Any], str]  # an action, as in "moving to 24"
    effort: int  # the throws and draws that a review may play out in all
    # After how many of them a playout may end in the guess; with None, it goes to the game's end.
    horizon: Callable[[Any], int | None] = _no_horizon
    # The 95% margins that this adds: to a position's chances, and to the change between two.
    level_slack: float = 0
    change_slack: float = 0
