"""Text in any script: what is kept of it, its order, and the fonts that set it."""

import re
from base64 import b64decode
from io import BytesIO

import pdfplumber
import pytest
from fontTools.ttLib import TTFont

from boardgames.core import writing
from boardgames.core.text import clean
from boardgames.lab.reports import web
from boardgames.paper import ink, typeset
from boardgames.paper.document import Document
from boardgames.paper.pen import Pen
from boardgames.storage import fonts

INTER = fonts.FOLDER / "Inter-Regular.ttf"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("می\u200cروم", "می\u200cروم"),
        ("क्\u200dष", "क्\u200dष"),
        ("שרה\u200f 2", "שרה\u200f 2"),
        ("می\u200c\u200c\u200dروم", "می\u200cروم"),
        ("\u200dA\u200cnn\u200f", "Ann"),
        ("\u202eשרה\u2067", "שרה"),
    ],
)
def test_only_the_invisible_characters_that_a_script_needs_are_kept(typed, kept):
    assert clean(typed) == kept == clean(kept)


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("Ann 小明!", ["Ann ", "小明", "!"]),
        ("שלום 123 עולם", ["עולם", " ", "123", " ", "שלום"]),
        ("שרה rolls 12.", ["שרה", " rolls 12."]),
        ("لاعب ١٢", ["١٢", " ", "لاعب"]),
        ("שרה (בוט)", ["(", "בוט", ") ", "שרה"]),
        ("\u200fAnn שי", ["שי", " ", "Ann"]),
        ("می\u200cروم", ["می\u200cروم"]),
    ],
)
def test_runs_are_in_the_order_of_drawing_and_numbers_are_not_turned(
    system_fonts, line, from_the_left
):
    runs = fonts.runs(line, INTER)
    assert [run.text for run in runs] == from_the_left
    assert all(run.is_right_to_left == writing.has_right_to_left(run.text) for run in runs)


def test_a_system_font_is_chosen_by_its_script_and_a_broken_one_is_passed_over(
    tmp_path, monkeypatch, system_fonts
):
    monkeypatch.undo()
    (tmp_path / "broken.ttf").write_bytes(b"no font")
    for name in ("Any.TTF", "SomeHebrew-Bold.ttf", "SomeHebrew.ttf"):
        (tmp_path / name).write_bytes(system_fonts[1].read_bytes())
    monkeypatch.setattr(fonts, "_SYSTEM_FOLDERS", [tmp_path, tmp_path / "absent"])
    monkeypatch.setattr(fonts, "system_fonts", fonts.system_fonts.__wrapped__)
    assert len(fonts.system_fonts()) == 3
    assert fonts.font_for("ש", INTER).name == "SomeHebrew.ttf"
    assert fonts.font_for("ع", INTER) is None


def test_a_pdf_holds_chinese_and_hebrew_as_text_each_in_its_place(system_fonts):
    document = Document()
    document.add_page()
    Pen(document).label("骰子 Ann", (20, 20), align="left")
    Pen(document).label("אבג 12", (20, 40), align="left")
    with pdfplumber.open(BytesIO(bytes(document.output()))) as pdf:
        chars = sorted(pdf.pages[0].chars, key=lambda each: (each["top"] > 85, each["x0"]))
    assert "".join(each["text"] for each in chars) == "骰子 Ann12 גבא"
    width = typeset.width("אבג 12", ink.BODY)
    assert chars[-1]["x1"] * ink.POINT == pytest.approx(20 + width, abs=0.05)


def test_chinese_on_paper_wraps_with_no_spaces_added():
    text = "掷三个骰子。Ann得2分、然后结束。" * 3
    lines = typeset.wrap(text, ink.BODY, 21)
    assert "".join(lines) == text
    assert all(line[0] not in "。、n" and typeset.width(line, ink.BODY) <= 21 for line in lines)


def test_a_report_brings_the_characters_that_it_shows():
    def brought(text):
        files = re.findall(r"base64,(.*?)\)", web.page("", "", [web.tag("p", text)]))
        return {
            chr(code) for each in files for code in TTFont(BytesIO(b64decode(each))).getBestCmap()
        }

    assert {"骰", "Ж", "&"} <= brought("骰 Ж&")
    assert "骰" not in brought("Ж")
    assert web.tag("p", "שלום!") == '<p dir="rtl">שלום!</p>'
