"""Designs of the user's own: made, kept, passed on, played and printed."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.cli import main
from boardgames.core.errors import FileError
from boardgames.games.corridor.rules.effects import Swap
from boardgames.games.registry import GAMES

SAMPLES = Path(__file__).parents[1] / "samples"
each_game = pytest.mark.parametrize("game", ["red", "corridor", "village"])


def finder(game, home):
    return GAMES[game].finder(home, [], pytest.fail)


def sample(game):
    return SAMPLES / f"pack-1.{game}pack"


def open_copy(user, game):
    user.click(f"workshop:{game}")
    user.click("stock:0")


def play_it(user):
    user.press("f5")
    user.click("start")
    return user.match.options.content


def test_a_new_card_is_kept_and_played(user, home):
    open_copy(user, "corridor")
    user.click("new card")
    user.press("ctrl+a")
    user.type("Mix-up")
    played = play_it(user)
    assert (played.cards[-1].title, played.cards[-1].effects) == ("Mix-up", (Swap(),))
    assert list(finder("corridor", home).mine.values()) == [played]


def test_a_village_without_a_road_cannot_be_played_until_it_is_linked(user):
    open_copy(user, "village")
    user.click("add:village")
    assert not user.scene.control("play")
    places = [place.id for place in user.scene.design.places]
    user.choose("tool", "link")
    user.click(f"place:{len(places) - 1}")
    user.click(f"place:{places.index('ridge')}")
    assert len(play_it(user).land.villages) == 3


@each_game
def test_a_dropped_pack_is_imported_once(user, home, game):
    for _ in range(2):
        user.drop(sample(game))
        user.app.close_above(user.app.scenes[0])
    found = finder(game, home)
    assert list(found.mine.values()) == found.read(sample(game))
    assert json.loads(found.own_pack()) == json.loads(sample(game).read_bytes())


@each_game
def test_a_record_holds_its_design(game, tmp_path, capsys):
    flags = ["--pack", str(sample(game)), "--set", "design=Sample", "--games", "1", "--jobs", "1"]
    assert main(["sim", game, *flags, "--records", str(tmp_path / "out")]) == 0
    (path,) = (tmp_path / "out").iterdir()
    assert json.loads(path.read_bytes().splitlines()[0])["options"]["content"]["title"] == "Sample"
    capsys.readouterr()
    assert main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["over"]


def test_two_windows_that_change_one_design_lose_nothing(home):
    design = replace(finder("red", home).stock[1], title="Mine")
    path = finder("red", home).keep(design)
    for window, about in [(finder("red", home), about) for about in ("one", "two")]:
        window.keep(replace(design, about=about), path)
    assert sorted(each.about for each in finder("red", home).mine.values()) == ["one", "two"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"format": 1', '"format": 2', "format 2"),
        ('"swap"', '"run"', "design 1.*run"),
        ('"door"', '"dor"', "design 1.*dor"),
        ('"draws": "stairs"', '"draws": "lift"', "Sample.*no such card"),
    ],
)
def test_a_fault_in_a_pack_is_named(home, tmp_path, old, new, words):
    path = tmp_path / "given.corridorpack"
    path.write_text(sample("corridor").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(FileError, match=f"given.corridorpack.*{words}"):
        finder("corridor", home).add_pack(path)
