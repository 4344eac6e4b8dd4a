"""The one loop that plays bots, on a whole match or on bare states."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from boardgames.core.chance import Chance
from boardgames.core.errors import EndlessGameError
from boardgames.core.game import Decision, Outcome, Waiting

MOST_STEPS = 200_000


class Playable(Protocol):
    @property
    def waiting(self) -> Waiting: ...


T = TypeVar("T", bound=Playable)


def play(
    now: T, move: Callable[[T, int], T | None], roll: Callable[[T, Chance], T | None]
) -> tuple[T, int]:
    """Where it ends, and after how many steps. `move` or `roll` may end it early, with None."""
    for steps in range(MOST_STEPS):
        waiting = now.waiting
        if isinstance(waiting, Decision):
            after = move(now, waiting.seats[0])
        else:
            after = None if isinstance(waiting, Outcome) else roll(now, waiting)
        if after is None:
            return now, steps
        now = after
    if isinstance(now.waiting, Outcome):
        return now, MOST_STEPS
    raise EndlessGameError(MOST_STEPS)
