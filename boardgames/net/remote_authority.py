"""The game on a guest's device: one seat's choices, hints and clock, with the host's say."""

from collections.abc import Callable, Mapping
from pathlib import Path

from boardgames.bots.runner import BotRunner
from boardgames.core.details import Feedback
from boardgames.core.game import EVERYTHING, Action
from boardgames.net import messages
from boardgames.net.guest import Guest
from boardgames.net.messages import Sitter, UndoAsked
from boardgames.session.session import Session
from boardgames.storage.saves import Autosave

_LONGEST_HOLD = 1.5  # seconds that steps may wait for an animation, before it is cut short
_RATED_EVERY = 0.2  # seconds; a comment changes with every key


class GuestSession(Session):
    def __init__(
        self,
        guest: Guest,
        runner: BotRunner,
        warn: Callable[[str], None],
        bot_files: Mapping[str, str] | None = None,
    ) -> None:
        assert guest.mirror is not None
        self.guest, self.seat, self.key = guest, guest.mirror.seat, guest.key
        # Who plays here is for this device to say, whatever the host calls the seat.
        seats = list(guest.mirror.seats)
        seats[self.seat] = guest.sitter
        told, guest.mirror.seats = guest.mirror.seats, tuple(seats)
        away = set(range(len(seats))) - {self.seat}
        # `save` writes nothing, so the autosave needs no folder.
        super().__init__(guest.mirror, Autosave(Path()), runner, warn, bot_files, away)
        guest.mirror.seats = told
        self.holder = self.seat
        self.animating = False
        self._updates, self._held_for = -1, 0.0
        self._drafted: messages.Draft | None = None
        self._rated_ago = 0.0
        self._follow_host()

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return self.guest.sitters

    @property
    def paused(self) -> bool:
        missing = not self.guest.connected or any(each.state == "missing" for each in self.sitters)
        return missing and not self.match.outcome

    @property
    def viewer(self) -> int | None:
        return EVERYTHING if self._secret and self.match.outcome else self.seat

    @property
    def seconds_left(self) -> float | None:
        return self.guest.seconds_left if self.match.state.clock else None

    def pass_time(self, seconds: float) -> None:
        self._held_for = self._held_for + seconds if self.guest.dialer.arrivals else 0.0
        self.guest.pump(holding=self.animating and self._held_for < _LONGEST_HOLD)
        self._follow_host()
        self._rated_ago += seconds
        if self._rated_ago >= _RATED_EVERY:
            self._rated_ago = 0.0
            self.guest.outbox.send_rating()
        self.saved = self.guest.saved
        if self.undo_asked and not self.people:  # a bot has come back in a person's place
            self.vote(agrees=True)

    def _follow_host(self) -> None:
        guest = self.guest
        if guest.key != self.key or guest.updates == self._updates or guest.failure:
            return
        assert guest.mirror is not None
        self._updates, self._drafted = guest.updates, None
        self.match = guest.finished or guest.mirror
        self._changed()

    def update(self, seconds: float, bot_pause: float, draft: Callable[[], Action]) -> None:
        mirror = self.guest.mirror
        if self.match is not mirror or not self.guest.connected or self.guest.failure:
            return
        if self.guest.was_illegal and not self.people:  # asked again, it would say the same
            self.guest.was_illegal = False
            self.fault = f"{self.guest.sitter.bot}: its move was refused: {self.guest.refusal}"
            mirror.forfeit(self.seat)
        else:
            super().update(seconds, bot_pause, draft)
        self._pass_on_forfeit()
        if self._to_throw == self.seat and not self.people:
            self.roll()
        if (
            mirror.told
            and (clock := mirror.state.clock)
            and clock.per_seat
            and self.chooser is not None
        ):
            drafted = messages.Draft(mirror.told.moment, str(draft()))
            if drafted != self._drafted:
                self._drafted = drafted
                self.guest.dialer.send(drafted)

    def forfeit(self, seat: int) -> None:
        super().forfeit(seat)
        self._pass_on_forfeit()

    def _pass_on_forfeit(self) -> None:
        if (mirror := self.guest.mirror) and mirror.gives_up:
            mirror.gives_up = False
            if self.fault:
                self.guest.outbox.note(self.fault)
            self.guest.outbox.give_up()

    @property
    def _settles_chance(self) -> bool:
        return False

    def _time_is_up(self, draft: Callable[[], Action]) -> bool:
        return False

    def _changed(self) -> None:
        self._stop_thinking()
        self._waited, self.hint = 0.0, None
        view = self.match.view(self.seat)
        self._delegated = {seat: lasts for seat, lasts in self._delegated.items() if lasts(view)}

    def save(self) -> None:
        """The host keeps the game until it is over, and then `Guest` keeps the record."""

    def add_note(self, text: str) -> None:
        if not self.match.outcome:
            super().add_note(text)
        self.guest.outbox.note(text)
        self.guest.amend_record()

    def give_feedback(self, given: Feedback) -> None:
        self.guest.outbox.rate(given)
        self.guest.amend_record()

    @property
    def can_undo(self) -> bool:
        mirror = self.guest.mirror
        return bool(self.match is mirror and mirror.told and mirror.told.can_undo)

    @property
    def undo_asked(self) -> UndoAsked | None:
        return None if self.awaits_consent else self.guest.undo_asked

    @property
    def awaits_consent(self) -> bool:
        asked = self.guest.undo_asked
        return asked is not None and asked.seat == self.seat

    def undo(self) -> None:
        self.guest.dialer.send(messages.AskUndo())

    def vote(self, agrees: bool) -> None:
        if asked := self.undo_asked:
            self.guest.dialer.send(messages.Vote(asked.request, agrees))
            self.guest.undo_asked = None
