"""Pictures as phones and editors save them."""

import io
import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageCms, ImageOps

from boardgames.core.errors import FileError
from boardgames.storage.formats import photos

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def quarters(size=(80, 60)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def corners(image):
    places = [(x * image.width // 8, y * image.height // 8) for y in (1, 7) for x in (1, 7)]
    return [level for place in places for level in image.getpixel(place)]


def alike(image):
    return pytest.approx(corners(image), abs=12)


@pytest.fixture
def prepare(tmp_path):
    def prepare(data):
        (tmp_path / "photo.jpg").write_bytes(data)
        return photos.prepare(tmp_path / "photo.jpg")

    return prepare


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "JPEG", {"progressive": True}),
        ("RGB", "JPEG", {"exif": b"Exif\0\0II*\0\xff\xff\xff\x7f"}),
        ("RGB", "JPEG", {"icc_profile": b"not a profile"}),
        ("RGB", "MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}),
        ("CMYK", "JPEG", {}),
        ("P", "PNG", {}),
        ("RGBA", "PNG", {}),
        ("RGB", "WEBP", {}),
        ("RGBA", "WEBP", {"lossless": True}),
    ],
)
def test_colours_survive(prepare, mode, kind, options):
    image = photos.decode(prepare(saved(quarters().convert(mode), kind, **options)))
    assert image.size == photos.SIZE
    assert corners(image) == alike(quarters())


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright_and_loses_its_metadata(prepare, orientation):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010F: "Secret Phone"})
    data = saved(quarters((64, 64)), "JPEG", exif=exif, comment="Secret")
    photo = prepare(data)
    assert corners(photos.decode(photo)) == alike(
        ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    )
    assert b"Secret" not in photo


@pytest.mark.parametrize(
    ("mode", "colour", "options", "level"),
    [
        ("RGBA", (0, 0, 0, 0), {}, 255),
        ("RGBA", (0, 0, 0, 128), {}, 127),
        ("LA", (0, 0), {}, 255),
        ("P", 0, {"transparency": 0}, 255),
        ("RGB", (0, 0, 0), {"transparency": (0, 0, 0)}, 255),
        ("I;16", 100 * 257, {}, 100),
        ("1", 0, {}, 0),
    ],
)
def test_transparency_is_white_and_greys_keep_their_level(prepare, mode, colour, options, level):
    photo = prepare(saved(Image.new(mode, (3, 900), colour), **options))
    assert corners(photos.decode(photo)) == pytest.approx([level] * 12, abs=3)


def test_a_colour_profile_is_applied(prepare):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    photo = prepare(saved(Image.new("RGB", (8, 8), RED), icc_profile=swapped))
    assert corners(photos.decode(photo)) == pytest.approx(BLUE * 4, abs=12)


def test_a_large_photo_is_cut_to_its_middle(prepare):
    wide = Image.new("RGB", (6000, 2400))
    wide.paste(quarters((3200, 2400)), (1400, 0))
    assert corners(photos.decode(prepare(saved(wide, "JPEG")))) == alike(quarters())


def test_noise_is_squeezed_into_the_limit(prepare):
    noise = Image.frombytes("RGB", photos.SIZE, Random(1).randbytes(528 * 396 * 3))
    assert len(saved(noise, "JPEG")) > photos.STORED_LIMIT >= len(prepare(saved(noise)))


def claiming(side):
    png = saved(quarters())
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


BAD = {
    "cut png": (saved(quarters())[:-60], "damaged or cut short"),
    "cut jpeg": (saved(quarters(), "JPEG")[:-100], "damaged or cut short"),
    "cut webp": (saved(quarters(), "WEBP")[:-40], "damaged or cut short"),
    "empty": (b"", "not a PNG, JPEG or WebP"),
    "gif": (saved(quarters(), "GIF"), "not a PNG, JPEG or WebP"),
    "huge": (claiming(10_000), "limit of 80 megapixels"),
    "vast": (claiming(100_000), "limit of 80 megapixels"),
}


@pytest.mark.parametrize(("data", "cause"), BAD.values(), ids=BAD)
def test_a_bad_picture_is_refused_by_name(prepare, data, cause):
    with pytest.raises(FileError, match=f"photo.jpg: .*{cause}"):
        prepare(data)
    assert photos.decode(data) is None
