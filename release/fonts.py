"""Makes the files in `fonts/` from Inter's OpenType files: `python -m release.fonts FILE.otf...`.

fpdf2 labels these as TrueType though their outlines are PostScript, and a strict reader or printer
may refuse a font that is not what its label says. So the app ships them as true TrueType.
This needs `ttfautohint-py`: with no hints of its own, FreeType sets small text up to 8% wider.
"""

import sys
from io import BytesIO
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from ttfautohint import ttfautohint  # type: ignore[import-not-found]

_FONTS = Path(__file__).parent.parent / "fonts"
_TOLERANCE = 1.0  # font units, of which an em has 2048 or more


def convert(source: Path, target: Path) -> None:
    """Only outlines and hints change: characters, widths, kerning and names stay."""
    font = TTFont(source, recalcTimestamp=False)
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
    builder.setupPost()
    builder.save(unhinted := BytesIO())
    target.write_bytes(ttfautohint(in_buffer=unhinted.getvalue(), no_info=True))


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        convert(path, _FONTS / f"{path.stem}.ttf")
