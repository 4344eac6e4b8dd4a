"""That every side ends with the same record, and that nothing else is left behind."""

import pytest

from benchmarks.relay import Relay
from boardgames.core.details import Feedback
from boardgames.core.errors import FileError
from boardgames.core.rewind import rematch
from boardgames.games.registry import find_game
from boardgames.net import host_authority, resume_files
from boardgames.net.host import Host
from boardgames.storage import record


@pytest.fixture(autouse=True)
def amendments_at_once(monkeypatch):
    monkeypatch.setattr(host_authority, "_AMENDED_EVERY", 0)


def saved(path):
    return record.load(path, find_game, pytest.fail)


def test_notes_and_ratings_after_the_end_reach_every_record(room):
    room.open("corridor", ["guest", "guest", None], players=3)
    first, second = map(room.table, (room.join(), room.join()))
    first.send("AddNote", "before", None)
    first.send("GiveUp", 0)
    room.records()
    second.send("AddNote", "after", None)
    room.session.send("AddNote", "the host’s", None)
    for seat, session in enumerate((first, second, room.session)):
        session.send("Rate", Feedback(seat, seat + 1, "fine"))
    room.tick(1)
    room.until(lambda: all(data.count(b"fine") == 3 for data in room.records()) or room.tick())
    room.until(lambda: len(set(room.records())) == 1 or room.tick())
    sheet = saved(room.host.save).details
    assert {note.text for note in sheet.notes} == {"before", "after", "the host’s"}
    assert {(each.seat, each.rating) for each in sheet.feedback} == {(0, 1), (1, 2), (2, 3)}


def test_a_note_and_giving_up_outlast_a_break(room):
    room.open("red", [None, "guest"])
    relay = room.keep(Relay(room.host.invitation.port))
    table = room.table(room.join(port=relay.port))
    relay.cut()
    table.send("AddNote", "once", None)
    table.authority.guest.outbox.repeat()
    table.send("GiveUp", 1)
    assert len(set(room.records())) == 1
    assert [note.text for note in room.session.match.details.notes] == ["once"]


def test_a_guest_who_missed_the_end_gets_the_record_even_after_a_rematch(room):
    room.open("red", [None, "guest"])
    guest = room.join(home="bo")
    room.table(guest)
    room.leave(guest)
    room.until(lambda: room.session.paused)
    room.session.send("GiveUp", 0)
    save = room.host.save
    room.host.begin_rematch(rematch(room.session.match))
    room.session = None
    again = room.join(home="bo")
    room.until(lambda: again.replica.seat == 0)
    assert [path.read_bytes() for path in (again.home / "saves").iterdir()] == [save.read_bytes()]


@pytest.mark.parametrize("ends", [True, False])
def test_a_hosting_file_lasts_as_long_as_there_is_a_game_to_resume(room, ends):
    room.open("red", [None, "guest"])
    guest = room.join()
    room.table(guest)
    room.leave(guest)
    if ends:
        room.session.send("GiveUp", 0)
    room.session.session.close()
    room.stop_host()
    kept = resume_files.hosting_path(room.folder / "host", room.host.save)
    assert kept.exists() != ends
    room.host.save.unlink()
    room.open("red", [None, "guest"])
    assert not kept.exists()


def test_a_game_that_is_still_hosted_is_neither_resumed_nor_forgotten(room):
    room.open("red", [None, "guest"])
    room.table(room.join())
    match, save, home = room.session.match, room.host.save, room.folder / "host"
    resume_files.forget_orphans(home)
    room.session.play(match.legal_actions(0)[0])
    for _ in ("as first hosted", "as resumed"):
        with pytest.raises(FileError, match="is still being hosted"):
            Host.resume(match, save, home, pytest.fail, room.wakeup.wake)
        room.stop_host()
        room.resume_host(match, save)


def test_a_save_that_moves_to_another_file_can_still_be_resumed(room):
    room.open("red", [None, "guest"])
    room.table(room.join())
    first = room.host.save
    first.write_text("another window’s")
    room.session.play(room.session.match.legal_actions(0)[0])
    (kept,) = (room.folder / "host" / "hosting").glob("*.json")
    assert saved(first.with_stem(kept.stem)).history
