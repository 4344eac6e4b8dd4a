import json
from collections import Counter

import pytest

from boardgames.cli import main
from boardgames.cli.progress import Progress
from boardgames.engine import botfiles, record
from boardgames.games.catalog import find_game
from boardgames.lab.entrants import find_entrants
from boardgames.lab.tournament import Tournament

AT_RANDOM = "def choose(view, actions, rng):\n    print('hm')\n    return rng.choice(actions)\n"


@pytest.fixture(autouse=True)
def _no_processes_left():
    yield
    botfiles.close_idle()


def write(folder, sources):
    for name, source in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source)


def run(capfd, *arguments, status=0):
    assert main(["tournament", *map(str, arguments)]) == status
    return capfd.readouterr()


def test_a_class_is_ranked_and_jobs_change_nothing(tmp_path, capfd):
    write(tmp_path / "class", {"ada/bot.py": AT_RANDOM, "bob/bot.py": "\n1 / 0\n"})
    kept = tmp_path / "kept"
    given = ["red", tmp_path / "class", "normal", "--games", 4, "--seed", 1, "--json"]
    facts = json.loads(run(capfd, *given, "--jobs", 2, "--records", kept).out)
    alone = json.loads(run(capfd, *given, "--jobs", 1).out)
    assert alone["standings"] == facts["standings"]
    assert alone["records"] == str(tmp_path / "home" / "exports" / "tournaments" / "red-1")

    normal, ada, bob = facts["standings"]
    assert (normal["bot"], ada["bot"], bob["bot"]) == ("normal", "ada/bot.py", "bob/bot.py")
    assert (bob["wins"], bob["losses"], bob["forfeits"], ada["forfeits"]) == (0, 8, 8, 0)
    assert ada["against"]["bob/bot.py"] == {"games": 4, "wins": 4}
    assert ada["interval"][0] < ada["share"] < ada["interval"][1]
    (fault,) = bob["faults"]
    assert fault["fault"] == "bob/bot.py, line 2: ZeroDivisionError: division by zero"
    assert fault["fault"] in (kept / fault["record"]).read_text()

    matches = [record.load(path, find_game, pytest.fail) for path in kept.iterdir()]
    tables = Counter((match.seed, *(seat.bot for seat in match.seats)) for match in matches)
    assert len(tables) == 12
    assert all((seed, second, first) in tables for seed, first, second in tables)
    wins = Counter(m.seats[seat].bot for m in matches for seat in m.outcome.winners)
    assert wins == Counter({row["bot"]: row["wins"] for row in facts["standings"]})


def test_a_folder_gives_its_bots_but_not_their_helpers_or_clutter(tmp_path):
    bots = {"a/bot.py": f"import tools\n{AT_RANDOM}", "b/c/bot.py": AT_RANDOM, "empty.py": ""}
    clutter = ["a/tools.py", "__MACOSX/x.py", "a/._bot.py", "env/pyvenv.cfg", "env/x.py", "a.txt"]
    write(tmp_path, bots | dict.fromkeys(clutter, ""))
    warnings = []
    given = [str(tmp_path), str(tmp_path / "empty.py"), "EASY"]
    names = find_entrants(find_game("red"), given, warnings.append)
    assert botfiles.labels(names) == ["empty.py", "a/bot.py", "c/bot.py", "easy"]
    assert ["tools.py" in warning for warning in warnings] == [True]


def test_with_more_sides_each_bot_has_every_seat_equally_often():
    plan = Tournament(find_game, "corridor", {"players": 3}, ("easy", "random"), 6, 1)
    seatings = [tuple(plan.seating((0, 1), number)) for number in range(6)]
    assert len(set(seatings)) == 6
    assert all(Counter(seating) == {0: 1, 1: 1, None: 1} for seating in seatings)


def test_ctrl_c_prints_what_is_done(capfd, monkeypatch):
    def interrupt(bar, done):
        raise KeyboardInterrupt

    monkeypatch.setattr(Progress, "show", interrupt)
    out = run(capfd, "red", "random", "easy", "normal", "--jobs", 1, status=130).out
    assert out.startswith("10 games of red between 3 bots")
    assert "Stopped short of 300 games" in out
    assert "Head to head" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy", "Easy"], "2-200 different bots, not 1"),
        (["easy", "gone.py"], "gone.py cannot be read"),
        (["easy", "."], "holds no bot file"),
        (["easy", "random", "--move-seconds", "nan"], "--move-seconds: must be"),
    ],
)
def test_bad_input_is_one_line(arguments, cause, capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    out, err = run(capfd, "red", *arguments, status=2)
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
