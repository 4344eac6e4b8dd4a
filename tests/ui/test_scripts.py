"""Names in every script are drawn properly, or where no font has them do no harm."""

import pygame
import pytest
from fontTools.ttLib import TTFont

from boardgames.core.match import NAME_LIMIT
from boardgames.games.registry import GAMES
from boardgames.storage.resources import ROOT
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.pages.summary import SummaryPage
from tests.ui.positions import CROWDED, random_game, sit_at

FONTS = (theme.REGULAR, theme.SEMIBOLD, theme.DISPLAY)
ALPHABETS = {
    "Latin": [*range(0x20, 0x7F), *range(0xC0, 0x149), *range(0x14A, 0x180), *map(ord, "ȘșȚțƏə")],
    "Vietnamese": [*range(0x1EA0, 0x1EFA), *map(ord, "ƠơƯư")],
    "Greek": [0x386, *range(0x388, 0x38B), 0x38C, *range(0x38E, 0x3A2), *range(0x3A3, 0x3CF)],
    "Cyrillic": [*range(0x400, 0x460), *map(ord, "ҐґҒғҚқҢңҮүҰұҺһӘәӨө")],
}
NAMES = {
    "Latin": "Żaneta Þórðardóttir-Nguyễn Çağla Müllerová"[:NAME_LIMIT],
    "Greek": "Ευφροσύνη Παπαδημητρακοπούλου-Ψαρρά Ζωΐτσα"[:NAME_LIMIT],
    "Cyrillic": "Ђурђица Щербачёва-Їжакевич Жумагалиқызы Юлия"[:NAME_LIMIT],
}
PERSIAN = "علی\u200cرضا"  # noqa: RUF001
OTHERS = {
    "CJK": "山田太郎と김민준" * 5,
    "Arabic and Hebrew": "عبد الرحمن שרה " * 2,
    "Devanagari": "श्रीकृष्ण द्विवेदी",
    "emoji": "👩\u200d👩\u200d👧🎲🇬🇷\ufe0f👍🏽" * 3,
    "combining marks": "Z" + "\u0301\u0336\u0323" * 13,
    "only marks": "\u0301\u0301\u0301",
    "direction marks": "\u200f\u202eAda\u2067\u200e\ufffc\u200b",
}


@pytest.mark.parametrize("font", FONTS)
def test_a_font_has_every_letter(font):
    with TTFont(ROOT / "fonts" / font, lazy=True) as file:
        drawn = file.getBestCmap()
    wanted = {*(code for codes in ALPHABETS.values() for code in codes)}
    wanted |= {ord(letter) for name in NAMES.values() for letter in name}
    assert "".join(chr(code) for code in sorted(wanted - drawn.keys())) == ""


def _drawn(text, font):
    canvas = Canvas(pygame.Surface((900, 40)), 1)
    canvas.text(text, canvas.area, theme.Style(20, font))
    assert canvas.cut_texts == set()
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("font", FONTS)
def test_letters_are_drawn_as_themselves_and_not_as_boxes(user, system_fonts, font):
    box = _drawn("🐉", font)
    assert box == _drawn("🐲", font)
    assert len({box, *(_drawn(letter, font) for letter in "山田骰玥عש")}) == 7
    assert all(_drawn(letter, font) != box for letter in set("".join(NAMES.values())))
    assert _drawn("Zoe\u0308 И\u0306", font) == _drawn("Zoë Й", font) != _drawn("Zoe И", font)


@pytest.mark.parametrize("font", FONTS)
def test_other_scripts_can_be_measured_cut_and_wrapped(user, font):
    canvas, style = user.app.canvas, theme.Style(20, font)
    for text in OTHERS.values():
        canvas.label(text, (99, 99), style)
        for width in range(1, 200, 9):
            canvas.text(text, pygame.FRect(0, 0, width, 30), style)
            canvas.paragraph(text, pygame.FRect(0, 0, width, 60), style)
        assert canvas.text_width(canvas.shortened(text, 90, style), style) <= 91


@pytest.mark.parametrize("game", GAMES)
def test_a_table_shows_long_names_and_survives_any_script(launch, monkeypatch, game):
    user, written, text = launch((1024, 600), bot_pace="instant", motion="off"), [], Canvas.text

    def noting(canvas, words, rect, style, *rest, **named):
        written.append(canvas.shortened(words, rect.width + 2, style))
        text(canvas, words, rect, style, *rest, **named)

    monkeypatch.setattr(Canvas, "text", noting)
    for script, name in (NAMES | OTHERS).items():
        written.clear()
        match = random_game(game, CROWDED[game], name=name, most_steps=14)
        sit_at(user, match)
        user.app.redraw()
        user.app.draw()
        if script in NAMES:  # a table may leave out the end of a name, but not its start
            assert len(match.names[0]) == NAME_LIMIT
            assert any(line.startswith(name[:8]) for line in written), script
        if not match.outcome:
            match.forfeit(0)
        user.app.push(SummaryPage(user.app, match, match.give_feedback))
        user.tick(1.0)
        assert isinstance(user.scene, SummaryPage), script


def test_any_script_can_be_typed_as_a_name(user):
    user.open_house_rules("red")
    for name in (*NAMES.values(), *OTHERS.values(), PERSIAN):
        user.click("name:0")
        user.press("ctrl+a", "backspace")
        user.type(name)
        if name in NAMES.values() or name in (OTHERS["Devanagari"], PERSIAN):
            assert user.scene.control("name:0").text == name
        user.press("left", "backspace", "home", "end")


def test_arabic_letters_join(user, system_fonts):
    face = user.app.canvas.font(theme.BODY)
    assert face.width("ببب") < 0.7 * 3 * face.width("ب")


def test_a_line_of_chinese_never_begins_with_a_comma(user):
    text, canvas = "轮到你了\uff0c请掷骰子。" * 4, user.app.canvas
    for width in range(50, 200, 7):
        lines = canvas.lines(text, width, theme.BODY)
        assert "".join(lines) == text
        assert not any(line[0] in "\uff0c。" for line in lines)
        assert all(canvas.text_width(line, theme.BODY) <= width + 2 for line in lines)


def test_a_field_shows_what_an_input_method_composes_and_takes_only_its_result(user):
    user.open_house_rules("red")
    editor = user.app.input.editor
    assert editor.caret is None
    user.click("name:0")
    user.press("ctrl+a", "backspace")
    user.app.draw()
    start, before = editor.caret, user.app.canvas.surface.copy()
    user.app.handle(pygame.Event(pygame.TEXTEDITING, text="xiao ming", start=0, length=0))
    user.app.draw()
    beside = start.move(8, 0).inflate(6, 0)
    now, then = (each.subsurface(beside) for each in (user.app.canvas.surface, before))
    assert pygame.image.tobytes(now, "RGB") != pygame.image.tobytes(then, "RGB")
    assert user.scene.control("name:0").text == ""
    user.app.handle(pygame.Event(pygame.TEXTINPUT, text="小明"))
    user.tick(0.1)
    assert user.scene.control("name:0").text == "小明"
    assert editor.caret.left - start.left == user.app.canvas.font(theme.BODY).width("小明")
