"""How `sim` scales: with a second core, and in memory. Run it on an idle Linux machine."""

import os
import subprocess
import sys
import time
from pathlib import Path

from boardgames.games.registry import GAMES

MAIN = Path(__file__).parent.parent / "main.py"
_SCALING_SECONDS = 20


def sim(game: str, games: int, jobs: int, bots: str = "normal") -> tuple[float, float]:
    """Seconds on the wall, and the peak megabytes of the largest process."""
    flags = ["--games", str(games), "--jobs", str(jobs), "--bots", bots, "--seed", "1"]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, MAIN, "sim", game, *flags], stdout=subprocess.PIPE
    ) as run:
        _, status, usage = os.wait4(run.pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def main() -> None:
    for game in sys.argv[1:] or GAMES:
        thousand, _ = sim(game, 1000, 2)
        games = int(1000 * _SCALING_SECONDS / sim(game, 1000, 1)[0])
        speed_up = sim(game, games, 1)[0] / sim(game, games, 2)[0]
        print(f"{game}: 1,000 games in {thousand:.1f} s; {speed_up:.2f} times on {games:,} games")
        few, many = (sim(game, games, 2, "random")[1] for games in (10_000, 100_000))
        print(f"{game}: {few:.1f} MB for 10,000 random games, {many:.1f} for 100,000", flush=True)


if __name__ == "__main__":
    main()
