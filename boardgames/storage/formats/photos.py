"""Users' own pictures, cut to one shape and made small enough to travel inside a record."""

import io
import struct
import warnings
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import FileError
from boardgames.core.language import tr
from boardgames.storage.files import read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")

SIZE = (528, 396)  # 300 dots an inch on a printed card
STORED_LIMIT = 48_000  # bytes
FILE_LIMIT = 64 * 1024 * 1024
_MOST_PIXELS = 80_000_000
_MOST_STORED_PIXELS = 1024 * 1024
_STORED_FORMATS = ("JPEG", "PNG")
_FORMATS = (*_STORED_FORMATS, "WEBP")
_MARKS = (b"\xff\xd8\xff", b"\x89PNG")
_BROKEN = (OSError, SyntaxError, ValueError, TypeError, struct.error)  # Pillow raises all these
_UPRIGHT = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}  # EXIF orientation -> `Image.Transpose`
_ORIENTATION = 0x0112


def prepare(path: Path) -> bytes:
    """The middle of a picture file, as a JPEG within `STORED_LIMIT` and with no metadata."""
    from PIL import ImageOps

    try:
        image = ImageOps.fit(_open(read_bytes(path, FILE_LIMIT), _FORMATS, _MOST_PIXELS), SIZE)
    except ValueError as error:
        raise FileError(str(error), path) from None
    quality = 90
    while True:
        stored = io.BytesIO()
        image.save(stored, "JPEG", quality=quality, optimize=True)
        if stored.tell() <= STORED_LIMIT:
            return stored.getvalue()
        quality = quality * 4 // 5


def name_of(photo: bytes) -> str:
    """An id that only this picture has, so that pictures from anywhere never clash."""
    return f"p{blake2b(photo, digest_size=10).hexdigest()}"


def looks_like_one(data: bytes) -> bool:
    """By its first bytes only, which is quick enough for thousands."""
    return data.startswith(_MARKS)


def decode(photo: bytes) -> "Image | None":
    """A stored picture in RGB; None if it is damaged, since it does not affect play."""
    try:
        return _open(photo, _STORED_FORMATS, _MOST_STORED_PIXELS)
    except ValueError:
        return None


def _open(data: bytes, formats: tuple[str, ...], most_pixels: int) -> "Image":
    from PIL import Image  # late, since most runs never see a picture

    too_large = tr(
        "the picture has more than the limit of {most} megapixels",
        most=most_pixels // 10**6,
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(io.BytesIO(data), formats=formats)
            opened.draft("RGB", (2 * SIZE[0], 2 * SIZE[0]))  # a JPEG can be decoded small
            if opened.width * opened.height > most_pixels:
                raise Image.DecompressionBombError
            opened.load()
            return _upright(_flattened(opened), opened)
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except _BROKEN:
        if looks_like_one(data) or data[8:12] == b"WEBP":
            raise ValueError(tr("the picture is damaged or cut short")) from None
        raise ValueError(tr("not a PNG, JPEG or WebP picture; save or export it as one")) from None


def _flattened(image: "Image") -> "Image":
    """In sRGB, on white, and without metadata."""
    from PIL import Image

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.reduce(max(1, min(image.size) // (2 * SIZE[0])))
    if profile:
        image = _in_srgb(image, profile)
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def _in_srgb(image: "Image", profile: bytes) -> "Image":
    """Phones save wider colours than sRGB, which look dull if they are taken as they are."""
    from PIL import ImageCms

    mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
    with suppress(ImageCms.PyCMSError):
        return ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image


def _upright(image: "Image", original: "Image") -> "Image":
    """`ImageOps.exif_transpose` also rewrites the other tags, and fails on odd ones."""
    from PIL.Image import Transpose

    with suppress(KeyError, *_BROKEN):
        return image.transpose(Transpose(_UPRIGHT[original.getexif()[_ORIENTATION]]))
    return image
