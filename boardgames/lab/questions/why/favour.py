"""Which side the rules favour, and what a change does to that."""

from collections import Counter
from typing import Literal, NamedTuple

from boardgames.core.game import Outcome
from boardgames.lab import stats
from boardgames.lab.questions import findings, metrics
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.run.paired import Arm
from boardgames.lab.run.tally import Tally
from boardgames.lab.stats import Estimate, Paired, Score

CLOSE = 0.05  # to an even share: what a table would not notice

Verdict = Literal[
    "too few games", "evens it", "helps", "overshoots", "not shown to help", "makes it worse"
]


class Favour(NamedTuple):
    """The side that won most. All its shares are of the games with a winner."""

    side: Metric
    sides: list[Metric]
    even: float
    share: Estimate
    shown: bool  # beyond chance, and by enough to need a change

    def of(self, tally: Tally) -> Estimate:
        return share_of(self.side, tally)

    def unevenness(self, tally: Tally) -> float:
        return max(abs(share_of(side, tally).value - self.even) for side in self.sides)

    def paired(self, before: Arm, after: Arm) -> Paired:
        """Over the seeds that both have played."""
        pairs: Counter[tuple[Score, Score]] = Counter()
        for (a, b), games in Counter(zip(before.outcomes, after.outcomes, strict=False)).items():
            pairs[self._score(a), self._score(b)] += games
        return Paired(pairs)

    def _score(self, outcome: Outcome) -> Score:
        winners, side = outcome.winners, self.side
        if side.kind == "seat":
            return side.seats[0] in winners, bool(winners)
        return any(outcome.roles[seat] == side.key for seat in winners), bool(winners)

    def verdict(self, before: Arm, after: Arm) -> Verdict:
        """A share has come nearer to even if it moved towards even from the midpoint's side."""
        if findings.lacking(before.tally) or findings.lacking(after.tally):
            return "too few games"
        paired = self.paired(before, after)
        nearer = -_side_of(paired.difference(), 0) * _side_of(paired.midpoint(), self.even)
        if nearer > 0:
            return "evens it" if self.unevenness(after.tally) <= CLOSE else "helps"
        was, now = self.of(before.tally), self.of(after.tally)
        if _side_of(now, self.even) * (was.value - self.even) < 0:
            return "overshoots"
        return "makes it worse" if nearer else "not shown to help"


def _side_of(found: Estimate, mark: float) -> int:
    return (found.low > mark) - (found.high < mark)


def share_of(side: Metric, tally: Tally) -> Estimate:
    return stats.share(side.hits(tally), tally.decided) if tally.decided else Estimate(0.5, 0, 1)


def favour(tally: Tally) -> Favour:
    sides = metrics.sides([tally])
    best = max(sides, key=lambda side: side.hits(tally))
    # Seats in one team win together.
    even = (sum(side.hits(tally) for side in sides) / max(1, tally.decided) or 1) / len(sides)
    found, bar = share_of(best, tally), stats.strict_z(1 if len(sides) == 2 else len(sides))
    needed = max(CLOSE, (found.value - found.low) * bar / stats.Z_95)
    shown = not findings.lacking(tally) and found.value - even > needed
    return Favour(best, sides, even, found, shown)
