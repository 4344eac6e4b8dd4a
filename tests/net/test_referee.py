"""The host as referee."""

import msgspec
import pytest

from boardgames.core.edits import HIDDEN, Edited, Looked
from boardgames.core.errors import IllegalStepError
from boardgames.session.recess import Recess


def seated(room, game, seats, **options):
    room.open(game, seats, **options)
    return room.table(room.join())


def told(table, kind):
    return [event for event in table.view.events if isinstance(event, kind)]


def test_a_guest_is_told_of_edits_but_no_secret(room):
    table = seated(room, "village", ["guest", None], steps=["maker west"])
    recess = Recess(room.session.session)
    recess.edit("put a hidden IED in river")
    recess.edit("set turn_limit=19")
    recess.close()
    room.until(lambda: table.view.common.options.turn_limit == 19)
    assert told(table, Looked)
    assert [event.captions[-1] for event in told(table, Edited)] == [HIDDEN]
    assert b"iver" not in msgspec.json.encode((table.view.own, table.view.events))


def test_all_sides_end_an_edited_game_with_one_record(room):
    room.open("corridor", [None, "guest"], survivor=0)
    guest = room.join(bot="normal")
    room.table(guest)
    recess = Recess(room.session.session)
    recess.edit("set track_length=40")
    recess.close()
    room.session.send("GiveUp", 0)
    ours, theirs = room.records()
    assert ours == theirs
    assert b'{"edit": "set track_length=40"' in theirs


def test_a_guest_cannot_be_referee(room):
    table = seated(room, "red", ["guest", None])
    with pytest.raises(IllegalStepError):
        Recess(table.session)
    assert not room.session.match.history
