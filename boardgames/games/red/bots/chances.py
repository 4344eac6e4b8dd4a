"""The chances in a position between two of the review's bots, as a formula fitted to their games.

`evaluation` says nothing of RED's own chances, and jumps about more.
"""

from collections.abc import Sequence
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from boardgames.core.evaluator import Chances
from boardgames.games.red.bots.evaluation import prospects
from boardgames.games.red.rules.needs import BLOCKED, Prospect, reds_needed
from boardgames.games.red.rules.position import WHITE, Position
from boardgames.games.red.rules.state import RedState

# From `python -m benchmarks.fit_red`: the weights of `_assets`, for the player who names the next
# pair and for the other, and those of `_threats`.
# fmt: off
MOVER = (-0.1, -1.8, -0.13, 0.04, 0.01, -0.76, -0.2, -0.93,
         0.14, 0.19, 0.35, -0.32, -1.24, 1.09, 0.61)
WAITER = (0.1, -1.85, -0.11, -0.91, -0.06, -0.63, -0.78, -0.62,
          -0.25, 0.12, 0.84, -0.19, -0.89, 0.64, 0.79)
NOBODY = (-4.45, 0.17, 0.1, -0.35, 1.32, 0.3, 0.87, 1.0)
# fmt: on


class Signs(NamedTuple):
    """All that the weights are applied to."""

    mover: int
    of_mover: Sequence[float]
    of_waiter: Sequence[float]
    spread: float  # the longer the race, the more the dice can still overturn a lead
    threats: Sequence[float]


def guess(state: RedState) -> Chances:
    """White, nobody, Black."""
    mover, of_mover, of_waiter, spread, threats = signs_in(state)
    lead = sum(map(mul, MOVER, of_mover)) - sum(map(mul, WAITER, of_waiter))
    share, nobody = logistic(lead / spread), logistic(sum(map(mul, NOBODY, threats)))
    white = share if mover == WHITE else 1 - share
    return (1 - nobody) * white, nobody, (1 - nobody) * (1 - white)


def signs_in(state: RedState) -> Signs:
    both = prospects(state.position, state.options.goal)
    mover = state.turn if state.capturer is None else 1 - state.turn
    assets = _assets(state, mover, both), _assets(state, 1 - mover, both)
    spread = sqrt(both[0].need + both[1].need + 1)
    return Signs(mover, *assets, spread, _threats(state.position, both))


def _assets(state: RedState, seat: int, both: tuple[Prospect, Prospect]) -> tuple[float, ...]:
    position, own, other = state.position, both[seat], both[1 - seat]
    if not own.targets:
        return 1, own.need, own.need == BLOCKED
    stones, last = position.stones(seat), own.need == 1
    within_reach = position.adjacent(stones & ~(other.targets | own.lone_anchors))
    free_try = bool(within_reach & own.targets)
    ends = [1 / each.bit_count() for each in own.reserves]
    return (
        1,
        own.need,
        0,
        last,
        own.need == 2,
        ends[0] + ends[3],
        ends[1] + ends[4],
        ends[2] + ends[5],
        bool(position.adjacent(own.lone_anchors) & position.stones(1 - seat)),
        free_try,
        free_try and last,
        bool(within_reach & other.lone_anchors),
        own.need / own.targets.bit_count(),
        state.capturer == seat,
        state.capturer == seat and last,
    )


def _threats(position: Position, both: tuple[Prospect, Prospect]) -> tuple[float, ...]:
    reds = reds_needed(position)
    return (
        1,
        reds == 1,
        reds == 2,
        min(reds, position.board.size + 1),
        bool(position.red & position.board.core),
        sqrt(position.red.bit_count()),
        log(1 + min(both[0].need, both[1].need)),
        log(1 + both[0].need + both[1].need),
    )


def logistic(logit: float) -> float:
    return 1 / (1 + exp(-logit))
