"""The review of one game: the chances after every step, and what moved them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from math import hypot, inf, sqrt
from typing import NamedTuple

from boardgames.core.chance import seeded_number
from boardgames.core.errors import BoardgamesError
from boardgames.core.evaluator import Chances, Evaluator
from boardgames.core.game import Action, Outcome
from boardgames.core.language import tr
from boardgames.core.match import ChanceStep, Edit, Match, Move
from boardgames.lab import stats
from boardgames.lab.review.playouts import Start, play_round, result_of
from boardgames.lab.run.pool import Pool

_FEWEST_ROUNDS, _MOST_ROUNDS = 5, 160
_UPDATES = 12  # reviews that are yielded on the way
_TURNING, _POOR = 0.08, 0.03  # the least change that is worth telling, and the same for a mistake
_BEYOND_DOUBT = 1.6  # margins; more than 1, because dozens of steps are tried
_MOST_TURNS, _MOST_POOR = 6, 3


class Cause(Enum):
    LUCK = auto()
    CHOICE = auto()
    STOP = auto()  # a forfeit, or the wall clock
    EDIT = auto()


_CAUSES: dict[type, Cause] = {ChanceStep: Cause.LUCK, Edit: Cause.EDIT}


class Figure(NamedTuple):
    """A change in a side's chances, and the half-width of its 95% interval."""

    value: float
    margin: float

    @property
    def clear(self) -> bool:
        return abs(self.value) > self.margin


class Change(NamedTuple):
    step: int  # how many steps stand once it is made
    cause: Cause
    seat: int | None  # who chose
    instead: Action | None  # the bot's choice, if it would not have made this one


class Turn(NamedTuple):
    """A turning point, as it was for one side."""

    change: Change
    side: int
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    @property
    def poor(self) -> bool:
        return self.change.cause is Cause.CHOICE and self.after < self.before


class Account(NamedTuple):
    """A seat's way from `opening` to `end`, which the four figures add up to."""

    opening: float
    luck: Figure
    own_choices: Figure
    other_choices: Figure
    stop: Figure  # with a referee's edits
    end: float


class Review(NamedTuple):
    first: int  # the steps made before the sides were known
    curve: Sequence[Chances]  # after `first` steps, one more, and so on
    margin: float  # of a typical point of the curve
    turns: Sequence[Turn]  # in order of play
    accounts: Sequence[Account]  # by seat
    playouts: int  # from each position
    horizon: int | None  # the throws after which they were cut short
    progress: float


def review(match: Match, pool: Pool, seed: int = 0) -> Iterator[Review]:
    """Ever closer reviews. The last depends on the match and the seed alone."""
    course = _Course(match)
    rounds: list[list[Chances]] = []
    effort = updates = 0
    seeds = (seeded_number(seed, "review", n) for n in range(_MOST_ROUNDS))
    for played in pool.map(partial(play_round, course.evaluator, course.starts), seeds):
        rounds.append(played.samples)
        effort += played.effort
        spent = max(effort / course.evaluator.effort, len(rounds) / _MOST_ROUNDS)
        progress = min(1, spent, len(rounds) / _FEWEST_ROUNDS)
        if progress * _UPDATES >= updates + 1:
            updates = int(progress * _UPDATES)
            yield _Reckoning(course, rounds).review(progress)
        if progress == 1:
            return


class _Course:
    """A match as positions to play on from, and the changes between them."""

    def __init__(self, match: Match) -> None:
        assert match.game.evaluator is not None
        self.evaluator: Evaluator = match.game.evaluator
        states = [match.until(0).state, *(played.state for played in match.history)]
        self.first = next((n for n, state in enumerate(states) if all(state.roles)), len(states))
        if self.first >= len(match.history):
            raise BoardgamesError(tr("there is nothing to review, since play had not begun"))
        roles = [side.role for side in self.evaluator.sides]
        self.sides = [roles.index(role) for role in match.state.roles]
        self.horizon = self.evaluator.horizon(match.state)
        self.result = result_of(self.evaluator, match.outcome) if match.outcome else None
        self.starts: list[Start] = []
        self.places: list[int] = []  # for each point of the curve but a result, its start
        self.changes: list[Change] = []

        count = 0
        for index in range(self.first, len(match.history)):
            state, step = states[index], match.history[index].step
            self.places.append(len(self.starts))
            if not isinstance(step, Move):
                cause = _CAUSES.get(type(step), Cause.STOP)
                self.changes.append(Change(index + 1, cause, None, None))
                self.starts.append(Start(state, count))
                count += 1
                continue
            favourites = self.evaluator.favourites(state, step.seat)
            instead = None
            # A choice that the bot might have made shares the next point's playouts, so it
            # shows no noise. Any other is measured against the one action that will be named.
            if step.action not in favourites:
                instead = favourites[seeded_number(0, "instead", index) % len(favourites)]
                self.starts.append(Start(state.after_action(step.seat, instead)[0], count))
            self.changes.append(Change(index + 1, Cause.CHOICE, step.seat, instead))
        if not match.outcome or isinstance(states[-1].waiting, Outcome):
            self.places.append(len(self.starts))
            self.starts.append(Start(states[-1], count))


class _Reckoning:
    """What some rounds of playouts say about a course."""

    def __init__(self, course: _Course, rounds: Sequence[Sequence[Chances]]) -> None:
        self._course = course
        stopped = len(course.places) == len(course.changes)
        ending = [course.result] if stopped and course.result else []
        self._curves = [[*(each[place] for place in course.places), *ending] for each in rounds]
        self._curve = [_mean(samples) for samples in zip(*self._curves, strict=True)]

    def review(self, progress: float) -> Review:
        margins = sorted(self._margin({point: 1}, 0) for point in range(len(self._curve)))
        return Review(
            self._course.first,
            self._curve,
            margins[len(margins) // 2],
            self._turns(),
            [self._account(seat) for seat in range(len(self._course.sides))],
            len(self._curves),
            self._course.horizon,
            progress,
        )

    def _figure(self, changes: Iterable[Change], side: int) -> Figure:
        weights = Counter[int]()
        for change in changes:
            weights[change.step - self._course.first] += 1
            weights[change.step - self._course.first - 1] -= 1
        return Figure(_weighed(self._curve, weights, side), self._margin(weights, side))

    def _margin(self, weights: Mapping[int, int], side: int) -> float:
        """Sampling noise, taken over whole rounds since their playouts share dice, and slack."""
        course, by_start = self._course, Counter[int]()
        for point, weight in weights.items():
            if point < len(course.places):
                by_start[course.places[point]] += weight
        guessed = [
            weight
            for place, weight in by_start.items()
            if course.horizon and not isinstance(course.starts[place].state.waiting, Outcome)
        ]
        noise = _noise([_weighed(curve, weights, side) for curve in self._curves])
        # Part of the guess's error is shared by neighbouring positions, and cancels in a change.
        own = course.evaluator.change_slack / sqrt(2)
        shared = sqrt(course.evaluator.level_slack**2 - own**2)
        return hypot(noise, own * hypot(*guessed), shared * sum(guessed))

    def _account(self, seat: int) -> Account:
        side, changes = self._course.sides[seat], self._course.changes
        chosen = [change for change in changes if change.instead is not None]
        return Account(
            self._curve[0][side],
            self._figure((each for each in changes if each.cause is Cause.LUCK), side),
            self._figure((each for each in chosen if each.seat == seat), side),
            self._figure((each for each in chosen if each.seat != seat), side),
            self._figure(
                (each for each in changes if each.cause in (Cause.STOP, Cause.EDIT)), side
            ),
            self._curve[-1][side],
        )

    def _turns(self) -> list[Turn]:
        found = [turn for change in self._course.changes if (turn := self._turn(change))]
        found.sort(key=lambda turn: -turn.size)
        # Mistakes have places kept for them, since they are what a player can learn from.
        poor = [turn for turn in found if turn.poor][:_MOST_POOR]
        kept = [*poor, *(turn for turn in found if turn not in poor)][:_MOST_TURNS]
        return sorted(kept, key=lambda turn: turn.change.step)

    def _turn(self, change: Change) -> Turn | None:
        point = change.step - self._course.first
        before, after = self._curve[point - 1], self._curve[point]
        if change.seat is None:
            side = max(range(len(after)), key=lambda side: after[side] - before[side])
        else:
            side = self._course.sides[change.seat]
        turn, figure = Turn(change, side, before[side], after[side]), self._figure([change], side)
        least = max(_POOR if turn.poor else _TURNING, _BEYOND_DOUBT * figure.margin)
        return turn if turn.size >= least else None


def _mean(samples: Sequence[Chances]) -> Chances:
    """A sample with its luck taken out can lie beyond 0 or 1, and so can the mean of a few."""
    totals = [max(0.0, sum(side)) for side in zip(*samples, strict=True)]
    return tuple(total / sum(totals) for total in totals)


def _weighed(curve: Sequence[Chances], weights: Mapping[int, int], side: int) -> float:
    return sum(weight * curve[point][side] for point, weight in weights.items())


def _noise(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    count = len(samples)
    if count < 3:
        return inf
    mean = sum(samples) / count
    variance = sum((sample - mean) ** 2 for sample in samples) / (count - 1)
    return stats.t_quantile(count - 1) * sqrt(variance / count)
