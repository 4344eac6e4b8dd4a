"""A session with no window: commands in, snapshots out."""

from collections import deque

import pytest

from boardgames.bots.runner import InlineRunner
from boardgames.core.match import Match, Seat
from boardgames.core.refusals import RefusedError
from boardgames.games.registry import find_game
from boardgames.session import commands, notices
from boardgames.session.authority import Tick
from boardgames.session.scripted import scripted_session
from boardgames.session.session import local_session


@pytest.fixture
def sit(tmp_path):
    def sit(game, *bots, **options):
        match = Match(find_game(game), options, [Seat(bot=bot) for bot in bots], seed=3)
        return local_session(match, tmp_path, None, InlineRunner(find_game), sit.told.append)

    sit.told = []
    return sit


def run(session, until):
    for _ in range(200):
        if until(session.state):
            return session.state
        session.update(Tick(0.1))
    raise AssertionError("the session stood still")


def test_a_snapshot_stays_the_same_object_until_something_changes(sit):
    session = sit("red", None, "normal")
    before = session.state
    session.update(Tick(5))
    assert session.state == before
    session.play(before.actions[0])
    assert (before.seen.steps, session.state.seen.steps, session.state.thrower) == (0, 1, 0)


def test_a_bot_leaves_its_pause_and_waits_for_the_table(sit):
    session = sit("red", "normal", None)
    for tick in (Tick(0.5, pause=1), Tick(9, pause=1, busy=True)):
        session.update(tick)
        assert session.state.seen.steps == 0
    session.update(Tick(0.5, pause=1))
    assert session.state.seen.steps == 1


def test_a_move_out_of_turn_is_refused_by_its_kind(sit):
    session = sit("red", "normal", None)
    with pytest.raises(RefusedError) as refused:
        session.play("pair 27 33")
    assert (refused.value.kind, session.state.seen.steps) == ("not_your_turn", 0)


def test_two_people_see_no_secret_until_one_takes_the_laptop(sit):
    session = sit("village", None, None)
    state = run(session, lambda state: state.chooser is not None)
    assert (state.covered, state.seen.seat, state.actions) == (True, None, ())
    session.take_over(state.chooser)
    assert (session.state.covered, session.state.seen.seat) == (False, state.chooser)
    session.play(session.state.actions[0])
    assert (session.state.covered, session.state.seen.seat) == (True, None)


def test_a_private_note_is_only_in_its_writers_snapshot(sit):
    session = sit("village", None, None)
    session.send(commands.AddNote("the ridge is mined", 1))
    notes = [session.authority.snapshot(seat).details.notes for seat in (0, None, 1)]
    assert list(map(len, notes)) == [0, 0, 1]


def test_a_record_that_names_a_file_runs_none_and_says_so(sit):
    session = sit("red", "mine.py", None)
    assert run(session, lambda state: state.chooser == 1).seen.steps > 0
    assert (session.seats.missing_files, [n.kind for n in sit.told]) == (
        ["mine.py"],
        ["file_missing"],
    )
    assert "'mine.py'; normal stands in" in str(sit.told[0])
    assert sit.told[0].kind in notices.WORDS


def test_a_script_plays_dice_and_coach_and_then_stands_still():
    script = deque()
    session = scripted_session(find_game("red"), {}, 0, (), script, InlineRunner(find_game), print)
    session.play("pair 27 33")
    session.update(Tick(60))
    assert session.state.seen.steps == 1
    script.append("W W W")
    state = run(session, lambda state: state.chooser == 0)
    assert [str(action) for action in state.actions] == ["take 21", "take 32"]
