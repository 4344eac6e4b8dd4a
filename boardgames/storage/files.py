"""Reading files as people save them, and writing them so that a crash loses nothing."""

import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import Annotated, Any

import msgspec
import platformdirs

from boardgames.core.errors import FileError, NewerFormatError
from boardgames.core.language import later, stored, tr, tr_stored
from boardgames.core.text import clean, shortened

CLASS_FOLDER, PORTABLE_FOLDER = "class", "saved"

# Left to choose among all encodings, the library misreads short files in Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]
_DEVICE_NAME = re.compile("con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)  # on Windows
_SCANNER_PAUSES = (0.01, 0.05, 0.2, 0.5)  # seconds
_THIS_FILE = later("this file")
_USUAL_CAUSES = (  # as the system words them, which is mostly in English whatever its language
    stored("no such file or directory"),
    stored("permission denied"),
    stored("operation not permitted"),
    stored("is a directory"),
    stored("not a directory"),
    stored("no space left on device"),
    stored("read-only file system"),
    stored("file name too long"),
    stored("input/output error"),
    stored("address already in use"),
)


def user_folder() -> Path:
    """Where saves and settings live."""
    chosen = os.environ.get("BOARDGAMES_HOME")
    if chosen:
        return Path(chosen).expanduser()
    return portable_folder() or platformdirs.user_data_path("boardgames", appauthor=False)


def class_folder() -> Path:
    """Where a teacher's folder would be: beside the executable, or else beside `main.py`."""
    if chosen := os.environ.get("BOARDGAMES_CLASS"):
        return Path(chosen).expanduser()
    if not getattr(sys, "frozen", False):
        return Path(__file__).resolve().parents[2] / CLASS_FOLDER
    program = Path(sys.executable).resolve()
    bundle = next((each for each in program.parents if each.suffix == ".app"), program)
    return bundle.parent / CLASS_FOLDER


def portable_folder() -> Path | None:
    """The class folder's own place for saves, if it has one that can be written."""
    folder = class_folder() / PORTABLE_FOLDER
    probe = folder / f".{secrets.token_hex(6)}.tmp"
    try:
        probe.touch()  # only trying tells, on Windows and on a locked stick
        probe.unlink()
    except OSError:
        return None
    return folder


def exports_folder() -> Path:
    """Where files go that are meant to be passed on: somewhere that people can find."""
    if os.environ.get("BOARDGAMES_HOME") or portable_folder():
        return user_folder() / "exports"
    return platformdirs.user_documents_path() / "Boardgames"


def read_text(path: Path, limit: int) -> str:
    """Read at most `limit` bytes of UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    return decode(read_bytes(path, limit), path)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(tr("cannot be read: {cause}", cause=cause(error)), path) from None
    if len(data) > limit:
        raise FileError(tr("larger than the limit of {limit:,} kB", limit=limit // 1024), path)
    return data


def decode(data: bytes, place: Path | str = _THIS_FILE) -> str:
    """The text of a file, with `\\n` for every kind of line end."""
    from charset_normalizer import from_bytes  # slow to load, and most commands read no file

    text = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if text is None:
        raise FileError(tr("not text in a known encoding; save it as UTF-8"), place)
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def python_source(data: bytes, path: Path | str) -> str:
    if b"\0" not in data:  # else UTF-16, which Python's own reading would garble
        with suppress(SyntaxError, UnicodeError, LookupError):
            return decode_source(data)  # it follows a `coding:` comment
    return decode(data, path)


def read_object(text: str) -> dict[str, Any]:
    """Parse one JSON object, as `tidy_keys` leaves it, or raise `msgspec.DecodeError`."""
    try:
        parsed = msgspec.json.decode(text, type=dict[str, Any])
    except RecursionError:
        raise msgspec.DecodeError(tr("JSON is nested too deeply")) from None
    return tidy_keys(parsed)


def tidy_keys(fields: dict[str, Any]) -> dict[str, Any]:
    """Keys in lower case, and without those whose value is null: they count as missing."""
    return {key.strip().lower(): value for key, value in fields.items() if value is not None}


def line_of(error: Exception, text: str) -> str:
    """`, line 3` for an error that names a byte of the JSON `text`; otherwise nothing."""
    found = re.search(r"\(byte (\d+)\)", str(error))
    if not found:
        return ""
    line = text.encode().count(b"\n", 0, max(0, int(found[1]) - 1)) + 1
    return tr(", line {line}", context="after a file’s name", line=line)


def brief(error: Exception) -> str:
    """Its cause and place on a short line: msgspec quotes a wrong value whole, however long."""
    fault, at, place = str(error).rpartition(" - at `$")
    return shortened(clean(fault[:300]), 200) + at + clean(place[:300])


class _Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def check_format(fields: dict[str, Any], newest: int) -> None:
    """Refuse a file from a later release before any other key of it is trusted."""
    version = msgspec.convert(fields, _Versioned, strict=False).format
    if version > newest:
        raise NewerFormatError(
            tr(
                "this file has format {version}, but this version reads formats up to {newest}; "
                "open it with a newer Boardgames",
                version=version,
                newest=newest,
            )
        )


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Replace the file that `path` is or links to, whole, or leave it as it was."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(6)}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no such file yet
            shutil.copymode(target, draft)
        _replace(draft, target)
    except OSError as error:
        raise FileError(tr("cannot be written: {cause}", cause=cause(error)), path) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> Path:
    """Windows refuses for a moment while a virus scanner or an indexer holds either file."""
    for pause in _SCANNER_PAUSES:
        with suppress(PermissionError):
            return draft.replace(target)
        time.sleep(pause)
    return draft.replace(target)


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(tr("cannot be deleted: {cause}", cause=cause(error)), path) from None


def safe_name(text: str) -> str:
    """A user's words as part of a file name: letters and digits only, and short."""
    name = "-".join(re.findall(r"[^\W_]+", text))[:32].rstrip("-") or "unnamed"
    return f"{name}-1" if _DEVICE_NAME.fullmatch(name) else name


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this never raises for a folder that may not be entered."""
    return os.path.lexists(path)


def listed(folder: Path, suffix: str) -> list[Path]:
    """Its files of one kind, in any letter case; none if it cannot be read."""
    with suppress(OSError):
        found = (path for path in folder.iterdir() if not path.name.startswith("."))
        return sorted(path for path in found if path.suffix.lower() == suffix)
    return []


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that a good one can take its place."""
    kept = unused_path(path.with_stem(f"{path.stem}-damaged"))
    try:
        return path.rename(kept)
    except OSError as error:
        raise FileError(tr("cannot be renamed: {cause}", cause=cause(error)), path) from None


def unused_path(path: Path) -> Path:
    """`path`, or the first of `name-2`, `name-3`... that no file has."""
    candidate, number = path, 1
    while exists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def cause(error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return tr("a file stands where its folder should be")
    words = (error.strerror or str(error)).lower()
    return tr_stored(words) if words in _USUAL_CAUSES else words
