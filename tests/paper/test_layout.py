from functools import partial

import pytest
from PIL import Image, ImageChops

from boardgames.core.details import RulesLabel
from boardgames.games.red.game import GAME
from boardgames.paper import ink, typeset
from boardgames.paper.blocks import Paragraph, Table
from boardgames.paper.cards import Card, card_sheets
from boardgames.paper.geometry import around
from boardgames.paper.kit import Kit, render
from boardgames.paper.parts import Page, Part
from boardgames.paper.rules import rules_sheet
from boardgames.paper.tiles import tiled_board
from boardgames.storage.resources import ROOT
from tests.paper.helpers import MM, opened, pages_of, pictures, sized, texts, words

PAPERS = pytest.mark.parametrize("paper", ["a4", "letter"])


def made(parts, paper="a4", label=None):
    kit = Kit(parts, lambda options: [], lambda pen, box: None)
    return render(GAME, kit, GAME.options(), paper, label)


def stamp(text, pen, box):
    pen.label(text, box.centre)


def centres(page, prefix):
    return {
        word["text"].removeprefix(prefix): (
            (word["x0"] + word["x1"]) / 2 / MM,
            (word["top"] + word["bottom"]) / 2 / MM,
        )
        for word in page.extract_words()
        if word["text"].startswith(prefix)
    }


@PAPERS
def test_each_back_lies_behind_its_front(paper):
    cards = [Card(partial(stamp, f"F#{n}"), partial(stamp, f"B#{n}")) for n in range(13)]
    data = made(lambda job: [card_sheets(job, "Cards", cards)], paper)
    indexes, seen = list(pages_of(data, "Cards")), 0
    with opened(data) as pdf:
        for index in indexes[::2]:
            assert index % 2 == 0  # the front of a sheet
            front, back = pdf.pages[index : index + 2]
            fronts, backs = centres(front, "F#"), centres(back, "B#")
            assert len(sized(front.rects, 50, 70)) == len(fronts) == len(backs)
            for name, (x, y) in fronts.items():
                assert backs[name] == pytest.approx((front.width / MM - x, y), abs=0.02)
                seen += 1
    assert seen == 13


def test_cut_marks_continue_the_cards_edges():
    data = made(lambda job: [card_sheets(job, "Cards", [Card(*[partial(stamp, "x")] * 2)] * 9)])
    with opened(data) as pdf:
        page = pdf.pages[min(pages_of(data, "Cards"))]
        cards, down, across = (
            sized(page.rects, 50, 70),
            sized(page.lines, 0, 5),
            sized(page.lines, 5, 0),
        )
    assert len(cards) == 9
    for marks, axis in ((down, 0), (across, 1)):
        edges = {round(card[side], 1) for card in cards for side in (axis, axis + 2)}
        assert sorted(round(mark[axis], 1) for mark in marks) == sorted([*edges, *edges])


@pytest.mark.parametrize("paragraphs", [1, 130])
def test_pieces_have_blank_backs_however_long_the_rules_are(paragraphs):
    pieces = Part("Pieces", [Page(partial(stamp, "piece"))] * 2)
    data = made(lambda job: [pieces, rules_sheet(job, [Paragraph("Play.")] * paragraphs)])
    assert len(pages_of(data, "Rules")) == (1 if paragraphs == 1 else 2)
    first, second = pages_of(data, "Pieces")
    assert f"Pieces {first + 1}, {second + 1}" in texts(data)[0]
    for index in (first, second):
        assert index % 2 == 0
        assert "Blank on purpose" in texts(data)[index + 1]


@PAPERS
def test_tiles_joined_at_their_marks_make_the_whole_board(paper):
    data = made(
        lambda job: [tiled_board(job, "Board", 340, 400, lambda pen, box: pen.box(box, ink.BLACK))],
        paper,
    )
    indexes = list(pages_of(data, "Board"))
    with opened(data) as pdf:
        marks = [sized(pdf.pages[index].curves, 4, 4) for index in indexes]
    # Each tile goes where its first mark meets the last one of its neighbour.
    step = [max(m[axis] for m in marks[0]) - min(m[axis] for m in marks[3]) for axis in (0, 1)]
    whole = Image.new("L", (1000, 1200), 255)
    for number, picture in enumerate(pictures(data, 2, indexes)):
        for strip in ((0, 40), (picture.height - 36, picture.height)):  # header and footer
            picture.paste(255, (0, strip[0], picture.width, strip[1]))
        layer = Image.new("L", whole.size, 255)
        layer.paste(
            picture, (round(2 * step[0] * (number % 2)), round(2 * step[1] * (number // 2)))
        )
        whole = ImageChops.darker(whole, layer)
    inked = whole.point(lambda grey: 255 * (grey < 128))
    left, top, right, bottom = inked.getbbox()
    assert ((right - left) / 2, (bottom - top) / 2) == pytest.approx((340, 400), abs=1)
    assert inked.histogram()[255] / 4 == pytest.approx(340 * 400, rel=0.01)


def test_a_long_table_loses_no_row_and_repeats_its_header():
    table = Table(("Heads", "Tails"), [(f"row{n}", "") for n in range(120)], (1, 1))
    text = words(made(lambda job: [rules_sheet(job, [table])]), "Rules").split()
    assert [word for word in text if word.startswith("row")] == [f"row{n}" for n in range(120)]
    assert text.count("Heads") >= 3


def test_house_rules_are_named():
    data = made(lambda job: [rules_sheet(job, [])], label=RulesLabel("Mine", "It is quicker."))
    assert "house rules: Mine" in texts(data)[0]
    assert "Mine. It is quicker." in words(data, "Rules")


def test_every_sprite_can_be_printed():
    # These are nothing but a fade, which is left out on paper.
    fades = {"glow", "shadow", "corridor/gas", "endings/beam"}
    folder = ROOT / "sprites"
    names = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.svg")]
    names = sorted(set(names) - fades)
    places = [around((20 + 10 * (n % 18), 30 + 10 * (n // 18)), 8) for n in range(len(names))]

    def paint(pen, area):
        pen.box(area, "#b8b8b8")
        for name, box in zip(names, places, strict=True):
            pen.sprite(name, box)

    (picture,) = pictures(made(lambda job: [Part("Sprites", [Page(paint)])]), 4, [2])
    for name, box in zip(names, places, strict=True):
        darkest, palest = picture.crop(
            [4 * n for n in (*box[:2], box.right, box.bottom)]
        ).getextrema()
        assert palest - darkest > 10, name


def test_text_shrinks_before_a_word_is_broken():
    style, lines = typeset.fit("Incomprehensible", ink.Style(12), 25, 20)
    assert lines == ("Incomprehensible",)
    assert 24 * 0.95 < typeset.width(lines[0], style) <= 25


def test_text_that_cannot_fit_ends_in_an_ellipsis():
    style, lines = typeset.fit("word " * 200, ink.Style(12), 25, 5)
    assert style.size == typeset.SMALLEST
    assert len(lines) * style.line_height <= 5
    assert lines[-1].endswith("…")
    assert max(typeset.width(line, style) for line in lines) <= 25


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a\0b\u202ec\ud800", "abc"),
        ("\U0001d400\U0001d401", "AB"),
        ("汉🐉", "汉□"),
        ("e\u0301", "é"),
    ],
)
def test_what_no_font_has_is_replaced(system_fonts, typed, shown):
    for font in (ink.REGULAR, ink.SEMIBOLD, ink.DISPLAY):
        assert typeset.printable(typed, font) == shown
