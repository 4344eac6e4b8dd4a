import json
import re

import pytest

from boardgames.cli import main
from boardgames.sdk import state
from boardgames.storage.user import own_games
from tests.sdk.files import FILES, write

END = "\nself.score[me] += 1\nif self.score[me] == 4: self.win(me)"


def checked(path, capsys, games=12):
    status = main(["check", str(path), "--games", str(games), "--json"])
    found = json.loads(capsys.readouterr().out)
    assert status == (not found["ok"]) == bool(found["problems"])
    return found["problems"]


@pytest.mark.parametrize("name", sorted(FILES.keys() - {"pig"}))
def test_a_sound_game_has_no_problem(name, capsys):
    assert checked(FILES[name], capsys, games=3) == []


@pytest.mark.parametrize(
    ("turn", "top", "kind", "line"),
    [
        ("self.choose(me, 'ab')\n1 / (self.roll(6) - 3)" + END, "", "crash", 8),
        ("1 / 0", "", "crash", 7),
        ("self.choose(me, 'ab')", "", "endless", 6),
        ("self.choose(me, 'ab')\nrandom.random()" + END, "import random", "random", 8),
        ("self.choose(me, 'ab')\ntime.time()" + END, "import time", "clock", 8),
        ("global n\nself.choose(me, 'ab')\nn += 1" + END, "n = 0", "global", 9),
    ],
)
def test_a_problems_record_reproduces_it(tmp_path, capsys, monkeypatch, turn, top, kind, line):
    monkeypatch.setattr(state, "MOST_STEPS", 100)
    (problem,) = checked(write(tmp_path, turn, top=top), capsys)
    assert (problem["kind"], problem["line"]) == (kind, line)
    assert main(["replay", problem["record"]]) == 2
    assert problem["message"] in capsys.readouterr().err


def test_luck_from_elsewhere_is_traced_to_its_line(tmp_path, capsys):
    turn = "self.choose(me, 'ab')\nluck = next(numbers)\nself.luck = luck" + END
    problems = checked(
        write(tmp_path, turn, top="numbers = __import__('itertools').count()"), capsys
    )
    assert [(each["kind"], each["line"]) for each in problems] == [("differs", 8)]


def test_a_hand_that_is_sorted_into_the_open_is_named(tmp_path, capsys):
    turn = "self.choose(me, 'ab')\nself.hand[me] = sorted(self.hand[me])" + END
    setup = "self.score, self.hand = [0, 0], [Pile([2, 1], seat) for seat in self.seats]"
    (problem,) = checked(write(tmp_path, turn, setup), capsys)
    assert (problem["kind"], problem["line"], problem["games"]) == ("leak", 8, 12)


def test_choices_that_are_never_offered_are_named(tmp_path, capsys):
    turn = """
options = ["walk", "rest"]
if self.score[me] > 9: options.append("fly")
if self.choose(me, options) == "wlak":
    self.choose(me, [1, 2])"""
    problems = checked(write(tmp_path, turn + END), capsys)
    assert sorted((each["line"], each["message"].split(": ")[1][:17]) for each in problems) == [
        (8, "the option 'fly' "),
        (9, "the option 'wlak'"),
        (10, "the choice on lin"),
    ]


def test_the_tutorial_leads_from_the_starter_to_a_sound_game(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new-game"]) == main(["tutorial"]) == 0
    blocks = re.findall(r"```python\n(.*?)```", capsys.readouterr().out, re.DOTALL)
    imports, deal, choose, option, head_start, look = blocks
    lines = (tmp_path / "my_game.py").read_text().splitlines(keepends=True)
    changes = {"import Rules": ("", imports), "self.choose": ("", choose)}
    changes |= {"Track(self": ("{}", deal + head_start), "length =": ("{}", option + look)}
    for number, line in enumerate(lines):
        for kept, new in (change for mark, change in changes.items() if mark in line):
            lines[number] = kept.format(line) + new
    (tmp_path / "my_game.py").write_text("".join(lines))
    assert main(["new-game"]) == 2  # it is never written over
    assert checked("my_game.py", capsys) == []
    assert main(["sweep", "my_game.py", "head_start=0..1", "--games", "2", "--jobs", "1"]) == 0


def test_the_tutorial_lists_every_picture_and_example():
    from boardgames.sdk.files.looks import COLOURS, pictures

    words = set(re.findall(r"\w+", own_games.TUTORIAL.read_text(encoding="utf-8")))
    assert {*pictures(), *COLOURS, *own_games.examples()} - words == {"gray"}


@pytest.mark.parametrize(
    "command",
    [
        "sim --games 4 --report out.html",
        "balance --games 4 --bots easy --no-skill",
        "tune --vary length=8..9 --target length=8 --games 4 --bots random --save mine",
        "why --games 4 --bots random",
        "tournament easy random --games 2",
    ],
)
def test_the_path_stands_for_the_game(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    name, *flags = command.split()
    assert main([name, str(FILES["starter"]), *flags, "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["game"] == "starter"


def test_the_starter_bot_looks_ahead_in_a_game_with_secrets(tmp_path, capsys):
    game, bot = str(FILES["kuhn"]), str(tmp_path / "bot.py")
    assert main(["new-bot", game, bot]) == 0
    capsys.readouterr()
    assert (
        main(["sim", game, "--bots", f"{bot},random", "--games", "1", "--jobs", "1", "--json"]) == 0
    )
    assert "forfeits" not in json.loads(capsys.readouterr().out)
