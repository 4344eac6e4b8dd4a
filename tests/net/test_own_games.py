"""A guest plays a user's game without its file."""

import pytest

from boardgames.core.game import EVERYTHING
from boardgames.games import registry
from boardgames.sdk import loading
from tests.sdk.files import FILES


@pytest.mark.parametrize("name", ["tricks", "honey", "duel"])
def test_a_guest_plays_and_goes_through_the_game_with_no_rules(room, name, monkeypatch):
    game = registry.open_game(FILES[name])
    room.open(game.ref, ["random", "guest"], **({"players": 2} if name != "duel" else {}))
    monkeypatch.setattr(loading, "_programs", {})
    monkeypatch.setattr(loading, "run_version", pytest.fail)
    guest = room.join(bot="normal")
    guest.set_ready(True)
    room.until(lambda: guest.finished or guest.failure)
    ours, theirs = room.host.match, guest.finished
    assert theirs.game.is_remote
    assert (theirs.outcome, theirs.length) == (ours.outcome, ours.length)
    for steps in (9, len(ours.history)):
        seen, true = (each.until(steps).view(EVERYTHING) for each in (theirs, ours))
        assert (seen.packed, seen.events) == (true.packed, true.events)


def test_the_film_follows_a_referees_edits(room):
    edits = "set score[1] to 8", "look", "set goal=12"
    room.open(registry.open_game(FILES["pig"]).ref, ["random", "guest"])
    for edit in edits:
        room.host.match.edit(edit)
    guest = room.join(bot="random")
    guest.set_ready(True)
    room.until(lambda: guest.finished or guest.failure)
    assert guest.finished.view(None).packed == room.host.match.view(None).packed


def test_a_host_cannot_name_a_version_for_the_guest_to_run(room, monkeypatch):
    game = registry.open_game(FILES["pig"])
    room.open(game.ref, ["random", "guest"])
    room.host.match.game = type(game)(**{**vars(game), "id": game.ref, "for_guests": None})
    assert "makes no sense" in room.join().failure
