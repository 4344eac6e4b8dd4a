"""The one way to write a file that the user asked for. See docs/command-line.md#output-files."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from boardgames.core.errors import FileError
from boardgames.core.language import later, tr
from boardgames.storage import files

Data = bytes | Iterable[bytes]
_HEAD = 4096  # bytes that tell a file's kind


@dataclass(frozen=True)
class Kind:
    name: str
    suffix: str
    begins: bytes | None = None  # a pattern; a kind without one is never replaced


PICTURE = Kind(later("a picture"), ".png", rb"\x89PNG")
PDF = Kind(later("a PDF"), ".pdf", rb"%PDF")
PAGE = Kind(later("a web page"), ".html", rb"<!doctype html")
GAMES_TABLE = Kind(later("a table of games"), ".csv", rb"set,game,players,")
RECORD = Kind(later("a record"), ".jsonl", rb'\{.*"game"(.*"seats"|.*\n\s*\{|.{4000})')
HOUSE_RULES = Kind(later("a set of house rules"), ".json", rb'\{(?s:.*)"options"\s*:')
PACK = Kind(later("a pack"), ".pack", rb'\{(?s:.*)"(cards|decks|maps|scenarios)"\s*:')
_JSON = Kind(later("a JSON file"), ".json", rb"[{[]")
SPREADSHEET = Kind(later("a spreadsheet"), ".csv", rb"(?s:.*)[,;\t]")
BOT = Kind(later("a bot file"), ".py")
GAME = Kind(later("a game file"), ".py")
FOLDER = Kind(later("a folder"), "")  # its files get unused names
_TOLD_BY_CONTENT = (PICTURE, PDF, PAGE, GAMES_TABLE, RECORD, HOUSE_RULES, PACK, _JSON)


@dataclass(frozen=True)
class Output:
    path: Path
    kind: Kind

    @property
    def is_stream(self) -> bool:
        """`/dev/stdout` counts as one even when the shell has sent it to a file."""
        with suppress(OSError):
            mode = self.path.stat().st_mode
            return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)) or _is_standard_output(self.path)
        return False

    def write(self, data: Data) -> None:
        """A file is replaced whole or not at all; a pipe or a device is written to."""
        if not self.is_stream:
            files.write_atomically(self.path, data)
            return
        try:
            sys.stdout.flush()
            with self.path.open("ab") as stream:
                stream.writelines([data] if isinstance(data, bytes) else data)
            if _is_standard_output(self.path) and sys.stdout.seekable():
                sys.stdout.seek(0, os.SEEK_END)
        except OSError as error:
            raise FileError(
                tr("cannot be written: {cause}", cause=files.cause(error)), self.path
            ) from None


def write_new(folder: Path, name: str, data: Data) -> Path:
    """Write `name` into `folder`, numbered if that name is taken."""
    path = files.unused_path(folder / name)
    files.write_atomically(path, data)
    return path


def check(outputs: Sequence[Output], inputs: Iterable[Path]) -> None:
    """Refuse, before any work is done, outputs that would destroy something or fail."""
    replacing = [output for output in outputs if output.kind is FOLDER or not output.is_stream]
    plain = [output for output in replacing if output.kind is not FOLDER]
    for source in inputs:
        for output in plain:
            if _same(output.path, source):
                raise FileError(
                    tr(
                        "{path}: would overwrite {source}, which is an input",
                        path=output.path,
                        source=source,
                    )
                )
    for first, second in combinations(replacing, 2):
        for file, other in ((first, second), (second, first)):
            if file in plain and any(_same(file.path, each) for each in _lineage(other.path)):
                raise FileError(
                    tr(
                        "{path}: named for {one_kind} and for {other_kind}; give each its own name",
                        path=file.path,
                        one_kind=first.kind.name,
                        other_kind=second.kind.name,
                    )
                )
    for output in replacing:
        _check_place(output)
    for output in plain:
        _check_kind(output)


def _check_place(output: Output) -> None:
    target, *folders = _lineage(output.path)
    nearest = next(filter(files.exists, [target, *folders] if output.kind is FOLDER else folders))
    if not os.path.isdir(nearest):  # noqa: PTH112 - `Path.is_dir` raises where it may not look
        cause = tr("{name} is not a folder", name=nearest.name)
    elif not all(os.access(each, os.W_OK) for each in (nearest, target) if files.exists(each)):
        cause = tr("permission denied")
    elif output.kind is not FOLDER and os.path.isdir(target):  # noqa: PTH112
        cause = tr("it is a folder")
    else:
        return
    raise FileError(tr("cannot be written: {cause}", cause=cause), output.path)


def _check_kind(output: Output) -> None:
    path, wanted = output.path, output.kind
    if RECORD.suffix in (path.suffix.lower(), _lineage(path)[0].suffix.lower()):
        raise FileError(tr("that is the name of a record; choose another"), path)
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD)
    except FileNotFoundError:
        return
    except OSError as error:
        raise FileError(tr("cannot be written: {cause}", cause=files.cause(error)), path) from None
    if wanted.begins is None:
        raise FileError(
            tr("{path} is there already. It is left as it is; choose another name", path=path)
        )
    if head and _kind_of(head, _lineage(path)[0], wanted) is not wanted:
        raise FileError(
            tr(
                "{path} is there already, and is not {kind}. It is left as it is; choose another "
                "name",
                path=path,
                kind=wanted.name,
            )
        )


def _kind_of(head: bytes, path: Path, wanted: Kind) -> Kind | None:
    """By its content or, where that says nothing, by its name."""
    suffix = path.suffix.lower()
    for kind in (*_TOLD_BY_CONTENT, *([SPREADSHEET] if suffix == SPREADSHEET.suffix else [])):
        if kind.begins and re.match(rb"(\xef\xbb\xbf)?\s*" + kind.begins, head, re.IGNORECASE):
            return kind
    return wanted if suffix == wanted.suffix else None


def _lineage(path: Path) -> list[Path]:
    """Where it really lies, and the folders above that."""
    real = Path(os.path.realpath(path))
    return [real, *real.parents]


def _same(first: Path, second: Path) -> bool:
    with suppress(OSError):
        return first.samefile(second)
    names = [os.path.realpath(path) for path in (first, second)]
    return len({name if sys.platform == "linux" else name.casefold() for name in names}) == 1


def _is_standard_output(path: Path) -> bool:
    with suppress(OSError):
        return os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno()))
    return False
