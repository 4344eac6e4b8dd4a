"""The folder of saved games, and keeping one file in step with a running match."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from boardgames.engine import record
from boardgames.engine.errors import FileError
from boardgames.engine.files import cause, unused_path, write_atomically
from boardgames.engine.match import Match, Played


def saved_files(folder: Path) -> list[tuple[Path, datetime]]:
    """The records in `folder` with when they were last played, the latest first."""
    dated = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() == record.SUFFIX and path.is_file():
                    dated.append((path, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(dated, key=lambda file: (file[1], file[0]), reverse=True)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(f"{path}: cannot be deleted: {cause(error)}") from None


class Autosave:
    """Appends new steps to a match's file, and replaces the file when the past has changed.

    `path` is the save being continued; a new game gets its file with its first step.
    """

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder = folder
        self.path = path
        self._stamp = self._read_stamp()
        self._header = b""  # empty while the file is not known to end in a whole line
        self._written: list[Played] = []

    def sync(self, match: Match) -> None:
        """Bring the file up to date, or raise `FileError`; a later call catches up."""
        if self.path is None and not match.history:
            return
        if self.path is None or self._stamp != self._read_stamp():
            # If another window has written to the file, its steps must not be overwritten.
            name = f"{match.game.id}-{datetime.now():%Y%m%d-%H%M%S}{record.SUFFIX}"
            self.path, self._header = unused_path(self._folder / name), b""

        header, kept = record.header_line(match), len(self._written)
        appendable = header == self._header and match.history[:kept] == self._written
        self._header = b""
        try:
            if appendable:
                _append(self.path, record.step_lines(match.history[kept:]))
            else:
                write_atomically(self.path, header + record.step_lines(match.history))
        finally:
            self._stamp = self._read_stamp()
        self._header, self._written = header, list(match.history)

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
        raise FileError(f"{path}: cannot be written: {cause(error)}") from None
