"""The folder of saved games, and keeping one file in step with a running match."""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from boardgames.core.details import Details
from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.core.match import Match, Played
from boardgames.storage import record
from boardgames.storage.files import cause, safe_name, unused_path


def export_name(match: Match, suffix: str) -> str:
    """A name with the players, the time and a random part, so that no classmate's is the same."""
    players = "-".join(safe_name(name)[:12] for name in match.names[:3])
    stamp = f"{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}"
    return f"{match.game.id}-{players}-{stamp}{suffix}"


def new_path(folder: Path, game_id: str) -> Path:
    """With a random part, since a host and its guests may share one folder."""
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
    return unused_path(folder / f"{game_id}-{stamp}{record.SUFFIX}")


def saved_files(folder: Path) -> list[tuple[Path, os.stat_result]]:
    """The records in `folder`, the one that was last played first."""
    found = []
    for entry in _records(folder):
        with suppress(OSError):
            found.append((folder / entry.name, entry.stat()))
    return sorted(found, key=lambda file: (file[1].st_mtime_ns, file[0].name), reverse=True)


def has_played(folder: Path, game_id: str) -> bool:
    return any(entry.name.startswith(f"{game_id}-") for entry in _records(folder))


def _records(folder: Path) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.lower().endswith(record.SUFFIX) and entry.is_file():
                    yield entry


class Autosave:
    """Appends new steps to a match's file, and replaces the file when the past has changed.

    `path` is the save being continued; a new game gets its file with its first step.
    """

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self.path = path
        self._stamp = self._read_stamp()
        self._details: Details | None = None  # None while the file may not end in a whole line
        self._written: list[Played] = []
        self._edited = False  # which the header's format tells

    def sync(self, match: Match) -> None:
        """Bring the file up to date, or raise `FileError`; a later call catches up."""
        if self.path is None and not (match.history or match.details.notes):
            return
        if self.path is None or self._stamp != self._read_stamp():
            # If another window has written to the file, its steps must not be overwritten.
            self.path, self._details = new_path(self._folder, match.game.id), None

        kept = len(self._written)
        details = replace(match.details, notes=match.details.notes_within(len(match.history)))
        same_header = details == self._details and match.is_edited == self._edited
        appendable = same_header and match.history[:kept] == self._written
        self._details = None
        try:
            if appendable:
                _append(
                    self.path, record.step_lines(match.history[kept:]) + record.time_line(match)
                )
            else:
                record.save(match, self.path)
        finally:
            self._stamp = self._read_stamp()
        self._details, self._written = details, list(match.history)
        self._edited = match.is_edited

    def _read_stamp(self) -> tuple[int, int] | None:
        if self.path:
            with suppress(OSError):
                status = self.path.stat()
                return status.st_size, status.st_mtime_ns
        return None


def _append(path: Path, data: bytes) -> None:
    try:
        with path.open("ab") as file:
            file.write(data)
    except OSError as error:
        raise FileError(tr("cannot be written: {cause}", cause=cause(error)), path) from None
