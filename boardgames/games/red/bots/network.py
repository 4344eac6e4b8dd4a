"""`expert`'s judgement of a position: a network with one hidden layer, over `signs`.

It works in whole numbers, so that every machine makes the same choices.
"""

from collections.abc import Sequence
from math import sqrt
from operator import mul
from struct import Struct

from boardgames.games.red.bots.signs import ONE, signs
from boardgames.games.red.rules.position import WHITE
from boardgames.games.red.rules.state import RedState

SCALE = 200  # a weight of 1

_LANE = 32  # bits
_ZERO = 1 << _LANE - 1


class Network:
    def __init__(self, units: Sequence[Sequence[int]]) -> None:
        """Each hidden unit is its weight in the result, and then its weight for each sign."""
        self._outputs, *by_sign = zip(*units, strict=True)
        # The units lie side by side in one long integer, so that one product serves them all.
        self._inputs = [_packed(weights) for weights in by_sign]
        self._zeros = _packed([_ZERO] * len(units))
        self._lanes = Struct(f"<{len(units)}I")

    def value(self, state: RedState) -> float:
        """White's chance to win minus Black's, when a pair is to be named."""
        packed: int = sum(map(mul, self._inputs, signs(state)), self._zeros)
        sums = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        units = zip(self._outputs, sums, strict=True)
        total: int = sum([weight * (level - _ZERO) for weight, level in units if level > _ZERO])
        lead = (total if state.turn == WHITE else -total) / (ONE * SCALE * SCALE)
        return lead / sqrt(1 + lead * lead)


def _packed(numbers: Sequence[int]) -> int:
    return sum(number << _LANE * place for place, number in enumerate(numbers))
