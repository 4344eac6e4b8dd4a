import pytest

from boardgames import BoardgamesError, new_match
from boardgames.core.errors import GameFileError
from boardgames.sdk import state
from tests.sdk.files import played, write

ASK = "self.choose(me, 'ab')\n"  # line 7, so each mistake is on line 8


@pytest.mark.parametrize(
    ("line", "top", "kind", "words"),
    [
        ("self.scor[me] += 1", "", "crash", "self.scor does not exist. Did you mean self.score?"),
        ("score[me] += 1", "", "crash", "Did you mean self.score?"),
        ("self.score[me + 2] += 1", "", "crash", "where self.score = [0, 0], me = 0"),
        ("self.choose(me, [])", "", "crash", "nothing to choose from"),
        ("self.choose(2, [1])", "", "crash", "2 is no seat"),
        ("self.deal(Pile([1]), Pile(), 2)", "", "crash", "a pile that holds 1"),
        ("self.roll = 1; self.roll(6)", "", "crash", "hides self.roll()"),
        ("self.next = iter([])", "", "crash", "self.next holds a list_iterator"),
        ("input()", "", "crash", "self.choose"),
        ("raise SystemExit", "", "crash", "exit() cannot end a game"),
        (
            "self.score[me] = randint(1, 6)",
            "from random import randint",
            "random",
            "random.randint()",
        ),
        ("time.sleep(100)", "import time", "clock", "time.sleep()"),
        ("datetime.now()", "from datetime import datetime", "clock", "datetime.datetime.now()"),
        ("SEEN.append(me)", "SEEN = []", "global", "this changes SEEN"),
        ("Game.count = 1", "", "global", "this changes count"),
        ("while True: self.roll(1)", "", "endless", "1,000 steps"),
    ],
)
def test_a_mistake_names_its_line_and_changes_nothing(
    tmp_path, monkeypatch, line, top, kind, words
):
    monkeypatch.setattr("boardgames.sdk.runs.MOST_IN_A_TURN", 1000 if "1,000" not in words else 30)
    path = write(tmp_path, f"{ASK}{line}\n{ASK}", top=top)
    for _ in range(2):  # the first leaves nothing behind
        with pytest.raises(GameFileError) as caught:
            played(path)
        assert (caught.value.place, caught.value.kind) == ("game.py, line 8", kind)
        assert words.replace("1,000", "30") in str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def turn(self, me):", "def turn(self, me)", "line 6: Python cannot read this line"),
        ("def turn(self, me):", "def turn(self):", "line 6: a game needs a plain method"),
        ("def setup", "def __init__", "line 4: a game has no __init__"),
        ("(Rules)", "", "exactly one class"),
        ("import *", "import Dice", "line 1: for a game, boardgames offers Rules"),
        ("import *", "import Rules\nx = Pile()", "from boardgames import Pile"),
        ("(Rules):", "(Rules):\n    players = 7", "line 4: players is a number from 1 to 6"),
        ("(Rules):", "(Rules):\n    goal = option(1, 2, 3)", "line 4: the default, 1, must lie"),
        ("(Rules):", "(Rules):\n    look = Look(table='rde')", "line 4: 'rde' is no colour"),
        ("self.tie()", "return 'next'", "line 7: it returned 'next'"),
        ("self.tie()", "pass", "turns have had no choice"),
    ],
)
def test_a_file_that_makes_no_game_is_refused(tmp_path, old, new, words):
    path = write(tmp_path, "self.tie()")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(BoardgamesError) as caught:
        new_match(path)
    assert words in str(caught.value)


def test_an_endless_loop_is_stopped_though_it_catches_everything(tmp_path):
    turn = ASK + "while True:\n    try: me += 1\n    except: pass"
    match = new_match(write(tmp_path, turn))
    with pytest.raises(GameFileError, match=r"line (8|9): it ran for 1.5 s"):
        match.play(0, "a")
    assert (match.history, match.to_move) == ([], (0,))


def test_a_game_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(state, "MOST_STEPS", 50)
    with pytest.raises(GameFileError, match="has taken 50 steps"):
        played(write(tmp_path, ASK))
