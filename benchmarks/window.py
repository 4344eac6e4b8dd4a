"""Start-up time, frame cost, idle cost and memory of the real window. Needs Linux and a display.

python -m benchmarks.window GAME [--seconds N] [--start N] [--size W H] [--set NAME=VALUE]...
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from boardgames.bots.choosing import ask
from boardgames.cli.flags import setting as read_setting
from boardgames.core.match import Match, Seat
from boardgames.games.registry import find_game

# The bots' worker imports this module again, and in the app it loads no pygame.
if __name__ == "__main__":
    from boardgames.screens.launch import make_app
    from boardgames.ui.table.play import PlayScene, open_table
    from boardgames.ui.toolkit.window import Window

STARTS = 5
SETTLE_SECONDS, IDLE_SECONDS = 4, 10

_FIRST_FRAME = """
import time
from boardgames.cli import main
from boardgames.ui.toolkit.window import Window
def first_frame(window):
    while not window.tick():
        pass
    print(time.time())
Window.run = first_frame
main([])
"""


def first_frame_seconds() -> float:
    """From starting the interpreter to the home screen's first flip."""
    started = time.time()
    shown = subprocess.check_output([sys.executable, "-c", _FIRST_FRAME], text=True)
    return float(shown.split()[-1]) - started


def family() -> list[Path]:
    """The /proc folders of this process and its children: the bots' worker and its tracker."""
    own = Path("/proc", str(os.getpid()))
    children = (own / "task" / own.name / "children").read_text().split()
    return [own, *(Path("/proc", child) for child in children)]


def cpu_seconds() -> float:
    threads = (thread for process in family() for thread in (process / "task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_megabytes() -> list[float]:
    statuses = ((process / "status").read_text() for process in family())
    return [int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6 for status in statuses]


def proportional_megabytes() -> float:
    """Of all the processes now, with pages that they share counted once."""
    rollups = ((process / "smaps_rollup").read_text() for process in family())
    return sum(int(rollup.split("Pss:")[1].split()[0]) for rollup in rollups) * 1024 / 1e6


def animated_frames(window: "Window", match: Match, seconds: float) -> list[float]:
    """The CPU milliseconds of each tick of a game during which something moved."""
    open_table(window.app, match)
    table, costs = window.app.scene, []
    assert isinstance(table, PlayScene)
    end = time.monotonic() + seconds
    while (table.playback.timeline.running or not match.outcome) and time.monotonic() < end:
        before, moving = time.process_time(), table.playback.timeline.running
        window.tick()
        if moving or table.playback.timeline.running:
            costs.append(1000 * (time.process_time() - before))
    return costs


def wait(window: "Window", seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        window.tick()


def idle_share(window: "Window") -> float:
    wait(window, SETTLE_SECONDS)
    before = cpu_seconds()
    wait(window, IDLE_SECONDS)
    return (cpu_seconds() - before) / IDLE_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=find_game)
    parser.add_argument("--seconds", type=float, default=60, help="of play, at most")
    parser.add_argument("--start", type=int, default=0, help="the game's length to begin at")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--set", action="append", default=[], type=read_setting)
    arguments = parser.parse_args()
    game, options = (
        arguments.game,
        {**arguments.game.options.window_defaults, **dict(arguments.set)},
    )
    seats = len(Match(game, options).seats)

    with tempfile.TemporaryDirectory() as home:
        os.environ["BOARDGAMES_HOME"] = home
        start = statistics.median(first_frame_seconds() for _ in range(STARTS))
        print(f"first frame: {start:.2f} s (median of {STARTS})")

        window = Window(make_app)
        window.resize(size := (arguments.size[0], arguments.size[1]))
        wait(window, 1)
        assert window.app.canvas.surface.size == size, "the desktop is too small"
        match = Match(game, options, [Seat(bot="strong")] * seats, seed=0)
        while match.length < arguments.start and not match.outcome:
            if match.to_move:
                match.play(match.to_move[0], ask(match, match.to_move[0], game.bot("normal")))
            else:
                match.roll()
        resting = match.until(len(match.history))
        costs = animated_frames(window, match, arguments.seconds)
        cuts = statistics.quantiles(costs, n=100)
        print(
            f"{len(costs)} animated frames: median {cuts[49]:.1f} ms, "
            f"99% under {cuts[98]:.1f} ms, worst {max(costs):.1f} ms"
        )
        print(f"memory after play: {proportional_megabytes():.0f} MB in all processes (PSS)")
        resting.seats = (Seat(),) * seats
        open_table(window.app, resting)
        wait(window, SETTLE_SECONDS)
        if window.app.scene.control("uncover"):
            window.app.scene.on_key("space")
        print(f"idle at the table: {idle_share(window):.2%} of a core")
        own, *others = peak_megabytes()
        print(f"peak memory: {own:.0f} MB, and {sum(others):.0f} MB in helper processes")
        window.app.quit()


if __name__ == "__main__":
    main()
