"""Time and memory to list 5,000 saves, ten of them 100,000 steps long. Needs Linux or macOS.

python -m benchmarks.saves

The worst order: the long games are the newest, and the only unfinished game is the oldest.
Seconds are CPU time, so that other programs do not count.
"""

import os
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

import pygame

from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.screens.home import HomeScreen
from boardgames.screens.launch import make_app
from boardgames.screens.saved import SavedScreen
from boardgames.storage import record
from boardgames.ui.toolkit.window import start_headless

SAVES, LONG_SAVES, LONG_STEPS = 5000, 10, 100_000
_PEAK_UNITS_IN_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


def played(steps: int, *, stalling: bool = False) -> Match:
    """Random moves. A stalling game throws dice that let nobody take a stone."""
    match, random = Match(find_game("red"), seed=1), Random(1)
    while len(match.history) < steps and not match.outcome:
        if match.to_move:
            match.play(match.to_move[0], random.choice(match.legal_actions(match.to_move[0])))
        else:
            match.roll("W B R" if stalling else None)
    return match


def fill(folder: Path) -> None:
    long = played(LONG_STEPS, stalling=True)
    long.forfeit(0)
    finished = record.encode(played(LONG_STEPS))
    ordinary = [finished] * (SAVES - LONG_SAVES - 1)
    print(f"An ordinary save has {len(finished.splitlines()) - 1} steps.")
    folder.mkdir()
    oldest_first = [record.encode(played(5)), *ordinary, *[record.encode(long)] * LONG_SAVES]
    for number, data in enumerate(oldest_first):
        (path := folder / f"red-{number}.jsonl").write_bytes(data)
        os.utime(path, (1e9 + number, 1e9 + number))


def measure(home: Path, when: str) -> None:
    start_headless()
    began = time.process_time()
    app = make_app(pygame.Surface((1280, 720), depth=32), home)
    first = app.scene
    assert isinstance(first, HomeScreen)

    def report(what: str) -> None:
        app.update(0.01)
        app.draw()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / _PEAK_UNITS_IN_MB
        print(f"{when}: {what} after {time.process_time() - began:.2f} s, peak {peak:.0f} MB")

    report("the home screen is drawn")
    began = time.process_time()
    app.push(SavedScreen(app))
    report("the list is drawn")
    began = time.process_time()
    app.pop()
    while first.saves.busy:
        app.update(0.01)
    assert first.saves.latest == home / "saves" / "red-0.jsonl"
    report("back home, Continue is there")
    app.quit()


def main() -> None:
    pool = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, pool:
        pool.submit(fill, Path(folder) / "saves").result()
        for when in ("first start", "later start"):
            pool.submit(measure, Path(folder), when).result()


if __name__ == "__main__":
    main()
