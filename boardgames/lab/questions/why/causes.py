"""Trying one change at a time, and spending ever more games on ever fewer of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgames.core.errors import OptionError
from boardgames.core.experiments import Change, Experiment
from boardgames.lab import stats
from boardgames.lab.questions import findings, ranges
from boardgames.lab.questions.why.favour import Favour, favour
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.paired import Arm, Player
from boardgames.lab.stats import Estimate

NOTICEABLE = 0.03  # a smaller effect is no cause, however many games show it
_FINALISTS = 5
_BASELINE_LEAD = 4  # times the others' games: it says which way to look


class Trial(NamedTuple):
    experiment: Experiment
    tested: Change
    arm: Arm


class Effect(NamedTuple):
    trial: Trial
    gap: Estimate  # in the favoured side's share
    games: int
    gain: float  # from pairing
    shown: bool
    cause: bool


def changed(batch: Batch, changes: Sequence[Change]) -> Batch | None:
    """On the same seeds. None if the changes make no game, or no other game."""
    options = first = batch.game.options.read(batch.options)
    try:
        for change in changes:
            options = change.make(options)
        other = ranges.under(batch, options.as_dict())
        for change in changes:
            if change.edit and other.start:
                other = other.starting(other.start.after(change.edit))
    except OptionError:
        return None
    name = "; ".join(change.words for change in changes)
    is_same = other.options == first.as_dict() and other.start == batch.start
    return None if is_same else replace(other, name=name)


def _trials(batch: Batch, experiments: Iterable[Experiment]) -> Iterator[Trial]:
    for experiment in experiments:
        for change in reversed(experiment.changes):
            if other := changed(batch, [change]):
                yield Trial(experiment, change, Arm(other))
                break


class Causes:
    def __init__(self, batch: Batch, experiments: Iterable[Experiment], games: int) -> None:
        self.baseline = Arm(replace(batch, name="Unchanged"))
        self.trials = list(_trials(batch, experiments))
        self._games, count = games, len(self.trials)
        self._rounds: dict[int, int] = {}  # games in all -> for how many of the trials
        for part, kept in ((20, count), (8, max(12, count // 2)), (3, 8), (1, _FINALISTS)):
            each = min(games, max(findings.FEWEST_GAMES, games // part))
            self._rounds.setdefault(each, min(count, kept))
        self.running = list(self.trials)

    @property
    def planned(self) -> int:
        steps = zip([0, *self._rounds], self._rounds.items(), strict=False)
        return self._games + sum((games - before) * kept for before, (games, kept) in steps)

    def run(self, player: Player) -> Iterator[None]:
        for games, kept in self._rounds.items():
            yield from player.extend([self.baseline], min(self._games, _BASELINE_LEAD * games))
            if kept < len(self.running):
                ranked = self.effects(favour(self.baseline.tally))
                self.running = [each.trial for each in ranked if each.trial in self.running][:kept]
            if self.running:
                yield from player.extend([trial.arm for trial in self.running], games)

    def effects(self, favoured: Favour) -> list[Effect]:
        """The likeliest cause first; or, if no side is favoured, the largest effect.

        The intervals hold together for every trial at the end of every round, so they hold
        whichever round a trial was dropped in, and whichever side came to be favoured.
        """
        sides = len(favoured.sides) if len(favoured.sides) > 2 else 1
        z = stats.strict_z(max(1, len(self.trials)) * len(self._rounds) * sides)
        found = []
        for trial in (each for each in self.trials if each.arm.outcomes):
            paired = favoured.paired(self.baseline, trial.arm)
            gap = paired.difference(z)
            clear = (gap.low > 0 or gap.high < 0) and not findings.lacking(trial.arm.tally)
            shown = clear and abs(gap.value) >= NOTICEABLE
            cause = shown and favoured.shown and gap.value < 0
            found.append(Effect(trial, gap, len(trial.arm.outcomes), paired.gain, shown, cause))

        def place(effect: Effect) -> tuple[bool, float]:
            gap = effect.gap.value
            return effect.trial not in self.running, gap if favoured.shown else -abs(gap)

        return sorted(found, key=place)
