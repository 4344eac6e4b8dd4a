"""What lists say of saved games. Only a replay tells how a game stands, so each is done once."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Struct

from boardgames.core.errors import FileError, NeedsGameFileError
from boardgames.core.language import said, spoken, tr, tr_stored
from boardgames.core.match import Match
from boardgames.core.text import labelled, versus
from boardgames.games.registry import find_game
from boardgames.lab.progress.results import result_of
from boardgames.lab.reports.summary import result_title
from boardgames.session.wakeup import Wakeup
from boardgames.storage import files, record
from boardgames.storage.user import saves
from boardgames.storage.user.progress import Result

INDEX = "saves-index-2.json"
_INDEX_LIMIT = 64 * 1024 * 1024
_AT_ONCE = 3000  # lines that are replayed before a screen shows: a page of ordinary games
_HEADER_COST = 100  # in lines
_SLICE = 0.012  # seconds of each later tick


class Glance(Struct, frozen=True, array_like=True):
    stamp: tuple[int, int, str]  # of the file that was read, and the language of these words
    title: str
    facts: tuple[str, ...]
    finished: bool | None = None  # None until the last line has been read
    result: dict[str, Result] = {}


class SaveList:
    """The saves in `folder`, the latest first. Reading goes on in slices, between frames."""

    def __init__(self, folder: Path) -> None:
        self._status = dict(saves.saved_files(folder))
        self.paths = list(self._status)
        self.latest: Path | None = None  # the unfinished game, once `look_for_latest` has it
        self.busy = False
        self._index = folder.with_name(INDEX)
        self._known = self._indexed()
        self._damaged: dict[Path, FileError] = {}
        self._work: Iterator[None] = iter(())
        self._news = self._unkept = False

    def _indexed(self) -> dict[str, Glance]:
        with suppress(FileError, ValueError):  # it only saves time
            data = files.read_bytes(self._index, _INDEX_LIMIT)
            held = msgspec.json.decode(data, type=dict[str, Glance])
            stamps = {_key(path): _stamp(status) for path, status in self._status.items()}
            return {key: each for key, each in held.items() if stamps.get(key) == each.stamp}
        return {}

    def keep(self) -> None:
        if self._unkept:
            self._unkept = False
            with suppress(FileError):
                files.write_atomically(self._index, msgspec.json.encode(self._known))

    def played(self, path: Path) -> datetime:
        return datetime.fromtimestamp(self._status[path].st_mtime)

    def glance(self, path: Path) -> Glance | FileError:
        """All that is known of it, which is at least what its header says."""
        if not (path in self._damaged or _key(path) in self._known):
            try:
                title = _title(next(record.skim(path, find_game)))
                self._known[_key(path)] = Glance(
                    _stamp(self._status[path]), title, (tr("Reading…"),)
                )
            except FileError as error:
                self._damaged[path] = error
        return self._damaged.get(path) or self._known[_key(path)]

    def results(self) -> dict[str, Result]:
        """Of those that have been read. Of two that share a key, the earlier stands."""
        glances = (self._known.get(_key(path)) for path in self.paths)
        return {key: result for each in glances if each for key, result in each.result.items()}

    def read(self, paths: Iterable[Path]) -> None:
        """Turn to these, the shortest first."""
        ordered = sorted(paths, key=lambda path: self._status[path].st_size)
        self._begin(line for path in ordered for line in self._replay(path))

    def look_for_latest(self, warn: Callable[[str], None]) -> None:
        def search() -> Iterator[None]:
            for path in self.paths:
                yield from self._replay(path)
                if isinstance(glance := self.glance(path), FileError):
                    if not isinstance(glance, NeedsGameFileError):
                        warn(
                            tr(
                                "A saved game is damaged, and is kept as it is. {error}",
                                error=glance,
                            )
                        )
                elif not glance.finished:
                    self.latest = path
                    return

        self._begin(search())

    def _begin(self, work: Iterator[None]) -> None:
        self._work, self.busy = work, True
        self._advance(_AT_ONCE)

    def go_on(self, wakeup: Wakeup) -> bool:
        """Read for a moment, and say whether more is known now."""
        self._news, deadline = False, time.monotonic() + _SLICE
        while self.busy and time.monotonic() < deadline:
            self._advance(20)
        if self.busy:
            wakeup.wake()  # or an idle window would sleep between slices
        return self._news

    def _advance(self, lines: int) -> None:
        if len(list(islice(self._work, lines))) < lines:
            self.busy, self._news = False, True
            self.keep()

    def _replay(self, path: Path) -> Iterator[None]:
        known = self._known.get(_key(path))
        if path in self._damaged or (known and known.finished is not None):
            return
        yield from [None] * _HEADER_COST
        try:
            for match in record.skim(path, find_game):  # noqa: B007 - the last one counts
                yield
        except FileError as error:
            self._damaged[path] = error
        else:
            stamp, finished = _stamp(self._status[path]), match.outcome is not None
            self._known[_key(path)] = Glance(
                stamp, _title(match), _facts(match), finished, result_of(match)
            )
            self._unkept = True
        self._news = True


def _key(path: Path) -> str:
    return ascii(path.name)  # a file's name need not be valid Unicode


def _stamp(status: os.stat_result) -> tuple[int, int, str]:
    return status.st_size, status.st_mtime_ns, spoken().code


def _title(match: Match) -> str:
    players = versus(match.names)
    return labelled(match.game.title, tr_stored(match.details.position) or players)


def _facts(match: Match) -> tuple[str, ...]:
    return (
        tr("A position") if match.details.position else said(result_title(match)),
        match.game.lasting(match.length),
        *([tr("edited", context="a game")] if match.is_edited else []),
        *([tr("practice")] if match.details.practice else []),
        *([tr("house rules")] if match.options.changes_a_rule else []),
    )
