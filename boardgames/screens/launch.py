"""Putting the app together: the catalog of games, the screens and a surface to draw on."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from boardgames.engine.bell import Bell
from boardgames.engine.files import exports_folder, user_folder
from boardgames.engine.match import Match
from boardgames.games import catalog
from boardgames.screens.home import HomeScreen
from boardgames.screens.saved import open_dropped_files
from boardgames.screens.settings import SettingsScreen
from boardgames.ui.app import App, Links
from boardgames.ui.table.play import open_table
from boardgames.ui.window import Window

LINKS = Links(
    catalog.find_game, catalog.presentation, SettingsScreen, open_dropped_files, catalog.kit_pdf
)


def make_app(surface: pygame.Surface, folder: Path | None = None) -> App:
    exports = folder / "exports" if folder else exports_folder()
    app = App(surface, LINKS, folder or user_folder(), exports)
    app.push(HomeScreen(app))
    return app


def open_window(begin: Callable[[App], object] | None = None, bell: Bell | None = None) -> None:
    """Run the app until its window is closed. `begin` opens something over the home screen."""
    window = Window(make_app)
    window.app.bell = bell or window.app.bell
    if begin:
        begin(window.app)
    window.run()


def open_game(match: Match, bot_files: Mapping[str, str]) -> None:
    open_window(lambda app: open_table(app, match, bot_files=bot_files))
