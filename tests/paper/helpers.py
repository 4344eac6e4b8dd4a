"""Reading kits back, in millimetres."""

import io
from functools import cache

import pdfplumber
import pypdfium2
import pytest

from boardgames.games import registry
from boardgames.paper.kit import kit_pdf

MM = 72 / 25.4
MARGIN = 9.5  # the layout's 10 mm, less half a line


def opened(data):
    return pdfplumber.open(io.BytesIO(data))


def printed(game_id, paper="a4", label=None, **given):
    game = registry.GAMES[game_id]
    return kit_pdf(game, game.options.read(given), paper, label)


@cache
def texts(data):
    """Each page's words in the order of drawing. PDFium is far quicker at this than pdfminer."""
    with pypdfium2.PdfDocument(data) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def pages_of(data, part):
    """The index and words of each page of a part, which the footer names after the game."""
    found = {
        index: text
        for index, text in enumerate(texts(data))
        if text.partition(" · ")[2].startswith(f"{part} 5 cm")
    }
    assert found
    return found


def words(data, part):
    return " ".join(pages_of(data, part).values())


def place(thing):
    """Left, top, right and bottom."""
    return tuple(thing[edge] / MM for edge in ("x0", "top", "x1", "bottom"))


def sized(things, width, height):
    """The places of those that have this size, to a fiftieth of a millimetre."""
    size = pytest.approx((width, height), abs=0.02)
    return [place(each) for each in things if (each["width"] / MM, each["height"] / MM) == size]


def pictures(data, dots_per_mm=1, pages=None):
    """The pages as a black-and-white printer sees them."""
    with pypdfium2.PdfDocument(data) as pdf:
        return [
            pdf[n].render(dots_per_mm / MM, grayscale=True).to_pil().convert("L")
            for n in (range(len(pdf)) if pages is None else pages)
        ]


def ink_in_margins(data):
    """The numbers of the pages with ink where a printer cannot reach."""
    dots, spoilt = 2, []
    edge = int(MARGIN * dots)
    for number, picture in enumerate(pictures(data, dots), 1):
        picture.paste(255, (edge, edge, picture.width - edge, picture.height - edge))
        if picture.getextrema()[0] < 250:
            spoilt.append(number)
    return spoilt
