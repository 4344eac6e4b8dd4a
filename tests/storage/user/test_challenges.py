import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.cli import main
from boardgames.core.errors import FileError
from boardgames.games.registry import find_game
from boardgames.lab.challenges.attempt import puzzle_of
from boardgames.storage.user import challenges
from boardgames.storage.user.challenges import Shelf

SAMPLE = Path(__file__).parents[2] / "samples" / "pack-1.challenges"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n\r\n").encode("utf-8-sig"),
        TEXT.replace('"solution"', '"Solution"').replace('"win"', '" WIN"').encode("cp1252"),
    ],
    ids=["plain", "utf-16", "notepad", "typed"],
)
def test_the_stored_sample_opens_whole(tmp_path, data):
    (path := tmp_path / "a.challenges").write_bytes(data)
    exact, open_ended = challenges.load(path)
    assert (exact.name, exact.goal, exact.level) == ("Café <b>", "win", 3)
    assert puzzle_of(exact, find_game).hint == "Look at the rim."
    assert puzzle_of(exact, find_game).explanation().endswith("That is all.")
    assert puzzle_of(open_ended, find_game).task == "Find the best move."
    assert [exact.key, open_ended.key] == [
        "135fe3be25ba1b02",
        "21d3022ad2826e93",
    ]  # players' stars are kept under these


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a usable pack"),
        (TEXT[:200], "not a usable pack"),
        (TEXT.replace('"format": 1', '"format": 9', 1), "9"),
        (TEXT.replace('"level":3', '"level":7'), "level"),
        (
            json.dumps({"format": 1, "challenges": json.loads(TEXT)["challenges"][1:] * 501}),
            "500",
        ),
    ],
    ids=["empty", "cut", "newer", "level", "too many"],
)
def test_a_bad_pack_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    (path := tmp_path / "a.challenges").write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=rf"a\.challenges.*{cause}"):
        challenges.load(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"goal": "dance"}, "its goal must be win"),
        ({"target": "9"}, "does not fit there"),
        ({"seat": 5}, "does not stop at a decision"),
        ({"solution": "pair 0 999"}, "cannot be played"),
        ({"game": "corridor"}, "does not stop at a decision"),
    ],
)
def test_a_challenge_that_does_not_hold_together_is_refused(change, cause):
    with pytest.raises(FileError, match=cause):
        puzzle_of(replace(challenges.load(SAMPLE)[0], **change), find_game)


def test_two_windows_keep_each_others_challenges(home):
    first, second = challenges.load(SAMPLE)
    one, other = Shelf(home, None, pytest.fail), Shelf(home, None, pytest.fail)
    one.change([first])
    other.change([second, replace(first, name="Renamed")])
    assert [each.name for each in one.own()] == ["Renamed", second.name]
    one.change(remove=first.key)
    assert other.own() == [second]


def test_a_damaged_shelf_is_named_and_never_overwritten(home):
    shelf = Shelf(home, None, (warnings := []).append)
    home.mkdir()
    shelf.path.write_text("{oops")
    assert shelf.own() == []
    assert "mine.challenges" in warnings[0]
    with pytest.raises(FileError):
        shelf.change(challenges.load(SAMPLE))
    assert shelf.path.read_text() == "{oops"


def test_the_command_lists_the_stock_and_the_classs(tmp_path, capsys):
    (packs := tmp_path / "class" / "packs").mkdir(parents=True)
    (packs / "Week 1.CHALLENGES").write_bytes(SAMPLE.read_bytes())
    assert main(["challenges", "red", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)["challenges"]
    assert {each["game"] for each in listed} == {"red"}
    assert [each["source"] for each in listed].count("stock") == len(challenges.stock("red"))
    assert "Café <b>" in [each["name"] for each in listed if each["source"] == "class"]
