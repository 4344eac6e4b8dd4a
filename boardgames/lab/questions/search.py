"""Looking for the options that bring figures to their targets, through the noise of games."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product
from math import prod
from random import Random
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.language import tr
from boardgames.core.options import Value
from boardgames.lab.questions import ranges
from boardgames.lab.questions.metrics import Metric
from boardgames.lab.questions.ranges import Range
from boardgames.lab.reports.figures import figure
from boardgames.lab.run.batch import Batch, together
from boardgames.lab.run.game_rows import GameRows
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tally import Tally

Point = tuple[int, ...]  # a place in each option's range

# Each round: the settings that it plays, how many of them are new, how far those lie from the best
# so far (as a share of each range), and how many lots of games each gets.
_ROUNDS = (
    (24, 24, 1.0, 1),
    *((12, 9, reach, 1) for reach in (0.25, 0.18, 0.12, 0.08, 0.05)),
    (10, 5, 0.03, 2),
    (6, 0, 0.0, 4),
    (3, 0, 0.0, 8),
)
LOTS = sum(settings * lots for settings, _, _, lots in _ROUNDS)
_ATTEMPTS = 400  # to find new settings that make a game, in one round
_WEIGHT_OF_CHANGE = 0.3  # so that of two settings as good, the smaller change is proposed


class Target(NamedTuple):
    metric: Metric
    value: float

    @property
    def tolerance(self) -> float:
        return 0.03 if self.metric.unit == "share" else 0.05 * self.value

    def __str__(self) -> str:
        return f"{self.metric.title} {figure(self.value, self.metric.unit)}"


class Search:
    def __init__(
        self,
        batch: Batch,
        varied: Sequence[Range],
        targets: Sequence[Target],
        supply: ranges.Supply,
    ) -> None:
        self._supply = supply
        self._batch, self._varied, self._targets = batch, varied, targets
        self._rng = Random(batch.seed)
        self._batches: dict[Point, Batch | None] = {}  # None for what makes no game
        self._fault = ""
        self.tallies: dict[Point, Tally] = {}
        options = batch.game.options.read(batch.options)
        self._start = tuple(_place(values, getattr(options, o.name)) for o, values in varied)

    def changes(self, point: Point) -> dict[str, Value]:
        return {o.name: values[at] for (o, values), at in zip(self._varied, point, strict=True)}

    def ranked(self) -> list[Point]:
        return sorted(self.tallies, key=lambda point: (self._loss(point), point))

    def _loss(self, point: Point) -> float:
        """The squared miss to expect, so that a lucky few games do not beat a steady many."""
        loss = 0.0
        for target in self._targets:
            found = target.metric.of(self.tallies[point])
            error = min(found.error, 10 * target.tolerance)
            loss += ((found.value - target.value) ** 2 + error**2) / target.tolerance**2
        moves = zip(point, self._start, self._varied, strict=True)
        return loss + _WEIGHT_OF_CHANGE * sum(abs(a - b) / len(each.values) for a, b, each in moves)

    def run(self, lot: int, pool: Pool, rows: GameRows | None) -> Iterator[int]:
        """Yields how many of its `LOTS * lot` games are behind it, whether played or spared."""
        spent = 0
        for number, (settings, new, reach, lots) in enumerate(_ROUNDS):
            fresh = list(islice(self._untried(self._proposals(reach)), new))
            points = [*fresh, *self.ranked()][:settings]
            if not points:
                raise OptionError(
                    tr("none of these values makes a game: {problem}", problem=self._fault)
                )
            before = [self.tallies.get(point, Tally()) for point in points]
            batches = [self._batch_of(point, number) for point in points]
            for tallies in together(batches, lots * lot, pool, rows):
                for point, old, more in zip(points, before, tallies, strict=True):
                    self.tallies[point] = old + more
                yield spent + sum(tally.games for tally in tallies) * settings // len(points)
            spent += settings * lots * lot

    def _batch_of(self, point: Point, round_number: int) -> Batch:
        batch = self._batches[point]
        assert batch is not None
        words = " ".join(f"{name}={value}" for name, value in self.changes(point).items())
        return batch.fresh(f"round {round_number + 1}: {words}")

    def _proposals(self, reach: float) -> Iterator[Point]:
        rng, sizes = self._rng, [len(each.values) for each in self._varied]
        leaders = self.ranked()[:3]
        if not leaders:
            yield self._start
            if prod(sizes) <= _ROUNDS[0][0]:
                yield from product(*map(range, sizes))
        for attempt in range(_ATTEMPTS):
            if leaders:
                near = zip(rng.choice(leaders), sizes, strict=True)
                moved = ((round(rng.gauss(at, max(0.6, reach * size))), size) for at, size in near)
                yield tuple(min(max(0, at), size - 1) for at, size in moved)
            else:
                # Some options keep their value: with many, few settings at random make a game.
                kept = min(0.8, attempt / 60)
                pairs = zip(self._start, sizes, strict=True)
                yield tuple(
                    at if rng.random() < kept else rng.randrange(size) for at, size in pairs
                )

    def _untried(self, points: Iterable[Point]) -> Iterator[Point]:
        for point in points:
            if point not in self._batches:
                try:
                    self._batches[point] = ranges.under(
                        self._batch, self.changes(point), self._supply
                    )
                except OptionError as error:
                    self._batches[point], self._fault = None, str(error)
                else:
                    yield point


def _place(values: Sequence[Value], current: Value) -> int:
    """Of the value that is nearest."""
    if current in values or not isinstance(current, int):
        return values.index(current) if current in values else 0
    gaps = [abs(value - current) if isinstance(value, int) else 0 for value in values]
    return gaps.index(min(gaps))
