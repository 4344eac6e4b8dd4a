"""A match as a guest knows it. The table reads it like any other, and its steps go to the host."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any, NoReturn

import msgspec
from msgspec.structs import replace

from boardgames.core.chance import Result, Throw
from boardgames.core.details import NOTE_LIMIT
from boardgames.core.errors import IllegalStepError, MalformedStepError
from boardgames.core.game import Action, Clock, Decision, Game, State, View, Waiting
from boardgames.core.match import Match, Played, Unseen
from boardgames.core.options import Options
from boardgames.net import messages, wire
from boardgames.net.messages import FromGuest, Update, Welcome
from boardgames.net.wire import BadMessageError


class Glimpse(State[Action, View], frozen=True):
    """What stands in for the state, which only the host has."""

    told: Update
    seen: View
    actions: Sequence[Action]

    @property
    def waiting(self) -> Waiting:
        return self.told.waiting

    @property
    def roles(self) -> tuple[str, ...]:
        return self.told.roles

    @property
    def length(self) -> int:
        return self.told.length

    @property
    def clock(self) -> Clock | None:
        return self.told.clock

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return self.actions

    def automatic_action(self, seat: int) -> Action | None:
        return self.actions[0] if self.told.automatic and self.actions else None

    def read_action(self, seat: int, text: str) -> Action:
        for action in self.actions:
            if str(action) == text:
                return action
        raise MalformedStepError("that is not one of the moves on offer")

    def view(self, seat: int | None, events: tuple[Any, ...]) -> View:
        return replace(self.seen, events=events)

    def after_action(self, seat: int, action: Action) -> NoReturn:
        raise IllegalStepError("only the host makes steps")

    def after_chance(self, result: Result) -> NoReturn:
        raise IllegalStepError("only the host makes steps")


class Mirror(Match):
    """Its seed is its own, and serves only hints and this guest's bot."""

    def __init__(
        self, game: Game, welcome: Welcome, send: Callable[[FromGuest], None], seed: int | None
    ) -> None:
        super().__init__(game, welcome.options, seed=seed)
        self._check_seat(welcome.seat)
        self.amend(rules=welcome.rules)
        self.seat, self._send = welcome.seat, send
        self.told: Update | None = None
        self.gives_up = False  # for the session to pass on, after any note that says why
        self._answered = ""  # the moment for which a step is on its way to the host

    def after(self, update: Update) -> "Mirror":
        """Itself, moved on; or another, if the past has changed."""
        view: View = wire.decode(bytes(update.view), self.game.view_type)
        offered: list[object] = wire.decode(bytes(update.actions), list)
        actions = [msgspec.convert(each, self.game.action_type) for each in offered]
        self._check(update, view, actions)
        glimpse = Glimpse(update, view, actions)
        spans = pairwise(accumulate(update.counts, initial=0))
        # Only the latest glimpse is kept: each holds a whole view, and every move on offer.
        steps = [
            Played(Unseen(), 0, 0, view.events[start:end], self._opening, update.waiting)
            for start, end in spans
        ]
        # After a break the host tells everything again, most of which is known.
        known = self.history[update.since :]
        goes_on = [each.events for each in steps[: len(known)]] == [each.events for each in known]
        mirror = self if goes_on else self.until(update.since)
        mirror.history += steps[len(known) * goes_on :]
        mirror.told, mirror.state, mirror.waiting = update, glimpse, update.waiting
        mirror.amend(practice=update.practice)
        if mirror._answered == update.moment:  # the other side's orders crossed this seat's
            mirror._stand_back()
        return mirror

    def _check(self, update: Update, view: View, actions: Sequence[Action]) -> None:
        waiting, seats = update.waiting, range(len(self.seats))
        awaited = waiting.seats if isinstance(waiting, Decision) else (waiting.owner or 0,)
        if not (
            update.since <= len(self.history)
            and update.since + len(update.counts) <= messages.MOST_STEPS
            and sum(update.counts) == len(view.events)
            and view.seat == self.seat
            and all(options == self.options for options in _options_in(view))
            and len(update.roles) == len(seats)
            and all(seat in seats for seat in awaited)
            and (actions or self.seat not in awaited or not isinstance(waiting, Decision))
        ):
            raise BadMessageError("its steps do not fit this game")

    def decisions_by(self, seat: int) -> int:
        return len(self.history)

    def reopen(self) -> None:
        """The step that was sent has been refused, or may have been lost."""
        self._answered, self.waiting = "", self.state.waiting

    def _ask(self, message: messages.Play | messages.Roll) -> None:
        self._send(message)
        self._answered = message.moment
        self._stand_back()

    def _stand_back(self) -> None:
        """Until the host answers, nothing more is asked of this seat."""
        waiting = self.waiting
        if isinstance(waiting, Decision):
            self.waiting = replace(waiting, seats=tuple(n for n in waiting.seats if n != self.seat))
        elif isinstance(waiting, Throw):
            self.waiting = replace(waiting, automatic=True)

    def play(self, seat: int, action: Action | str, *, seconds: float = 0.0) -> None:
        assert self.told is not None
        self._ask(messages.Play(self.told.moment, str(action)[:NOTE_LIMIT]))

    def roll(self, result: str | None = None, *, seconds: float = 0.0) -> None:
        assert self.told is not None
        self._ask(messages.Roll(self.told.moment))

    def forfeit(self, seat: int, *, seconds: float = 0.0) -> None:
        self.gives_up = True
        self._stand_back()


def _options_in(part: object) -> Iterator[Options]:
    """A view may repeat the options, and a board of any size would be built from them."""
    if isinstance(part, Options):
        yield part
    elif isinstance(part, msgspec.Struct):
        for field in msgspec.structs.astuple(part):
            yield from _options_in(field)
