from pathlib import Path

import pytest
from msgspec.structs import replace

from boardgames.core.errors import OptionError
from boardgames.games.infinite.campaign import CAMPAIGN
from boardgames.games.registry import find_game
from boardgames.lab.progress.standing import Standing
from boardgames.storage.user import progress
from boardgames.storage.user.progress import Effort, ProgressFile

TEXT = (Path(__file__).parents[2] / "samples" / "progress-1.json").read_text(encoding="utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / progress.FILE


def opened(path, warn=pytest.fail):
    return ProgressFile(path, warn, is_on=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_stored_sample_opens_whole(path, encoding):
    path.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    file = opened(path)
    assert (file.player.name, file.player.lessons) == ("Zoë", ("red",))
    assert [each.stars for each in file.player.challenges.values()] == [2]
    red, war = (Standing(file.held, file.player, find_game(id)) for id in ("red", "infinite"))
    assert red.against("rival:ping") == {"won": 1}
    (army,) = war.armies.values()
    assert CAMPAIGN.start(1, army).options.the_scenario.survivors


def test_two_windows_keep_each_others_changes_and_their_own_players(path):
    one, other = opened(path), opened(path)
    one.pick("Ada")
    other.pick("Bo")
    one.amend(lambda player: replace(player, lessons=("red",)))
    other.enter(progress.parse(TEXT.encode(), "").results)
    one.refresh()
    assert (one.player.name, other.player.name) == ("Ada", "Bo")
    assert one.held == other.held == opened(path).held
    assert (one.player.lessons, len(one.held.results)) == (("red",), 2)


def test_a_name_is_the_same_in_any_case(path):
    file = opened(path)
    for name in ("Ada", " ADA "):
        file.pick(name)
    assert [each.name for each in file.held.players] == ["Ada"]
    with pytest.raises(OptionError, match="needs a name"):
        file.pick(" \0")


@pytest.mark.parametrize("text", ["", TEXT[:300], "[]", '{"format": 1, "players": 3}'])
def test_a_damaged_file_is_named_and_kept(path, text):
    path.write_text(text, encoding="utf-8")
    file = opened(path, (warnings := []).append)
    assert progress.FILE in warnings[0]
    file.pick("Ada")
    assert path.with_name("progress-damaged.json").read_text(encoding="utf-8") == text
    assert opened(path).player.name == "Ada"


def test_a_newer_file_is_left_alone_and_play_goes_on(path):
    path.write_text(newer := '{"format": 99}')
    file = opened(path, (warnings := []).append)
    file.pick("Ada")
    assert (file.player.name, path.read_text()) == ("Ada", newer)
    assert "99" in warnings[-1]


def test_what_could_not_be_written_is_written_later(tmp_path):
    (folder := tmp_path / "stick").write_text("not a folder yet")
    file = opened(folder / progress.FILE, (warnings := []).append)
    file.pick("Ada")
    assert "holds until you quit" in warnings[-1]
    folder.unlink()
    file.pick("Bo")
    assert [each.name for each in opened(file.path).held.players] == ["Ada", "Bo"]


def test_switched_off_it_reads_and_keeps_nothing(path):
    path.write_text(TEXT, encoding="utf-8")
    file = ProgressFile(path, pytest.fail, is_on=False)
    file.pick("Ada")
    assert (file.player, path.read_text(encoding="utf-8")) == (None, TEXT)


@pytest.mark.parametrize(
    ("how", "stars"),
    [({}, 3), ({"slips": 1}, 2), ({"hinted": True}, 2), ({"slips": 9}, 1), ({"shown": True}, 1)],
)
def test_stars(how, stars):
    assert Effort("red", "", **how).on_offer == stars


def test_what_was_done_with_no_name_goes_to_the_next_new_player(tmp_path):
    kept = ProgressFile(tmp_path / "progress.json", pytest.fail, is_on=True)
    kept.amend(lambda player: replace(player, lessons=("red",)))
    kept.pick("Ada")
    kept.pick("Bo")
    assert [player.lessons for player in kept.held.players] == [("red",), ()]
