"""Hosting: who has which seat, from the lobby to the last rematch."""

import secrets
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass
from ipaddress import AddressValueError, IPv4Address
from pathlib import Path

from msgspec import Raw

from boardgames.core.errors import FileError, OptionError
from boardgames.core.language import tr
from boardgames.core.match import GUEST, NAME_LIMIT, Match, Seat
from boardgames.core.text import clean, quote
from boardgames.net import addresses, codes, resume_files
from boardgames.net.codes import Invitation
from boardgames.net.listener import Link, Listener
from boardgames.net.messages import (
    NOTHING,
    Company,
    FromGuest,
    Hello,
    Message,
    Over,
    Ready,
    Sitter,
    Thanks,
    Welcome,
)
from boardgames.net.resume_files import Hosting
from boardgames.storage import files, record
from boardgames.storage.shared_files import InUseError, Lock

_ALL_ADDRESSES = "0.0.0.0"


@dataclass
class Place:
    """A guest's seat."""

    ticket: str = ""
    link: Link | None = None
    ready: bool = False
    stand_in: bool = False
    told: int | None = None  # how many steps; None if it needs them all
    has_record: bool = False
    told_recess: bool = False
    owed: tuple[Message, ...] = ()  # the game before a rematch, if its record has not arrived

    def send(self, message: Message) -> None:
        if self.link:
            self.link.send(message)


class Host:
    """`pump` takes in what has arrived. `hear` is given all that is not about seats."""

    def __init__(
        self,
        match: Match,
        guests: Collection[int],
        home: Path,
        warn: Callable[[str], None],
        wake: Callable[[], None],
        bind: str | None = None,
        resumed: Hosting | None = None,
    ) -> None:
        self.match, self._home, self._warn, self._wake = match, home, warn, wake
        self.places = {seat: Place(resumed.tickets[seat] if resumed else "") for seat in guests}
        self.started = self.ready = resumed is not None
        self.hear: Callable[[int, FromGuest], None] = lambda seat, message: None
        self.save: Path | None = None
        self._key = resumed.key if resumed else secrets.token_hex(16)
        self._company: Company | None = None
        self._claim: Lock | None = None  # on the save, for as long as it is hosted
        resume_files.forget_orphans(home)
        self._open(bind, resumed)

    @classmethod
    def resume(
        cls,
        match: Match,
        save: Path,
        home: Path,
        warn: Callable[[str], None],
        wake: Callable[[], None],
        bind: str | None = None,
    ) -> "Host":
        claim = _claim(home, save)
        with ExitStack() as on_failure:
            on_failure.callback(claim.release)
            kept = resume_files.read(claim.path, Hosting)
            if (
                max(kept.tickets, default=len(match.seats)) >= len(match.seats)
                or kept.port not in codes.PORTS
            ):
                raise FileError(
                    tr("it does not fit the game in {file}", file=save.name), claim.path
                )
            still_ours = kept.bind == _ALL_ADDRESSES or kept.bind in addresses.own_addresses()
            bind = bind or (kept.bind if still_ours else None)
            host = cls(match, kept.tickets, home, warn, wake, bind, kept)
            on_failure.pop_all()
        host.save, host._claim = save, claim
        host._keep()  # the address or the port may be another now
        return host

    def _open(self, bind: str | None, resumed: Hosting | None = None) -> None:
        try:
            bind = bind and str(
                IPv4Address(bind.strip().lower().replace("localhost", addresses.LOOPBACK))
            )
        except AddressValueError:
            raise OptionError(
                tr("{text} is not an address such as 192.168.1.20", text=quote(bind))
            ) from None
        address = bind if bind and bind != _ALL_ADDRESSES else next(iter(addresses.own_addresses()))
        secret = resumed.secret if resumed else codes.new_secret()
        ports = [*([resumed.port] if resumed else []), *codes.PORTS]
        self._listener = Listener(bind or address, ports, secret, self._wake)
        self._bind, self.invitation = (
            bind or address,
            Invitation(address, self._listener.port, secret),
        )

    def move_to(self, address: str) -> None:
        """Host on another of this computer's networks, under a new code."""
        old = self._listener
        self._open(address)
        for seat in self.places:
            self.dismiss(seat, "moved")
        old.close()

    def close(self) -> None:
        for place in self.places.values():
            if place.link and not self.started:
                place.link.refuse("called_off")
        self._listener.close()
        if self._claim:
            self._claim.release()

    @property
    def missing(self) -> list[int]:
        return [seat for seat, place in self.places.items() if not (place.link or place.stand_in)]

    @property
    def all_ready(self) -> bool:
        return self.ready and all(place.link and place.ready for place in self.places.values())

    @property
    def all_have_record(self) -> bool:
        return all(place.has_record for place in self.places.values())

    def put_in_stand_ins(self) -> None:
        """Let a bot play for each missing guest, until they are back."""
        for seat in self.missing:
            self.places[seat].stand_in = True

    @property
    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(self._sitter(number, seat) for number, seat in enumerate(self.match.seats))

    def _sitter(self, number: int, seat: Seat) -> Sitter:
        place = self.places.get(number)
        if place is None:
            return Sitter(seat, "ready" if self.ready or seat.bot else "reading")
        if place.link:
            return Sitter(seat, "ready" if place.ready or self.started else "reading")
        return Sitter(seat, "stand-in" if place.stand_in else "missing" if place.ticket else "open")

    def pump(self) -> None:
        arrivals = self._listener.arrivals
        for link, message in [arrivals.popleft() for _ in range(len(arrivals))]:
            seat = next((seat for seat, place in self.places.items() if place.link is link), None)
            if isinstance(message, Hello):
                self._admit(link, message)
            elif seat is None:
                continue  # a connection that was refused, or replaced by a newer one
            elif message is None:
                self.places[seat].link = None
            elif isinstance(message, Ready):
                self.places[seat].ready = message.ready
            elif isinstance(message, Thanks) and self.places[seat].owed:
                self.places[seat].owed = ()
            else:
                self.hear(seat, message)
        self.tell_company()

    def tell_company(self) -> None:
        if self._company != (company := Company(self.sitters)):
            self._company = company
            for place in self.places.values():
                place.send(company)

    def _seat_for(self, hello: Hello) -> int | None:
        """Its own, even if the host still believes in the old connection; or else a free one."""
        places = self.places.items()
        empty = [(seat, place) for seat, place in places if not place.link]
        claims = [seat for seat, place in places if place.ticket == hello.ticket]
        claims += [
            seat for ticket in hello.earlier for seat, place in empty if place.ticket == ticket
        ]
        if not self.started:
            claims += [seat for seat, place in sorted(empty, key=lambda each: bool(each[1].ticket))]
        return next(iter(claims), None)

    def _admit(self, link: Link, hello: Hello) -> None:
        seat = self._seat_for(hello)
        if seat is None:
            # After a guest's power cut, its old connection takes a while to fall silent.
            may_clear = any(place.ticket in hello.earlier for place in self.places.values())
            link.refuse("full", final=not may_clear)
            return
        old = self.places[seat]
        if old.link:
            old.link.refuse("replaced", final=False)
        is_back = old.ticket in (hello.ticket, *hello.earlier)
        place = self.places[seat] = Place(hello.ticket, link, owed=old.owed if is_back else ())
        if not self.started:
            self._name(seat, Seat(_tidy(hello.name), _tidy(hello.bot or "") or None))
        elif old.ticket != hello.ticket:
            self._keep()
        for message in (*place.owed, self._welcome(seat)):
            place.send(message)
        self._company = None

    def _name(self, seat: int, sitter: Seat) -> None:
        seats = self.match.seats
        self.match.seats = (*seats[:seat], sitter, *seats[seat + 1 :])

    def _welcome(self, seat: int) -> Welcome:
        game, options = self.match.game, self.match.first_options.for_record()
        papers = Raw(game.for_guests(None)) if game.for_guests else NOTHING
        return Welcome(self._key, game.id, options, seat, self.match.details.rules, papers)

    def dismiss(self, seat: int, kind: str = "freed") -> None:
        """In the lobby."""
        if link := self.places[seat].link:
            link.refuse(kind)
        self.places[seat] = Place()
        self._name(seat, Seat())

    def start(self, save: Path) -> None:
        """Called again if the game moves to another file."""
        self.finish()
        self.started, self.save, self._claim = True, save, _claim(self._home, save)
        self._keep()
        self.tell_company()

    def _keep(self) -> None:
        if self.save:
            tickets = {seat: place.ticket for seat, place in self.places.items()}
            _, port, secret = self.invitation
            kept = Hosting(self._key, self._bind, port, secret, tickets)
            resume_files.keep(resume_files.hosting_path(self._home, self.save), kept, self._warn)

    def finish(self) -> None:
        """There is nothing left to resume."""
        if self._claim:
            resume_files.forget_hosting(self._claim)
            self._claim = None

    def begin_rematch(self, match: Match, *, moves_on: bool = True) -> None:
        """Back to the lobby, with everyone one seat on, or else where they were."""
        self.finish()
        over = Over(record.encode(self.match).decode())
        for seat, place in self.places.items():
            place.owed = () if place.has_record else (self._welcome(seat), over)
        self.match, self._key, self.save = match, secrets.token_hex(16), None
        self.started = self.ready = False
        self.hear = lambda seat, message: None
        moved = {(seat - moves_on) % len(match.seats): at for seat, at in self.places.items()}
        self.places, self._company = {}, None
        for seat, old in sorted(moved.items()):
            self.places[seat] = Place(old.ticket, old.link, owed=old.owed)
            old.send(self._welcome(seat))


def _claim(home: Path, save: Path) -> Lock:
    claim = Lock(resume_files.hosting_path(home, save), patience=0)
    try:
        claim.take()
    except InUseError:
        raise InUseError(
            tr(
                "{file} is still being hosted, in another window or terminal; close that first",
                file=save.name,
            )
        ) from None
    return claim


def _tidy(name: str) -> str:
    """As a record is read; cleaning can make a name longer."""
    return clean(name).strip()[:NAME_LIMIT].strip()


def was_hosted(home: Path, save: Path) -> bool:
    return files.exists(resume_files.hosting_path(home, save))


def split_guests(seats: Collection[Seat]) -> tuple[list[Seat], list[int]]:
    """The seats as a match holds them, and which of them are guests'."""
    guests = [number for number, seat in enumerate(seats) if seat.bot == GUEST]
    return [Seat() if seat.bot == GUEST else seat for seat in seats], guests
