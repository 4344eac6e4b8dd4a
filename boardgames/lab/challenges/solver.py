"""The exact chance to meet a goal: the seat plays its best, and the others their most awkward."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from boardgames.bots.lookahead import Work
from boardgames.core.chance import TOTAL, Chance, Draw, Result
from boardgames.core.game import Action, AnyState, Decision, Outcome, View
from boardgames.core.goals import AnyGoal

SAME = 1e-9  # chances that differ by less are equal
_WORLDS = 16


class Worth(NamedTuple):
    chance: float
    end: AnyState  # a likely way in which the goal is met; or if it never is, missed


def worlds_of(goal: AnyGoal, view: View) -> list[AnyState]:
    """The true state first, and with secrets others that the seat could not tell from it."""
    rng, worlds = Random(0), [goal.start]
    for _ in range(_WORLDS * goal.has_secrets):
        if (world := view.sample(rng)) not in worlds:
            worlds.append(world)
    return worlds


@lru_cache(maxsize=128)
def _odds(chance: Chance) -> list[tuple[Result, float]]:
    if isinstance(chance, Draw):
        ways: Counter[Result] = Counter({(card,): n for card, n in chance.cards if n})
    elif chance.summed:
        totals = Counter({0: 1})
        for die in chance.dice:
            totals = sum(
                (Counter({t + int(f): n for t, n in totals.items()}) for f in die), Counter()
            )
        ways = Counter({(TOTAL, str(total)): n for total, n in totals.items()})
    else:
        ways = Counter(tuple(sorted(faces)) for faces in product(*chance.dice))
    return [(result, n / ways.total()) for result, n in ways.items()]


class Solver:
    """It raises `OutOfWorkError` after `steps` steps of the game."""

    def __init__(self, goal: AnyGoal, steps: int) -> None:
        self.goal, self.work = goal, Work(steps)
        self._known: dict[Hashable, Worth] = {}

    def by_action(self, worlds: Sequence[AnyState]) -> dict[Action, Worth]:
        actions = self.goal.choices(worlds[0], self.goal.seat)
        return {action: self.worth(worlds, action) for action in actions}

    def best(self, worlds: Sequence[AnyState]) -> tuple[Action, Worth]:
        found: list[tuple[Action, Worth]] = []
        for action in self.goal.choices(worlds[0], self.goal.seat):
            found.append((action, self.worth(worlds, action)))
            if found[-1][1].chance > 1 - SAME:
                break
        return max(found, key=lambda each: each[1].chance)

    def worth(self, worlds: Sequence[AnyState], action: Action) -> Worth:
        if not self.goal.has_secrets:
            return self.of(self.work.act(worlds[0], self.goal.seat, action)[0])
        alike: dict[Hashable, list[AnyState]] = {}
        for state in self.sequels(worlds, action):
            if (result := self.goal.result(state)) is False:
                return Worth(0, state)
            group = alike.setdefault(None if result else self.goal.seen(state), [])
            group += [state] * (state not in group)
        met = alike.pop(None, [])
        for group in alike.values():
            if not (worth := self.best(group)[1]).chance:
                return worth
            met.append(worth.end)
        return Worth(1, met[0])

    def sequels(self, worlds: Sequence[AnyState], action: Action) -> Iterator[AnyState]:
        """With secrets: all that can stand once the other side has made its own choice."""
        for world in worlds:
            state, _ = self.work.act(world, self.goal.seat, action)
            waiting = state.waiting
            assert isinstance(waiting, Decision)
            for reply in self.goal.choices(state, waiting.seats[0]):
                yield self.work.act(state, waiting.seats[0], reply)[0]

    def of(self, state: AnyState) -> Worth:
        """Without secrets."""
        if (key := self.goal.key(state)) is None:
            return self._of(state)
        if key not in self._known:
            self._known[key] = self._of(state)
        return self._known[key]

    def _of(self, state: AnyState) -> Worth:
        result, waiting = self.goal.result(state), state.waiting
        if result is not None or isinstance(waiting, Outcome):
            return Worth(float(bool(result)), state)
        if not isinstance(waiting, Decision):
            ends = [(odds, self.of(self.work.roll(state, r)[0])) for r, odds in _odds(waiting)]
            likeliest = max(ends, key=lambda each: (each[0] * each[1].chance, each[0]))[1].end
            return Worth(sum(odds * worth.chance for odds, worth in ends), likeliest)
        if self.goal.seat in waiting.seats:
            return self.best([state])[1]
        return self.reply(state, waiting.seats[0])[1]

    def reply(self, state: AnyState, seat: int) -> tuple[Action, Worth]:
        """Another seat's choice: a friend's helps, and an enemy's hinders."""
        sign = -1 if state.teams[seat] == state.teams[self.goal.seat] else 1
        found: list[tuple[Action, Worth]] = []
        for action in self.goal.choices(state, seat):
            found.append((action, self.of(self.work.act(state, seat, action)[0])))
            if sign > 0 and not found[-1][1].chance:
                break
        return min(found, key=lambda each: sign * each[1].chance)
