"""The notation of orders, and records that use it."""

import json

import pytest

from boardgames.core.errors import FileError, IllegalStepError, MalformedStepError
from boardgames.core.match import Match
from boardgames.games.village.game import GAME
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE, RED
from boardgames.storage import record
from tests.games.refusals import refused
from tests.games.village.helpers import games, piece, start, submit

TIMEOUT = {"timeout": True}
# Blue has no active piece in turn 4: the Patrol talks, the Convoy loads and the UAV is dry.
IDLE_BLUE = {"uav_fuel": 2, "load_turns": 1, "engage_turns": 1}
BLUE_ORDERS = ["patrol:river uav:river", "patrol:west", "patrol:engage convoy:load"]


@pytest.mark.parametrize(
    "text",
    [
        "patrol:valley convoy:load uav:wait",
        "convoy:load patrol:valley",
        "  Patrol : VALLEY,\tconvoy:load ",
    ],
)
def test_every_spelling_gives_the_listed_action(text):
    action = start().read_action(BLUE, text)
    assert str(action) == "patrol:valley convoy:load uav:wait"
    assert action in start().legal_actions(BLUE)


def test_a_dash_makes_every_active_piece_wait():
    state = start(smuggler={"status": "captured", "until": 11})
    assert str(state.read_action(RED, "-")) == "financier:wait digger:wait"


@pytest.mark.parametrize(
    "text",
    ["", " ", "wait", "patrol", "patrol:", ":base", "tank:base", "uav:moon", "- uav:wait", "- -"],
)
def test_malformed_orders_are_refused(text):
    with pytest.raises(MalformedStepError):
        submit(start(), BLUE, text)


@pytest.mark.parametrize(
    ("seat", "text", "why"),
    [
        (BLUE, "patrol:wait patrol:wait", "two orders"),
        (BLUE, "patrol:west digger:wait", "other side"),
        (RED, "uav:wait", "other side"),
        (BLUE, "patrol:west uav:wait", "is dry"),
        (BLUE, "patrol:west convoy:west", "can move to"),
        (BLUE, "convoy:base", "can move to"),
        (BLUE, "patrol:border", "may not enter"),
        (RED, "digger:base", "may not enter"),
        (RED, "smuggler:market", "may not enter"),
    ],
)
def test_a_set_with_one_bad_order_is_refused(seat, text, why):
    state = start(patrol="ridge", uav={"status": "dry", "until": 12}, digger="river")
    with refused(GAME, why):
        submit(state, seat, text)


@pytest.mark.parametrize(
    "items", [(("digger", "river"), ("digger", "valley")), (("mule", "wait"),)]
)
def test_orders_given_as_objects_are_checked_too(items):
    with pytest.raises(IllegalStepError):
        start().after_action(RED, Orders(items))


def test_orders_given_as_objects_resolve_in_piece_order():
    half, _ = submit(start(), RED, "-")
    backwards = Orders((("uav", "river"), ("patrol", "valley")))
    assert half.after_action(BLUE, backwards) == submit(half, BLUE, str(backwards))


def test_a_submission_is_final():
    match = Match(GAME)
    match.roll("maker west")
    match.play(BLUE, "uav:river")
    with pytest.raises(IllegalStepError):
        match.play(BLUE, "uav:valley")


@pytest.fixture
def load(tmp_path):
    def from_steps(steps, **options):
        lines = [{"format": 1, "game": "village", "options": options}, {"chance": "maker west"}]
        lines += [s if s is TIMEOUT else {"seat": s[0], "action": s[1]} for s in steps]
        path = tmp_path / "game.jsonl"
        path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
        return record.load(path, lambda game_id: GAME, pytest.fail)

    return from_steps


def steps_of(blue_orders, seats=(BLUE, RED)):
    """Red waits throughout. Blue has no line where its orders are None."""
    steps = [(s, orders if s == BLUE else "-") for orders in blue_orders for s in seats]
    return [step for step in steps if step[1]]


@pytest.mark.parametrize("seats", [(BLUE, RED), (RED, BLUE)])
def test_the_line_of_a_side_with_no_active_piece_may_be_left_out(load, seats):
    full = load(steps_of([*BLUE_ORDERS, "-", "patrol:river"], seats), **IDLE_BLUE)
    short = load(steps_of([*BLUE_ORDERS, None, "patrol:river"], seats), **IDLE_BLUE)
    assert (full.length, piece(full.state, "patrol").place) == (5, "river")
    assert (short.state, len(short.history)) == (full.state, len(full.history))


def test_that_line_may_be_left_out_in_the_last_turn_of_the_game(load):
    options = IDLE_BLUE | {"turn_limit": 10}
    match = load(steps_of([*["-"] * 6, *BLUE_ORDERS, None]), **options)
    assert (match.outcome.reason, match.length) == ("turn_limit", 10)


def test_an_unfinished_record_gains_no_step_at_its_end(load):
    match = load(steps_of([*BLUE_ORDERS, None]), **IDLE_BLUE)
    assert (match.length, match.to_move) == (3, (BLUE,))


def test_the_line_of_a_side_with_an_active_piece_is_needed(load):
    with pytest.raises(FileError, match="line 4: seat 1 cannot move"):
        load(steps_of([None, None]))


def test_played_games_replay_with_and_without_their_empty_sets(tmp_path):
    path, dropped = tmp_path / "game.jsonl", 0
    for match in games(0) + games(2):
        lines = record.encode(match).splitlines(keepends=True)
        short = [line for line in lines if b'"action": "-"' not in line]
        dropped += len(lines) - len(short)
        for kept in (lines, short):
            path.write_bytes(b"".join(kept))
            again = record.load(path, lambda game_id: GAME, pytest.fail)
            assert (again.state, again.outcome) == (match.state, match.outcome)
    assert dropped


def test_a_timeout_line_makes_those_who_have_not_submitted_wait(load):
    timed = load([(RED, "smuggler:ridge"), TIMEOUT, TIMEOUT])
    assert timed.state == load([(RED, "smuggler:ridge"), (BLUE, "-"), *steps_of(["-"])]).state
    assert record.encode(timed).endswith(b'{"timeout": true}\n' * 2)


def test_running_out_of_time_forfeits_nothing(load):
    assert load([TIMEOUT] * 10, turn_limit=10).outcome.reason == "turn_limit"


def test_a_timeout_line_needs_a_clock(load):
    with pytest.raises(FileError, match="line 3: no clock"):
        load([TIMEOUT], turn_seconds=0)
