"""Being a guest: the lobby, and all that the host tells, up to the record."""

import secrets
from collections.abc import Callable
from math import inf
from pathlib import Path

import msgspec
from msgspec.structs import replace

from boardgames.core.details import Details, Feedback, Note
from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.game import FindGame
from boardgames.core.match import NAME_LIMIT, Match, Seat
from boardgames.core.text import clean
from boardgames.net import messages, resume_files
from boardgames.net.codes import Invitation
from boardgames.net.dialer import Dialer
from boardgames.net.messages import FromHost, Hello, Sitter, UndoAsked, Update
from boardgames.net.outbox import Outbox
from boardgames.net.replica import Mirror
from boardgames.net.resume_files import Visit
from boardgames.net.wire import BadMessageError
from boardgames.storage import files, record, saves
from boardgames.version import __version__

NONSENSE = "the host sent something that makes no sense"


class Guest:
    """`pump` takes in what has arrived, and the attributes then say how things stand."""

    def __init__(
        self,
        invitation: Invitation,
        sitter: Seat,
        find_game: FindGame,
        home: Path,
        warn: Callable[[str], None],
        wake: Callable[[], None],
        *,
        patience: float = inf,
        seed: int | None = None,
    ) -> None:
        self.invitation, self.sitter = invitation, sitter
        self.mirror: Mirror | None = None
        self.key = ""
        self.sitters: tuple[Sitter, ...] = ()
        self.finished: Match | None = None
        self.path: Path | None = None  # of the record, once it has come
        self.saved = True
        self._hosts_details = Details()
        self.connected = self.ready = False
        self.failure = self.refusal = ""
        self.seconds_left: float | None = None
        self.undo_asked: UndoAsked | None = None
        self.updates = 0
        self.was_illegal = False  # whether the refused step was more than late
        self._find_game, self._home, self._warn, self._seed = find_game, home, warn, seed
        name, bot = clean(sitter.name)[:NAME_LIMIT], sitter.bot and sitter.bot[-NAME_LIMIT:]
        visit = Visit(invitation.code, invitation.secret, name, secrets.token_hex(16))
        earlier = [each.ticket for each in resume_files.visits(home) if each.secret == visit.secret]
        self._tickets = [visit.ticket, *earlier]
        resume_files.keep(resume_files.visit_path(home, visit.ticket), visit, warn)
        hello = Hello(__version__, visit.secret, name, visit.ticket, tuple(earlier), bot)
        self.dialer = Dialer(invitation, hello, patience, wake)
        self.outbox = Outbox(self.dialer.send)

    @property
    def started(self) -> bool:
        return bool(self.finished or (self.mirror and self.mirror.told))

    def close(self) -> None:
        self.outbox.send_rating()
        self.dialer.close()
        # Tickets of calls that came to nothing would crowd out the one that holds the seat.
        idle = [] if self.dialer.may_be_seated else self._tickets[:1]
        for ticket in self._tickets if self.finished else idle:
            resume_files.forget(resume_files.visit_path(self._home, ticket))

    def set_ready(self, ready: bool) -> None:
        self.ready = ready
        self.dialer.send(messages.Ready(ready))

    def pump(self, holding: bool = False) -> None:
        """While `holding`, steps wait until one of them is a person's."""
        arrivals = self.dialer.arrivals
        due = [arrivals[n] for n in range(len(arrivals))]
        steps = [each for each in due if isinstance(each, Update)]
        if holding and steps and not any(each.by_person for each in steps):
            due = due[: due.index(steps[0])]
        for message in due:
            arrivals.popleft()
            try:
                if not self.failure:
                    self._take(message)
            except (BadMessageError, BoardgamesError, msgspec.DecodeError) as error:
                self.failure = clean(f"{NONSENSE}: {error}")[:300]

    def _take(self, message: FromHost | None) -> None:
        mirror = self.mirror
        match message:
            case None:
                self.connected, self.undo_asked = False, None
            case messages.Refused(reason):
                self.connected, self.failure = False, clean(reason).strip() or "the host refused"
            case messages.Welcome():
                self._be_welcomed(message)
            case _ if mirror is None:
                raise BadMessageError("it began with no welcome")
            case messages.Company(sitters) if len(sitters) == len(mirror.seats):
                self.sitters = sitters
                mirror.seats = tuple(_tidy(each.seat) for each in sitters)
            case Update() if not self.finished:
                self.mirror, self.updates = mirror.after(message), self.updates + 1
            case messages.TimeLeft(seconds):
                self.seconds_left = seconds
            case messages.NotTaken(moment, reason):
                self.refusal = clean(reason)
                self.was_illegal = bool(mirror.told and mirror.told.moment == moment)
                if self.was_illegal:
                    mirror.reopen()
            case messages.Noted(serial):
                self.outbox.notes.pop(serial, None)
            case messages.Notice(text):
                self._warn(clean(text))
            case UndoAsked(request, seat) if seat < len(mirror.seats):
                self.undo_asked = message if request else None
            case messages.Over(text):
                self._take_record(mirror, text)
            case messages.Afterword() if self.finished:
                self._take_afterword(self.finished, message)
            case _:
                raise BadMessageError("it does not fit this game")

    def _be_welcomed(self, welcome: messages.Welcome) -> None:
        self.connected = True
        if welcome.key != self.key:
            self.mirror = Mirror(
                self._find_game(welcome.game), welcome, self.dialer.send, self._seed
            )
            self.key, self.finished, self.ready, self.sitters = welcome.key, None, False, ()
            self.outbox, self.path, self.seconds_left = Outbox(self.dialer.send), None, None
        elif self.mirror:
            self.mirror.reopen()
            self.outbox.repeat()
        if self.ready:
            self.set_ready(True)

    def _take_record(self, mirror: Mirror, text: str) -> None:
        if not self.finished:
            whole = record.parse(text, "its record", self._find_game, self._warn)
            if not whole.outcome or (whole.game, whole.options) != (mirror.game, mirror.options):
                raise BadMessageError("its record is not that of this game")
            self.finished, self._hosts_details, self.updates = (
                whole,
                whole.details,
                self.updates + 1,
            )
            self.path = saves.new_path(self._home / "saves", whole.game.id)
            self._save(text.encode())
        self.dialer.send(messages.Thanks())

    def _take_afterword(self, match: Match, told: messages.Afterword) -> None:
        notes = tuple(Note(*each) for each in told.notes)
        feedback = tuple(Feedback(*each) for each in told.feedback)
        said: tuple[Note | Feedback, ...] = (*notes, *feedback)
        if any((each.seat or 0) >= len(match.seats) for each in said):
            raise BadMessageError("its notes do not fit this game")
        self._hosts_details = replace(self._hosts_details, notes=notes, feedback=feedback)
        self.amend_record()

    def amend_record(self) -> None:
        """Keep it as the host has it, with whatever the host has yet to hear."""
        match, rating = self.finished, self.outbox.rating
        if not (match and self.mirror):
            return
        before, match.details = match.details, self._hosts_details
        unheard = (Note(len(match.history), each.note) for each in self.outbox.notes.values())
        match.amend(notes=(*match.details.notes, *unheard))
        own = rating and Feedback(self.mirror.seat, rating.rating, rating.comment)
        if own and own not in match.details.feedback:
            match.give_feedback(own)
        if match.details != before:
            self._save(record.encode(match))

    def _save(self, data: bytes) -> None:
        assert self.path is not None
        try:
            files.write_atomically(self.path, data)
            self.saved = True
        except FileError as error:
            if self.saved:
                self._warn(f"{error}. The record can still be exported from the summary.")
            self.saved = False


def _tidy(seat: Seat) -> Seat:
    return Seat(clean(seat.name[:NAME_LIMIT]), seat.bot and clean(seat.bot[:NAME_LIMIT]))
