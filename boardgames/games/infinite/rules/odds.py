"""Exact chances of wounds, counted from the dice."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

Odds = tuple[Fraction, Fraction, Fraction]
"""Of 0, 1 and 2 wounds."""


class Roll(NamedTuple):
    dice: int
    bonus: int = 0

    @property
    def mean(self) -> float:
        return 3.5 * self.dice + self.bonus

    def score(self, total: int) -> int:
        return score_of(total, self.bonus)


def score_of(total: int, bonus: int) -> int:
    """I5."""
    score = total + bonus
    return score if score > 1 else 1


def wounds(score: int, defence: int, guard: int) -> int:
    """I19, I20."""
    return 2 if score >= 2 * defence else int(score >= guard)


@cache
def ways(roll: Roll) -> Mapping[int, int]:
    """In how many ways each score comes up."""
    totals = Counter({0: 1})
    for _ in range(roll.dice):
        before, totals = totals, Counter()
        for total, count in before.items():
            for face in range(1, 7):
                totals[total + face] += count
    scores: Counter[int] = Counter()
    for total, count in totals.items():
        scores[roll.score(total)] += count
    return scores


@cache
def against_guard(attack: Roll, defence: int, guard: int) -> Odds:
    """Once the target's defence is rolled."""
    counts = [0, 0, 0]
    for score, count in ways(attack).items():
        counts[wounds(score, defence, guard)] += count
    none, one, two = (Fraction(count, 6**attack.dice) for count in counts)
    return none, one, two


@cache
def before_defence(attack: Roll, defence: Roll) -> Odds:
    sums = [Fraction(0)] * 3
    for score, count in ways(defence).items():
        for index, chance in enumerate(against_guard(attack, score, score)):
            sums[index] += chance * Fraction(count, 6**defence.dice)
    return sums[0], sums[1], sums[2]
