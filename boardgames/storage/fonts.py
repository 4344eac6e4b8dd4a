"""Which font draws each part of a line: ours if one has its characters, or else the system's."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import platformdirs
import uharfbuzz as harfbuzz  # type: ignore[import-untyped]

from boardgames.core import writing
from boardgames.storage.resources import ROOT

FOLDER = ROOT / "fonts"
CHINESE = FOLDER / "NotoSansSC-Regular.ttf"
LICENCES = {"Inter": FOLDER / "OFL.txt", "Noto Sans SC": FOLDER / "OFL-NotoSansSC.txt"}
_SYSTEM_FOLDERS = (
    Path(os.environ.get("WINDIR", "/Windows"), "Fonts"),
    *map(Path, ("/System/Library/Fonts", "/Library/Fonts")),
    *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts")),
    platformdirs.user_fonts_path(),
)
_PLAIN = re.compile(r"^(noto ?sans|segoeui|nirmala|leelawui|malgun|msyh|geeza|arial|dejavusans)")
_FANCY = re.compile(r"bold|italic|oblique|light|thin|black|condensed|mono|serif")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


class Run(NamedTuple):
    """Characters in the order of reading, which one font sets in one direction."""

    text: str
    font: Path
    is_right_to_left: bool = False

    @property
    def is_shaped(self) -> bool:
        """Our own fonts are for scripts whose letters do not join."""
        return self.font.parent != FOLDER

    @property
    def script(self) -> str:
        """Its ISO 15924 code."""
        return str(self._buffer().script or "Zyyy")

    @property
    def ems(self) -> float:
        """Its width."""
        font, buffer = _opened(self.font), self._buffer()
        harfbuzz.shape(font, buffer)
        return float(sum(each.x_advance for each in buffer.glyph_positions) / font.face.upem)

    def _buffer(self) -> Any:
        buffer = harfbuzz.Buffer()
        buffer.add_str(self.text)
        buffer.guess_segment_properties()
        return buffer


@cache
def _opened(file: Path) -> Any:
    """Mapped into memory and not read, so that a thousand fonts can be asked in a moment."""
    return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(file)))


def has(font: Path, char: str) -> bool:
    return bool(_opened(font).get_nominal_glyph(ord(char)))


@cache
def system_fonts() -> tuple[Path, ...]:
    """Those with outlines, the plainest first. Apple's last resort has a box for everything."""
    files = [
        file
        for folder in _SYSTEM_FOLDERS
        for file in folder.rglob("*.[tToO][tT][fFcC]")
        if file.is_file() and os.access(file, os.R_OK) and "LastResort" not in file.name
    ]
    usable = (each for each in files if {"glyf", "CFF "} & {*_opened(each).face.table_tags})

    def oddness(file: Path) -> tuple[bool, bool, int, Path]:
        name = file.stem.lower()
        return bool(_FANCY.search(name)), not _PLAIN.match(name), len(name), file

    return tuple(sorted(usable, key=oddness))


@lru_cache(maxsize=16384)
def font_for(char: str, first: Path) -> Path | None:
    for font in (first, CHINESE):
        if has(font, char):
            return font
    script = unicodedata.name(char, "?").split()[0].lower()
    able = [font for font in system_fonts() if has(font, char)]
    return min(able, key=lambda font: script not in font.stem.lower(), default=None)


def _with_fonts(line: str, first: Path) -> Iterator[Path]:
    """A mark or a joiner stays with its letter."""
    font = first
    for char in line:
        is_attached = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
        if not (is_attached and (char in writing.JOINERS or has(font, char))):
            font = font_for(char, first) or first
        yield font


def _from_left_to_right(line: str) -> Iterable[tuple[int, bool]]:
    """The place of each character in `line`, and whether it reads from right to left."""
    if not writing.has_right_to_left(line):
        return ((place, False) for place in range(len(line)))
    from fpdf.bidi import BidiParagraph  # slow to import, and seldom needed
    from fpdf.enums import TextDirection

    way = TextDirection.RTL if writing.is_right_to_left(line) else TextDirection.LTR
    ordered = BidiParagraph(line, way, preserve_bn_chars=True).get_reordered_characters()
    return ((each.character_index, each.embedding_level % 2 == 1) for each in ordered)


@lru_cache(maxsize=4096)
def runs(line: str, first: Path) -> tuple[Run, ...]:
    """A cleaned line as it is drawn, from left to right. What no font has is left to `first`."""
    if line.isascii():
        return (Run(line, first),)
    fonts, found = list(_with_fonts(line, first)), []
    shown = (
        (line[place], fonts[place], backward)
        for place, backward in _from_left_to_right(line)
        if line[place] not in writing.DIRECTION_MARKS
    )
    for (font, backward), chars in groupby(shown, lambda each: each[1:]):
        run = Run("".join(char for char, _, _ in chars), font)
        if backward and run.is_shaped:
            run = Run(run.text[::-1], font, True)
        elif backward:
            run = Run(run.text.translate(_MIRRORED), font)
        found.append(run)
    return tuple(found)


def subset(font: Path, text: str) -> bytes:
    """A font file with only those characters."""
    wanted = harfbuzz.SubsetInput()
    wanted.unicode_set.update(harfbuzz.Set(map(ord, text)))
    wanted.flags = harfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    return bytes(wanted.subset(_opened(font).face).blob.data)
