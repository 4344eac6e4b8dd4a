"""A host and its guests in one process, over real connections on the loopback address."""

import json
import socket
import time
from contextlib import suppress

from benchmarks.relay import LOOPBACK
from boardgames.bots.runner import InlineRunner
from boardgames.core.match import Match, Seat
from boardgames.games.registry import find_game, hosts_game
from boardgames.net.guest import Guest
from boardgames.net.host import Host
from boardgames.net.host_authority import host_session
from boardgames.net.remote_authority import guest_session
from boardgames.session import commands
from boardgames.session.authority import Tick
from boardgames.session.notices import in_words
from boardgames.session.wakeup import Wakeup
from boardgames.version import __version__

PATIENCE = 60  # seconds; only keeps a broken test from hanging


class Stranger:
    """A client that sends whatever it is told to."""

    def __init__(self, invitation):
        self._socket = socket.create_connection((LOOPBACK, invitation.port), PATIENCE)
        self._lines, self._secret = self._socket.makefile("rb"), invitation.secret

    def send(self, data):
        with suppress(OSError):
            self._socket.sendall(
                data if isinstance(data, bytes) else json.dumps(data).encode() + b"\n"
            )

    def greet(self, **changes):
        fields = {"version": __version__, "secret": self._secret, "name": "X", "ticket": "e" * 32}
        self.send({"type": "Hello", **fields, **changes})

    def last_words(self):
        """All that it is told until the host hangs up."""
        heard = b""
        with suppress(ConnectionError):
            for line in self._lines:
                heard += line
        return heard.decode()

    def close(self):
        self._lines.close()
        self._socket.close()


class Table:
    """A session, with short names for what its people see and do."""

    def __init__(self, session):
        self.session, self.authority, self.refusals = session, session.authority, []
        self.draft = None
        for person in session.seats.people.values():
            person.draft = lambda: self.draft or self.actions[0]

    def __getattr__(self, name):
        state = self.session.state
        return getattr(next(p for p in (state, state.status, state.seen) if hasattr(p, name)), name)

    @property
    def match(self):
        return self.authority.local.match

    def play(self, action):
        self.session.play(action)

    def send(self, name, *values):
        self.session.send(getattr(commands, name)(*values))

    def update(self, tick):
        if refusal := self.session.update(tick):
            self.refusals.append(refusal.kind)


class Room:
    def __init__(self, folder):
        self.folder, self.wakeup, self.warnings = folder, Wakeup(), []
        self.host = self.session = None
        self.guests, self.tables, self._closing, self.timed = [], {}, [], True
        self.notify = in_words(self.warnings.append)

    def keep(self, thing):
        self._closing.append(thing)
        return thing

    def open(self, game, seats, seed=1, steps=(), **options):
        """Each seat is "guest", a bot, or None for a person at the host."""
        sitters = [Seat(bot=None if seat == "guest" else seat) for seat in seats]
        match = Match(find_game(game), options, sitters, seed)
        for step in steps:
            match.roll(step) if isinstance(step, str) else match.play(*step)
        guests = [n for n, seat in enumerate(seats) if seat == "guest"]
        self.host = Host(
            match, guests, self.folder / "host", self.warnings.append, self.wakeup.wake
        )
        self.host.ready = True

    def join(self, name="", bot=None, home=None, port=None):
        invitation = self.host.invitation._replace(port=port or self.host.invitation.port)
        home = self.folder / (home or f"guest{len(self.guests)}")
        guest = Guest(
            invitation,
            Seat(name, bot),
            find_game,
            home,
            self.warnings.append,
            self.wakeup.wake,
            seed=1,
            hosts_game=hosts_game,
        )
        guest.home = home
        self.guests.append(guest)
        self.until(lambda: guest.replica or guest.failure)
        return guest

    def table(self, guest):
        self.until(lambda: guest in self.tables)
        return self.tables[guest]

    def leave(self, guest):
        self.guests.remove(guest)
        guest.close()

    def stop_host(self):
        self.host.close()
        self.session = None

    def resume_host(self, match, save):
        self.host = Host.resume(
            match, save, self.folder / "host", self.warnings.append, self.wakeup.wake
        )
        self._start(save)

    def _start(self, save=None):
        runner = InlineRunner(find_game)
        self.session = Table(
            host_session(self.host, self.folder / "host" / "saves", save, runner, self.notify)
        )

    def tick(self, seconds=0.0):
        if not self.host.started:
            self.host.pump()
            if self.host.all_ready:
                self._start()
        for guest in self.guests:
            if guest not in self.tables:
                guest.pump()
                if guest.replica and not guest.ready:
                    guest.set_ready(True)
                if guest.started:
                    runner = InlineRunner(find_game)
                    self.tables[guest] = Table(guest_session(guest, runner, self.notify))
        for each in filter(None, [self.session, *map(self.tables.get, self.guests)]):
            each.update(Tick(seconds, timed=self.timed))

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, (self.warnings, [g.failure for g in self.guests])
            self.tick()
            self.wakeup.wait(0.0005)

    def records(self):
        """Each side's file, once all have one."""
        self.until(
            lambda: (
                self.session
                and self.session.match.outcome
                and all(self.table(g).outcome for g in self.guests)
            )
        )
        return [path.read_bytes() for path in (self.host.save, *(g.path for g in self.guests))]

    def close(self):
        for each in (*self.guests, *self._closing, self.host):
            if each:
                each.close()
