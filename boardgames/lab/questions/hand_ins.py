"""Finding the records in what a class handed in: files, folders and zips."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Callable, Sequence
from pathlib import Path

from boardgames.core.errors import FileError
from boardgames.core.game import FindGame
from boardgames.core.language import tr
from boardgames.core.match import Match
from boardgames.core.text import clean
from boardgames.storage import files, record
from boardgames.storage.formats import archives
from boardgames.storage.user import progress

MOST_RECORDS = 20_000
MOST_ENTRIES = 200_000  # files and folders looked at
MOST_NESTED_ZIPS = 3


class HandIns:
    """Files go by their paths below what was given. Zips stay unpacked while this object lives."""

    def __init__(self, given: Sequence[Path]) -> None:
        self.records: dict[str, Path] = {}
        self.skipped: dict[str, str] = {}  # with the reason
        self._allowance, self._seen = archives.Allowance(), 0
        for path in given:
            if not files.exists(path):
                raise FileError(tr("there is no such file or folder"), path)
        for path, name in _named(given).items():
            if os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
                self._walk(path, name, 0)
            elif archives.is_zip(path):
                self._unpack(path, name, 0)
            else:
                self.records[name.as_posix()] = path

    def load(self, name: str, find_game: FindGame, warn: Callable[[str], None]) -> Match:
        path = self.records[name]
        try:
            text = files.read_text(path, record.SIZE_LIMIT)
        except FileError as error:
            raise FileError(error.problem, clean(name)) from None
        return record.parse(text, clean(name), find_game, warn)

    def load_progress(self, name: str) -> progress.Progress:
        try:
            return progress.parse(files.read_bytes(self.records[name], progress.SIZE_LIMIT), name)
        except FileError as error:
            raise FileError(error.problem, clean(name)) from None

    def _walk(self, top: Path, top_name: Path, zips: int) -> None:
        def skip(path: Path, reason: str) -> None:
            self.skipped[(top_name / path.relative_to(top)).as_posix()] = reason

        def unreadable(error: OSError) -> None:
            skip(Path(error.filename), tr("cannot be read: {cause}", cause=files.cause(error)))

        for folder, below, names in os.walk(top, onerror=unreadable):
            self._seen += len(below) + len(names)
            inner, below[:] = set(below), []
            for path in (Path(folder, each) for each in sorted((*inner, *names))):
                name = top_name / path.relative_to(top)
                if path.name.startswith((".", "__MACOSX")):
                    skip(path, tr("hidden, or the system's own"))
                elif path.name in inner and os.path.islink(path):  # noqa: PTH114 - it never raises
                    skip(path, tr("a link to a folder is not followed"))
                elif path.name in inner:
                    below.append(path.name)
                elif not os.path.isfile(path):  # noqa: PTH113 - it never raises
                    skip(path, tr("not an ordinary file"))
                elif archives.is_zip(path):
                    self._unpack(path, name, zips)
                elif ".json" in path.name.lower():  # mail and editors make `game.jsonl.txt`
                    self.records[name.as_posix()] = path
                else:
                    skip(
                        path,
                        tr(
                            "not named as a record ({suffix} or .json) or a zip",
                            suffix=record.SUFFIX,
                        ),
                    )
            if self._seen > MOST_ENTRIES or len(self.records) > MOST_RECORDS:
                problem = tr(
                    "more than the limit of {records:,} records among {files:,} files; choose a "
                    "smaller folder",
                    records=MOST_RECORDS,
                    files=MOST_ENTRIES,
                )
                raise FileError(problem, top_name if zips else top)

    def _unpack(self, path: Path, name: Path, zips: int) -> None:
        if zips == MOST_NESTED_ZIPS:
            self.skipped[name.as_posix()] = tr(
                "past the limit of {zips} zips inside one another", zips=zips
            )
            return
        try:
            folder = Path(tempfile.mkdtemp(prefix="boardgames-"))
        except OSError as error:
            cause = files.cause(error)
            raise FileError(
                tr("the temporary folder cannot be written: {cause}", cause=cause)
            ) from None
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        try:
            for member, reason in archives.unpack(path, folder, self._allowance):
                self.skipped[f"{name.as_posix()}/{member}"] = reason
        except FileError as error:
            self.skipped[name.as_posix()] = error.problem
        self._walk(folder, name, zips + 1)


def _named(given: Sequence[Path]) -> dict[Path, Path]:
    """Each with its path from the folder that holds them all."""
    paths = [Path(os.path.abspath(path)) for path in given]  # noqa: PTH100 - links keep their names
    folders = [path if os.path.isdir(path) else path.parent for path in paths]  # noqa: PTH112
    try:
        top = os.path.commonpath(folders)
    except ValueError:  # they are on several drives
        return {path: path for path in paths}
    return {path: path.relative_to(top) for path in paths}
