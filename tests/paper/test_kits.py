"""What holds for every game's kit."""

import re

import pytest
from pdfminer.pdftypes import resolve1

from boardgames.core.errors import OptionError
from boardgames.games import registry
from tests.paper.helpers import MM, ink_in_margins, opened, place, printed, sized, texts, words

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


@pytest.fixture(
    scope="module",
    params=[(game, paper) for game in registry.GAMES for paper in SIZES],
    ids="-".join,
)
def kit(request):
    game_id, paper = request.param
    data = printed(game_id, paper)
    with opened(data) as pdf:
        yield registry.GAMES[game_id], SIZES[paper], data, pdf


def test_pages_have_the_papers_size_and_no_ink_in_the_margins(kit):
    _, size, data, pdf = kit
    for page in pdf.pages:
        assert sorted((page.width / MM, page.height / MM)) == pytest.approx(size, abs=0.01)
    assert ink_in_margins(data) == []


def test_viewers_are_asked_to_print_at_full_size_on_both_sides(kit):
    *_, pdf = kit
    asked = resolve1(pdf.doc.catalog["ViewerPreferences"])
    assert (asked["PrintScaling"].name, asked["Duplex"].name) == ("None", "DuplexFlipLongEdge")


def test_the_ruler_measures_5_cm(kit):
    _, size, _, pdf = kit
    page = pdf.pages[1]
    ((left, y, _, _),) = [line for line in sized(page.lines, 50, 0) if line[1] > size[1] - 15]
    ticks = [x - left for x, top, _, foot in map(place, page.lines) if top < y <= foot + 0.01]
    assert ticks == pytest.approx(range(0, 51, 5), abs=0.02)


def test_fonts_are_embedded_in_their_declared_form_and_art_is_vector(kit):
    *_, data, pdf = kit
    fonts = resolve1(pdf.pages[0].page_obj.resources["Font"])
    assert len(fonts) == 3
    for font in map(resolve1, fonts.values()):
        descriptor = resolve1(resolve1(font["DescendantFonts"][0])["FontDescriptor"])
        assert resolve1(descriptor["FontFile2"]).get_data()[:4] == b"\0\1\0\0"  # TrueType
    assert data.count(b"/Subtype /Type0") == 3
    assert b"/Type1" not in data
    assert b"/Subtype /Image" not in data


def test_no_stock_text_is_cut_short_or_lacks_a_glyph(kit):
    assert re.findall(".{0,30}[□…]", " ".join(texts(kit[2]))) == []


def test_the_rules_list_every_option(kit):
    game, _, data, _ = kit
    table = words(data, "Rules").partition("Options in force")[2]
    assert [each.name for each in game.options.offered() if each.kind.label not in table] == []


def test_an_unknown_paper_is_refused():
    with pytest.raises(OptionError, match="a4 or letter, not 'a3'"):
        printed("red", "a3")
