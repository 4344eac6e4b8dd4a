"""Lists of saves replay little before they show, and nothing twice."""

import os
import shutil

import pytest

from boardgames import load_match, new_match, save_match
from boardgames.core.language import speaking
from boardgames.games.registry import GAMES, find_game
from boardgames.screens import save_list
from boardgames.screens.save_list import SaveList
from boardgames.storage import record
from release.languages import pseudo
from tests.screens.test_screens import SAMPLE, save_unfinished


def test_continue_outlasts_any_number_of_finished_games(launch, home, monkeypatch):
    save_unfinished(home / "saves", "old.jsonl", when=1e9)
    for number in range(40):
        shutil.copy(SAMPLE, home / "saves" / f"{number}.jsonl")
    user = launch()
    user.wait_until(lambda: user.scene.control("continue"))
    monkeypatch.setattr(record, "skim", pytest.fail)
    again = launch()
    again.click("continue")
    assert len(again.match.history) == 1


def test_a_long_save_is_listed_before_it_is_replayed(user, home, monkeypatch):
    monkeypatch.setattr(save_list, "_AT_ONCE", 1)
    (home / "saves").mkdir(parents=True)
    path = home / "saves" / "long.jsonl"
    shutil.copy(SAMPLE, path)
    saves = SaveList(home / "saves")
    saves.read([path])
    assert (saves.glance(path).title, saves.glance(path).finished) == (
        "RED: Zoë v Normal bot",
        None,
    )
    user.click("saved")
    user.wait_until(lambda: any("wins" in text for text in user.texts))
    assert not user.scene.control("continue:0")


@pytest.mark.parametrize("game", GAMES)
def test_skimming_ends_where_loading_does_and_keeps_one_step(game):
    path = SAMPLE.with_name(f"record-1-{game}.jsonl")
    *_, skimmed = record.skim(path, find_game)
    whole = load_match(path)
    assert (skimmed.state, skimmed.outcome, len(skimmed.history)) == (whole.state, whole.outcome, 1)


@pytest.mark.parametrize("index", [None, b"\xff{", b'{"a": 1}'])
def test_a_changed_save_is_read_again_whatever_the_index_holds(tmp_path, index):
    def latest():
        saves = SaveList(tmp_path / "saves")
        saves.look_for_latest(pytest.fail)
        return saves.latest

    path, match = tmp_path / "saves" / "a.jsonl", new_match("red")
    save_match(match, path)
    os.utime(path, (1e9, 1e9))
    assert latest() == path
    match.forfeit(0)
    save_match(match, path)
    if index:
        (tmp_path / save_list.INDEX).write_bytes(index)
    assert latest() is None


def test_continue_takes_the_steps_that_another_window_has_made(launch, home):
    save_unfinished(home / "saves", "a.jsonl")
    user, match = launch(), load_match(home / "saves" / "a.jsonl")
    match.roll()
    save_match(match, home / "saves" / "a.jsonl")
    user.click("continue")
    assert user.match.history[:2] == match.history


def test_the_home_screen_keeps_no_words_of_the_language_before(launch, home):
    save_unfinished(home / "saves", "old.jsonl", when=1e9)
    user = launch()
    user.wait_until(lambda: user.scene.control("continue"))
    english = user.scene.saves.glance(user.scene.saves.latest).facts
    with speaking(pseudo.language()):
        user.scene.refresh()
        user.wait_until(lambda: user.scene.control("continue"))
        saves = user.scene.saves
        assert saves.glance(saves.latest).facts[1] != english[1]
