import multiprocessing
import os
import signal
import sys
import threading
import time
from types import SimpleNamespace

import msgspec
import pytest

from boardgames.bots.files import process, seating, stopwatch
from boardgames.core.errors import OptionError
from boardgames.core.language import speaking
from boardgames.core.match import Match, Seat
from boardgames.games.registry import find_game
from boardgames.storage import record
from release.languages import pseudo

RED = find_game("red")
HEAD = "def choose(view, actions, rng):\n"
FIRST = HEAD + "    return actions[0]\n"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    """One path for most tests, since a file is read again for each game and its process kept."""
    yield tmp_path_factory.mktemp("Zoë's bots") / "my bot.py"
    seating.close_idle()


def play(bot, source=None, seed=1, seconds=30, game=RED):
    if source is not None:
        bot.write_bytes(source if isinstance(source, bytes) else source.encode())
    names = [str(bot), "random"]
    match = Match(game, None, seating.seats(names), seed)
    match, faults = seating.play_out(match, names, seconds)
    return match, faults.get(0, "")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("x = 1\ndef choose(:\n", ", line 2: SyntaxError"),
        ("\nimport no_such_module\n", ", line 2: ModuleNotFoundError"),
        ("choose = 3\n", ": it has no function choose(view, actions, rng)"),
        ("\ndef choose(view): pass\n", ", line 2: TypeError: choose() takes 1"),
        (HEAD + "    return rng.choice([])\n", ", line 2: IndexError"),
        (HEAD + "    return choose(view, actions, rng)\n", ", line 2: RecursionError"),
        (HEAD + "    raise KeyboardInterrupt('a\\nb\\ud800' * 99999)\n", ", line 2: Keyboard"),
        ("import sys\n" + HEAD + "    sys.exit(0)\n", ", line 3: it called exit()"),
        (HEAD + "    if actions:\n        return 0\n    return 1\n", ", line 3: choose returned 0"),
        (HEAD + "    actions[0]\n", ", line 2: choose returned None"),
        (HEAD + "    return 'dance'\n", ", line 2: choose returned 'dance', which is not in"),
        (HEAD + "    return 'take 9999'\n", ", line 2: choose returned 'take 9999', which is"),
        ("import os\n" + HEAD + "    os._exit(3)\n", ", line 2: its process stopped"),
    ],
)
def test_a_faulty_file_forfeits_with_its_line_and_the_next_game_goes_on(bot, source, told):
    match, fault = play(bot, source)
    assert fault.startswith(f"my bot.py{told}")
    assert len(fault) < 300
    assert fault.isprintable()
    assert (match.outcome.reason, match.outcome.winners) == ("forfeit", (1,))
    assert [note.text for note in match.details.notes] == [fault]
    assert play(bot, FIRST)[1] == ""


@pytest.mark.parametrize(
    ("source", "line"),
    [
        (HEAD + "    x = 0\n    while True: x += 1\n", 3),
        ("import time\ntime.sleep(99)\n", 2),
        (HEAD + "    return sum(range(10**15))\n", 1),  # one call, which lets no thread run
    ],
)
def test_a_hang_is_stopped_and_placed(bot, source, line):
    fault = play(bot, source, seconds=0.3)[1]
    assert fault == f"my bot.py, line {line}: ran past the time limit of 0.3 s"


def test_of_a_break_only_the_work_counts(monkeypatch):
    wall, work = iter([0, 0.25, 3600.25, 3605.25]), iter([0, 0, 0, 4])
    clocks = SimpleNamespace(monotonic=wall.__next__, process_time=work.__next__)
    monkeypatch.setattr(stopwatch, "time", clocks)
    watch = stopwatch.Stopwatch()
    assert [watch.lap() for _ in range(3)] == [0.25, stopwatch.LOOKS_EVERY, 4]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells that a child is stopped")
def test_a_stopped_process_loses_no_time(bot, monkeypatch):
    monkeypatch.setattr(process, "_GRACE", 0.3)
    source = (
        f"import os, signal\n{HEAD}    if not os.path.exists('pid'):\n"
        "        with open('pid', 'w') as file: file.write(str(os.getpid()))\n"
        "        os.kill(os.getpid(), signal.SIGSTOP)\n    return actions[0]\n"
    )
    assert play(bot, FIRST)[1] == ""  # so that the process has started
    pid = bot.with_name("pid")
    waker = threading.Timer(2, lambda: os.kill(int(pid.read_text()), signal.SIGCONT))
    waker.start()
    assert play(bot, source, seconds=0.8)[1] == ""
    waker.join()


def test_each_bot_has_the_files_and_modules_of_its_own_folder(tmp_path, monkeypatch):
    source = (
        "import colorsys, os, sys\nsys.path.append('more')\n"
        "import deep, tools\nfrom lib import util\n"
        "assert colorsys.rgb_to_hls\n"
        "for module in (deep, tools, util):\n"
        "    assert module.names == [open('name.txt').read()]\n"
        f"    module.names.clear()\nos.chdir('lib')\n{FIRST}"
    )
    for name in ("Smith, J", "[Zoë] 1.py"):
        modules = dict.fromkeys(["more/deep.py", "tools.py", "lib/util.py"], f"names = [{name!a}]")
        others = {"bot.py": source.replace("t')", "t', encoding='utf-8')"), "colorsys.py": ""}
        for file, text in (modules | others | {"name.txt": name}).items():
            (tmp_path / name / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / file).write_text(text, "utf-8")
    (tmp_path / "Smith, J" / "colorsys.py").unlink()
    monkeypatch.syspath_prepend(tmp_path / "Smith, J")  # as when Python is started there
    names = [str(path) for path in tmp_path.glob("*/bot.py")]
    for _ in range(2):
        assert seating.play_out(Match(RED, None, seating.seats(names), 1), names, 30).faults == {}


def test_a_bots_threads_do_not_reach_the_next_game(bot):
    source = (
        "import threading, time\nassert 'mine' not in [t.name for t in threading.enumerate()]\n"
        f"threading.Thread(target=time.sleep, args=[99], name='mine').start()\n{FIRST}"
    )
    assert [play(bot, source)[1] for _ in range(2)] == ["", ""]


@pytest.mark.parametrize("options", [{}, {"survivor": 1}])
def test_a_file_that_is_never_asked_must_show_that_it_can_play(bot, options):
    def games(source):
        bot.write_text(source)
        names, game = [str(bot), "random"], find_game("corridor")
        matches = (Match(game, options, seating.seats(names), seed) for seed in range(6))
        return [seating.play_out(match, names, 30) for match in matches]

    sound = games(FIRST)
    assert not any(faults for _, faults in sound)
    assert any(0 in match.outcome.winners and not match.decisions_by(0) for match, _ in sound)
    for match, faults in games(HEAD + "    1 / 0\n"):
        assert faults == {0: "my bot.py, line 2: ZeroDivisionError: division by zero"}
        record.save(match, bot.with_name("game.jsonl"))
        loaded = record.load(bot.with_name("game.jsonl"), find_game, pytest.fail)
        assert (loaded.outcome.reason, loaded.outcome.winners) == ("forfeit", (1,))


def test_notation_stands_for_an_action_and_the_list_may_be_changed(bot):
    plain, _ = play(bot, HEAD + "    return actions[-1]\n")
    written, fault = play(bot, HEAD + "    actions.reverse()\n    return str(actions.pop(0))\n")
    assert fault == ""
    assert record.encode(written) == record.encode(plain)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_usual_encodings_are_read(bot, encoding):
    source = f"assert 'é' == '\\xe9'\n{FIRST}".replace("\n", "\r\n")
    assert play(bot, source.encode(encoding))[1] == ""


def test_a_declared_encoding_is_followed(bot):
    source = f"# coding: koi8-r\nassert 'ж' == '\\u0436'\n{FIRST}"
    assert play(bot, source.encode("koi8-r"))[1] == ""


def test_prints_reach_standard_error_up_to_a_limit_and_input_does_not_wait(tmp_path, capfd):
    source = (
        f"import os, sys\nprint('héllo')\n{HEAD}    os.write(1, b'raw')\n"
        "    print(input('well?'), 'x' * 1_000_000)\n    return actions[0]\n"
    )
    assert play(tmp_path / "loud.py", source)[1] == ""
    out, err = capfd.readouterr()
    assert out == ""
    assert err.startswith("[loud.py] héllo\n[loud.py] well?")
    assert err.endswith("\n[loud.py] (more prints are left out)\n")
    assert len(err) < 21_000


def test_a_game_depends_on_neither_earlier_games_nor_the_process(bot):
    (bot.parent / "memory.py").write_text("calls = []\n")
    source = (
        f"import random, memory\nmine = [random.random()]\n{HEAD}"
        "    memory.calls.append(1)\n    mine.append(1)\n"
        "    options = list({str(action) for action in actions})\n"
        "    pick = len(memory.calls) + 2 * len(mine) + random.randrange(99) + int(mine[0] * 99)\n"
        "    return options[(pick + rng.randrange(99)) % len(options)]\n"
    )
    first, fault = play(bot, source)
    assert fault == ""
    play(bot, seed=2)
    assert record.encode(play(bot)[0]) == record.encode(first)
    seating.close_idle()
    assert record.encode(play(bot)[0]) == record.encode(first)


def test_a_file_gets_exactly_its_seats_view(bot):
    seen = bot.with_name("seen")
    source = (
        f"import msgspec\nopen({str(seen)!r}, 'wb').close()\n{HEAD}"
        f"    with open({str(seen)!r}, 'ab') as file:\n"
        "        file.write(msgspec.json.encode(view) + b'\\n')\n    return rng.choice(actions)\n"
    )
    game = find_game("village")
    match, _ = play(bot, source, game=game)
    own = [n for n, played in enumerate(match.history) if getattr(played.step, "seat", 1) == 0]
    views = [msgspec.json.encode(match.until(steps).view(0)) for steps in own]
    assert len(views) > 5
    assert seen.read_bytes().splitlines() == views


def test_processes_are_kept_between_games_but_only_so_many(bot, monkeypatch):
    seating.close_idle()
    monkeypatch.setattr(seating, "MOST_IDLE", 1)
    before = set(multiprocessing.active_children())
    play(bot, FIRST)
    (kept,) = set(multiprocessing.active_children()) - before
    play(bot)
    assert set(multiprocessing.active_children()) - before == {kept}
    play(bot.with_name("other.py"), FIRST)
    assert not kept.is_alive()


def test_a_process_that_died_between_games_costs_no_game(bot):
    seating.close_idle()
    before = set(multiprocessing.active_children())
    play(bot, FIRST)
    (kept,) = set(multiprocessing.active_children()) - before
    kept.kill()
    while kept.is_alive():
        time.sleep(0.01)
    assert play(bot)[1] == ""


def test_names_are_read_and_records_hold_no_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Ada.PY").touch()
    assert seating.read_bot(RED, "Strong") == "strong"
    assert seating.read_bot(RED, "Ada.PY") == str(tmp_path / "Ada.PY")
    assert seating.seat(str(tmp_path / "Ada.PY")) == Seat("Ada.PY", "Ada.PY")
    for text, cause in (("gone.py", "no such file"), (".", "is a folder"), ("best", "unknown bot")):
        with pytest.raises(OptionError, match=cause):
            seating.read_bot(RED, text)


@pytest.mark.parametrize("body", ["return None", "return 'nonsense'", "exit()"])
def test_a_fault_is_told_in_the_readers_language_and_noted_in_english(tmp_path, body):
    path = tmp_path / "mine.py"
    path.write_text(f"def choose(view, actions, rng):\n    {body}\n")
    names = [str(path), "random"]

    def play():
        return seating.play_out(Match(find_game("red"), {}, seating.seats(names), 1), names)

    english = play()
    with speaking(pseudo.language()):
        foreign = play()
        assert record.encode(foreign.match) == record.encode(english.match)
    assert foreign.faults[0] != english.faults[0] == english.match.details.notes[0].text
