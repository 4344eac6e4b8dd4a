"""Choosing the change to propose. Its games flatter the winner, so none of them is reported."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from boardgames.core.experiments import Change
from boardgames.lab.questions import findings
from boardgames.lab.questions.why.causes import Effect, changed
from boardgames.lab.questions.why.favour import CLOSE, Favour
from boardgames.lab.run.batch import Batch
from boardgames.lab.run.paired import Arm, Player

_SUSPECTS = 3
_ROUNDS = ((16, 12), (6, 5), (2, 2))  # a part of the check's games, and for how many candidates
_MOST_CHANGES = 2
_COST_OF_A_STEP = 0.005  # so that of two changes as good, the gentler is proposed
_COST_OF_NO_WINNER = 0.5  # a game that nobody wins is even, but no remedy


class _Candidate(NamedTuple):
    changes: tuple[Change, ...]
    subjects: tuple[str, ...]
    steps: int
    arm: Arm


def _rounds(games: int) -> list[tuple[int, int]]:
    """The games in all by the end of each, and for how many candidates."""
    fewest = min(games, findings.FEWEST_GAMES)
    return [(max(fewest, games // part), kept) for part, kept in _ROUNDS]


def planned(games: int) -> int:
    steps = pairwise([(0, 0), *_rounds(games)])
    return _MOST_CHANGES * sum((each - before) * kept for (before, _), (each, kept) in steps)


class Remedy:
    """The best single change, and a second on top of it if that one does too little."""

    def __init__(self, baseline: Arm, favoured: Favour, effects: Sequence[Effect]) -> None:
        self._baseline, self._favoured = baseline, favoured
        # With no cause shown, the likeliest are still worth a try: the check has the last word.
        hopeful = [each for each in effects if each.gap.value < 0]
        self._suspects = [each for each in hopeful if each.cause] or hopeful[:_SUSPECTS]
        self.changes: tuple[Change, ...] = ()

    def run(self, player: Player, games: int) -> Iterator[None]:
        best = _Candidate((), (), 0, self._baseline)
        for number in range(_MOST_CHANGES):
            excess = self._favoured.of(best.arm.tally).value - self._favoured.even
            batch = self._baseline.batch.fresh(f"remedy {number}")
            field = list(self._candidates(batch, best, excess)) if excess > CLOSE else []
            if not field:
                break
            for each_games, kept in _rounds(games):
                del field[kept:]
                yield from player.extend([each.arm for each in field], each_games)
                field.sort(key=self._loss)
            best = field[0]
        self.changes = best.changes

    def _candidates(self, batch: Batch, best: _Candidate, excess: float) -> Iterator[_Candidate]:
        if same := changed(batch, best.changes):
            yield best._replace(arm=Arm(same))
        others = [e for e in self._suspects if e.trial.experiment.subject not in best.subjects]
        # The largest levers may all be too coarse, so the one that lands nearest is tried too.
        nearest = sorted(others[_SUSPECTS - 1 :], key=lambda each: abs(excess + each.gap.value))
        for effect in (*others[: _SUSPECTS - 1], *nearest[:1]):
            experiment, left = effect.trial.experiment, excess + effect.gap.value
            ladder = [*experiment.changes, *experiment.further]
            tested, subjects = (
                ladder.index(effect.trial.tested),
                (*best.subjects, experiment.subject),
            )
            # Gentler steps only if the tested one goes far enough, and stronger ones if it may not.
            first, last = (
                0 if left < CLOSE else tested,
                len(ladder) if left > -CLOSE else tested + 1,
            )
            for step in range(first, last):
                changes = (*best.changes, ladder[step])
                if other := changed(batch, changes):
                    yield _Candidate(changes, subjects, best.steps + step + 1, Arm(other))

    def _loss(self, candidate: _Candidate) -> float:
        tally, before = candidate.arm.tally, self._baseline.tally
        more_draws = max(0.0, tally.undecided / tally.games - before.undecided / before.games)
        return (
            self._favoured.unevenness(tally)
            + _COST_OF_A_STEP * candidate.steps
            + _COST_OF_NO_WINNER * more_draws
        )
