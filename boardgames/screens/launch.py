"""Putting the app together: the catalog of games, the screens and a surface to draw on."""

from collections.abc import Callable, Mapping
from pathlib import Path

import pygame

from boardgames.core.language import tr
from boardgames.core.match import Match
from boardgames.games import registry
from boardgames.screens.error_report import report_error
from boardgames.screens.home import HomeScreen
from boardgames.screens.own.bench import open_bench
from boardgames.screens.saved import open_dropped_files
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, learn, set_up, study
from boardgames.session.wakeup import Wakeup
from boardgames.storage import files
from boardgames.storage.user import classroom
from boardgames.ui.challenges.maker import open_maker
from boardgames.ui.challenges.scene import open_challenge
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit import locales
from boardgames.ui.toolkit.app import App, Links
from boardgames.ui.toolkit.keys_page import toggle_keys_page
from boardgames.ui.toolkit.window import Window

LINKS = Links(
    registry.find_game,
    SettingsScreen,
    toggle_keys_page,
    open_dropped_files,
    report_error,
    study,
    set_up,
    open_challenge,
    open_maker,
)


def make_app(surface: pygame.Surface, folder: Path | None = None) -> App:
    """With a `folder`, it keeps all there, looks there for a class, and ignores the system."""
    warnings: list[str] = []
    class_folder = folder / files.CLASS_FOLDER if folder else files.class_folder()
    room = classroom.load(class_folder, registry.find_game, warnings.append)
    if room.folder:
        warnings += classroom.unused_files(room.folder, registry.GAMES.values())
    home = folder or files.user_folder()
    if (
        not folder
        and files.exists(class_folder / files.PORTABLE_FOLDER)
        and not files.portable_folder()
    ):
        warnings.append(
            tr(
                "{class_folder} cannot be written, so games are saved in {home}.",
                class_folder=class_folder,
                home=home,
            )
        )
    exports = folder / "exports" if folder else files.exports_folder()
    app = App(surface, LINKS, home, exports, room, list if folder else locales.of_the_system)
    app.push(HomeScreen(app))
    for text in warnings:
        app.warn(text)
    return app


def open_as_the_class_asks(app: App) -> None:
    if app.classroom.opens:
        game = registry.find_game(app.classroom.opens)
        if app.classroom.lesson:
            learn(app, game)
        else:
            app.push(SetupScreen(app, game))


def open_window(
    begin: Callable[[App], object] = open_as_the_class_asks, wakeup: Wakeup | None = None
) -> None:
    """Run the app until its window is closed. `begin` opens something over the home screen."""
    window = Window(make_app)
    window.app.wakeup = wakeup or window.app.wakeup
    with window.app.guarded():
        begin(window.app)
    window.run()


def open_match(match: Match, bot_files: Mapping[str, str], path: Path | None = None) -> None:
    """`path` is the file of a user's game, which the table then follows."""

    def begin(app: App) -> None:
        if path:
            open_bench(app, path).load()
        open_table(app, match, bot_files=bot_files)

    open_window(begin)
