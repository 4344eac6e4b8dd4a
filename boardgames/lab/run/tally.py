"""Running totals over finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import TypeVar

from boardgames.bots.playout import Ending
from boardgames.core.measures import Measure
from boardgames.core.options import Options
from boardgames.lab import stats
from boardgames.lab.stats import Estimate, Sums

Key = TypeVar("Key")
_MOST_FAULTS = 20
EXAMPLES = ("typical", "shortest", "longest")


def _is_lopsided(roles: Sequence[str], teams: Sequence[int]) -> bool:
    rivals = Counter(role for role, _ in set(zip(roles, teams, strict=True)))
    return len(set(rivals.values())) > 1


@dataclass
class Tally:
    """Counts only, so the order in which games are added never matters."""

    # (each seat's role, the winners, the reason) -> games
    outcomes: Counter[tuple[tuple[str, ...], tuple[int, ...], str]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    # (measure, row, which sum): of amounts x, of what they are out of y, and of their products
    samples: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    firsts: dict[tuple[int, str], int] = field(default_factory=dict)  # of each length and reason
    faults: Counter[str] = field(default_factory=Counter)  # for which bot files forfeited
    steps: int = 0
    lopsided: bool = False  # one role was played by more rival teams than another

    def add(self, number: int, ending: Ending) -> None:
        outcome, length = ending.outcome, ending.state.length
        kind = outcome.roles, outcome.winners, outcome.reason
        if kind not in self.outcomes:
            self.lopsided |= _is_lopsided(outcome.roles, ending.state.teams)
        self.outcomes[kind] += 1
        self.lengths[length] += 1
        self.steps += ending.steps
        self.firsts.setdefault((length, outcome.reason), number)

    def measure(self, measures: Sequence[Measure], options: Options, ending: Ending) -> None:
        for index, measure in enumerate(measures):
            rows: dict[str, tuple[int, int]] = {}
            for row, amount, out_of in measure.count(options, ending.events, ending.state):
                x, y = rows.get(row, (0, 0))
                rows[row] = x + amount, y + out_of
            for row, (x, y) in rows.items():
                sums = {"x": x, "xx": x * x}
                if not measure.per_game:
                    sums |= {"games": 1, "y": y, "yy": y * y, "xy": x * y}
                for name, amount in sums.items():
                    self.samples[index, row, name] += amount

    def __add__(self, other: "Tally") -> "Tally":
        """`other` holds the later games."""
        total = Tally(firsts=other.firsts | self.firsts, steps=self.steps + other.steps)
        total.lopsided = self.lopsided or other.lopsided
        for part in (self, other):
            total.outcomes.update(part.outcomes)
            total.lengths.update(part.lengths)
            total.samples.update(part.samples)
        total.faults = Counter(dict((self.faults + other.faults).most_common(_MOST_FAULTS)))
        return total

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def wins(self) -> Counter[int]:
        return self._count(
            (seat, n) for (_, winners, _), n in self.outcomes.items() for seat in winners
        )

    @property
    def role_wins(self) -> Counter[str]:
        """A team wins once for its role. Roles that never won are listed too."""
        return self._count(
            (role, n * any(roles[seat] == role for seat in winners))
            for (roles, winners, _), n in self.outcomes.items()
            for role in dict.fromkeys(roles)
        )

    @property
    def reasons(self) -> Counter[str]:
        return self._count((reason, n) for (_, _, reason), n in self.outcomes.items())

    @property
    def undecided(self) -> int:
        return sum(n for (_, winners, _), n in self.outcomes.items() if not winners)

    @property
    def decided(self) -> int:
        return self.games - self.undecided

    def ending_in(self, reason: str) -> "Tally":
        """Only the outcomes with this ending, still as shares of all the games."""
        outcomes = Counter({kind: n for kind, n in self.outcomes.items() if kind[2] == reason})
        return Tally(outcomes, self.lengths)

    @staticmethod
    def _count(pairs: Iterable[tuple[Key, int]]) -> Counter[Key]:
        counts: Counter[Key] = Counter()
        for key, games in pairs:
            counts[key] += games
        return counts

    @property
    def length_sums(self) -> Sums:
        return Sums(
            *(sum(length**power * n for length, n in self.lengths.items()) for power in range(3))
        )

    @property
    def mean_length(self) -> float:
        return self.length_sums.total / self.games

    @property
    def sd_length(self) -> float:
        return sqrt(self.length_sums.variance)

    @property
    def median_length(self) -> float:
        """Of an even number of games, halfway between the middle two."""
        middle = (self.games + 1) // 2, self.games // 2 + 1
        return sum(self.length_at((place - 0.5) / self.games) for place in middle) / 2

    def length_at(self, share: float) -> int:
        """The shortest length that this share of the games did not exceed."""
        passed = 0
        for length in sorted(self.lengths):
            passed += self.lengths[length]
            if passed >= share * self.games:
                break
        return length

    def examples(self) -> dict[str, int]:
        """Games by number. A typical one has the commonest ending, and about the median length."""
        median, reasons = self.length_at(0.5), self.reasons
        typical = min(self.firsts, key=lambda key: (-reasons[key[1]], abs(key[0] - median), key))
        keys = typical, min(self.firsts), max(self.firsts)
        return {name: self.firsts[key] for name, key in zip(EXAMPLES, keys, strict=True)}

    def measured(self, index: int, measure: Measure) -> dict[str, Estimate]:
        found = {}
        for row in sorted({row for at, row, _ in self.samples if at == index}):
            games, x, xx, y, yy, xy = (
                self.samples[index, row, name] for name in ("games", "x", "xx", "y", "yy", "xy")
            )
            if not (measure.per_game or y):
                continue
            if measure.unit == "share" and not measure.per_game and x in (0, y):
                value, low, high = stats.share(games * bool(x), games)  # no spread to go by
            elif not measure.per_game:
                value, low, high = stats.ratio(Sums(games, x, xx), Sums(games, y, yy), xy)
            elif measure.unit == "share" and x == xx:  # at most once a game
                value, low, high = stats.share(x, self.games)
            else:
                value, low, high = stats.mean(Sums(self.games, x, xx))
            most = 1.0 if measure.unit == "share" and value <= 1 else high
            found[row] = Estimate(value, max(0.0, low) if value >= 0 else low, min(high, most))
        return found
