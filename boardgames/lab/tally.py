"""Running totals over finished games."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

from boardgames.engine.match import Match

_Z_95 = 1.959963984540054


@dataclass
class Tally:
    """Whole-number counts only, so the order in which games are added never matters."""

    games: int = 0
    steps: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    role_wins: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)

    def add(self, match: Match) -> None:
        outcome = match.outcome
        assert outcome is not None
        self.games += 1
        self.steps += len(match.history)
        self.wins.update(outcome.winners)
        winning_roles = {outcome.roles[seat] for seat in outcome.winners}
        self.role_wins.update({role: int(role in winning_roles) for role in outcome.roles})
        self.reasons[outcome.reason] += 1
        self.lengths[match.length] += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.steps += other.steps
        self.wins.update(other.wins)
        self.role_wins.update(other.role_wins)
        self.reasons.update(other.reasons)
        self.lengths.update(other.lengths)

    @property
    def mean_length(self) -> float:
        return self._length_sum(1) / self.games

    @property
    def sd_length(self) -> float:
        """The sample standard deviation; 0 for a single game."""
        if self.games < 2:
            return 0.0
        spread = self.games * self._length_sum(2) - self._length_sum(1) ** 2
        return sqrt(spread / (self.games * (self.games - 1)))

    def _length_sum(self, power: int) -> int:
        return sum(int(length**power) * games for length, games in self.lengths.items())


def wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a share. Unlike the normal one it stays sound near 0 and 1."""
    widened = trials + _Z_95**2
    centre = (hits + _Z_95**2 / 2) / widened
    half = _Z_95 * sqrt(hits * (trials - hits) / trials + _Z_95**2 / 4) / widened
    return max(0.0, centre - half), min(1.0, centre + half)
