"""Who plays here, and all that they have done. See docs/formats.md."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames.core.errors import FileError, NewerFormatError, OptionError, Warn
from boardgames.core.language import tr
from boardgames.core.match import NAME_LIMIT, Seat
from boardgames.core.text import clean
from boardgames.storage import files
from boardgames.storage.shared_files import Lock

FORMAT = 1
FILE = "progress.json"
SIZE_LIMIT = 64 * 1024 * 1024
MOST_PLAYERS = 200
MOST_STARS = 3
_Name = Annotated[str, Meta(max_length=200)]


class Result(Struct, frozen=True, omit_defaults=True):
    """What is kept of a finished game, so that its save may go."""

    game: _Name
    when: _Name  # ISO 8601
    seats: Annotated[tuple[Seat, ...], Meta(max_length=12)]
    sides: tuple[_Name, ...]
    teams: tuple[int, ...]
    winners: tuple[int, ...]
    practice: bool = False
    mission: _Name = ""
    army: dict[str, Any] = {}  # after a mission that was won

    def __post_init__(self) -> None:
        if not len(self.seats) == len(self.sides) == len(self.teams):
            raise ValueError("a game needs a side and a team for each seat")


class Effort(Struct, frozen=True, omit_defaults=True):
    """How a player has got on with one challenge."""

    game: _Name
    name: _Name
    slips: Annotated[int, Meta(ge=0)] = 0
    hinted: bool = False
    shown: bool = False  # the solution
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    solved: _Name = ""  # the day, in ISO 8601

    @property
    def on_offer(self) -> int:
        """The stars that solving it now would earn, or has."""
        return self.stars or (1 if self.shown else max(1, MOST_STARS - self.slips - self.hinted))


class Player(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]
    claims_until: _Name = ""  # games up to then with one person, who gave no name, are theirs
    lessons: tuple[_Name, ...] = ()  # by game
    challenges: dict[str, Effort] = {}  # by key


class Progress(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    current: _Name = ""
    players: Annotated[tuple[Player, ...], Meta(max_length=MOST_PLAYERS)] = ()
    results: dict[str, Result] = {}

    def named(self, name: str) -> Player | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


class DamagedError(FileError):
    pass


def parse(data: bytes, place: Path | str) -> Progress:
    text = ""
    try:
        text = files.decode(data)
        fields = files.read_object(text)
        files.check_format(fields, FORMAT)
        return msgspec.convert(fields, Progress, strict=False)
    except NewerFormatError as error:
        raise FileError(str(error), place) from None
    except (FileError, msgspec.DecodeError) as error:
        place = f"{place}{files.line_of(error, text)}"
        raise DamagedError(
            tr("not a usable file of progress: {error}", error=files.brief(error)), place
        ) from None


def is_progress(name: str) -> bool:
    """Whether a handed-in file is one, as the app keeps or exports it."""
    return name.lower().rpartition(".json")[0].rstrip(" -()0123456789").endswith("progress")


class ProgressFile:
    """Every change reads the file afresh under its lock. Trouble goes to `warn`, and stops nothing.

    Each window keeps its own current player. While `is_on` is false, nothing is read or kept.
    """

    def __init__(self, path: Path, warn: Warn, *, is_on: bool) -> None:
        self.path, self.is_on, self._warn = path, is_on, warn
        self.held, self._problem = Progress(), ""
        self.newcomer = Player("?")  # what was done with no name, until the next new player
        self._stamp: tuple[int, int] | None = None
        self._unkept: list[Callable[[Progress], Progress]] = []
        self.refresh()
        self._current = self.held.current

    @property
    def player(self) -> Player | None:
        return self.held.named(self._current)

    def refresh(self) -> None:
        """Take in what another window has written."""
        with suppress(OSError):
            status = self.path.stat()
            if self.is_on and self._stamp != (stamp := (status.st_size, status.st_mtime_ns)):
                self._stamp = stamp
                try:
                    self.held = self._brought_up_to_date(self._read())
                except FileError as error:
                    self._complain(tr("{error}. The file is kept as it is.", error=error))

    def _read(self) -> Progress:
        if not files.exists(self.path):
            return Progress()
        return parse(files.read_bytes(self.path, SIZE_LIMIT), self.path)

    def _brought_up_to_date(self, progress: Progress) -> Progress:
        for change in self._unkept:
            progress = change(progress)
        return progress

    def _complain(self, problem: str) -> None:
        if problem != self._problem:
            self._problem = problem
            self._warn(problem)

    def _change(self, change: Callable[[Progress], Progress]) -> None:
        if not self.is_on:
            return
        self.held = change(self.held)
        self._unkept.append(change)
        try:
            with Lock(self.path):
                try:
                    stored = self._brought_up_to_date(self._read())
                except DamagedError:
                    stored, kept = self.held, files.set_aside(self.path)
                    self._warn(tr("The damaged file of progress is kept as {path}.", path=kept))
                files.write_atomically(self.path, stored.encode())
            self.held, self._unkept = stored, []
        except FileError as error:
            self._complain(tr("{error}. Your progress holds until you quit.", error=error))

    def pick(self, name: str) -> None:
        """Make that player the current one, and a new one if need be."""
        if not (name := clean(name).strip()[:NAME_LIMIT]):
            raise OptionError(tr("a player needs a name"))
        if len(self.held.players) >= MOST_PLAYERS and not self.held.named(name):
            raise OptionError(
                tr(
                    "there are {most_players} players already, which is the limit",
                    most_players=MOST_PLAYERS,
                )
            )

        player, self.newcomer = replace(self.newcomer, name=name), Player("?")

        def change(old: Progress) -> Progress:
            new = () if old.named(name) else (player,)
            return replace(old, current=name, players=(*old.players, *new)[:MOST_PLAYERS])

        self._current = name
        self._change(change)

    def amend(self, change: Callable[[Player], Player]) -> None:
        """Change the current player, or else the newcomer."""
        name = self._current

        def whole(old: Progress) -> Progress:
            mine = old.named(name)
            return replace(old, players=tuple(change(p) if p is mine else p for p in old.players))

        if self.player:
            self._change(whole)
        else:
            self.newcomer = change(self.newcomer)

    def remove(self, name: str) -> None:
        """Their results stay, and count again for a new player of that name."""
        self._change(
            lambda old: replace(old, players=tuple(p for p in old.players if p.name != name))
        )

    def enter(self, results: Mapping[str, Result]) -> None:
        """A game's first result stands."""
        if new := {key: each for key, each in results.items() if key not in self.held.results}:
            self._change(lambda old: replace(old, results=new | old.results))
