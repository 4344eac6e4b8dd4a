"""Proof that an installation is whole: each screen is drawn, game played and format opened."""

import os
from collections.abc import Iterator
from unittest.mock import patch

from msgspec.structs import replace

from boardgames.screens.checks.file_tour import open_every_format
from boardgames.screens.checks.pictures import headless_app
from boardgames.screens.checks.tour import SelfTestError, tour
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.display import DESIGN_SIZE

__all__ = ["SelfTestError", "run", "tour"]

_FEWEST_COLOURS = 8


def run() -> Iterator[str]:
    """Name each check as it passes."""
    with headless_app(DESIGN_SIZE) as app, patch.dict(os.environ, BOARDGAMES_HOME=str(app.folder)):
        app.change_settings(replace(app.settings, bot_pace="instant"))
        for name in tour(app):
            _check_drawing(app, name)
            yield name
        yield from open_every_format(app.folder / "formats")


def _check_drawing(app: App, name: str) -> None:
    app.update(1.0)
    app.draw()
    surface = app.canvas.surface
    colours = {
        surface.get_at_mapped((x, y))
        for x in range(0, surface.width, 8)
        for y in range(0, surface.height, 8)
    }
    if len(colours) < _FEWEST_COLOURS:
        raise SelfTestError(f"{name}: the screen is blank")
