"""Estimates with their 95% intervals."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import atan, ceil, cos, exp, hypot, inf, lgamma, pi, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z_95 = NormalDist().inv_cdf(0.975)
_Z_POWER = NormalDist().inv_cdf(0.8)
_MANY_DEGREES = 50  # from here a series gives Student's quantile to six places
_SLICES = 200


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def error(self) -> float:
        """The standard error that an interval this wide stands for."""
        return (self.high - self.low) / (2 * Z_95)


class Sums(NamedTuple):
    """Whole numbers, so that the order in which games are added never matters."""

    games: int
    total: int
    squares: int

    @property
    def variance(self) -> float:
        """Of the sample; 0 for a single game."""
        spread = self.games * self.squares - self.total**2
        return spread / (self.games * (self.games - 1)) if self.games > 1 else 0.0


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """The interval of a share. Unlike the normal one it stays sound near 0 and 1."""
    widened = trials + Z_95**2
    centre = (hits + Z_95**2 / 2) / widened
    half = Z_95 * sqrt(hits * (trials - hits) / trials + Z_95**2 / 4) / widened
    return (centre - half if hits else 0.0), (centre + half if hits < trials else 1.0)


def share(hits: int, trials: int) -> Estimate:
    return Estimate(hits / trials, *wilson_interval(hits, trials))


def share_difference(a: Estimate, b: Estimate) -> Estimate:
    """`b` less `a`, by Newcombe's method from their Wilson intervals."""
    gap = b.value - a.value
    below, above = (
        hypot(b.value - b.low, a.high - a.value),
        hypot(b.high - b.value, a.value - a.low),
    )
    return Estimate(gap, gap - below, gap + above)


Score = tuple[bool, bool]  # of a game: whether it is a hit, and whether it counts at all


class Paired:
    """Two shares whose games came in pairs, given as the count of each pair of scores.

    It goes by the likeness that the pairs show, and assumes none. One pair that differs each way
    is added (Bonett and Price), so that a few equal pairs do not pass for certainty.
    """

    def __init__(self, pairs: Mapping[tuple[Score, Score], int]) -> None:
        hit, miss = (True, True), (False, True)
        padded = Counter(pairs) + Counter({(hit, miss): 1, (miss, hit): 1})
        a, b = _shares(pairs)
        self._gap, (self._a, self._b) = b - a, _shares(padded)
        in_a, in_b = (sum(n * pair[k][1] for pair, n in padded.items()) for k in range(2))
        # What each pair adds to the error of each share (the delta method).
        self._parts = [
            (n, (x - self._a * x_counts) / in_a, (y - self._b * y_counts) / in_b)
            for ((x, x_counts), (y, y_counts)), n in sorted(padded.items())
        ]

    def _variance(self, of_a: int, of_b: int) -> float:
        return sum(n * (of_a * a + of_b * b) ** 2 for n, a, b in self._parts)

    def difference(self, z: float = Z_95) -> Estimate:
        """The second less the first. Its spread is taken about zero, as in McNemar's test.

        About its own mean, a high `z` would give twice the false alarms on a few games.
        """
        centre, pairs = self._b - self._a, sum(n for n, _, _ in self._parts)
        half = z * sqrt(self._variance(-1, 1) + centre**2 / pairs)
        low, high = min(self._gap, centre - half), max(self._gap, centre + half)
        return Estimate(self._gap, max(-1.0, low), min(1.0, high))

    def midpoint(self) -> Estimate:
        centre, half = (self._a + self._b) / 2, Z_95 * sqrt(self._variance(1, 1)) / 2
        return Estimate(centre, centre - half, centre + half)

    @property
    def gain(self) -> float:
        """How many times as many games the same interval would have taken without pairs."""
        return (self._variance(1, 0) + self._variance(0, 1)) / self._variance(-1, 1)


def _shares(pairs: Mapping[tuple[Score, Score], int]) -> list[float]:
    """A half, where no game counts."""
    totals = [[sum(n * pair[k][i] for pair, n in pairs.items()) for i in (0, 1)] for k in (0, 1)]
    return [hits / counted if counted else 0.5 for hits, counted in totals]


def _around(value: float, error: float, degrees: float) -> Estimate:
    half = t_quantile(degrees) * error if degrees >= 1 else inf
    return Estimate(value, value - half, value + half)


def mean(sums: Sums) -> Estimate:
    """By Student's t. One game gives an endless interval."""
    return _around(sums.total / sums.games, sqrt(sums.variance / sums.games), sums.games - 1)


def mean_difference(a: Sums, b: Sums) -> Estimate:
    """`b` less `a`, by Welch's method."""
    gap, parts = b.total / b.games - a.total / a.games, [s.variance / s.games for s in (a, b)]
    if min(a.games, b.games) < 2:
        return _around(gap, 0, 0)
    weight = parts[0] ** 2 / (a.games - 1) + parts[1] ** 2 / (b.games - 1)
    return _around(gap, sqrt(sum(parts)), max(1, sum(parts) ** 2 / weight) if weight else 1)


def ratio(above: Sums, below: Sums, products: int) -> Estimate:
    """One total over another, by the delta method: games are independent, but their parts not."""
    value, games = above.total / below.total, above.games
    spread = max(0.0, above.squares - 2 * value * products + value**2 * below.squares)
    return _around(value, sqrt(spread * games / max(1, games - 1)) / below.total, games - 1)


@cache
def _t_quantile_of_few(degrees: float) -> float:
    """By bisection on the angle whose tangent it is, over which the density is a plain power."""
    scale = 2 * exp(lgamma((degrees + 1) / 2) - lgamma(degrees / 2)) / sqrt(pi)

    def within(t: float) -> float:
        step = atan(t / sqrt(degrees)) / _SLICES
        return scale * step * sum(cos((n + 0.5) * step) ** (degrees - 1) for n in range(_SLICES))

    low, high = Z_95, 13.0
    while high - low > 1e-6:
        middle = (low + high) / 2
        low, high = (middle, high) if within(middle) < 0.95 else (low, middle)
    return high


def t_quantile(degrees: float) -> float:
    """The number of standard errors in half a 95% interval."""
    if degrees < _MANY_DEGREES:
        return _t_quantile_of_few(round(degrees, 2))
    z = Z_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / degrees**power for power, term in enumerate(terms, start=1))


def strict_z(comparisons: int) -> float:
    """The bar that one of several differences must clear, for 95% over all (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)


def games_to_tell(gap: float, error: float, games: int, z: float = Z_95) -> int:
    """How many games in all would show a true `gap` four times in five."""
    return ceil(games * ((z + _Z_POWER) * error / gap) ** 2)
