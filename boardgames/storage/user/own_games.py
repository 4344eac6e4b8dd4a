"""Users' game files: a copy of each version that has been run, and the home screen's list."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from boardgames.core.errors import FileError, Warn
from boardgames.core.language import tr
from boardgames.core.text import clean
from boardgames.storage import files
from boardgames.storage.resources import ROOT

FORMAT = 1
SUFFIX = ".py"
SIZE_LIMIT = 512 * 1024
EXAMPLES = ROOT / "examples"
STARTER = EXAMPLES / "starter.py"
TUTORIAL = EXAMPLES / "tutorial.md"


class Version(NamedTuple):
    file: str  # its name
    text: str

    @property
    def digest(self) -> str:
        return sha256(self.text.encode()).hexdigest()


def is_file(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def id_of(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", name.lower()))[:32].rstrip("_") or "game"


def read(path: Path) -> Version:
    """The same text is the same version, however it is saved."""
    text = files.python_source(files.read_bytes(path, SIZE_LIMIT), path)
    return Version(clean(path.name), text)


def examples() -> dict[str, Path]:
    return {path.stem: path for path in files.listed(EXAMPLES, SUFFIX) if path != STARTER}


def starter(example: str | None) -> bytes:
    return (examples()[example] if example else STARTER).read_bytes()


def is_game(path: Path) -> bool:
    """And no bot. It is not run to tell."""
    with suppress(FileError):
        return is_file(path.name) and bool(
            re.search(r"\bRules\b\s*\)|import .*\bRules\b", read(path).text)
        )
    return False


def _folder_of(digest: str) -> Path:
    return files.user_folder() / "games" / "versions" / digest


def keep(version: Version) -> None:
    if not _kept(version.digest):
        name = files.safe_name(Path(version.file).stem).replace("-", "_")
        files.write_atomically(
            _folder_of(version.digest) / f"{name}{SUFFIX}", version.text.encode()
        )


def _kept(digest: str) -> Version | None:
    if re.fullmatch("[0-9a-f]{64}", digest):
        for path in files.listed(_folder_of(digest), SUFFIX):
            with suppress(FileError, UnicodeError):
                text = files.read_bytes(path, 4 * SIZE_LIMIT).decode()
                if (version := Version(path.name, text)).digest == digest:
                    return version
    return None


@cache
def _shipped() -> dict[str, Version]:
    return {each.digest: each for each in map(read, files.listed(EXAMPLES, SUFFIX))}


def recall(digest: str) -> Version | None:
    """One that the user has run, or one of the app's own examples."""
    return _kept(digest) or _shipped().get(digest)


class Entry(Struct, frozen=True):
    """What the home screen shows of a game without running it."""

    path: str
    title: str
    format: int = FORMAT


class GameShelf:
    """A file for each game, so that two windows never undo each other's changes."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "games" / "shelf"

    def _file(self, path: Path) -> Path:
        return self._folder / f"{sha256(bytes(path.absolute())).hexdigest()[:16]}.json"

    def _entries(self, warn: Warn) -> Iterator[Entry]:
        for path in files.listed(self._folder, ".json"):
            try:
                fields = files.read_object(files.read_text(path, 64 * 1024))
                files.check_format(fields, FORMAT)
                yield msgspec.convert(fields, Entry)
            except (FileError, msgspec.DecodeError) as error:
                warn(tr("{error}. The file is kept.", error=f"{path}: {files.brief(error)}"))

    def entries(self, warn: Warn) -> list[Entry]:
        return sorted(self._entries(warn), key=lambda entry: (entry.title.casefold(), entry.path))

    def add(self, path: Path, title: str) -> None:
        with suppress(UnicodeError):  # such a name can be played, but not listed
            entry = Entry(str(path.absolute()), title)
            files.write_atomically(self._file(path), msgspec.json.encode(entry))

    def remove(self, path: Path) -> None:
        files.delete(self._file(path))
