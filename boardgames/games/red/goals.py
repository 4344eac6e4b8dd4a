"""What a challenge of RED can ask for. Each goal is about the coming throw."""

from collections.abc import Iterable, Sequence

from boardgames.core.game import Action
from boardgames.core.goals import Goal, Goals
from boardgames.core.language import tr
from boardgames.core.text import listing, prose, sentence
from boardgames.games.red.bots.evaluator import EVALUATOR
from boardgames.games.red.rules.actions import RedAction, Take
from boardgames.games.red.rules.dice import Roll, ways
from boardgames.games.red.rules.events import Captured, CutOff, Infected, RedEvent
from boardgames.games.red.rules.needs import captures_needed, reds_needed
from boardgames.games.red.rules.state import RedState
from boardgames.games.red.text.throws import ROLLS

_SWEEPS = range(3, 7)
_WITHIN_REACH = 4  # captures


def _need(state: RedState, seat: int) -> int:
    return captures_needed(state.position, state.options.goal, seat)


class _OneThrow(Goal[RedState]):
    def is_met(self, end: RedState) -> bool:
        raise NotImplementedError

    @property
    def _is_throw(self) -> bool:
        """Otherwise a second capture is due."""
        return self.start.capturer is None

    def _has_won(self, end: RedState, seat: int) -> bool:
        return end.outcome is not None and seat in end.outcome.winners

    def result(self, state: RedState) -> bool | None:
        is_thrown = state.throws > self.start.throws or self.start.capturer is not None
        return self.is_met(state) if is_thrown and state.capturer is None else None

    def obvious(self) -> Sequence[Action]:
        return EVALUATOR.favourites(self.start, self.seat)

    def reason(self, action: RedAction, end: RedState) -> str:
        after, events = self.start.after_action(self.seat, action)
        if isinstance(action, Take):
            return sentence(_course(events))
        odds, found = ways(after.options.dice), dict[Roll, list[RedEvent]]()
        for roll in sorted(filter(odds.get, Roll), key=lambda roll: -odds[roll]):
            thrown, events = after.after_roll(roll)
            ends = [(thrown, list[RedEvent]())]
            if (seat := thrown.capturer) is not None:
                ends = [thrown.after_action(seat, take) for take in thrown.legal_actions(seat)]
            met = [news for state, news in ends if self.is_met(state)]
            if met and (seat == self.seat or len(met) == len(ends)):
                found[roll] = events + met[0]
        if not found:
            return ""
        first, *others = found
        rolls = listing(ROLLS[roll] for roll in others)
        return prose(
            tr("On {roll}, {effects}.", roll=ROLLS[first], effects=_course(found[first])),
            tr("It also works on {rolls}.", rolls=rolls) if others else "",
        )


def _course(events: Sequence[RedEvent]) -> str:
    parts = []
    for event in events:
        if isinstance(event, Captured):
            parts.append(tr("{node} is captured", node=event.node))
        elif isinstance(event, Infected):
            parts.append(tr("RED takes over {nodes}", nodes=listing(event.nodes)))
        elif isinstance(event, CutOff):
            parts.append(tr("that cuts {nodes} off from the rim", nodes=listing(event.nodes)))
    return tr(", and ", context="between the effects of a throw").join(parts)


class Win(_OneThrow):
    kind = "win"

    @classmethod
    def targets(cls, state: RedState, seat: int) -> Iterable[str]:
        return [""] * (_need(state, seat) <= _WITHIN_REACH)

    @property
    def task(self) -> str:
        if self._is_throw:
            return tr("win with this throw")
        return tr("win with this second capture")

    @property
    def hint(self) -> str:
        return tr(
            "Which stone is in your chain’s way? It goes if captured, or cut off from the rim."
        )

    def is_met(self, end: RedState) -> bool:
        return self._has_won(end, self.seat)


class Sweep(_OneThrow):
    kind = "sweep"

    @classmethod
    def targets(cls, state: RedState, seat: int) -> Iterable[str]:
        return map(str, _SWEEPS if state.options.cut_off else ())

    @property
    def task(self) -> str:
        if self._is_throw:
            return tr(
                "take {count} or more enemy stones off the board with this throw", count=self.target
            )
        return tr(
            "take {count} or more enemy stones off the board with this second capture",
            count=self.target,
        )

    @property
    def terms(self) -> str:
        return tr("It does not count if it loses the game, or lets RED out.")

    @property
    def hint(self) -> str:
        return tr(
            "Look for a group that hangs on to the rim by one stone. It may be your own stone."
        )

    def is_met(self, end: RedState) -> bool:
        taken = self.start.position.stones(1 - self.seat) & end.position.empty
        is_spoilt = end.outcome and not self._has_won(end, self.seat)
        return taken.bit_count() >= int(self.target) and not is_spoilt


class SetBack(_OneThrow):
    kind = "set_back"

    @classmethod
    def targets(cls, state: RedState, seat: int) -> Iterable[str]:
        return [""] * (_need(state, 1 - seat) <= 2)

    @property
    def task(self) -> str:
        if self._is_throw:
            return tr("leave your opponent further from a chain with this throw")
        return tr("leave your opponent further from a chain with this second capture")

    @property
    def hint(self) -> str:
        return tr(
            "A chain needs a stone of its colour at each end, and red stones block it for good."
        )

    def is_met(self, end: RedState) -> bool:
        other = 1 - self.seat
        return self._has_won(end, self.seat) or (
            not end.outcome and _need(end, other) > _need(self.start, other)
        )


class Leap(_OneThrow):
    kind = "leap"

    @classmethod
    def targets(cls, state: RedState, seat: int) -> Iterable[str]:
        return [""] * (_need(state, seat) > 2)

    @property
    def task(self) -> str:
        if self._is_throw:
            return tr("come two captures nearer to a chain with this throw")
        return tr("come two captures nearer to a chain with this second capture")

    @property
    def hint(self) -> str:
        return tr("Your shortest path is not the only one. Which would be short if a group fell?")

    def is_met(self, end: RedState) -> bool:
        return _need(end, self.seat) <= _need(self.start, self.seat) - 2


class Sabotage(_OneThrow):
    kind = "sabotage"

    @classmethod
    def targets(cls, state: RedState, seat: int) -> Iterable[str]:
        is_losing = _need(state, 1 - seat) < _need(state, seat)
        return [""] * (is_losing and state.capturer is None and reds_needed(state.position) <= 3)

    @property
    def task(self) -> str:
        return tr("let RED break out with this throw, so that nobody wins")

    @property
    def hint(self) -> str:
        return tr(
            "RED needs no red dice if its stones are in place, and only yours stand between them."
        )

    def is_met(self, end: RedState) -> bool:
        return end.outcome is not None and end.outcome.reason == "escaped"


GOALS = Goals((Win, Sweep, SetBack, Leap, Sabotage), seams=[{}, {}, {"size": 7}])
