"""Games between a host and its guests: secrets, clocks, undo, and coming back."""

import json
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest

from benchmarks.relay import LOOPBACK, Relay
from boardgames.core.match import Match
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.library import Library
from boardgames.games.registry import GAMES, find_game
from boardgames.net import codes, messages, resume_files, wire
from boardgames.session.authority import Tick
from boardgames.storage import record
from tests.net.room import Stranger

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
SEED = 7351902846135792
SHORT = {"infinite": {"scenario": "escort"}, "village": {"turn_limit": 12}}


@pytest.fixture(autouse=True)
def compiled_once(tmp_path_factory, monkeypatch):
    """Where no bytecode is kept, compiling would cost each process more than its game."""
    if sys.dont_write_bytecode:
        monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_between_processes(game, tmp_path):
    def start(*arguments):
        command = [sys.executable, ROOT / "main.py", *arguments, "--headless", "--json"]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

    guests = 5 if game == "infinite" else 1
    seats = ["--seats", "normal" + ",guest" * guests]
    short = ["--set", "scenario=last_stand"] * (game == "infinite")
    host = start("host", game, *seats, *short, "--bind", LOOPBACK)
    code = host.stderr.readline().removeprefix("code: ").strip()
    sides = [*(start("join", code, "--bot", "easy") for _ in range(guests)), host]
    outputs = [side.communicate(timeout=120) for side in sides]
    assert [side.returncode for side in sides] == [0] * len(sides), outputs
    assert len({out for out, _ in outputs}) == 1
    assert json.loads(outputs[0][0])["over"]
    saves = [path.read_bytes() for path in (tmp_path / "home" / "saves").iterdir()]
    assert saves == saves[:1] * len(sides)


@pytest.mark.skipif(sys.platform == "win32", reason="a signal cannot be sent to one process")
def test_ctrl_c_ends_a_host_quietly_and_its_guest_is_told(room):
    host = subprocess.Popen(
        [sys.executable, ROOT / "main.py", "host", "red", "--headless", "--bind", LOOPBACK],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell may ignore it
    )
    stranger = room.keep(Stranger(codes.read(host.stderr.readline())))
    stranger.greet()
    assert b"Welcome" in stranger._lines.readline()
    host.send_signal(signal.SIGINT)
    assert "Traceback" not in host.communicate(timeout=60)[1]
    assert (host.returncode, "called the game off" in stranger.last_words()) == (130, True)


@pytest.mark.parametrize("game", GAMES)
def test_every_line_sent_is_what_that_seat_may_see(room, game):
    room.open(game, ["normal", "guest"], SEED, **SHORT.get(game, {}))
    relay = room.keep(Relay(room.host.invitation.port))
    room.join(bot="normal", port=relay.port)
    assert len(set(room.records())) == 1
    match, lines = room.session.match, bytes(relay.heard).splitlines()
    told = [wire.decode(line, messages.FromHost) for line in lines]
    end = next(n for n, message in enumerate(told) if isinstance(message, messages.Over))
    assert str(SEED).encode() not in b"".join(lines[:end])
    assert [wire.encode(message).strip() for message in told] == lines  # no field rides along
    updates = [message for message in told if isinstance(message, messages.Update)]
    assert len(updates) > 5
    for update in updates:
        then = match.until(update.since + len(update.counts))
        seen = msgspec.structs.replace(then.view(1), events=then.events(1, update.since))
        assert bytes(update.view) == msgspec.json.encode(seen)
        assert bytes(update.actions) == msgspec.json.encode(list(then.legal_actions(1)))
        assert not getattr(update.waiting, "cards", ())


def dealt(names):
    """Seat 0 draws these, and the game stops in the middle of its secret draws."""
    match, steps = Match(GAMES["infinite"], seed=1), []
    while match.waiting.purpose != "card" or match.waiting.owner != 0:
        match.roll()
        luck = match.history[-1].step
        steps.append(luck.chance.write(luck.result))
    return [*steps, *(f"draw {name}" for name in names)]


@pytest.mark.parametrize(
    ("game", "seats", "worlds"),
    [
        (
            "village",
            ["guest", None],
            (["maker west", (1, "digger:wait")], ["maker east", (1, "smuggler:ridge")]),
        ),
        ("infinite", [None, "guest"], (dealt(["Queen", "Dragon"]), dealt(["Pikeman", "Knight"]))),
    ],
)
def test_two_games_that_differ_only_in_secrets_send_the_same_bytes(room, game, seats, worlds):
    heard = []
    for seed, steps in enumerate(worlds):
        room.open(game, seats, seed, steps)
        relay = room.keep(Relay(room.host.invitation.port))
        room.session = None
        guest = room.join("Bo", port=relay.port)
        room.until(lambda relay=relay: b'"Update"' in relay.heard and relay.heard.endswith(b"\n"))
        lines = [line for line in relay.heard.splitlines() if b'"Ping"' not in line]
        first = next(n for n, line in enumerate(lines) if b'"Update"' in line)
        heard.append([re.sub(rb'"key":"\w+"', b"", lines[n]) for n in (0, first)])
        room.leave(guest)
        room.host.close()
    assert heard[0] == heard[1]


def test_custom_cards_and_their_pictures_reach_a_guest(room):
    pack = packs.load(SAMPLES / "pack-1.pack")
    content = Library(decks=pack.decks, pictures=pack.pictures)
    room.open("infinite", [None, "guest"], decks="militia", content=content)
    assert room.join().replica.opening.options == room.host.match.options
    assert room.host.match.options.content.pictures


@pytest.mark.parametrize("game", GAMES)
def test_connections_cut_at_random_change_nothing(room, game):
    rng, scale = Random(0), 400_000 if game == "infinite" else 12_000
    room.open(game, ["guest", "guest"], 0, **SHORT.get(game, {}))
    relays = [
        room.keep(Relay(room.host.invitation.port, lambda: rng.expovariate(1 / scale)))
        for _ in range(2)
    ]
    for relay in relays:
        room.join(bot="normal", port=relay.port)
    assert len(set(room.records())) == 1
    assert sum(relay.cuts for relay in relays) > 0


def test_at_time_out_the_host_submits_what_a_guest_had_selected(room):
    room.open("village", ["guest", "guest"], turn_seconds=30)
    blue, red = map(room.table, (room.join(), room.join()))
    room.until(lambda: blue.chooser == 0 and red.chooser == 1)
    chosen = blue.draft = blue.actions[-1]
    red.play(red.actions[1])
    room.until(lambda: room.session.authority.local.drafts.get(0) == str(chosen))
    room.tick(20)
    room.until(
        lambda: blue.seconds_left == red.seconds_left == 10 and room.session.match.to_move == (0,)
    )
    room.tick(11)
    assert room.session.match.length == 1
    assert room.session.match.history[-1].step.action == chosen


def test_orders_that_miss_the_clock_are_not_taken_for_the_next_turn(room):
    room.open("village", ["guest", "guest"], turn_seconds=30)
    blue, _ = map(room.table, (room.join(), room.join()))
    room.until(lambda: blue.chooser == 0)
    late = messages.Play(blue.authority.guest.replica.told.moment, str(blue.actions[0]))
    room.session.authority.local.drafts.clear()
    room.session.update(Tick(31))
    room.until(lambda: blue.length == 1 and blue.chooser == 0)
    blue.authority.guest.dialer.send(late)
    room.until(lambda: blue.refusals or 0 not in room.session.match.to_move)
    assert blue.refusals == ["too_late"]


def test_thinking_time_runs_on_through_the_other_sides_orders(room):
    room.open("village", ["guest", None], steps=["maker west"])
    blue = room.table(room.join())
    room.tick(5)
    room.session.play(room.session.match.legal_actions(1)[0])
    room.tick(2)
    blue.play(blue.actions[0])
    room.until(lambda: room.session.match.length == 1)
    assert [played.seconds for played in room.session.match.history[-2:]] == [5, 7]


def test_a_clock_that_the_host_turns_off_leaves_the_guests_screen(room):
    room.open("village", [None, "guest"], turn_seconds=30)
    table = room.table(room.join())
    room.until(lambda: table.seconds_left == 30)
    room.timed = False
    room.until(lambda: table.seconds_left is None)


def test_two_people_at_the_host_and_a_guest_each_see_only_their_own(room):
    room.open("infinite", [None, None, "guest"], players=3)
    table = room.table(room.join(bot="normal"))
    session, covers = room.session, set()
    while len(covers) < 2 or not session.match.decisions_by(2):
        room.until(lambda: session.awaits_person)
        if session.covered:
            covers.add(session.chooser)
            session.session.take_over(session.chooser)
        assert (session.seat in (None, session.chooser), table.seat) == (True, 2)
        if session.chooser is None:
            session.send("Roll")
        else:
            session.play(session.match.legal_actions(session.chooser)[-1])
    session.send("GiveUp", 0)
    assert len(set(room.records())) == 1


def test_orders_on_their_way_are_not_asked_for_again(room):
    room.open("village", ["guest", None], steps=["maker west"])
    blue = room.table(room.join())
    room.until(lambda: blue.chooser == 0)
    blue.authority.guest.dialer.send = lambda message: None
    blue.play(blue.actions[0])
    room.session.play(room.session.match.legal_actions(1)[0])
    room.until(lambda: blue.steps == len(room.session.match.history))
    assert blue.chooser is None


def test_calls_that_come_to_nothing_do_not_cost_a_guest_its_seat(room):
    room.open("red", [None, "guest"])
    guest = room.join(home="bo")
    room.table(guest)
    room.leave(guest)
    with socket.socket() as unheard:  # bound, so that nothing else can be listening there
        unheard.bind((LOOPBACK, 0))
        for _ in range(messages.MOST_TICKETS + 1):
            room.leave(room.join(home="bo", port=unheard.getsockname()[1]))
    assert not room.join(home="bo").failure


def test_a_question_of_undo_is_put_again_after_a_break(room):
    room.open("red", [None, "guest"])
    table = room.table(room.join())
    room.session.play(room.session.match.legal_actions(0)[0])
    room.session.send("Undo", None)
    room.until(lambda: table.undo_request)
    table.authority.guest._take(None)
    link = room.host.places[1].link
    room.host.places[1].link = None  # replaced within one frame, so never seen to be missing
    room.host._admit(link, table.authority.guest.dialer._hello)
    room.until(lambda: table.undo_request)


def test_a_seat_is_kept_and_the_clock_stops_until_its_guest_restarts(room):
    room.open("village", [None, "guest"], turn_seconds=30)
    first = room.join("Bo", home="bo")
    room.until(lambda: room.table(first).chooser == 1)
    room.leave(first)
    room.until(lambda: room.session.paused)
    room.tick(100)
    assert room.session.seconds_left == 30
    assert "taken" in room.join("Bo", home="thief").failure
    again = room.table(room.join("Another name", home="bo"))
    assert (again.chooser, again.names[1], room.session.paused) == (1, "Bo", False)


def test_a_bot_stands_in_until_the_guest_is_back(room):
    room.open("corridor", ["guest", None], survivor=1)
    guest = room.join(home="bo")
    room.table(guest)
    room.leave(guest)
    room.until(lambda: room.session.paused)
    session = room.session
    room.host.put_in_stand_ins()
    while not session.match.decisions_by(1) or session.thrower is None:
        room.until(lambda: session.awaits_person)
        session.send("Roll") if session.chooser is None else session.play(
            session.match.legal_actions(1)[-1]
        )
        room.until(lambda: session.awaits_person)
    assert session.match.length >= 2
    room.table(room.join(home="bo"))
    assert session.away == (0,)


def test_a_host_that_restarts_goes_on_under_the_same_code(room):
    room.open("red", ["normal", "guest"])
    guest, invitation = room.join(bot="normal"), room.host.invitation
    room.until(lambda: room.session and len(room.session.match.history) > 8)
    save = room.host.save
    room.stop_host()
    room.until(lambda: not guest.connected)
    room.resume_host(record.load(save, find_game, pytest.fail), save)
    assert room.host.invitation.secret == invitation.secret
    if room.host.invitation != invitation:
        pytest.skip("a test beside this one took the port meanwhile")
    assert len(set(room.records())) == 1
    room.until(lambda: room.host.all_have_record)
    assert not list((room.folder / "host" / "hosting").iterdir())


@pytest.mark.parametrize("answers", [(True, True), (True, False), (False, True)])
def test_undo_needs_everyones_consent(room, answers):
    room.open("corridor", ["guest", "guest", None], players=3, survivor=0)
    asker, other = map(room.table, (room.join(), room.join()))
    room.until(lambda: asker.thrower == 0)
    asker.send("Roll")
    room.until(lambda: asker.chooser == 0)
    before = len(room.session.match.history)
    asker.play(asker.actions[0])
    room.until(lambda: asker.can_undo and other.thrower == 1)
    asker.send("Undo", None)
    room.until(lambda: other.undo_request and room.session.undo_request)
    room.session.send("Vote", answers[0])
    other.send("Vote", answers[1])
    if all(answers):
        room.until(lambda: asker.chooser == 0 and other.steps == before)
    else:
        room.until(lambda: any("said no" in text for text in room.warnings))
    assert (len(room.session.match.history) == before) == all(answers)


def test_what_host_and_guest_kept_in_format_1_opens_whole():
    for name, shape in (
        ("hosting-1.json", resume_files.Hosting),
        ("visit-1.json", resume_files.Visit),
    ):
        kept = resume_files.read(SAMPLES / name, shape)
        assert json.loads(msgspec.json.encode(kept)) == json.loads((SAMPLES / name).read_text())
