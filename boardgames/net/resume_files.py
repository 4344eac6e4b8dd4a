"""What host and guest keep on disk, so that either can restart. See docs/formats.md."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.net.messages import MOST_TICKETS, SeatNumber, Ticket
from boardgames.storage import files, record
from boardgames.storage.shared_files import InUseError, Lock

FORMAT = 1
SIZE_LIMIT = 64 * 1024
T = TypeVar("T")


class Hosting(Struct, frozen=True):
    """Kept apart from the save, which people pass on."""

    key: Ticket
    bind: str
    port: int
    secret: str
    tickets: dict[SeatNumber, Ticket]
    format: int = FORMAT


class Visit(Struct, frozen=True):
    code: str
    secret: str
    name: str
    ticket: Ticket
    format: int = FORMAT


def read(path: Path, shape: type[T]) -> T:
    text = files.read_text(path, SIZE_LIMIT)
    try:
        fields = files.read_object(text)
        files.check_format(fields, FORMAT)
        return msgspec.convert(fields, shape, strict=False, str_keys=True)
    except (FileError, msgspec.DecodeError) as error:
        raise FileError(
            tr("damaged: {error}", error=error), f"{path}{files.line_of(error, text)}"
        ) from None


def keep(path: Path, kept: Hosting | Visit, warn: Callable[[str], None]) -> None:
    try:
        files.write_atomically(path, msgspec.json.encode(kept) + b"\n")
    except FileError as error:
        warn(
            tr(
                "{error}. The game goes on, but would not find its way back after a restart.",
                error=error,
            )
        )


def forget(path: Path) -> None:
    with suppress(FileError):
        files.delete(path)


def hosting_path(home: Path, save: Path) -> Path:
    return home / "hosting" / f"{save.stem}.json"


def forget_orphans(home: Path) -> None:
    """Those of hosted games whose saves are gone. A game that has just begun has no save yet."""
    for path in (home / "hosting").glob("*.json"):
        if not files.exists(home / "saves" / f"{path.stem}{record.SUFFIX}"):
            with suppress(InUseError):
                lock = Lock(path, patience=0)
                lock.take()
                forget_hosting(lock)


def forget_hosting(lock: Lock) -> None:
    forget(lock.path)
    lock.release()
    forget(lock.marker)


def visit_path(home: Path, ticket: str) -> Path:
    return home / "visits" / f"{ticket}.json"


def visits(home: Path) -> Iterator[Visit]:
    """The latest first. Older ones than a guest may show are thrown away."""
    dated = []
    for path in (home / "visits").glob("*.json"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    for number, (_, path) in enumerate(sorted(dated, reverse=True)):
        if number >= MOST_TICKETS:
            forget(path)
            continue
        with suppress(FileError):
            yield read(path, Visit)
