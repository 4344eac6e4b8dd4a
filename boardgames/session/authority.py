"""What every authority does, here or on another laptop: take commands, and give snapshots."""

from typing import NamedTuple, Protocol

from boardgames.core.errors import IllegalStepError
from boardgames.core.match import Match
from boardgames.core.snapshot import Snapshot
from boardgames.session.commands import Command


class Tick(NamedTuple):
    """A slice of time, and how the table stands during it."""

    seconds: float
    pause: float = 0.0  # that a bot leaves before its step, so that people can follow
    busy: bool = False  # earlier steps are still being shown, so no new one is made
    held: bool = False  # nobody is looking, so the clocks stand still
    timed: bool = True  # if not, no wall clock runs out, whatever the rules say


class UndoRequest(NamedTuple):
    number: int
    seat: int | None  # None is the referee


class Status(NamedTuple):
    """How things stand around the game."""

    seconds_left: int | None = None
    saved: bool = True
    can_undo: bool = False
    can_redo: bool = False
    paused: bool = False  # for a laptop that is out of reach
    missing: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()
    undo_request: UndoRequest | None = None  # that the people here have yet to answer
    awaits_consent: bool = False  # to their own
    in_recess: bool = False  # the referee has stopped the game


class Authority(Protocol):
    def snapshot(self, seat: int | None, steps: int | None = None) -> Snapshot:
        """As the game stands, or stood after `steps`. The same object until something changes."""

    def whole(self) -> Match | None:
        """The match with all its secrets, for the referee. A guest has none."""

    def status(self, holder: int | None) -> Status: ...

    def send(self, command: Command) -> None:
        """Raises `IllegalStepError` or `MalformedStepError`, and then changes nothing."""

    def pass_time(self, tick: Tick) -> IllegalStepError | None:
        """Run the clocks and the network. Returns a refusal that came too late for `send`."""

    def advance(self, tick: Tick) -> bool:
        """Make a step that waits for nobody, if one is due: a time-out, or the app's own dice."""

    def close(self) -> None: ...
