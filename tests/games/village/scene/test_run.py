"""Run and the reveal, through the real scenes."""

from boardgames import load_match
from boardgames.core.game import EVERYTHING
from boardgames.games.village.scene.reveal import Reveal
from boardgames.session.commands import Undo
from tests.games.village.helpers import games


def against_a_bot(user, **options):
    user.sit_down("village", [None, "easy"], steps=["maker east"], **options)
    user.wait_for_turn()
    user.press("1")
    user.click("place:west")


def wait_for_stop(user):
    user.wait_until(lambda: user.scene.playback.board.standing_action() is None)
    user.wait_for_turn()
    return user.scene.panels().header.prompt().text


def test_a_run_saves_each_turns_orders_and_stops_with_a_full_clock(user):
    against_a_bot(user, turn_seconds=10)
    user.press("g")
    assert wait_for_stop(user) == "Stopped: Patrol ends its talks at West village."
    assert user.scene.state.status.seconds_left == 10
    (path,) = user.app.saves_folder.iterdir()
    blues = [played.step for played in load_match(path).history[1:] if played.step.seat == 0]
    orders = [step.action.by_piece.get("patrol") for step in blues]
    assert orders == ["valley", "west", "engage", None, None]


def test_any_key_or_click_stops_a_run_and_does_nothing_else(user):
    against_a_bot(user, turn_seconds=0)
    for turns, stop in enumerate((lambda: user.press("u"), lambda: user.click("menu")), start=1):
        user.click("run")
        stop()
        assert (wait_for_stop(user), user.match.length) == ("Stopped: You stopped it.", turns)


def test_undo_brings_back_the_orders_of_that_turn_and_does_not_run_on(user):
    against_a_bot(user, turn_seconds=0)
    user.press("g")
    wait_for_stop(user)
    assert user.scene.control("orders:patrol").text == "Wait"
    user.press("u", "u", "u", "u")
    user.tick(5)
    assert user.match.length == 1
    assert user.scene.control("orders:patrol").text == "Engage at West village"


def test_undoing_the_end_of_a_run_that_ended_the_game_does_not_run_on(user):
    steps = ["maker east", *[(seat, "-") for _ in range(9) for seat in (0, 1)]]
    user.sit_down("village", [None, "easy"], steps=steps, turn_limit=10, turn_seconds=0)
    table = user.scene
    user.press("1")
    user.click("place:west")
    user.press("g")
    user.wait_until(lambda: table.state.seen.outcome)
    table.follower.send(Undo(0))
    assert (table.state.seen.outcome, table.playback.board.standing_action()) == (None, None)


def test_a_run_needs_something_to_do(user):
    against_a_bot(user)
    user.select("orders:patrol", "Wait")
    user.press("g")
    assert user.scene.playback.message[0].startswith("First give a piece something to do")


def test_there_is_no_run_against_a_person(user):
    user.sit_down("village", steps=["maker east"])
    user.uncover()
    user.press("1")
    user.click("place:west")
    user.press("g")
    assert (user.scene.control("run"), len(user.match.history)) == (None, 1)


def test_the_reveal_plays_pauses_and_goes_to_any_turn(launch):
    user, match = launch(), games(4)[0]
    user.app.push(reveal := Reveal(user.app, match))
    user.wait_until(lambda: reveal.turn == 2)
    user.press("space")
    user.tick(5)
    assert (reveal.turn, reveal.playing) == (2, False)
    user.press("right", "right", "left")
    assert reveal.turn == 3
    user.click("scrub", across=0.999)
    assert reveal.turn == match.length
    assert reveal.shown.view.pieces == match.view(EVERYTHING).pieces
    user.click("play")
    assert (reveal.turn, reveal.playing) == (0, True)
    user.press(".")
    assert reveal.control(f"turn:{reveal.turn}")


def test_the_reveal_opens_a_game_that_was_given_up_at_once(user):
    match = games(4)[0].until(0)
    match.forfeit(0)
    user.app.push(Reveal(user.app, match))
    user.press("end", "right", "space")
    user.tick(1)
    assert "Turn 0 of 0" in user.texts
