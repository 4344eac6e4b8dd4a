"""How good a position is, without looking ahead.

The weights are a least-squares fit to the results of games between bots. Only arithmetic and
square roots are used, because every machine rounds those alike.
"""

from math import sqrt
from typing import NamedTuple

from boardgames.games.red.needs import Prospect, prospect, reds_needed
from boardgames.games.red.position import BLACK, WHITE, Position

# What each of these adds to the captures that a player needs.
_FEW_ANCHORS = 0.35
_FEW_RESERVES = 0.13
_EXPOSED_ANCHOR = 0.13
_NO_FREE_TRY = 0.48
_FEW_TARGETS = 0.2
_LAST_CAPTURE = -0.33

_ENOUGH_RESERVES = 3
_TEMPO = 0.22  # the worth of the move, in captures
_STEEPNESS = 0.81
_DECIDED = {1: 0.68, 2: 0.89}  # the share of a lead that is left when RED needs so few stones


class Appraisal(NamedTuple):
    """Both fields are indexed by seat."""

    prospects: tuple[Prospect, Prospect]
    values: tuple[float, float]  # White's chance to win minus Black's, with that seat to move


def appraise(position: Position, goal: str) -> Appraisal:
    prospects = prospect(position, goal, WHITE), prospect(position, goal, BLACK)
    white = _distance(position, WHITE, *prospects)
    black = _distance(position, BLACK, *reversed(prospects))
    decided = _DECIDED.get(reds_needed(position), 1.0) if position.red else 1.0

    def value(tempo: float) -> float:
        # The longer the race, the more the dice can still overturn a lead.
        lead = _STEEPNESS * (black - white + tempo) / sqrt(black + white)
        return decided * lead / sqrt(1 + lead * lead)

    return Appraisal(prospects, (value(_TEMPO), value(-_TEMPO)))


def _distance(position: Position, seat: int, own: Prospect, other: Prospect) -> float:
    """The captures that `seat` needs, adjusted for how easily they come and are undone."""
    if not own.targets:
        return own.need
    at_stake = other.targets | own.lone_anchors
    within_reach = position.adjacent(position.stones(seat) & ~at_stake)
    exposed = position.adjacent(own.lone_anchors) & position.stones(1 - seat)
    first, second = own.anchors
    return (
        own.need
        + _FEW_ANCHORS * (1 / first.bit_count() + 1 / second.bit_count())
        + _FEW_RESERVES * sum(stones.bit_count() < _ENOUGH_RESERVES for stones in own.reserves)
        + _EXPOSED_ANCHOR * bool(exposed)
        + _NO_FREE_TRY * (not within_reach & (own.targets | other.lone_anchors))
        + _FEW_TARGETS * own.need / own.targets.bit_count()
        + _LAST_CAPTURE * (own.need == 1)
    )
