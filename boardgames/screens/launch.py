"""Putting the app together: the catalog of games, the screens and a surface to draw on."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from boardgames.engine import classroom, files
from boardgames.engine.bell import Bell
from boardgames.engine.match import Match
from boardgames.games import catalog
from boardgames.screens.home import HomeScreen
from boardgames.screens.mishap import report_error
from boardgames.screens.saved import open_dropped_files
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, learn
from boardgames.ui.app import App, Links
from boardgames.ui.table.play import open_table
from boardgames.ui.window import Window

LINKS = Links(
    catalog.find_game,
    catalog.presentation,
    SettingsScreen,
    open_dropped_files,
    catalog.kit_pdf,
    report_error,
)


def make_app(surface: pygame.Surface, folder: Path | None = None) -> App:
    """With a `folder`, it keeps everything there, and looks there for a class."""
    warnings: list[str] = []
    class_folder = folder / files.CLASS_FOLDER if folder else files.class_folder()
    room = classroom.load(class_folder, catalog.find_game, warnings.append)
    if room.folder:
        warnings += classroom.unused_files(room.folder, catalog.GAMES.values())
    home = folder or files.user_folder()
    if (
        not folder
        and files.exists(class_folder / files.PORTABLE_FOLDER)
        and not files.portable_folder()
    ):
        warnings.append(f"{class_folder} cannot be written, so games are saved in {home}.")
    app = App(surface, LINKS, home, folder / "exports" if folder else files.exports_folder(), room)
    app.push(HomeScreen(app))
    for text in warnings:
        app.warn(text)
    return app


def open_as_the_class_asks(app: App) -> None:
    if app.classroom.opens:
        game = catalog.find_game(app.classroom.opens)
        if app.classroom.lesson:
            learn(app, game)
        else:
            app.push(SetupScreen(app, game))


def open_window(
    begin: Callable[[App], object] = open_as_the_class_asks, bell: Bell | None = None
) -> None:
    """Run the app until its window is closed. `begin` opens something over the home screen."""
    window = Window(make_app)
    window.app.bell = bell or window.app.bell
    with window.app.guarded():
        begin(window.app)
    window.run()


def open_game(match: Match, bot_files: Mapping[str, str]) -> None:
    open_window(lambda app: open_table(app, match, bot_files=bot_files))
