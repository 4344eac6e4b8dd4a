"""Our fonts' outlines in the form that the PDF declares.

fpdf2 labels an OpenType font as TrueType whatever its outlines are. Ours are PostScript, and a
strict reader or printer may refuse a font that is not what its label says.
"""

from collections.abc import Iterable

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_TOLERANCE = 1.0  # font units, of which an em has 2048


def as_truetype(font: TTFont, glyph_names: Iterable[str]) -> TTFont:
    """A font of just these glyphs."""
    names = list(dict.fromkeys((".notdef", *glyph_names)))
    shapes, glyphs = font.getGlyphSet(), {}
    for name in names:
        pen = TTGlyphPen(None)
        shapes[name].draw(Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
        glyphs[name] = pen.glyph()
    builder = FontBuilder(font["head"].unitsPerEm, isTTF=True)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(
        {code: name for code, name in font.getBestCmap().items() if name in glyphs}
    )
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (shapes[name].width, glyph.xMin) for name, glyph in glyphs.items()}
    )
    builder.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    builder.setupPost()
    for table in ("name", "OS/2"):
        builder.font[table] = font[table]
    return builder.font
