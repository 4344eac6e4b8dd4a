"""A teacher's folder, unexpected errors, and switching clocks off."""

import shutil
import sys
from pathlib import Path

import pytest

from boardgames.cli import main
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.store import Store
from boardgames.games.red.rules.state import RedState
from boardgames.games.registry import find_game
from boardgames.screens.launch import open_as_the_class_asks
from boardgames.screens.setup import SetupScreen
from boardgames.storage import files, record
from boardgames.storage.user import classroom
from boardgames.storage.user.classroom import Classroom
from boardgames.ui.table.play import PlayScene
from tests.user import User

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def stick(user, home, tmp_path):
    """A folder with what a teacher has saved from the app."""
    Store(home).add(packs.load(SAMPLES / "pack-1.pack"), overwrite=False)
    user.click("settings")
    user.click("class")
    user.click("show:red")
    user.click("show:village")
    user.select("rules:corridor", "No sudden ends")
    user.select("opening", "A new game of Dorm Escape")
    user.choose("portable", True)
    user.click("save")
    return shutil.copytree(home / "exports" / "For the class", tmp_path / "USB clé")


@pytest.fixture
def student(stick):
    started = User(stick, (1280, 720), motion="off")
    yield started
    started.app.quit()


def test_a_student_gets_the_games_rules_and_packs_that_the_teacher_chose(student):
    offered = [c.id for c in student.scene.controls if c.id.startswith("play:")]
    assert offered == ["play:corridor", "play:infinite"]
    open_as_the_class_asks(student.app)
    assert isinstance(student.scene, SetupScreen)
    student.click("start")
    assert (student.match.options.deck_mix, student.match.details.rules.name) == (
        "no_sudden",
        "No sudden ends",
    )
    student.app.switch()
    student.click("play:infinite")
    assert student.scene.control("decks:militia").pick.title == "Militia"


def test_the_sound_stays_off(student, monkeypatch):
    monkeypatch.setattr("pygame.mixer.init", pytest.fail)
    student.click("play:corridor")
    student.click("back")
    student.click("settings")
    student.choose("motion", "fast")
    assert not any(map(student.scene.control, ("sound", "effects_volume", "music_volume")))


@pytest.mark.parametrize("music", [False, True])
def test_a_class_has_music_only_if_the_teacher_asks_for_it(user, home, music):
    user.click("settings")
    user.click("class")
    user.choose("sound", True)
    if music:
        user.choose("music", True)
    user.click("save")
    student = User(home / "exports" / "For the class", (1280, 720))
    student.app.speaker.open()
    student.click("play:red")
    assert bool(student.music()) == music
    student.app.quit()


def test_saves_go_beside_the_executable_unless_that_cannot_be_written(stick, monkeypatch):
    monkeypatch.delenv("BOARDGAMES_HOME")
    monkeypatch.delenv("BOARDGAMES_CLASS")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for program in ("boardgames.exe", "Boardgames.app/Contents/MacOS/boardgames"):
        monkeypatch.setattr(sys, "executable", str(stick / program))
        assert files.user_folder() == stick / "class" / "saved"
    assert main(["sim", "infinite", "--set", "decks=militia", "--games", "1", "--jobs", "1"]) == 0
    monkeypatch.setattr(Path, "touch", lambda path: (_ for _ in ()).throw(PermissionError()))
    assert not files.user_folder().is_relative_to(stick)


def read(tmp_path, data, name="class.json"):
    (tmp_path / name).write_bytes(data)
    warnings = []
    return classroom.load(tmp_path, find_game, warnings.append), warnings


@pytest.mark.parametrize(
    "data",
    [
        (SAMPLES / "class-1.json").read_bytes(),
        '{"Format": 1, "GAMES": "RED; corridor", "sound": "off",\r\n'
        '"open": "Red", "lesson": "yes"}'.encode("utf-16"),
    ],
)
def test_a_class_file_opens_whole_however_it_was_typed(tmp_path, data):
    wanted = Classroom(tmp_path, ("red", "corridor"), False, "red", True)
    assert read(tmp_path, data, "Class.JSON") == (wanted, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "format 2"),
        ('{"format": 1,\n"sound": maybe}', "line 2"),
    ],
)
def test_a_damaged_class_file_is_named_and_stops_nothing(tmp_path, text, cause):
    room, (warning,) = read(tmp_path, text.encode())
    assert cause in warning
    assert room == Classroom(tmp_path)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ('"games": ["red", "chess"]', "unknown game 'chess'"),
        ('"games": ["red"], "sond": false', "unknown key 'sond'"),
        ('"games": ["red"], "sound": "loud"', "key 'sound': it must be true or false"),
        ('"games": ["red"], "open": "go"', "key 'open': unknown game 'go'"),
        ('"games": ["red"], "lesson": true', "needs a game under 'open'"),
    ],
)
def test_an_unusable_key_is_named_and_the_rest_is_used(tmp_path, fields, cause):
    room, (warning,) = read(tmp_path, f'{{"format": 1, {fields}}}'.encode())
    assert cause in warning
    assert (room.games, room.sound, room.opens) == (("red",), True, "")


def test_unused_files_of_a_class_are_named(stick):
    def unused():
        return list(classroom.unused_files(stick / "class", [find_game("infinite")]))

    assert unused() == []
    for name in ("mine.pack", "rules/sprint.txt", "packs/cards.csv", ".DS_Store", "Thumbs.db"):
        (stick / "class" / name).touch()
    top, rules, cards = unused()
    assert "not used: 'mine.pack', since only class.json" in top
    assert "'sprint.txt', since house rules end in .json" in rules
    assert "'cards.csv', since packs end in .challenges and .pack" in cards


def test_standard_rules_are_not_swapped_for_a_newcomers(student):
    student.click("play:infinite")
    student.click("start")
    assert student.match.options.changes() == {}


def test_an_error_keeps_the_game_and_leaves_a_record_that_raises_it_again(user, home, monkeypatch):
    user.sit_down("red")
    user.scene.playback.submit(user.match.legal_actions(0)[0])
    user.wait_for_turn()
    with monkeypatch.context() as broken:
        broken.setattr(RedState, "after_chance", lambda state, result: 1 / 0)
        with user.app.guarded():
            user.click("throw")
        assert "Something went wrong" in user.texts
        (folder,) = (home / "exports").iterdir()
        with pytest.raises(ZeroDivisionError):
            record.load(folder / "game.jsonl", find_game, print)
    report = (folder / "report.txt").read_text()
    assert "ZeroDivisionError" in report
    assert "pressed 'throw'" in report
    user.click("Go on with the game")
    assert isinstance(user.scene, PlayScene)
    user.click("throw")
    (save,) = (home / "saves").iterdir()
    assert len(record.load(save, find_game, print).history) == 2


def test_an_error_in_the_dialog_itself_is_not_hidden(user):
    def fail():
        with user.app.guarded():
            raise KeyError

    fail()
    with pytest.raises(KeyError):
        fail()


@pytest.mark.parametrize("clocks", [True, False])
def test_clocks_can_be_switched_off(launch, clocks):
    user = launch(clocks=clocks, motion="off")
    user.sit_down("corridor", clock="wall", time_limit_minutes=1, survivor=0)
    user.tick(61)
    user.tick()
    assert bool(user.match.outcome) == clocks
