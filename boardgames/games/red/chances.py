"""The chances in a position between two of the review's bots, as a formula fitted to their games.

`evaluation` is fitted to other bots, says nothing of RED's own chances, and jumps about more.
"""

from functools import lru_cache
from math import exp, log, sqrt
from operator import mul

from boardgames.engine.pundit import Chances
from boardgames.games.red.needs import BLOCKED, Prospect, prospect, reds_needed
from boardgames.games.red.position import BLACK, WHITE, Position
from boardgames.games.red.rules import RedState

# The weights of `_assets` for the player who names the next pair, and for the other.
_MOVER = (
    0.02,
    -1.41,
    0.79,
    0.52,
    0.29,
    -0.46,
    -0.48,
    -1.26,
    -0.09,
    0.47,
    0.44,
    -0.09,
    -0.60,
    1.09,
    -0.25,
)
_WAITER = (
    -0.02,
    -1.40,
    0.68,
    0.52,
    0.24,
    -0.39,
    -0.54,
    -1.21,
    -0.14,
    0.35,
    0.20,
    -0.06,
    -0.58,
    0.70,
    -0.46,
)
_NOBODY = (-4.40, 0.62, 0.30, -0.08, 1.03, 0.30, 0.49, 0.87)  # of `_threats`


@lru_cache(maxsize=256)  # the bot asks about a position that has just been guessed at
def prospects(position: Position, goal: str) -> tuple[Prospect, Prospect]:
    return prospect(position, goal, WHITE), prospect(position, goal, BLACK)


def guess(state: RedState) -> Chances:
    """White, nobody, Black."""
    both = prospects(state.position, state.options.goal)
    mover = state.turn if state.capturer is None else 1 - state.turn
    lead = sum(map(mul, _MOVER, _assets(state, mover, both)))
    lead -= sum(map(mul, _WAITER, _assets(state, 1 - mover, both)))
    # The longer the race, the more the dice can still overturn a lead.
    share = _logistic(lead / sqrt(both[0].need + both[1].need + 1))
    nobody = _logistic(sum(map(mul, _NOBODY, _threats(state.position, both))))
    white = share if mover == WHITE else 1 - share
    return (1 - nobody) * white, nobody, (1 - nobody) * (1 - white)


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
        min(reds, position.size + 1),
        bool(position.red & position.board.core),
        sqrt(position.red.bit_count()),
        log(1 + min(both[0].need, both[1].need)),
        log(1 + both[0].need + both[1].need),
    )


def _logistic(logit: float) -> float:
    return 1 / (1 + exp(-logit))
