"""Work that every new app would do again, though it comes out the same each time."""

import multiprocessing
from functools import cache

from boardgames.bots.workers import Worker
from boardgames.ui.drawing import assets, sound

_KEPT_PIXELS = 60_000_000
_rasterise, _pictures = assets.rasterise, assets.SurfaceCache(_KEPT_PIXELS)
_synthesise = cache(sound.synthesise)


def _rasterise_once(source, size):
    return _pictures.get((source, tuple(size)), lambda: _rasterise(source, size)).copy()


class _ForkedWorker(Worker):
    """It has the games imported already. Tests without a window, and `selftest`, spawn theirs."""

    if "forkserver" in multiprocessing.get_all_start_methods():
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            ["boardgames.games.registry", "boardgames.bots.runner", "boardgames.lab.run.schedule"]
        )


def apply(monkeypatch):
    monkeypatch.setattr(assets, "rasterise", _rasterise_once)
    monkeypatch.setattr(sound, "synthesise", _synthesise)
    for module in ("bots.runner", "lab.run.pool"):
        monkeypatch.setattr(f"boardgames.{module}.Worker", _ForkedWorker)
