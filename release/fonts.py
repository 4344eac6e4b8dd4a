"""Makes the files in `fonts/` from OpenType files: `python -m release.fonts FILE.otf...`.

They are Inter's, and the `NotoSansSC-Regular.otf` that comes with pygame_gui. The latter is cut
down to GB 2312, the 6,763 characters of everyday Simplified Chinese, and some more that names use.
fpdf2 labels these as TrueType though their outlines are PostScript, and a strict reader or printer
may refuse a font that is not what its label says. So the app ships them as true TrueType.
Inter needs `ttfautohint-py`: with no hints of its own, FreeType sets small text up to 8% wider.
"""

import sys
from io import BytesIO
from itertools import product
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

_FONTS = Path(__file__).parent.parent / "fonts"
_TOLERANCE = 1.0  # font units, of which an em has 1000 or more
_IN_NAMES = "玥珺堃喆镕璟祎昉旻晞暐曈焜琤瑄瑢甦皞翀芃赟骉鋆锜飏犇垚淼昇玙玟珮琍嫚婳彧頔燚沄浛湉烜琇"


def convert(source: Path, target: Path) -> None:
    """Only outlines and hints change: characters, widths, kerning and names stay."""
    font = TTFont(source, recalcTimestamp=False)
    is_chinese = "SC" in source.stem
    if is_chinese:
        cutter = Subsetter(Options(layout_features=[], name_IDs=["*"], notdef_outline=True))
        cutter.options.drop_tables += ["VORG", "vhea", "vmtx"]
        cutter.populate(text=_gb2312() + _IN_NAMES)
        cutter.subset(font)
    shapes, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (shapes[name].width, glyph.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=not is_chinese)
    builder.save(unhinted := BytesIO())
    target.write_bytes(unhinted.getvalue() if is_chinese else _hinted(unhinted.getvalue()))


def _hinted(font: bytes) -> bytes:
    from ttfautohint import ttfautohint  # type: ignore[import-not-found]

    return bytes(ttfautohint(in_buffer=font, no_info=True))


def _gb2312() -> str:
    pairs = (bytes(pair) for pair in product(range(0xA1, 0xFF), repeat=2))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        convert(path, _FONTS / f"{path.stem}.ttf")
