"""Seeded random clicks, keys, text, drops, resizes and languages on every screen.

python -m benchmarks.monkey [EVENTS [SEED]]     100,000 events by default
python -m benchmarks.monkey memory              the window's memory over 50 games
"""

import gc
import mmap
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from unittest.mock import Mock, patch

import pygame
from msgspec.structs import replace

from boardgames.core.match import Match, Seat
from boardgames.games.registry import GAMES
from boardgames.screens.checks.pictures import headless_app
from boardgames.screens.checks.tour import Leg, legs
from boardgames.screens.home import HomeScreen
from boardgames.storage import languages
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.display import DESIGN_SIZE

_KEYS = [
    *["tab", "return", "space", "up", "down", "left", "right"] * 4,
    *(
        "escape",
        "backspace",
        "delete",
        "home",
        "end",
        "page up",
        "page down",
        "f1",
        "f2",
        "f5",
        "f6",
        "f7",
        "f8",
        "f9",
    ),
    *"abcdeghknpqrstuvwyz0123456789,.",
]
_TEXTS = [
    "7",
    "0",
    "-3",
    "999999999",
    " ",
    "é",
    "Ωж",
    "名前",
    "\u200b",
    "\u0301",
    "🎲",
    "=<b>&",
    "W" * 90,
]
_SIZES = [(800, 480), (1024, 600), (1280, 720), (1366, 768), (900, 1000), (1920, 700)]
_EVENTS_A_SCREEN = 200
_no_program = Mock(side_effect=OSError)
_SAMPLES = Path(__file__).parent.parent / "tests" / "samples"


@contextmanager
def confined(app: App) -> Iterator[None]:
    """It sees only the app's temporary folder, and calls no other computer or program."""
    show, choose = FilePicker._show, FilePicker._choose

    def inside(path: Path) -> Path:
        return path if path.resolve().is_relative_to(app.folder.resolve()) else app.folder

    with ExitStack() as stack:
        for each in (
            patch.object(FilePicker, "_show", lambda picker, path: show(picker, inside(path))),
            patch.object(FilePicker, "_choose", lambda picker, path: choose(picker, inside(path))),
            patch.dict("os.environ", BOARDGAMES_HOME=str(app.folder)),
            patch("ifaddr.get_adapters", list),
            patch("webbrowser.open", return_value=False),
            patch("boardgames.ui.dialogs.exports.subprocess", Mock(Popen=_no_program)),
        ):
            stack.enter_context(each)
        yield


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self.app, self.rng = app, Random(seed)
        self.seen: Counter[str] = Counter()

    def _send(self, kind: int, **fields: object) -> None:
        self.app.handle(pygame.Event(kind, fields))

    def _point(self) -> tuple[int, int]:
        app, rng = self.app, self.rng
        controls, area = app.scene.controls, app.canvas.surface.get_rect()
        if controls and rng.random() < 0.85:
            group = rng.choice(sorted({each.group or each.id for each in controls}))
            control = rng.choice([each for each in controls if group in (each.group, each.id)])
            if control.pane:
                control.pane.scroll(control.rect.centery - control.pane.viewport.centery)
            area = app.canvas.to_pixels((app.scene.control(control.id) or control).rect)
        return area.left + int(rng.random() * area.width), area.top + int(
            rng.random() * area.height
        )

    def act(self) -> None:
        app, rng, kind = self.app, self.rng, self.rng.random()
        self.seen[type(app.scene).__name__] += 1
        if kind < 0.5:
            start = self._point()
            self._send(pygame.MOUSEMOTION, pos=start)
            self._send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
            end = self._point() if rng.random() < 0.1 and app.running else start
            self._send(pygame.MOUSEMOTION, pos=end)
            self._send(pygame.MOUSEBUTTONUP, pos=end, button=1)
        elif kind < 0.88:
            key = pygame.key.key_code(rng.choice(_KEYS))
            held = rng.choice([0] * 8 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL])
            self._send(pygame.KEYDOWN, key=key, mod=held, unicode="")
            self._send(pygame.KEYUP, key=key, mod=held)
        elif kind < 0.96:
            self._send(pygame.TEXTINPUT, text=rng.choice(_TEXTS))
        elif kind < 0.985:
            self._send(pygame.MOUSEWHEEL, y=rng.choice([-3, -1, 1, 3]))
        elif kind < 0.99:
            self._send(pygame.DROPFILE, file=str(rng.choice(sorted(_SAMPLES.iterdir()))))
        else:
            scale = rng.choice([80, 100, 100, 150, 200])
            language = rng.choice([*languages.OURS])
            app.change_settings(replace(app.settings, scale=scale, language=language))
            app.resize(pygame.Surface(rng.choice(_SIZES), depth=32))
        if not app.running:  # it has found Quit
            app.push(HomeScreen(app))
        app.update(rng.choice([0.02, 0.3, 2.0]))
        app.draw()
        if rng.random() < 0.25:
            app.narrator.is_on = True
            app.narrator.read()


def _go_home(app: App) -> None:
    app.close_above(app.scenes[0])
    app.toasts.dismiss_all()
    app.settings = replace(app.settings, bot_pace="instant", motion="fast", sound=False)


def let_loose(app: App, leg: Leg, seed: int, events_a_screen: int, stride: int = 1) -> Counter[str]:
    """On each screen of one leg of the tour. Counts the events that each kind of scene took."""
    monkey = Monkey(app, seed)
    with confined(app):
        for stop in count(0, stride):
            _go_home(app)
            with closing(screen for screen in leg(app)) as screens:
                if next(islice(screens, stop, None), None) is None:
                    break
                for _ in range(events_a_screen):
                    monkey.act()
    return monkey.seen


def run(events: int, seed: int) -> int:
    seen: Counter[str] = Counter()
    errors = 0
    for number, (_, leg) in enumerate(cycle(list(legs())), start=seed):
        with headless_app(DESIGN_SIZE) as app:
            try:
                seen += let_loose(app, leg, number, _EVENTS_A_SCREEN)
            except Exception:
                errors += 1
                print(f"Seed {number}, after {list(app.last_inputs)}\n{traceback.format_exc()}")
        print(f"{seen.total():,} events", file=sys.stderr, flush=True)
        if seen.total() >= events:
            break
    print(f"{errors} errors in {seen.total():,} events: {dict(seen.most_common())}")
    return errors


def _megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20


def memory(games: int = 50) -> None:
    with headless_app(DESIGN_SIZE) as app:
        for number, game in enumerate(islice(cycle(GAMES.values()), games), start=1):
            _go_home(app)
            quick = game.for_newcomers.options if game.for_newcomers else {}
            open_table(app, Match(game, quick, [Seat(bot="normal")] * 2, seed=number))
            table = app.scene
            assert isinstance(table, PlayScene)
            while table.playback.timeline.running or not table.state.seen.outcome:
                app.update(0.3)
                if app.runner.thinking:
                    time.sleep(0.001)
                else:
                    app.draw()
            if number % 10 == 0 or number == len(GAMES):
                print(f"after {number} games: {_megabytes():.1f} MB", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["memory"]:
        memory()
    else:
        given = [int(each) for each in sys.argv[1:]]
        sys.exit(bool(run(*given, *(100_000, 0)[len(given) :])))
