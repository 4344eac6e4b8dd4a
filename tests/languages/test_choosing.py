import json
from pathlib import Path

import pygame
import pytest

from boardgames.cli import main
from boardgames.core.language import ENGLISH, plural, speaking, spoken, tr
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.teacher import TeacherScreen
from boardgames.storage import languages
from boardgames.storage.languages import SYSTEM, Languages

NOWHERE = Path("no such folder")
POLISH = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n%100/10!=1 ? 1 : 2;\\n"

msgctxt "put the name of YOUR language here, such as Français"
msgid "English"
msgstr "Polski"

msgid "Settings"
msgstr "Ustawienia ogólne"

msgid "{n:,} turn"
msgid_plural "{n:,} turns"
msgstr[0] "jedna tura"
msgstr[1] "{n} tury"
msgstr[2] "{n:,} tur"
"""


@pytest.fixture
def teachers(tmp_path):
    """The language of a teacher's file, and the warnings about it."""

    def load(text, name="pl.po", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        warnings = []
        return Languages(NOWHERE, tmp_path, list, warnings.append).choose(name), warnings

    return load


@pytest.mark.parametrize(
    ("preferred", "code"),
    [
        (["it_CH"], "it"),
        (["zh_CN"], "zh_cn"),
        (["de", "zh", "it"], "zh_cn"),
        (["en_US", "it"], "en"),
        (["de_DE"], "en"),
        ([], "en"),
    ],
)
def test_it_follows_the_system(preferred, code):
    assert Languages(NOWHERE, None, lambda: preferred, pytest.fail).choose(SYSTEM).code == code


@pytest.mark.parametrize("name", ["zh-CN", "ZH", "Chinese", "简体中文", " zh_CN.po"])
def test_a_language_is_found_as_people_name_it(name):
    assert Languages(NOWHERE, None, list, pytest.fail).choose(name).code == "zh_cn"


def test_an_unknown_language_is_named_and_the_systems_is_spoken():
    warnings = []
    assert Languages(NOWHERE, None, lambda: ["it"], warnings.append).choose("Klingon").code == "it"
    assert warnings == ["there is no language 'Klingon'; choose en, zh_cn or it"]


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (POLISH, "pl.po", "utf-8"),
        (POLISH.replace("\n", "\r\n"), "PL.PO", "utf-8-sig"),
        (POLISH, "pl-PL.po", "utf-16"),
    ],
    ids=["plain", "notepad", "wide"],
)
def test_a_teachers_language_has_its_own_plurals_and_falls_back_on_english(
    teachers, text, name, encoding
):
    language, warnings = teachers(text, name, encoding)
    with speaking(language):
        turns = [plural("{n:,} turn", "{n:,} turns", n) for n in (1, 22, 5)]
        assert turns == ["jedna tura", "22 tury", "5 tur"]
        assert (tr("Settings"), tr("Language")) == ("Ustawienia ogólne", "Language")
    assert warnings == []


def test_the_template_works_with_one_sentence_filled_in(teachers):
    blank = languages.TEMPLATE.read_text("utf-8")
    language, warnings = teachers(
        blank.replace('"Settings"\nmsgstr ""', '"Settings"\nmsgstr "Réglages"')
    )
    with speaking(language):
        assert (tr("Settings"), warnings) == ("Réglages", [])


def test_a_teachers_file_corrects_one_of_ours(teachers):
    language, _ = teachers('msgid "Settings"\nmsgstr "Preferenze"', "it.po")
    with speaking(language):
        assert (tr("Settings"), tr("Language")) == ("Preferenze", "Lingua")


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("Gracz {number} {numer}", "the English has no {numer}"),
        ("Gracz {number} {number.real}", "the English has no {number.real}"),
        ("Gracz {number} {number:999999999}", "the English has no {number:999999999}"),
        ("[Gracz {number}]", "square brackets"),
        ("Gracz", "the translation lacks {number}"),
        ("Gracz {number", "a brace without its partner"),
    ],
)
def test_an_entry_with_other_values_is_named_and_left_out(teachers, translation, cause):
    language, [warning] = teachers(f'{POLISH}\nmsgid "Player {{number}}"\nmsgstr "{translation}"')
    assert "pl.po, the entry at line 19: " in warning
    assert cause in warning
    with speaking(language):
        assert (tr("Player {number}", number=1), tr("Settings")) == (
            "Player 1",
            "Ustawienia ogólne",
        )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("ogólne", '"ogólne"', "line 11: this does not belong"),
        ("n%10>=2", "n%(n-7)>=2", "Plural-Forms cannot be used"),
        ("n==1", "open(n)", "Plural-Forms cannot be used"),
        ("UTF-8", "ISO-8859-2", "save it as UTF-8"),
        ("\n\n", "\n\n#, fuzzy\n", "no translated entry"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_with_the_cause(teachers, old, new, cause):
    language, [warning] = teachers(POLISH.replace(old, new))
    assert language is ENGLISH
    assert "pl.po" in warning
    assert cause in warning


def test_the_setting_takes_effect_at_once_and_is_kept(launch):
    user = launch()
    user.app.push(SettingsScreen(user.app))
    user.click("language")
    user.click("item:3")
    assert "Impostazioni" in user.texts
    assert launch().app.settings.language == spoken().code == "it"


def test_a_class_folder_fixes_a_teachers_language_and_hands_it_on(launch, home):
    (home / "class").mkdir(parents=True)
    (home / "class" / "pl.po").write_text(POLISH, "utf-8")
    (home / "class" / "class.json").write_text('{"format": 1, "language": "PL"}')
    user = launch(language="it")
    assert not user.app.toasts.texts
    assert user.app.languages.names["pl"] == "Polski"
    user.app.push(SettingsScreen(user.app))
    assert "Ustawienia ogólne" in user.texts
    assert user.scene.control("language") is None
    user.app.push(TeacherScreen(user.app))
    user.click("language")
    user.click("item:4")
    user.click("save")
    [made] = (home / "exports").glob("*/class")
    assert json.loads((made / "class.json").read_bytes())["language"] == "pl"
    assert (made / "pl.po").read_text("utf-8") == POLISH


def test_a_command_makes_its_page_in_the_language_of_the_setting(home, tmp_path):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "language": "it"}')
    page = tmp_path / "report.html"
    assert main(["sim", "corridor", "--games", "4", "--jobs", "1", "--report", str(page)]) == 0
    assert '<html lang="it">' in page.read_text("utf-8")
    assert spoken() is ENGLISH


def test_a_dropped_translation_is_spoken_kept_and_can_be_corrected(launch, tmp_path):
    user = launch()
    user.app.push(SettingsScreen(user.app))
    for title in ("Ustawienia ogólne", "Opcje"):
        (tmp_path / "PL.po").write_text(POLISH.replace("Ustawienia ogólne", title), "utf-8")
        user.send(pygame.DROPFILE, file=str(tmp_path / "PL.po"))
        user.tick()
        assert title in user.texts
    (tmp_path / "PL.po").write_text("Opcje")
    user.app.take_translation(tmp_path / "PL.po")
    assert "line 1" in user.app.toasts.texts[0]
    launch()
    assert tr("Settings") == "Opcje"
