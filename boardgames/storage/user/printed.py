"""What each kit that was printed holds, so that the next can leave it out. See docs/formats.md."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from boardgames.core.errors import BoardgamesError, FileError, Warn
from boardgames.core.language import tr
from boardgames.storage import files

FORMAT = 1
SIZE_LIMIT = 4 * 1024 * 1024
PDF_LIMIT = 256 * 1024 * 1024
MOST_KEPT = 30  # for each game
_IN_A_PDF = re.compile(rb'\{"format":\d+,"printed_kit":.*')

Kind = Literal["cards", "pieces", "sheets", "rules"]
_Words = Annotated[str, Meta(max_length=300)]


class Item(Struct, frozen=True, array_like=True):
    """One card, piece or page."""

    kind: Kind
    name: _Words
    place: _Words  # the deck, group or part that it belongs to
    look: str  # a digest of all that is drawn on it and matters


class Printed(Struct, frozen=True, kw_only=True):
    """All that is in the box after a printing, also what earlier printings put there."""

    format: int = FORMAT
    printed_kit: str  # the game's id
    when: datetime
    paper: str
    about: _Words
    items: Annotated[tuple[Item, ...], Meta(max_length=20_000)]

    def encode(self) -> bytes:
        return msgspec.json.encode(self) + b"\n"


def remember(home: Path, printed: Printed) -> None:
    folder = home / "printed" / printed.printed_kit
    same = [path for path, kept in _read(folder, lambda problem: None) if _alike(kept, printed)]
    name = f"{printed.when:%Y%m%d-%H%M%S-%f}.json"
    files.write_atomically(files.unused_path(folder / name), printed.encode())
    for path in same:
        files.delete(path)
    for path in files.listed(folder, ".json")[:-MOST_KEPT]:
        files.delete(path)


def _alike(first: Printed, second: Printed) -> bool:
    return (first.paper, first.items) == (second.paper, second.items)


def recall(home: Path, game_id: str, warn: Warn) -> list[Printed]:
    """The latest first."""
    return [printed for _, printed in _read(home / "printed" / game_id, warn)][::-1]


def _read(folder: Path, warn: Warn) -> Iterator[tuple[Path, Printed]]:
    for path in files.listed(folder, ".json"):
        try:
            yield path, _parse(files.read_bytes(path, SIZE_LIMIT), path)
        except FileError as error:
            warn(tr("{error}. The file is kept.", error=error))


def from_pdf(path: Path) -> Printed:
    """A kit carries its list as an attachment, so it can be compared on any computer."""
    if found := _IN_A_PDF.search(files.read_bytes(path, PDF_LIMIT)):
        return _parse(found[0][:SIZE_LIMIT], path)
    raise FileError(
        tr(
            "this PDF has no list of what a kit holds; compare with the house rules that it was "
            "printed for"
        ),
        path,
    )


def _parse(data: bytes, path: Path) -> Printed:
    try:
        with suppress(UnicodeError):
            fields = files.read_object(data.decode())
            files.check_format(fields, FORMAT)
            return msgspec.convert(fields, Printed)
        raise FileError(tr("it is not UTF-8"))
    except (BoardgamesError, msgspec.DecodeError) as error:
        raise FileError(
            tr("not the list of a printed kit: {error}", error=files.brief(error)), path
        ) from None
