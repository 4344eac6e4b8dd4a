"""The fpdf2 document, and what it takes to put our SVG into it."""

import re
from pathlib import Path
from statistics import fmean

from fpdf import FPDF
from fpdf.drawing import GraphicsContext
from fpdf.enums import Duplex
from fpdf.prefs import ViewerPreferences
from fpdf.svg import SVGObject

from boardgames.paper.ink import DISPLAY, REGULAR, SEMIBOLD, Style
from boardgames.paper.typeset import font_file
from boardgames.storage.fonts import Run

_EMBOLDENING = 0.025  # of an em
_CELL_BASELINE = 0.8  # ems below the top of one of fpdf2's cells
_GRADIENT = re.compile(r'<(linear|radial)Gradient[^>]*\bid="([^"]+)".*?</\1Gradient>', re.DOTALL)
_DASHED = re.compile(r"<\w+(?=[^>]*stroke-dasharray)(?![^>]*stroke-dashoffset)")


def flattened(source: str) -> str:
    """SVG with each gradient as its mean colour, and without the glows that fade to nothing.

    fpdf2 fixes a gradient to the page, so it would not follow a sprite that is moved or turned.
    """
    for found in _GRADIENT.finditer(source):
        stops = [bytes.fromhex(stop) for stop in re.findall(r'stop-color="#(\w{6})"', found[0])]
        mean = bytes(round(fmean(channel)) for channel in zip(*stops, strict=True))
        fades = any(float(alpha) < 1 for alpha in re.findall(r'stop-opacity="(.*?)"', found[0]))
        paint = "none" if fades else f"#{mean.hex()}"
        source = source.replace(found[0], "").replace(f"url(#{found[2]})", paint)
    return source


class Document(FPDF):
    def __init__(self) -> None:
        super().__init__(unit="mm")
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or a card named {nb} would show the page count
        # Or a viewer shrinks the pages to fit its printer's margins, and the cards with them.
        self.viewer_preferences = ViewerPreferences(
            print_scaling="None", duplex=Duplex.DUPLEX_FLIP_LONG_EDGE
        )
        for font in (REGULAR, SEMIBOLD, DISPLAY):
            self.add_font(font, fname=font_file(font))
        self._borrowed: dict[Path, str] = {}
        self._drawings: dict[str, GraphicsContext] = {}

    def borrowed_text(self, x: float, baseline: float, run: Run, style: Style) -> None:
        """In a font other than the style's. Only `cell` joins letters and sets them backward."""
        if run.font not in self._borrowed:
            self._borrowed[run.font] = f"borrowed{len(self._borrowed)}"
            self.add_font(self._borrowed[run.font], fname=run.font)
        self.set_font(self._borrowed[run.font], size=style.size)
        self.set_text_color(style.colour)
        if run.is_shaped:
            self.set_text_shaping(True, direction="rtl" if run.is_right_to_left else "ltr")
            self.x, self.y = x - self.c_margin, baseline - _CELL_BASELINE * self.font_size
            self.cell(text=run.text)
            self.set_text_shaping(False)
        elif "Bold" in style.font:  # a borrowed font has one weight
            with self.local_context(
                text_mode="FILL_STROKE",
                draw_color=style.colour,
                line_width=self.font_size * _EMBOLDENING,
            ):
                self.set_dash_pattern()
                self.text(x, baseline, run.text)
        else:
            self.text(x, baseline, run.text)

    def draw_svg(self, source: str) -> None:
        """Draw at the origin, a millimetre to a unit.

        `FPDF.image` would parse the SVG again for each of hundreds of counters.
        """
        if source not in self._drawings:
            # fpdf2 cannot write dashes whose offset is left unsaid.
            plain = _DASHED.sub(r'\g<0> stroke-dashoffset="0"', flattened(source))
            self._drawings[source] = SVGObject(plain).base_group
        self.draw_path(self._drawings[source], copy=False)
