"""Clients and hosts that misbehave."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from benchmarks.relay import LOOPBACK
from boardgames.cli import main
from boardgames.core.match import Match
from boardgames.games.registry import GAMES
from boardgames.net import host_authority, messages, updates, wire
from boardgames.net import listener as door
from boardgames.net.codes import Invitation
from boardgames.version import __version__
from tests.net.room import Stranger


@pytest.fixture
def game_on(room, monkeypatch):
    monkeypatch.setattr(door, "WRONG_CODE_SECONDS", 0.05)
    room.open("red", [None, "guest"])
    room.table(room.join("Bo"))
    return room


def still_plays(room):
    room.session.play(room.session.match.legal_actions(0)[0])
    (table,) = room.tables.values()
    room.until(lambda: table.steps)
    return table.authority.guest.connected


@pytest.mark.parametrize(
    "data",
    [
        b"\n",
        b"GET / HTTP/1.1\r\n\r\n",
        b"\xff\xfe\n",
        b"[" * 9000 + b"\n",
        b"x" * 10**6,
        b'{"version": 1}\n',
    ],
    ids=lambda data: repr(data[:9]),
)
def test_nonsense_is_dropped(game_on, data):
    stranger = game_on.keep(Stranger(game_on.host.invitation))
    stranger.send(data)
    assert "Welcome" not in stranger.last_words()
    assert still_plays(game_on)


def test_another_version_is_told_both(game_on):
    stranger = game_on.keep(Stranger(game_on.host.invitation))
    stranger.send({"version": "9.9", "something new": []})
    assert f"the host has Boardgames {__version__}, and you have 9.9" in stranger.last_words()


def test_wrong_codes_are_heard_one_at_a_time(game_on, monkeypatch):
    checked, compare = [], door.hmac.compare_digest
    monkeypatch.setattr(
        door.hmac,
        "compare_digest",
        lambda *both: checked.append(door.time.monotonic()) or compare(*both),
    )
    strangers = [game_on.keep(Stranger(game_on.host.invitation)) for _ in range(6)]
    for stranger in strangers:
        stranger.greet(secret="WRONGÖ")
    assert all("the code is wrong" in stranger.last_words() for stranger in strangers)
    assert checked[-1] - checked[0] >= 5 * door.WRONG_CODE_SECONDS
    assert still_plays(game_on)


def test_silent_strangers_cannot_keep_a_guest_out(room):
    room.open("red", [None, "guest"])
    silent = [
        room.keep(Stranger(room.host.invitation)) for _ in range(3 * door.MOST_FROM_ONE_ADDRESS)
    ]
    assert room.join().replica
    assert silent[0].last_words() == ""


def seated_stranger(room):
    room.open("red", [None, "guest"])
    stranger = room.keep(Stranger(room.host.invitation))
    stranger.greet()
    stranger.send({"type": "Ready", "ready": True})
    room.until(lambda: room.session)
    return stranger


def test_a_guest_that_falls_silent_counts_as_missing(room, monkeypatch):
    monkeypatch.setattr(wire, "SILENCE", 0.5)
    seated_stranger(room)
    room.until(lambda: room.session.paused)
    assert room.host.sitters[1].state == "missing"


def test_steps_out_of_turn_are_refused_and_a_flood_is_dropped(room):
    stranger = seated_stranger(room)
    for moment in ("0 step 0", "0 choice 0 0"):
        stranger.send({"type": "Play", "moment": moment, "action": "pair 27 33"})
        stranger.send({"type": "Roll", "moment": moment})
    stranger.send({"type": "Vote", "request": 1, "agrees": True})
    stranger.send(b'{"type": "AskUndo"}\n' * 5000)
    room.until(lambda: room.session.paused)
    assert not room.session.match.history
    assert room.session.chooser == 0


def test_a_guest_that_calls_itself_a_bot_needs_consent_to_undo_and_cannot_nag(room):
    room.open("red", ["guest", None])
    table = room.table(room.join(bot="normal"))
    room.until(lambda: room.session.chooser == 1)
    table.send("Undo", None)
    room.until(lambda: room.session.undo_request or room.session.undos)
    assert room.session.undo_request
    room.session.send("Vote", False)
    table.send("Undo", None)
    room.until(
        lambda: room.session.undo_request or "That undo has been turned down." in room.warnings
    )
    assert not room.session.undo_request


def test_a_stream_of_ratings_is_not_a_stream_of_saves(room, monkeypatch):
    monkeypatch.setattr(host_authority, "_AMENDED_EVERY", 10**9)
    stranger = seated_stranger(room)
    room.session.send("GiveUp", 0)
    before = room.host.save.read_bytes()
    for number in range(50):
        stranger.send({"type": "Rating", "rating": 3, "comment": str(number)})
    room.until(lambda: any(each.comment == "49" for each in room.session.match.details.feedback))
    assert room.host.save.read_bytes() == before
    room.session.session.close()
    assert b'"49"' in room.host.save.read_bytes()


def test_a_lobby_can_be_closed_twice(room):
    """As it is by its screen, and then by the command that opened it."""
    room.open("red", [None, "guest"])
    room.host.ready = False
    guest = room.join()
    room.host.close()
    room.host.close()
    room.until(lambda: guest.failure)
    assert guest.failure == "the host has called the game off"


def test_a_fault_in_the_connections_thread_is_told(room, monkeypatch):
    room.open("red", [None, "guest"])
    monkeypatch.setattr("boardgames.net.dialer.Dialer._call", None)
    assert "TypeError" in room.join().failure


@pytest.mark.parametrize("answer", ["'pair 0 70'", "'x' * 5000", "1 / 0"])
def test_a_guests_bot_file_forfeits_for_a_fault_and_the_record_says_why(room, answer, capsys):
    bot = room.folder / "bad.py"
    bot.write_text(f"def choose(view, actions, rng):\n    return {answer}\n")
    room.open("red", ["guest", None])
    with ThreadPoolExecutor() as pool:
        run = pool.submit(
            main, ["join", room.host.invitation.code, "--headless", "--bot", str(bot)]
        )
        room.until(run.done)
    assert run.result() == 0
    assert room.session.match.outcome.winners == (1,)
    assert room.session.match.details.notes[0].text.startswith("bad.py")
    assert "forfeited by bad.py" in capsys.readouterr().err


def test_the_port_closes_with_the_game_and_a_guest_is_told_what_to_check(room, capsys):
    with socket.socket() as unheard:  # bound, so that nothing else can be listening there
        unheard.bind((LOOPBACK, 0))
        code = Invitation(LOOPBACK, unheard.getsockname()[1], "7K2M01").code
        assert main(["join", code, "--headless"]) == 2
    said = capsys.readouterr().err
    assert "same network" in said
    assert "firewall" in said
    room.open("red", [None, "guest"])
    listening = room.host._listener._server.sockets[0]
    room.host.close()
    assert listening.fileno() == -1


def bad_hosts():
    match = Match(GAMES["red"])
    welcome = wire.encode(messages.Welcome("a" * 32, "red", {}, 0))
    update = json.loads(wire.encode(updates.update(match, 0, 0, "m", by_person=False)))

    def changed(**changes):
        return welcome + json.dumps(update | changes).encode() + b"\n"

    yield b"hello\n"
    yield wire.encode(messages.TimeLeft(3))
    yield wire.encode(messages.Welcome("a" * 32, "chess", {}, 0))
    yield wire.encode(messages.Welcome("a" * 32, "red", {"size": 4}, 0))
    yield wire.encode(messages.Welcome("a" * 32, "red", {}, 7))
    yield welcome + wire.encode(messages.Over('{"format": 1, "game": "red"}'))
    yield from (changed(since=9), changed(counts=[4]), changed(view={}), changed(actions=[3]))
    yield changed(waiting={"type": "Decision", "seats": [5]})
    odd = json.dumps(update).replace('"size": 5', '"size": -3')  # well-formed, but no board
    yield welcome + odd.encode() + b"\n"
    battle = Match(GAMES["infinite"])
    while not battle.to_move:
        battle.roll()
    (seat,) = battle.to_move
    odd = wire.encode(updates.update(battle, seat, 0, "m", by_person=False))
    welcome = wire.encode(messages.Welcome("a" * 32, "infinite", {}, seat))
    yield welcome + odd.replace(
        b'"seats":[%d' % seat, b'"seats":[77', 1
    )  # the field's, not the step's


@pytest.fixture
def bad_host(request):
    """The code of a host that says its piece, and then listens until the guest has gone."""

    def serve():
        connection, _ = listener.accept()
        with connection, suppress(OSError):
            connection.sendall(request.param)
            while connection.recv(4096):
                pass

    with socket.create_server((LOOPBACK, 0)) as listener:
        server = threading.Thread(target=serve, daemon=True)
        server.start()
        yield Invitation(LOOPBACK, listener.getsockname()[1], "7K2M01").code
        server.join(5)


@pytest.mark.parametrize("bad_host", list(bad_hosts()), indirect=True, ids=range(13))
def test_a_bad_host_gets_a_message_and_no_crash(bad_host, capsys):
    assert main(["join", bad_host, "--headless", "--wait", "0"]) == 2
    assert "makes no sense" in capsys.readouterr().err


@pytest.mark.parametrize("bad_host", list(bad_hosts())[-3:], indirect=True, ids=range(3))
def test_a_bad_host_does_not_bring_the_window_down(bad_host, user):
    user.click("join")
    user.type(bad_host)
    user.press("return", "return")

    def has_left():
        user.app.wakeup.wait(0.02)
        with user.app.guarded():
            user.tick(1)
        return "makes no sense" in " ".join(user.texts)

    assert any(has_left() for _ in range(1000))
    user.click("OK")
    assert user.app.running
