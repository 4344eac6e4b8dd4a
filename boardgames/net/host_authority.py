"""The game on the host: the only authority, to which guests send what they wish to do."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from boardgames.bots.runner import BotRunner
from boardgames.core.details import NOTE_LIMIT, Feedback, Note
from boardgames.core.errors import BoardgamesError, IllegalStepError
from boardgames.core.game import Action
from boardgames.core.rewind import earlier_match, rematch, undo_point
from boardgames.core.text import clean, shortened
from boardgames.net import messages, updates
from boardgames.net.host import Host, Place
from boardgames.net.messages import FromGuest, Notice, Over, TimeLeft, UndoAsked
from boardgames.session.session import STAND_IN_BOT, Session
from boardgames.storage import record, saves
from boardgames.storage.saves import Autosave

MOST_NOTES = 200  # from one guest
_AMENDED_EVERY = 0.25  # seconds; a note or a rating has the whole save written again
_HERE = -1  # among the voters: the people at the host's laptop, who answer together


@dataclass
class _Request:
    number: int
    seat: int
    steps: int
    voters: set[int]


class HostSession(Session):
    def __init__(
        self,
        host: Host,
        folder: Path,
        path: Path | None,
        runner: BotRunner,
        warn: Callable[[str], None],
        bot_files: Mapping[str, str] | None = None,
    ) -> None:
        path = path or saves.new_path(folder, host.match.game.id)
        super().__init__(host.match, Autosave(folder, path), runner, warn, bot_files, host.places)
        self.host, host.hear = host, self._hear
        self.holder = self.people[0] if len(self.people) == 1 else self.holder
        self.by_person = False  # while a person's step is being made, which is shown at once
        self._folder, self._undos, self._requests = folder, 0, 0
        self._request: _Request | None = None
        self._drafts: dict[int, messages.Draft] = {}
        self._notes: dict[int, set[str]] = defaultdict(set)  # each guest's serials
        self._turned_down: set[int] = set()  # who was refused an undo, since the last step
        self._amended, self._amended_at = False, 0.0
        self._choices = self._open_choices()
        self._told_seconds: tuple[int, bool] | None = None
        self.save()
        self._tell()

    @property
    def sitters(self) -> tuple[messages.Sitter, ...]:
        return self.host.sitters

    @property
    def paused(self) -> bool:
        return bool(self.host.missing) and not self.match.outcome

    @property
    def viewer(self) -> int | None:
        """Stand-ins in every seat do not make the guests' hands public."""
        return self.holder if self._secret and not self.match.outcome else super().viewer

    @property
    def all_have_record(self) -> bool:
        return all(place.has_record for place in self.host.places.values())

    def stand_in(self, seat: int) -> None:
        """Let a bot play for a missing guest, until they are back."""
        self.host.places[seat].stand_in = True
        self._bots[seat] = STAND_IN_BOT

    def pass_time(self, seconds: float) -> None:
        super().pass_time(seconds)
        self.host.pump()
        away = {seat for seat, place in self.host.places.items() if not place.stand_in}
        if away != self.away:
            self.away = away
            self._stop_thinking()
        if self._request and self.host.missing:
            self._settle_request("Undo is off while a player is missing.")
        self._tell()
        if time.monotonic() - self._amended_at >= _AMENDED_EVERY:
            self._pass_on_amendments()

    def save(self) -> None:
        super().save()
        path = self._autosave.path
        if path and path != self.host.save and self.host.match is self.match:
            self.host.start(path)

    def close(self) -> None:
        self._pass_on_amendments()
        super().close()
        if self.match.outcome:
            self.host.finish()

    def begin_rematch(self) -> None:
        self._pass_on_amendments()
        self.host.begin_rematch(rematch(self.match))

    def add_note(self, text: str) -> None:
        super().add_note(text)
        self._amended = True

    def give_feedback(self, given: Feedback) -> None:
        self.match.give_feedback(given)
        self._amended = True

    def _pass_on_amendments(self) -> None:
        if self._amended:
            self.save()
            self._amended, self._amended_at = False, time.monotonic()
            for place in self.host.places.values() if self.match.outcome else ():
                place.send(updates.afterword(self.match))

    def _moment(self, seat: int) -> str:
        """A time-out ends it; the other side's orders, where both choose at once, do not."""
        match = self.match
        if seat in match.to_move:
            return f"{self._undos} choice {match.decisions_by(seat)} {match.length}"
        return f"{self._undos} step {len(match.history)}"

    def _tell(self) -> None:
        match, left = self.match, self.seconds_left
        seconds = None if left is None or match.outcome else (ceil(left), self.paused)
        for seat, place in self.host.places.items():
            news = place.told != len(match.history)
            if place.link and news:
                self._catch_up(seat, place)
            if seconds != self._told_seconds or (news and match.state.clock):
                place.send(TimeLeft(seconds[0] if seconds else None))
        self._told_seconds = seconds

    def _catch_up(self, seat: int, place: Place) -> None:
        match, request, since = self.match, self._request, place.told
        place.told = len(match.history)
        if not match.outcome:
            place.send(updates.update(match, seat, since or 0, self._moment(seat), self.by_person))
        else:
            place.send(Over(record.encode(match).decode()))
            if since is None:  # it may have the record from before a break
                place.send(updates.afterword(match))
        if request and seat in (request.seat, *request.voters):
            place.send(UndoAsked(request.number, request.seat))

    @contextmanager
    def _made_by(self, person: bool) -> Iterator[None]:
        self.by_person = person
        try:
            yield
        finally:
            self.by_person = False

    def play(self, action: Action) -> None:
        with self._made_by(person=True):
            super().play(action)

    def roll(self, result: str | None = None) -> None:
        with self._made_by(self.by_person or self.thrower is not None):
            super().roll(result)

    def _changed(self) -> None:
        self.host.match = self.match
        self._turned_down.clear()
        if self.match.outcome:  # written whole, so that it is the very file that the guests get
            self._autosave = Autosave(self._folder, self._autosave.path)
        if self._request:
            self._settle_request("The game moved on, so the undo is off.")
        waited, before, self._choices = self._waited, self._choices, self._open_choices()
        super()._changed()
        if self._choices and self._choices <= before:
            self._waited = waited  # the other side's orders do not restart this one's thinking
        self._tell()

    def _open_choices(self) -> set[tuple[int, str]]:
        return {(seat, self._moment(seat)) for seat in self.match.to_move}

    def _hear(self, seat: int, message: FromGuest) -> None:
        place, match = self.host.places[seat], self.match
        match message:
            case messages.Play() | messages.Roll():
                self._take_step(seat, place, message)
            case messages.GiveUp() if not match.outcome:
                self.forfeit(seat)
            case messages.Draft():
                self._drafts[seat] = message
            case messages.AskUndo():
                self._ask_undo(seat, undo_point(match, (seat,), seat))
            case messages.Vote(request, agrees) if (
                self._request and request == self._request.number
            ):
                self._vote(seat, agrees)
            case messages.Remark():
                self._take_note(seat, place, message)
            case messages.Rating(rating, comment) if match.outcome:
                match.give_feedback(Feedback(seat, rating, clean(comment)))
                self._amended = True
            case messages.Thanks() if match.outcome:
                place.has_record = True
                if self.all_have_record:
                    self.host.finish()

    def _take_note(self, seat: int, place: Place, remark: messages.Remark) -> None:
        match, taken = self.match, self._notes[seat]
        place.send(messages.Noted(remark.serial))
        if len(taken) >= MOST_NOTES:
            place.send(Notice(f"A guest’s first {MOST_NOTES} notes are kept, and no more."))
        elif remark.serial not in taken:
            taken.add(remark.serial)
            owner = seat if self._secret and not match.outcome else None
            note = Note(len(match.history), clean(remark.note), owner)
            match.amend(notes=(*match.details.notes, note))
            self._amended = True

    def _take_step(self, seat: int, place: Place, step: messages.Play | messages.Roll) -> None:
        assert place.link is not None
        try:
            if step.moment != self._moment(seat):
                raise IllegalStepError("that came too late: the game has moved on")
            with self._made_by(self.match.seats[seat].bot is None):
                if isinstance(step, messages.Play):
                    self.match.play(seat, step.action, seconds=self._waited)
                    place.link.refund()
                    self._stepped()
                elif self._to_throw == seat:
                    place.link.refund()
                    self.roll()
                else:
                    raise IllegalStepError("it is not your throw")
        except BoardgamesError as error:
            place.send(messages.NotTaken(step.moment, shortened(str(error), NOTE_LIMIT)))

    def _time_is_up(self, draft: Callable[[], Action]) -> bool:
        clock = self.match.state.clock
        if super()._time_is_up(draft):
            return True
        late = [seat for seat in self.match.to_move if seat in self.away]
        if len(late) < len(self.match.to_move) or not (late and clock):
            return False  # a bot here is still thinking
        for seat in late:
            chosen = self._drafts.get(seat)
            if chosen and chosen.moment == self._moment(seat):
                with suppress(BoardgamesError):
                    self.match.play(seat, chosen.action, seconds=self._waited)
        if self.match.state.clock == clock:
            self.match.time_out(seconds=self._waited)
        self._stepped()
        return True

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not (self.match.outcome or self._request)

    @property
    def undo_asked(self) -> UndoAsked | None:
        """The request that the people here have yet to answer."""
        request = self._request
        return (
            UndoAsked(request.number, request.seat) if request and _HERE in request.voters else None
        )

    @property
    def awaits_consent(self) -> bool:
        return self._request is not None and self._request.seat in self.people

    def undo(self) -> None:
        self._ask_undo(self.people[0] if self.holder is None else self.holder, self.undo_point)

    def vote(self, agrees: bool) -> None:
        self._vote(_HERE, agrees)

    def _ask_undo(self, seat: int, steps: int | None) -> None:
        if steps is None or self._request or self.match.outcome or self.host.missing:
            self._say(seat, "Nothing can be taken back just now.")
            return
        if seat in self._turned_down:  # or the question could be kept over another's board
            self._say(seat, "That undo has been turned down.")
            return
        places, seats = self.host.places, self.match.seats
        voters = {n for n, place in places.items() if place.link and seats[n].bot is None}
        voters = (voters | ({_HERE} if self.people else set())) - {
            seat if seat in places else _HERE
        }
        self._requests = self._requests % messages.MOST_STEPS + 1
        self._request = _Request(self._requests, seat, steps, voters)
        for concerned in places.keys() & {seat, *voters}:
            places[concerned].send(UndoAsked(self._requests, seat))
        if not voters:
            self._go_back(steps)

    def _vote(self, voter: int, agrees: bool) -> None:
        request = self._request
        if request is None or voter not in request.voters:
            return
        request.voters.remove(voter)
        if not agrees:
            self._turned_down.add(request.seat)
            self._settle_request(
                f"{'The host' if voter == _HERE else self.match.names[voter]} said no to the undo."
            )
        elif not request.voters:
            self._go_back(request.steps)

    def _go_back(self, steps: int) -> None:
        self._settle_request("")
        self.match, self._undos = earlier_match(self.match, steps), self._undos + 1
        self._delegated.clear()
        for place in self.host.places.values():
            place.told = None
        self._changed()

    def _settle_request(self, words: str) -> None:
        assert self._request is not None
        seat, self._request = self._request.seat, None
        for place in self.host.places.values():
            place.send(UndoAsked(0))
        if words:
            self._say(seat, words)

    def _say(self, seat: int, words: str) -> None:
        if seat in self.host.places:
            self.host.places[seat].send(Notice(words))
        else:
            self._warn(words)
