"""The executable's icon and version, as Windows and macOS show them."""

import io
import re
from pathlib import Path

import pygame
from PIL import Image

from boardgames.storage import resources
from boardgames.version import __version__

TITLE = "Boardgames"
_WINDOWS_SIZES = (256, 128, 64, 48, 32, 24, 16)


def _logo(pixels: int) -> Image.Image:
    source = io.BytesIO(resources.sprite_source("logo").encode())
    drawn = pygame.image.load_sized_svg(source, (pixels, pixels))
    return Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


def write_icon(folder: Path, system: str) -> str | None:
    """Returns its path. A Linux executable cannot hold one; there, only the window has it."""
    if system == "win32":
        path = folder / "logo.ico"
        largest, *smaller = map(_logo, _WINDOWS_SIZES)
        largest.save(path, sizes=[(n, n) for n in _WINDOWS_SIZES], append_images=smaller)
    elif system == "darwin":
        path = folder / "logo.icns"
        _logo(1024).save(path)
    else:
        return None
    return str(path)


def write_windows_version(folder: Path, name: str) -> str:
    """What Explorer shows under Properties, in PyInstaller's notation. Returns its path."""
    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0, 0, 0)[:4]
    fields = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct{field!r}" for field in fields.items())
    path = folder / f"{name}-version.txt"
    path.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "  # English, in Unicode
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])",
        encoding="utf-8",
    )
    return str(path)
