"""Trying steps in any game on a budget, and proving a win that is only a few steps off."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import product

from boardgames.core.chance import Chance, Draw, Result, total_of
from boardgames.core.game import Action, AnyState, Decision, Event, Outcome, PlayedOn

_VIEW_COST = 2  # in steps
_PATIENCE = 400  # an ending this many steps off counts half


class OutOfWorkError(Exception):
    """The budget is spent."""


class Work:
    """Makes steps, until `left` of them have been made."""

    def __init__(self, left: int) -> None:
        self.left = left

    def spend(self, steps: int) -> None:
        if self.left < steps:
            raise OutOfWorkError
        self.left -= steps

    def act(self, state: AnyState, seat: int, action: Action) -> tuple[AnyState, Sequence[Event]]:
        self.spend(1)
        return state.after_action(seat, action)

    def roll(self, state: AnyState, result: Result) -> tuple[AnyState, Sequence[Event]]:
        self.spend(1)
        return state.after_chance(result)

    def knowledge(self, state: AnyState, seat: int, events: Iterable[Event]) -> Hashable:
        """Equal for states that `seat` cannot tell apart."""
        self.spend(_VIEW_COST)
        seen = tuple([each for each in events if each.seen_by is None or seat in each.seen_by])
        return state.knowledge(seat, seen)


def worth(state: AnyState, end: PlayedOn, seat: int, steps: int) -> float:
    """Of an imagined game to `seat`, from 0 to 1, if it came to that `end` after so many steps."""
    par = 1 / max(2, len(set(state.teams)))  # what a game with no winner is worth
    if end.winners:
        gain = (seat in end.winners) - par
    else:
        lead = end.leads[seat] if end.leads else 0.0
        gain = lead * (1 - par if lead > 0 else par)
    return par + _PATIENCE / (_PATIENCE + steps) * gain


def results_of(chance: Chance) -> Iterator[Result]:
    """Each result that can come up and make a difference, once."""
    if isinstance(chance, Draw):
        yield from ((card,) for card, copies in chance.cards if copies)
    elif chance.summed:
        results: Iterable[Result] = [()]
        for die in chance.dice:
            longer = [(*faces, face) for faces in results for face in die]
            results = {total_of(faces): faces for faces in longer}.values()
        yield from results
    else:
        yield from product(*map(dict.fromkeys, chance.dice))


Line = tuple[AnyState, tuple[Event, ...], int]
"""A state, the events since the look-ahead began, and the steps that may still be made."""


class Prover:
    """Looks for a win for `seat` that no dice and no other seat can prevent."""

    def __init__(self, work: Work, seat: int) -> None:
        self._work, self._seat = work, seat

    def winning_action(self, states: Sequence[AnyState], steps: int) -> Action | None:
        """One that wins within `steps` in all of `states`, which the seat cannot tell apart."""
        return self._choice([(state, (), steps) for state in states])

    def wins_by(self, state: AnyState, action: Action, steps: int) -> bool:
        return self._all_win([self._acted((state, (), steps), self._seat, action)])

    def _choice(self, lines: Sequence[Line]) -> Action | None:
        actions: Sequence[Action] = lines[0][0].legal_actions(self._seat)
        for action in actions:
            if self._all_win(self._acted(line, self._seat, action) for line in lines):
                return action
        return None

    def _all_win(self, lines: Iterable[Line]) -> bool:
        alike: dict[Hashable, list[Line]] = {}
        for line in (stop for each in lines for stop in self._stops(each)):
            state, events, steps = line
            if isinstance(waiting := state.waiting, Outcome):
                if self._seat not in waiting.winners:
                    return False
            elif not steps or self._choice([line]) is None:
                return False
            else:
                alike.setdefault(self._work.knowledge(state, self._seat, events), []).append(line)
        # A win in each is not enough: one action must do for all that look the same.
        return all(len(group) == 1 or self._choice(group) is not None for group in alike.values())

    def _stops(self, line: Line) -> Iterator[Line]:
        """Where `line` may stand when the seat is next asked, or the game or the steps end."""
        state, events, steps = line
        waiting = state.waiting
        if not steps or isinstance(waiting, Outcome):
            yield line
        elif not isinstance(waiting, Decision):
            for result in results_of(waiting):
                after, news = self._work.roll(state, result)
                yield from self._stops((after, (*events, *news), steps - 1))
        elif self._seat in waiting.seats:
            yield line
        else:
            for action in state.legal_actions(waiting.seats[0]):
                yield from self._stops(self._acted(line, waiting.seats[0], action))

    def _acted(self, line: Line, seat: int, action: Action) -> Line:
        state, events, steps = line
        after, news = self._work.act(state, seat, action)
        return after, (*events, *news), steps - 1
