import os
import shutil
from pathlib import Path

import pygame
import pytest

from boardgames import new_match, save_match
from boardgames.screens.home import HomeScreen
from boardgames.ui.table.replay import ReplayScene

SAMPLE = Path(__file__).parent.parent / "samples" / "record-1-red.jsonl"


def save_unfinished(folder, name, pair="pair 27 33", when=None):
    match = new_match("red", seed=1)
    match.play(0, pair)
    save_match(match, folder / name)
    if when:
        os.utime(folder / name, (when, when))


def test_continue_opens_the_latest_unfinished_game_and_saves_into_its_file(launch, home):
    save_unfinished(home / "saves", "old.jsonl", when=1e9)
    save_unfinished(home / "saves", "new.jsonl", "pair 1 6", when=1.1e9)
    shutil.copy(SAMPLE, home / "saves")
    user = launch()
    user.press("return")
    assert str(user.match.history[0].step.action) == "pair 1 6"
    user.press("space")
    assert len((home / "saves" / "new.jsonl").read_text().splitlines()) == 3


def test_a_damaged_save_is_named_kept_and_stops_nothing(launch, home):
    save_unfinished(home / "saves", "good.jsonl", when=1e9)
    (home / "saves" / "bad.jsonl").write_bytes(b"rubbish\n")
    user = launch()
    assert "bad.jsonl, line 1" in user.app.toasts.texts[0]
    assert user.scene.control("continue")
    user.click("saved")
    assert "bad.jsonl is damaged" in user.texts
    user.click("continue:1")
    assert len(user.match.history) == 1
    assert (home / "saves" / "bad.jsonl").read_bytes() == b"rubbish\n"


def test_saves_are_paged_and_deleted_only_after_asking(user, home):
    for number in range(9):
        save_unfinished(home / "saves", f"{number}.jsonl", when=1e9 - number)
    user.click("saved")
    user.click("older")
    assert "Page 2 of 2" in user.texts
    user.click("delete:1")
    user.press("return")
    assert (home / "saves" / "8.jsonl").exists()
    user.click("delete:1")
    user.click("Delete")
    assert sorted(path.stem for path in (home / "saves").iterdir()) == list("01234567")


def test_a_dropped_record_opens_and_is_never_changed(user, tmp_path):
    dropped = Path(shutil.copy(SAMPLE, tmp_path))
    user.drop(dropped)
    assert isinstance(user.scene, ReplayScene)
    assert user.match.outcome
    user.press("home", "right", "ctrl+return", "space")
    assert len(user.match.history) >= 2
    assert dropped.read_bytes() == SAMPLE.read_bytes()


def test_a_dropped_file_that_is_no_record_is_named(user, tmp_path):
    (tmp_path / "essay.md").write_text("My essay")
    user.drop(tmp_path / "essay.md")
    assert isinstance(user.scene, HomeScreen)
    assert "essay.md, line 1: not a record header" in user.app.toasts.texts[0]


def test_house_rules_from_the_form_reach_the_game(user):
    user.open_house_rules("red")
    user.choose("size", 7)
    user.choose("cut_off", False)
    user.click("red_stones:less")
    user.click("dice")
    user.type("222 222 222")
    user.click("start")
    changed = {"size": 7, "cut_off": False, "red_stones": 19, "dice": "222,222,222"}
    assert user.match.options == user.match.game.options(**changed)
    user.press("r")
    assert "Board: 7 × 7" in user.texts


def test_a_wrong_house_rule_is_explained_and_blocks_the_start(user):
    user.open_house_rules("red")
    user.click("red_stones")
    user.type("100")
    assert "Must be a whole number in 1-99." in user.texts
    assert user.scene.control("start") is None
    user.select("rule set", "Standard rules")
    assert user.scene.control("start")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zoë <b>&amp;", "Zoë <b>&amp;"),
        ("pygame-gui.OK", "pygame-gui.OK"),
        ("Ж\u200b\0λ", "Жλ"),
        ("x" * 99, "x" * 40),
    ],
)
def test_a_typed_name_stays_text(user, typed, name):
    user.open_house_rules("red")
    user.click("name:0")
    user.type(typed)
    user.press("tab", "shift+tab")
    user.click("start")
    assert user.match.names[0] == name


def test_a_paste_is_cleaned(user, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "\u200bAda\nL")
    user.open_house_rules("red")
    user.click("name:0")
    user.press("ctrl+v")
    assert user.scene.focused.text == "Ada L"


def test_settings_apply_at_once_and_are_there_next_time(launch):
    user = launch()
    user.click("settings")
    user.choose("scale", 125)
    user.choose("sound", False)
    user.press("f11")
    assert user.app.canvas.scale == 1.25
    settings = launch().app.settings
    assert (settings.scale, settings.sound, settings.full_screen) == (125, False, True)


def test_the_rules_scroll_by_keys_and_by_wheel(user):
    user.click("rules:red")
    user.send(pygame.MOUSEMOTION, pos=(600, 400))
    user.send(pygame.MOUSEWHEEL, y=-2)
    assert user.scene.control("text").offset == 112
    user.press("end")
    assert user.scene.control("text").offset == user.scene.control("text").overflow
