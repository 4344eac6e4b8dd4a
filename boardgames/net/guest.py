"""Being a guest: the lobby, and all that the host tells, up to the record."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

import msgspec
from msgspec.structs import replace

from boardgames.core.details import NOTE_LIMIT, Details, Feedback, Note
from boardgames.core.errors import BoardgamesError, FileError
from boardgames.core.game import FindGame, Game
from boardgames.core.language import later, tr
from boardgames.core.match import NAME_LIMIT, Match, Seat
from boardgames.core.refusals import SHARED, RefusedError
from boardgames.core.text import clean
from boardgames.net import messages, reasons, resume_files
from boardgames.net.codes import Invitation
from boardgames.net.dialer import Dialer
from boardgames.net.messages import FromHost, Hello, Sitter, UndoAsked, Update
from boardgames.net.outbox import Outbox
from boardgames.net.replica import Replica
from boardgames.net.resume_files import Visit
from boardgames.net.wire import BadMessageError
from boardgames.session.notices import Notice
from boardgames.storage import files, record
from boardgames.storage.user import saves
from boardgames.version import __version__

HostsGame = Callable[[bytes, bytes | None], Game]
"""Makes a user's game from what its host sends: its papers, and at the end its film."""

NONSENSE = later("the host sent something that makes no sense")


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
        hosts_game: HostsGame | None = None,
    ) -> None:
        self.invitation, self.sitter = invitation, sitter
        self.replica: Replica | None = None
        self.key = ""
        self.sitters: tuple[Sitter, ...] = ()
        self.finished: Match | None = None
        self.path: Path | None = None  # of the record, once it has come
        self.saved = True
        self._hosts_details = Details()
        self.connected = self.ready = self.in_recess = False
        self.failure = ""
        self.refusal: RefusedError | None = None  # of the last step that was sent
        self.seconds_left: int | None = None
        self.undo_asked: UndoAsked | None = None
        self._find_game, self._home, self._warn, self._seed = find_game, home, warn, seed
        self._hosts_game, self._papers = hosts_game, b""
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
        return bool(self.finished or (self.replica and self.replica.told))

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

    def pump(self, holding: bool = False) -> bool:
        """Whether anything came. While `holding`, steps wait until one of them is a person's."""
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
                self.failure = reasons.in_words(reasons.refused("nonsense", error=str(error)))[:300]
        return bool(due)

    def _take(self, message: FromHost | None) -> None:
        replica = self.replica
        match message:
            case None:
                self.connected, self.undo_asked = False, None
            case messages.Refused():
                self.connected = False
                self.failure = reasons.in_words(message) or tr("the host refused")
            case messages.Welcome():
                self._be_welcomed(message)
            case _ if replica is None:
                raise BadMessageError(tr("it began with no welcome"))
            case messages.Company(sitters) if len(sitters) == len(replica.opening.seats):
                self.sitters = sitters
                replica.opening.seats = tuple(_tidy(each.seat) for each in sitters)
            case Update() if not self.finished:
                replica.take(message)
            case messages.TimeLeft(seconds):
                self.seconds_left = seconds
            case messages.Recess(begins):
                self.in_recess = begins
            case messages.NotTaken(moment) if replica.told and replica.told.moment == moment:
                self.refusal, replica.answered = _refusal(message, replica.opening.game), ""
            case messages.NotTaken():
                self.refusal = RefusedError("too_late")
            case messages.Noted(serial):
                self.outbox.notes.pop(serial, None)
            case messages.Notice(text, kind, values):
                with suppress(LookupError, ValueError):
                    text = str(reasons.with_name(Notice(kind, values), replica.opening.names))
                self._warn(clean(text))
            case UndoAsked(request, seat) if (seat or 0) < len(replica.opening.seats):
                self.undo_asked = message if request else None
            case messages.Over(text, film):
                self._take_record(replica, text, bytes(film))
            case messages.Afterword() if self.finished:
                self._take_afterword(self.finished, message)
            case _:
                raise BadMessageError(tr("it does not fit this game"))

    def _be_welcomed(self, welcome: messages.Welcome) -> None:
        self.connected, self.in_recess = True, False
        if welcome.key != self.key:
            self._papers = b"" if welcome.papers == messages.NOTHING else bytes(welcome.papers)
            opening = Match(self._game(welcome.game), welcome.options, seed=self._seed)
            if welcome.seat >= len(opening.seats):
                raise BadMessageError(tr("it gave a seat that this game has not"))
            opening.amend(rules=welcome.rules)
            self.replica = Replica(opening, welcome.seat)
            self.key, self.finished, self.ready, self.sitters = welcome.key, None, False, ()
            self.outbox, self.path, self.seconds_left = Outbox(self.dialer.send), None, None
        elif self.replica:
            self.replica.answered = ""  # the step may have been lost
            self.outbox.repeat()
        if self.ready:
            self.set_ready(True)

    def _game(self, name: str, film: bytes | None = None) -> Game:
        """A user's game comes as data. Its file is not run, even if it is here."""
        if self._papers and self._hosts_game:
            return self._hosts_game(self._papers, film)
        if "@" in name or (game := self._find_game(name)).source:
            raise BadMessageError(tr("it named a game file"))
        return game

    def _take_record(self, replica: Replica, text: str, film: bytes) -> None:
        if not self.finished:
            whole = record.parse(text, tr("its record"), partial(self._game, film=film), self._warn)
            told, begun = (
                (each.game.id, each.first_options.as_dict()) for each in (whole, replica.opening)
            )
            if not whole.outcome or told != begun:
                raise BadMessageError(tr("its record is not that of this game"))
            self.finished, self._hosts_details = whole, whole.details
            self.path = saves.new_path(self._home / "saves", whole.game.id)
            self._save(text.encode())
        self.dialer.send(messages.Thanks())

    def _take_afterword(self, match: Match, told: messages.Afterword) -> None:
        notes = tuple(Note(*each) for each in told.notes)
        feedback = tuple(Feedback(*each) for each in told.feedback)
        said: tuple[Note | Feedback, ...] = (*notes, *feedback)
        if any((each.seat or 0) >= len(match.seats) for each in said):
            raise BadMessageError(tr("its notes do not fit this game"))
        self._hosts_details = replace(self._hosts_details, notes=notes, feedback=feedback)
        self.amend_record()

    def amend_record(self) -> None:
        """Keep it as the host has it, with whatever the host has yet to hear."""
        match, rating = self.finished, self.outbox.rating
        if not (match and self.replica):
            return
        before, match.details = match.details, self._hosts_details
        unheard = (Note(len(match.history), each.note) for each in self.outbox.notes.values())
        match.amend(notes=(*match.details.notes, *unheard))
        own = rating and Feedback(self.replica.seat, rating.rating, rating.comment)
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
                self._warn(
                    tr("{error}. The record can still be exported from the summary.", error=error)
                )
            self.saved = False


def _refusal(told: messages.NotTaken, game: Game) -> RefusedError:
    """In this laptop's own words, if it knows the kind and the values fit them."""
    own = RefusedError(told.kind, **told.values)
    own.wordings = game.text.refusals
    with suppress(Exception):
        is_known = told.kind in own.wordings or told.kind in SHARED
        if is_known and own.reason == clean(own.reason)[:NOTE_LIMIT]:
            return own
    return RefusedError("by_host", reason=clean(told.reason))


def _tidy(seat: Seat) -> Seat:
    return Seat(clean(seat.name[:NAME_LIMIT]), seat.bot and clean(seat.bot[:NAME_LIMIT]))
