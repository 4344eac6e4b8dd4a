import errno
import os
from pathlib import Path

import pytest

from boardgames import load_match, new_match
from boardgames.core.errors import FileError
from boardgames.storage.files import write_atomically
from boardgames.storage.user import saves
from boardgames.storage.user.saves import Autosave


@pytest.fixture
def started(tmp_path):
    match, autosave = new_match("red", seed=1), Autosave(tmp_path / "saves")
    match.play(0, "pair 27 33")
    autosave.sync(match)
    return match, autosave


def disk_full(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_game_with_no_step_leaves_no_file(tmp_path):
    Autosave(tmp_path).sync(new_match("red"))
    assert saves.saved_files(tmp_path) == []


def test_steps_are_appended_to_the_same_file(started):
    match, autosave = started
    before = autosave.path.stat().st_ino
    match.roll()
    autosave.sync(match)
    assert autosave.path.stat().st_ino == before
    assert load_match(autosave.path).history == match.history


def test_a_changed_past_replaces_the_file(started):
    match, autosave = started
    other = match.until(0)
    other.play(0, "pair 1 6")
    autosave.sync(other)
    assert load_match(autosave.path).history == other.history
    assert list(autosave.path.parent.iterdir()) == [autosave.path]


def test_after_half_a_line_on_a_full_disk_the_next_step_catches_up(started, monkeypatch):
    match, autosave = started

    def write_half(path, data):
        path.write_bytes(path.read_bytes() + data[:9])
        raise FileError("no space left on device")

    match.roll("W B R")
    with monkeypatch.context() as patch:
        patch.setattr(saves, "_append", write_half)
        with pytest.raises(FileError):
            autosave.sync(match)
    match.roll("W B R")
    autosave.sync(match)
    assert load_match(autosave.path).history == match.history
    assert len(saves.saved_files(autosave.path.parent)) == 1


def test_a_failed_replacement_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(FileError, match="file: cannot be written: no space left"):
        write_atomically(tmp_path / "file", b"new")
    assert list(map(Path.read_bytes, tmp_path.iterdir())) == [b"old"]


def test_continuing_a_torn_save_mends_it(started):
    _, first = started
    first.path.write_bytes(first.path.read_bytes() + b'{"chan')
    with pytest.warns(UserWarning, match="cut short"):
        match = load_match(first.path)
    second = Autosave(first.path.parent, first.path)
    match.roll()
    second.sync(match)
    assert load_match(first.path).history == match.history


def test_two_windows_on_one_save_keep_both_games(started):
    match, first = started
    twin, second = load_match(first.path), Autosave(first.path.parent, first.path)
    twin.roll("W W B")
    second.sync(twin)
    match.roll("B B W")
    first.sync(match)
    assert load_match(first.path).history == match.history
    assert load_match(second.path).history == twin.history
