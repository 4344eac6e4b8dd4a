"""Play across processes on the loopback address: broken connections, and the delay of a move.

python -m benchmarks.network cuts [GAMES]     games whose connections are cut at random
python -m benchmarks.network delay            from a click in one window to a frame in another
"""

import multiprocessing
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.relay import LOOPBACK, Relay
from boardgames.core.match import GUEST, Match, Seat
from boardgames.games.registry import GAMES
from boardgames.net import codes

MAIN = Path(__file__).parent.parent / "main.py"
_BYTES_BETWEEN_CUTS = {"red": 8_000, "corridor": 6_000, "village": 40_000, "infinite": 900_000}


def _start(home: Path, *arguments: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, MAIN, *arguments, "--headless", "--wait", "20"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "BOARDGAMES_HOME": str(home)},
    )


def cut_game(number: int, game: str) -> tuple[bool, int]:
    """Whether the host and both guests kept the same record, and how often they were cut off."""
    rng = Random(number)
    with TemporaryDirectory() as folder:
        homes = [Path(folder, side) for side in ("host", "a", "b")]
        flags = "--seats", "guest,guest", "--bind", LOOPBACK, "--seed", str(number)
        host = _start(homes[0], "host", game, *flags)
        assert host.stderr is not None
        invitation = codes.read(host.stderr.readline())
        relays = [
            Relay(invitation.port, lambda: rng.expovariate(1 / _BYTES_BETWEEN_CUTS[game]))
            for _ in homes[1:]
        ]
        guests = [
            _start(home, "join", invitation._replace(port=relay.port).plain)
            for home, relay in zip(homes[1:], relays, strict=True)
        ]
        said = "".join(side.communicate(timeout=300)[1] for side in (*guests, host))
        for relay in relays:
            relay.close()
        records = [path.read_bytes() for home in homes for path in home.glob("saves/*")]
    same = records == records[:1] * 3 and bool(records) and "boardgames:" not in said
    if not same:
        print(f"game {number} of {game}: {len(records)} records; {said}")
    return same, sum(relay.cuts for relay in relays)


def cuts(games: int) -> int:
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(cut_game, range(games), islice(cycle(GAMES), games)))
    agreed, counts = sum(same for same, _ in results), [count for _, count in results]
    print(f"{agreed} of {games} games ended with one record on all three sides")
    print(f"{sum(counts):,} cuts; {counts.count(0)} games had none")
    return int(agreed != games)


def _window(pipe: Connection, game: str, hosts: bool) -> None:
    """Makes its seat's moves, and notes when it made each and when it first drew each step."""
    from boardgames.screens.launch import make_app
    from boardgames.screens.network.joining import JoinScreen
    from boardgames.screens.network.lobby import GuestLobby, HostLobby, host_game
    from boardgames.ui.table.play import PlayScene
    from boardgames.ui.toolkit.window import Window

    made: dict[int, float] = {}
    drawn: dict[int, float] = {}
    with TemporaryDirectory() as folder:
        window = Window(lambda surface: make_app(surface, Path(folder)))
        app, rng, rests_until = window.app, Random(1), 0.0
        if hosts:
            host_game(app, Match(GAMES[game], {}, [Seat(), Seat(bot=GUEST)], 1), {}, LOOPBACK)
            assert isinstance(app.scene, HostLobby)
            app.scene.host.ready = True
            pipe.send(app.scene.host.invitation.code)
        else:
            JoinScreen(app, pipe.recv()).join()
        drawing = app.draw

        def draw(in_turns: bool = False) -> None:
            drawing(in_turns)
            if isinstance(app.scene, PlayScene):
                for step in range(len(drawn), app.scene.state.seen.steps):
                    drawn[step] = time.monotonic()

        app.draw = draw
        while not pipe.poll():
            window.tick()
            table = app.scene
            if isinstance(table, GuestLobby) and table.guest.replica and not table.guest.ready:
                table.guest.set_ready(True)
            if not isinstance(table, PlayScene) or table.playback.timeline.running:
                rests_until = time.monotonic() + rng.uniform(0.1, 0.4)
            elif time.monotonic() > rests_until and table.session.state.awaits_person:
                made[table.state.seen.steps], rests_until = time.monotonic(), time.monotonic() + 1
                if table.state.actions:
                    table.playback.submit(rng.choice(table.state.actions))
                else:
                    table.on_key("t")
        pipe.send((made, drawn))
        app.quit()


def delay(seconds: float = 30) -> int:
    context = multiprocessing.get_context("spawn")
    for game in ("red", "infinite"):
        pipes, ends = zip(*(context.Pipe() for _ in range(2)), strict=True)
        sides = [
            context.Process(target=_window, args=(end, game, not n)) for n, end in enumerate(ends)
        ]
        for side in sides:
            side.start()
        pipes[1].send(pipes[0].recv())
        time.sleep(seconds)
        for pipe in pipes:
            pipe.send("stop")
        logs = [pipe.recv() for pipe in pipes]
        for side in sides:
            side.join()
        delays = [
            1000 * (drawn[step] - at)
            for (made, _), (_, drawn) in (logs, logs[::-1])
            for step, at in made.items()
            if step in drawn
        ]
        print(
            f"{game}: {len(delays)} moves, median {statistics.median(delays):.1f} ms, "
            f"worst {max(delays):.1f}"
        )
    return 0


if __name__ == "__main__":
    sys.exit(delay() if sys.argv[1:] == ["delay"] else cuts(int((sys.argv[2:] or ["200"])[0])))
