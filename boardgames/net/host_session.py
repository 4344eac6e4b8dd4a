"""The game on the host: the only authority, to which guests send what they wish to do."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from boardgames.engine import record, saves
from boardgames.engine.errors import BoardgamesError, IllegalStepError
from boardgames.engine.game import Action
from boardgames.engine.rewind import earlier_match, undo_point
from boardgames.engine.runner import BotRunner
from boardgames.engine.saves import Autosave
from boardgames.engine.session import STAND_IN_BOT, Session
from boardgames.engine.sheet import NOTE_LIMIT, Feedback, Note
from boardgames.engine.text import clean, shortened
from boardgames.net import messages, telling
from boardgames.net.host import Host, Place
from boardgames.net.messages import FromGuest, Message, Notice, Over, TimeLeft, UndoAsked

MOST_NOTES = 200  # from one guest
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
        self._notes: Counter[int] = Counter()
        self._told_seconds: tuple[int, bool] | None = None
        self.save()
        host.start(path)
        self._tell()

    @property
    def sitters(self) -> tuple[messages.Sitter, ...]:
        return self.host.sitters

    @property
    def paused(self) -> bool:
        return bool(self.host.missing) and not self.match.outcome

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

    def _moment(self, seat: int) -> str:
        """The other side's orders do not end it, in a game where both choose at once."""
        choosing = seat in self.match.to_move
        count = self.match.decisions_by(seat) if choosing else len(self.match.history)
        return f"{self._undos} {'choice' if choosing else 'step'} {count}"

    def _tell(self) -> None:
        match, left = self.match, self.seconds_left
        seconds = None if left is None or match.outcome else (ceil(left), self.paused)
        for seat, place in self.host.places.items():
            news = place.told != len(match.history)
            if place.link and news:
                since, moment = place.told or 0, self._moment(seat)
                place.told = len(match.history)
                place.send(
                    Over(record.encode(match).decode())
                    if match.outcome
                    else telling.update(match, seat, since, moment, self.by_person)
                )
            if seconds and (news or seconds != self._told_seconds):
                place.send(TimeLeft(seconds[0]))
        self._told_seconds = seconds

    def play(self, action: Action) -> None:
        self.by_person = True
        try:
            super().play(action)
        finally:
            self.by_person = False

    def _changed(self) -> None:
        self.host.match = self.match
        if self.match.outcome:  # written whole, so that it is the very file that the guests get
            self._autosave = Autosave(self._folder, self._autosave.path)
        if self._request:
            self._settle_request("The game moved on, so the undo is off.")
        super()._changed()
        self._tell()

    def _hear(self, seat: int, message: FromGuest) -> None:
        place, match = self.host.places[seat], self.match
        match message:
            case messages.Play() | messages.Roll() | messages.GiveUp():
                self._take_step(seat, place, message)
            case messages.Draft():
                self._drafts[seat] = message
            case messages.AskUndo():
                self._ask_undo(seat, undo_point(match, (seat,), seat))
            case messages.Vote(request, agrees) if (
                self._request and request == self._request.number
            ):
                self._vote(seat, agrees)
            case messages.Remark(text) if self._notes[seat] < MOST_NOTES:
                self._notes[seat] += 1
                note = Note(len(match.history), clean(text), seat if self._secret else None)
                match.amend(notes=(*match.sheet.notes, note))
                self.save()
            case messages.Rating(rating, comment) if match.outcome:
                self.give_feedback(Feedback(seat, rating, clean(comment)))
            case messages.Thanks() if match.outcome:
                place.has_record = True
                if self.all_have_record:
                    self.host.finish()

    def _take_step(self, seat: int, place: Place, message: Message) -> None:
        assert place.link is not None
        self.by_person = self.match.seats[seat].bot is None
        try:
            if getattr(message, "moment", None) not in (None, self._moment(seat)):
                raise IllegalStepError("that came too late: the game has moved on")
            if isinstance(message, messages.Play):
                self.match.play(seat, message.action, seconds=self._waited)
                place.link.refund()
                self._stepped()
            elif isinstance(message, messages.GiveUp):
                self.forfeit(seat)
            elif self._to_throw == seat:
                place.link.refund()
                self.roll()
            else:
                raise IllegalStepError("it is not your throw")
        except BoardgamesError as error:
            place.send(Notice(shortened(str(error), NOTE_LIMIT), refusal=True))
        finally:
            self.by_person = False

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

    def undo(self) -> None:
        self._ask_undo(self.people[0] if self.holder is None else self.holder, self.undo_point)

    def vote(self, agrees: bool) -> None:
        self._vote(_HERE, agrees)

    def _ask_undo(self, seat: int, steps: int | None) -> None:
        if steps is None or self._request or self.match.outcome or self.host.missing:
            self._say(seat, "Nothing can be taken back just now.")
            return
        guests = self.away & {n for n, sitter in enumerate(self.match.seats) if sitter.bot is None}
        voters = (guests | ({_HERE} if self.people else set())) - {
            seat if seat in guests else _HERE
        }
        self._requests = self._requests % messages.MOST_STEPS + 1
        self._request = _Request(self._requests, seat, steps, voters)
        for voter in voters - {_HERE}:
            self.host.places[voter].send(UndoAsked(self._requests, seat))
        if voters:
            self._say(seat, "The others are being asked whether you may undo.")
        else:
            self._go_back(steps)

    def _vote(self, voter: int, agrees: bool) -> None:
        request = self._request
        if request is None or voter not in request.voters:
            return
        request.voters.remove(voter)
        if not agrees:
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
