import json
from collections import Counter
from zipfile import ZipFile

import pytest

from boardgames.bots.files import seating as botfiles
from boardgames.cli import main
from boardgames.cli.progress import Progress
from boardgames.games.registry import find_game
from boardgames.lab.run.entrants import find_entrants
from boardgames.lab.run.pool import Pool
from boardgames.lab.run.tournament import Tournament
from boardgames.storage import record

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
    write(tmp_path / "class", {"ada/bot.py": AT_RANDOM, "bob/bot.py": f"\n1 / 0\n{AT_RANDOM}"})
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


def test_a_folder_gives_its_bots_and_names_all_else(tmp_path):
    bots = {
        "__a__/bot.py": AT_RANDOM,
        "b/c/bot.py": "from lib.util import pick as choose",
        "slip.py": "def choose(view, actions, rng)\n",
    }
    others = {
        "b/c/lib/util.py": "# choose\nclass Picker:\n    def choose(self): pass\n",
        "b/try_it.py": "print(choose)",
        "b/._bot.py": AT_RANDOM,
        "__MACOSX/x.py": AT_RANDOM,
        "env/pyvenv.cfg": "",
        "env/x.py": AT_RANDOM,
        "bot.py.txt": AT_RANDOM,
        "torn.zip": "PK",
    }
    write(tmp_path, bots | others)
    warnings = []
    given = [str(tmp_path), str(tmp_path / "slip.py"), "EASY"]
    names = find_entrants(find_game("red"), given, warnings.append)
    assert botfiles.labels(names) == ["slip.py", "__a__/bot.py", "c/bot.py", "easy"]
    assert [warning.partition("not entered: ")[2] for warning in warnings] == [
        "__MACOSX/ (hidden, or made by a tool)",
        "env/ (a virtual environment)",
        "bot.py.txt (not a .py file)",
        "torn.zip (not a zip file, or a damaged one)",
        "._bot.py (its name starts with . or __)",
        "try_it.py (defines no choose(view, actions, rng))",
        "util.py (defines no choose(view, actions, rng))",
    ]


def test_a_zip_of_hand_ins_plays_with_its_data_and_its_own_zips(tmp_path, capfd):
    with ZipFile(tmp_path / "bob.zip", "w") as bob:
        bob.writestr("bot.py", AT_RANDOM)
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("ada/bot.py", f"open('weights.json').close()\n{AT_RANDOM}")
        archive.writestr("ada/weights.json", "[]")
        archive.writestr("../out.py", AT_RANDOM)
        archive.write(tmp_path / "bob.zip", "bob.zip")
    out, err = run(capfd, "red", tmp_path / "class.zip", "--games", 2, "--jobs", 1, "--json")
    forfeits = {row["bot"]: row["forfeits"] for row in json.loads(out)["standings"]}
    assert forfeits == {"ada/bot.py": 0, "bob.zip/bot.py": 0}
    assert f"{tmp_path / 'class.zip' / 'ada'}: not entered: weights.json" in err
    assert "not entered: ../out.py" in err


def test_of_two_bots_that_cannot_play_neither_wins(tmp_path, capfd):
    write(tmp_path, {"ada/bot.py": "def choose(*_): 1 / 0", "bob/bot.py": "def choose(*_): pass"})
    ada, bob = (str(tmp_path / name / "bot.py") for name in ("ada", "bob"))
    flags = ["--games", "4", "--jobs", "1", "--seed", "1", "--json"]
    rows = json.loads(run(capfd, "red", ada, bob, *flags).out)["standings"]
    assert [(r["wins"], r["draws"], r["losses"], r["forfeits"]) for r in rows] == [(0, 0, 4, 4)] * 2
    assert main(["sim", "corridor", "--bots", f"{ada},{bob}", *flags]) == 0
    facts = json.loads(capfd.readouterr().out)
    assert facts["wins"] == [0, 0]
    assert {fault[:10] for fault in facts["forfeits"]} == {"ada/bot.py", "bob/bot.py"}


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert [Pool(jobs).jobs for jobs in (8, 128)] == [8, 61]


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
