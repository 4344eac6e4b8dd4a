"""Unpacking the zip files that people hand in."""

import re
import shutil
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.core.text import clean, shortened
from boardgames.storage import files

SUFFIX = ".zip"
MOST_BYTES = 200 * 1024 * 1024  # packed, and unpacked
MOST_FILES = 20_000

# RuntimeError covers a feature that `zipfile` lacks, and ValueError a garbled name or offset.
DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)


@dataclass
class Allowance:
    """What may still be unpacked. Share one among the zips of a job, to limit them together."""

    size: int = MOST_BYTES
    count: int = MOST_FILES


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def unpack(path: Path, folder: Path, allowance: Allowance | None = None) -> list[tuple[str, str]]:
    """Write its files below `folder`, and return the name and the reason of each that is left out.

    Nothing is replaced, no link is made, and past the limits nothing is written. A zip inside
    stays a zip.
    """
    try:
        if path.stat().st_size > MOST_BYTES:
            raise _past_the_limits(path)
        with ZipFile(path) as archive:
            members = archive.infolist()
            # `zipfile` never gives more of a member than the size that it declares.
            size, left = sum(each.file_size for each in members), allowance or Allowance()
            if size > left.size or len(members) > left.count:
                raise _past_the_limits(path)
            left.size, left.count = left.size - size, left.count - len(members)
            return [
                (shortened(clean(member.filename[:1000]), 200), reason)
                for member in members
                if (reason := _write(archive, member, folder))
            ]
    except OSError as error:
        raise FileError(tr("cannot be read: {cause}", cause=files.cause(error)), path) from None
    except DAMAGE:
        raise FileError(tr("not a zip file, or a damaged one"), path) from None


def _past_the_limits(path: Path) -> FileError:
    return FileError(
        tr(
            "past the limit of {megabytes} MB and {most_files:,} files for what is unpacked; "
            "unpack it yourself, and use the folder",
            megabytes=MOST_BYTES >> 20,
            most_files=MOST_FILES,
        ),
        path,
    )


def _write(archive: ZipFile, member: ZipInfo, folder: Path) -> str | None:
    name = member.filename.replace("\\", "/")  # as some Windows tools write it
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.endswith("/") or not parts:
        return None
    if any(not part.strip(". ") for part in parts) or len(parts) > 32:
        return tr("its path leads out of the zip, or more than 32 folders deep")
    if member.flag_bits & 1:
        return tr("it needs a password")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others inflate all in one go
        return tr("it is packed in an unusual way; make an ordinary zip")
    target = folder.joinpath(*(re.sub(r'[\x00-\x1f:<>"|?*]', "_", part) for part in parts))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with archive.open(member) as source, target.open("xb") as file:
            shutil.copyfileobj(source, file)
    except FileExistsError:
        return tr("another file has the same name")
    except OSError as error:
        reason = tr("it cannot be unpacked: {cause}", cause=files.cause(error))
    except DAMAGE:
        reason = tr("it is damaged")
    else:
        return None
    with suppress(OSError):
        target.unlink()
    return reason
