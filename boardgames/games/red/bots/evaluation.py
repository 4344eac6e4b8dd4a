"""How good a position is, without looking ahead.

Only arithmetic and square roots are used, because every machine rounds those alike.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from boardgames.games.red.rules.actions import RedAction, Take
from boardgames.games.red.rules.board import MOST_NODES, nodes_in
from boardgames.games.red.rules.needs import Prospect, prospect, reds_needed
from boardgames.games.red.rules.position import BLACK, WHITE, Position
from boardgames.games.red.rules.state import RedState


class Weights(NamedTuple):
    # What each of these adds to the captures that a player needs.
    few_anchors: float
    few_reserves: float
    exposed_anchor: float
    no_free_try: float
    few_targets: float
    last_capture: float

    tempo: float  # the worth of the move, in captures
    steepness: float
    # The share of a lead that is left when RED needs so few stones.
    one_red: float
    two_reds: float


# From `python -m benchmarks.fit_red`.
WEIGHTS = Weights(-0.03, 0.11, 0.1, 0.12, 0.59, -0.34, 0.22, 0.79, 0.76, 0.92)
_ENOUGH_RESERVES = 3
_TARGET, _LONE_ANCHOR = 8, 5  # what a stone is worth; each reserve that it is part of adds 1


class Race(NamedTuple):
    """All that the weights are applied to."""

    prospects: tuple[Prospect, Prospect]
    handicaps: tuple[Sequence[float], Sequence[float]]  # by seat, in the order of `Weights`
    reds: int | None  # that RED needs, once it has a stone


@lru_cache(maxsize=256)  # a position that has just been judged is often asked about again
def prospects(position: Position, goal: str) -> tuple[Prospect, Prospect]:
    return prospect(position, goal, WHITE), prospect(position, goal, BLACK)


def judge(state: RedState) -> float:
    """White's chance to win minus Black's, when a pair is to be named."""
    return _values_in(state.position, state.options.goal)[state.turn]


@lru_cache(maxsize=256)
def _values_in(position: Position, goal: str) -> tuple[float, float]:
    return values(race_in(position, goal), WEIGHTS)


def race_in(position: Position, goal: str) -> Race:
    white, black = prospects(position, goal)
    handicaps = _handicaps(position, WHITE, white, black), _handicaps(position, BLACK, black, white)
    return Race((white, black), handicaps, reds_needed(position) if position.red else None)


def values(race: Race, weights: Weights) -> tuple[float, float]:
    """By the seat that is to move."""
    white = race.prospects[WHITE].need + fsum(map(mul, weights, race.handicaps[WHITE]))
    black = race.prospects[BLACK].need + fsum(map(mul, weights, race.handicaps[BLACK]))
    decided = weights.one_red if race.reds == 1 else weights.two_reds if race.reds == 2 else 1.0

    def value(tempo: float) -> float:
        # The longer the race, the more the dice can still overturn a lead.
        lead = weights.steepness * (black - white + tempo) / sqrt(black + white)
        return decided * lead / sqrt(1 + lead * lead)

    return value(weights.tempo), value(-weights.tempo)


def _handicaps(position: Position, seat: int, own: Prospect, other: Prospect) -> Sequence[float]:
    """How hard the captures that `seat` needs are to come by, and how easily they are undone."""
    if not own.targets:
        return ()
    at_stake = other.targets | own.lone_anchors
    within_reach = position.adjacent(position.stones(seat) & ~at_stake)
    first, second = own.anchors
    return (
        1 / first.bit_count() + 1 / second.bit_count(),
        sum(stones.bit_count() < _ENOUGH_RESERVES for stones in own.reserves),
        bool(position.adjacent(own.lone_anchors) & position.stones(1 - seat)),
        not within_reach & (own.targets | other.lone_anchors),
        own.need / own.targets.bit_count(),
        own.need == 1,
    )


def promises(both: Sequence[Prospect], seat: int, actions: Sequence[RedAction]) -> list[int]:
    """For each action, roughly what it puts at stake of the opponent's, less the seat's own."""
    ours, theirs = _stakes(both[seat]), _stakes(both[1 - seat])
    return [
        ours[each.node] - theirs[each.node]
        if isinstance(each, Take)
        else ours[each.white] + ours[each.black] - theirs[each.white] - theirs[each.black]
        for each in actions
    ]


@lru_cache(maxsize=512)
def _stakes(own: Prospect) -> Sequence[int]:
    """By node, what the fall of its stone is worth to the player whose prospect this is."""
    worth = [0] * (MOST_NODES + 1)
    prizes = (own.targets, _TARGET), (own.lone_anchors, -_LONE_ANCHOR)
    for stones, prize in (*prizes, *[(stones, -1) for stones in own.reserves]):
        for node in nodes_in(stones):
            worth[node] += prize
    return worth
