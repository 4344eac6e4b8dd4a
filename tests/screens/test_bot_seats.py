import multiprocessing
import threading

from boardgames.bots.files import seating
from boardgames.core.match import Match, Move, Seat
from boardgames.games.registry import find_game
from boardgames.screens.setup import SetupScreen
from boardgames.storage import record
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit.dialog import Dialog

RED = find_game("red")
FAULTY = "def choose(view, actions, rng):\n    return actions[999]\n"


def await_fault(user, table):
    user.wait_until(lambda: table.session.authority.match.outcome)
    assert isinstance(user.scene, Dialog)
    user.press("return")
    user.wait_until(lambda: not table.playback.timeline.running)
    return table.panels().header.prompt().detail


def test_a_file_is_picked_or_dropped_forfeits_and_is_kept_for_the_rematch(user, tmp_path):
    children, threads = set(multiprocessing.active_children()), set(threading.enumerate())
    first, second = tmp_path / "first.py", tmp_path / "second.py"
    first.write_text("def choose(view, actions, rng):\n    return actions[0]\n")
    second.write_text(FAULTY)
    user.app.push(SetupScreen(user.app, RED))
    user.drop(second)
    assert seating.NO_SANDBOX in user.texts
    user.click("opponent:more")
    user.select("seat:0", "A bot file…")
    user.drop(first)
    assert [user.scene.control(f"seat:{n}").text for n in (0, 1)] == ["first.py", "second.py"]
    assert seating.NO_SANDBOX in [getattr(w, "text", "") for w in user.scene.widgets]
    user.click("start")
    assert "second.py, line 2: IndexError" in await_fault(user, user.scene)
    assert user.match.outcome.winners == (0,)
    (save,) = user.app.saves_folder.iterdir()
    assert tmp_path.name not in save.read_text()

    second.write_text(f"\n{FAULTY}")
    user.click("rematch")
    assert "second.py, line 3: IndexError" in await_fault(user, user.scene)
    assert user.match.outcome.winners == (1,)
    assert len(set(multiprocessing.active_children()) - children) == 1  # the app's own, for hints
    user.wait_until(lambda: set(threading.enumerate()) <= threads)  # a fanfare takes a moment


def test_a_record_never_runs_a_file_until_it_is_picked_again(user, tmp_path):
    bot, ran = tmp_path / "bot.py", tmp_path / "ran"
    bot.write_text(f"open({str(ran)!r}, 'w').close()\n{FAULTY}")
    record.save(Match(RED, None, [Seat(bot=str(bot))] * 2, 1), tmp_path / "game.jsonl")
    open_table(user.app, record.load(tmp_path / "game.jsonl", find_game, print))
    table = user.scene
    user.wait_until(
        lambda: sum(isinstance(p.step, Move) for p in table.session.authority.match.history) > 2
    )
    assert not ran.exists()

    user.click("menu")
    user.click(next(c.id for c in user.scene.controls if c.id.startswith("Pick")))
    user.drop(bot)
    assert "line 3: IndexError" in await_fault(user, table)
    assert ran.exists()
