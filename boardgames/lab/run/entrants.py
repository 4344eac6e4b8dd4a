"""Finding a tournament's bots among names, files, and a class's folders and zips."""

import atexit
import os
import re
import shutil
import symtable
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count
from pathlib import Path

from boardgames.bots.files import host, seating
from boardgames.core.errors import FileError, OptionError
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.text import clean, listing
from boardgames.storage import files
from boardgames.storage.formats import archives

MOST = 200
_MOST_NESTED = 2  # a class's zip of students' zips


def find_entrants(game: Game, given: Sequence[str], warn: Callable[[str], None]) -> list[str]:
    """The bots' names, each once. Files are read here, but never run."""
    found: dict[str, None] = {}
    search = _Search(warn)
    for text in dict.fromkeys(given):
        path = Path(os.path.abspath(os.path.expanduser(text)))  # noqa: PTH100, PTH111 - never raise
        if text and text.lower() not in game.bots and os.path.isdir(path):  # noqa: PTH112
            names = list(search.in_folder(path, Path(text), Path(path.name), 0))
        elif archives.is_zip(path):
            names = list(search.in_zip(path, Path(text), Path(path.name), 0))
        else:
            names = [seating.read_bot(game, text)]
        if not names:
            raise OptionError(
                tr(
                    "{folder} holds no bot file ({suffix}) that defines choose",
                    folder=text,
                    suffix=seating.SUFFIX,
                )
            )
        found |= dict.fromkeys(names)
    if not 2 <= len(found) <= MOST:
        raise OptionError(
            tr(
                "a tournament takes 2-{most} different bots, not {count:,}",
                most=MOST,
                count=len(found),
            )
        )
    return list(found)


class _Search:
    """A place is `shown` as the user knows it. Its `trail` is kept when unpacking, for labels."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._allowance, self._numbers = archives.Allowance(), count(1)

    @cached_property
    def _scratch(self) -> Path:
        try:
            folder = tempfile.mkdtemp(prefix="boardgames-")
        except OSError as error:
            raise FileError(
                tr("no folder can be made for a zip: {cause}", cause=files.cause(error))
            ) from None
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        atexit.register(seating.close_idle)  # runs first: Windows keeps a process's folder
        return Path(folder)

    def in_zip(self, path: Path, shown: Path, trail: Path, nested: int) -> Iterator[str]:
        folder = self._scratch / str(next(self._numbers)) / trail
        for name, reason in archives.unpack(path, folder, self._allowance):
            self._leave_out(shown, [name], reason)
        if files.exists(folder):
            yield from self.in_folder(folder, shown, trail, nested + 1)

    def in_folder(self, top: Path, shown: Path, trail: Path, nested: int) -> Iterator[str]:
        def unreadable(error: OSError) -> None:
            place = shown / Path(error.filename).relative_to(top)
            self._leave_out(place.parent, [place.name], files.cause(error))

        for folder, below, names in os.walk(top, onerror=unreadable):
            within, left_out = Path(folder).relative_to(top), defaultdict(list)
            below.sort()
            for name in below.copy():
                if reason := _against_folder(Path(folder, name)):
                    left_out[reason].append(f"{name}/")
                    below.remove(name)
            for name in sorted(names):
                path, place = Path(folder, name), within / name
                if reason := _against_file(path, nested):
                    left_out[reason].append(name)
                elif seating.is_file(name):
                    yield str(path)
                else:
                    try:
                        yield from self.in_zip(path, shown / place, trail / place, nested)
                    except FileError as error:
                        left_out[error.problem].append(name)
            for reason, passed_over in left_out.items():
                self._leave_out(shown / within, passed_over, reason)

    def _leave_out(self, folder: Path, names: list[str], reason: str) -> None:
        self._warn(
            clean(
                tr(
                    "{folder}: not entered: {names} ({reason})",
                    folder=folder,
                    names=listing(names),
                    reason=reason,
                )
            )
        )


def _against_folder(path: Path) -> str:
    if path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX"):
        return tr("hidden, or made by a tool")
    if os.path.islink(path):  # noqa: PTH114 - never raises
        return tr("a link to a folder; give it by name")
    return tr("a virtual environment") if files.exists(path / "pyvenv.cfg") else ""


def _against_file(path: Path, nested: int) -> str:
    if path.name.startswith((".", "__")):
        return tr("its name starts with . or __")
    if not os.path.isfile(path):  # noqa: PTH113 - never raises
        return tr("not a file that can be read")
    if archives.is_zip(path):
        return tr("inside {nested} zips already", nested=nested) if nested >= _MOST_NESTED else ""
    if not seating.is_file(path.name):
        return tr("not a {suffix} file", suffix=seating.SUFFIX)
    try:
        source = files.python_source(files.read_bytes(path, host.SIZE_LIMIT), path)
    except FileError as error:
        return error.problem
    return "" if _defines_choose(source) else tr("defines no choose(view, actions, rng)")


def _defines_choose(source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):  # of the student's code
            names = symtable.symtable(source, "", "exec").get_symbols()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # A bot with a slip is entered, so that its forfeits tell the line.
        return bool(re.search(r"^[ \t]*def[ \t]+choose\b", source, re.MULTILINE))
    return any(n.get_name() == "choose" and (n.is_assigned() or n.is_imported()) for n in names)
