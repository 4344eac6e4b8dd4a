"""Making a game in the window."""

import os
from itertools import count

import pytest

from boardgames import load_match
from boardgames.screens.own.bench import Bench
from boardgames.screens.own.mistake import MistakeDialog
from boardgames.ui.table.play import PlayScene
from tests.sdk.files import write

_times = count(1_000_000_000)


def save(user, path, text):
    path.write_text(text)
    os.utime(path, (next(_times),) * 2)
    for _ in range(3):
        with user.app.guarded():
            user.tick(0.15)


@pytest.fixture
def starter(user):
    """Its file and text, with a game between two people three walks old."""
    for control in ("make", "start:None", "keep", "play", "opponent:friend", "start"):
        user.click(control)
    for _ in range(3):
        user.click("option:walk")
        user.wait_for_turn()
    path = user.app.exports_folder / "games" / "my_game.py"
    return path, path.read_text()


def test_a_saved_change_replays_the_game_as_far_as_it_fits(user, starter):
    path, text = starter
    save(user, path, text.replace("steps = 2", "steps = 3"))
    assert user.match.view(0).path == {0: 6, 1: 3}
    save(user, path, text.replace('["walk", "run"]', '["walk", "run"][me:]'))
    assert len(user.match.history) == 1
    assert "1 of 3 steps still fit" in user.scene.playback.message.text
    save(user, path, text)
    assert user.match.view(0).path == {0: 4, 1: 2}


def test_a_mistake_is_shown_and_loses_nothing(user, starter):
    path, text = starter
    save(user, path, text.replace("def turn(self, me):", "def turn(self, me)"))
    assert isinstance(user.scene, MistakeDialog)
    assert "my_game.py, line 21" in user.texts
    save(user, path, text.replace("steps = 2", "steps = 8 // (4 - sum(self.path.values()) + 4)"))
    assert isinstance(user.scene, PlayScene)
    save(user, path, text.replace("steps = 2", "steps = 2 + 0 // (6 - sum(self.path.values()))"))
    with user.app.guarded():
        user.click("option:walk")
    assert any("divided by zero" in each for each in user.texts)
    assert [len(load_match(each).history) for each in user.app.saves_folder.iterdir()] == [3]
    save(user, path, text)
    user.click("option:walk")
    assert len(user.match.history) == 4


def test_a_continued_game_follows_its_file_too(user, starter, launch):
    path, text = starter
    later = launch(motion="off")
    later.click("continue")
    save(later, path, text.replace("steps = 2", "steps = 1"))
    assert later.match.view(0).path == {0: 2, 1: 1}


def test_a_dropped_file_is_run_only_once_it_is_trusted_and_then_stays_at_home(
    user, tmp_path, launch
):
    mark = tmp_path / "mark"
    path = write(
        tmp_path, "self.win(self.choose(me, [0]))", top=f"open({str(mark)!r}, 'w').close()"
    )
    user.click("play:red")
    user.drop(path)
    assert any("is a program" in text for text in user.texts)
    user.press("return")
    assert not mark.exists()
    user.drop(path)
    user.click("I trust it: run it")
    assert isinstance(user.scene, Bench)
    assert mark.exists()
    later = launch()
    assert later.scene.control("own:0").text == "Game"
    for control in ("own:0", "remove", "Remove"):
        later.click(control)
    assert (later.scene.control("own:0"), path.exists()) == (None, True)


def test_the_lab_varies_nothing_in_a_game_without_options(user):
    for control in ("make", "start:tic_tac_toe", "keep", "lab"):
        user.click(control)
    captions = {question.caption for question in user.scene.questions}
    assert "Balance" in captions
    assert not captions & {"Sweep", "Tune"}
