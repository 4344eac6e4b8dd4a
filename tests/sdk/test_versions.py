"""A record names a version of a game. Only the user makes the app run one."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames import FileError, load_match, new_match, save_match
from boardgames.games import registry
from boardgames.sdk import loading
from boardgames.storage.user import own_games
from tests.sdk.files import FILES, played, write

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def restart(monkeypatch):
    def forget():
        monkeypatch.setattr(loading, "_programs", {})
        monkeypatch.setattr(registry, "_RUN", {})

    return forget


@pytest.fixture
def marking(tmp_path):
    """A game that leaves a file behind when it is run, and a record of it."""
    mark = tmp_path / "mark"
    path = write(
        tmp_path, "self.win(self.choose(me, [0, 1]))", top=f"open({str(mark)!r}, 'w').close()"
    )
    save_match(played(path), tmp_path / "game.jsonl")
    mark.unlink()
    return path, tmp_path / "game.jsonl", mark


def test_a_record_replays_after_its_file_has_changed(marking, restart):
    path, saved, _ = marking
    path.write_text("broken (")
    restart()
    assert load_match(saved).outcome


def test_an_unknown_version_is_refused_until_its_file_is_named(marking, restart, home):
    path, saved, mark = marking
    shutil.rmtree(home)
    restart()
    with pytest.raises(FileError, match=r"line 1: .*has not been run here. Get its file"):
        load_match(saved)
    assert not mark.exists()
    assert load_match(saved, path).outcome


def test_a_record_cannot_name_a_file(marking, restart, home, monkeypatch):
    path, saved, mark = marking
    header = json.loads(saved.read_text().splitlines()[0])
    kept = next((home / "games").rglob("*.py"))
    kept.write_text(kept.read_text() + "# changed")
    monkeypatch.chdir(path.parent)
    for game, source in (
        (str(path), ""),
        ("game.py", ""),
        ("game", ""),
        ("game", header["source"]),
        ("game", "../../.."),
    ):
        restart()
        saved.write_text(json.dumps(header | {"game": game, "source": source}))
        with pytest.raises(FileError):
            load_match(saved)
    assert not mark.exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_one_version_however_it_is_saved(tmp_path, encoding):
    text = FILES["pig"].read_text(encoding="utf-8").replace("Roll to", "Café rules: roll to")
    (tmp_path / "pig.py").write_bytes(text.encode())
    (tmp_path / "PIG.PY").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert new_match(tmp_path / "PIG.PY").game is new_match(tmp_path / "pig.py").game


def test_a_file_cannot_take_a_stock_games_name(tmp_path):
    assert new_match(write(tmp_path, "self.tie()", name="red.py")).game.id == "my_red"


def test_the_samples_of_format_1_open(home, restart):
    shutil.copytree(SAMPLES / "own-games-1", home / "games")
    restart()
    match = load_match(home / "games" / "record.jsonl")
    assert (match.game.title, match.outcome.reason, match.length) == ("Tricks", "most tricks", 2)
    assert [each.title for each in own_games.GameShelf(home).entries(pytest.fail)] == ["Tricks"]
