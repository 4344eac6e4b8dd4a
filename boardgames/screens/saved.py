"""Saved games: the list to continue, replay or delete from, and records dropped on the window."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.engine import botfiles, files, record, rulesets, saves
from boardgames.engine.errors import FileError
from boardgames.engine.match import Match
from boardgames.engine.text import counted
from boardgames.games import catalog
from boardgames.games.catalog import find_game
from boardgames.lab.summary import result_title
from boardgames.net import keepsakes
from boardgames.screens.lab.records import open_report
from boardgames.screens.lobby import continue_game
from boardgames.screens.setup import SetupScreen
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialog import Choice, Dialog
from boardgames.ui.file_picker import FilePicker
from boardgames.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.page import Page
from boardgames.ui.table.play import open_replay
from boardgames.ui.widgets import Button, Icon, Label, Panel, Paragraph, Widget

_ROW_HEIGHT = 72
_MOST_OPENED = 5  # each opens a screen of its own
_LOOKED_THROUGH = 12  # saves that the home screen reads to find one to continue


@dataclass(frozen=True)
class SavedGame:
    path: Path
    match: Match
    played: datetime

    @property
    def title(self) -> str:
        return f"{self.match.game.title}: {' v '.join(self.match.names)}"

    @property
    def summary(self) -> str:
        match = self.match
        facts = [
            result_title(match),
            counted(match.length, match.game.length_unit),
            f"{self.played.day} {self.played:%b %Y, %H:%M}",
            *(["practice"] if match.sheet.practice else []),
            *(["house rules"] if match.options.house_rules() else []),
        ]
        return "  ·  ".join(facts)

    def labels(self, canvas: Canvas, space: FRect) -> Iterator[Widget]:
        for text, style in ((self.title, theme.LABEL), (self.summary, theme.NOTE)):
            yield Label(cut_top(space, 22), text, canvas.fitted(text, space.width, style))


def _read(path: Path, played: datetime, warn: Callable[[str], None]) -> SavedGame | FileError:
    try:
        return SavedGame(path, record.load(path, find_game, warn), played)
    except FileError as error:
        return error


def latest_unfinished(folder: Path, warn: Callable[[str], None]) -> SavedGame | None:
    for path, played in saves.saved_files(folder)[:_LOOKED_THROUGH]:
        saved = _read(path, played, warn)
        if isinstance(saved, FileError):
            warn(f"A saved game is damaged, and is kept as it is. {saved}")
        elif not saved.match.outcome:
            return saved
    return None


def open_dropped_files(app: App, paths: Sequence[Path]) -> None:
    """Several records, or a folder, make a report."""
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - it never raises
    if folders or sum(path.suffix.lower() == record.SUFFIX for path in paths) > 1:
        open_report(app, paths)
        return
    for path in paths[:_MOST_OPENED]:
        if not (paths[1:] and app.scene.on_drop(path)):
            open_dropped_file(app, path)
    if paths[_MOST_OPENED:]:
        app.warn(f"Only the first {_MOST_OPENED} of these files were opened.")


def open_dropped_file(app: App, path: Path) -> None:
    """Open a record as a replay. Playing on from it makes a new save, so the file never changes.

    House rules are kept, and open their game's set-up. Content opens its workshop.
    """
    if path.suffix.lower() not in (record.SUFFIX, rulesets.SUFFIX):
        for workshop in map(catalog.workshop, filter(catalog.has_workshop, catalog.GAMES.values())):
            if path.suffix.lower() in workshop.suffixes:
                app.push(workshop.screen(app))
                app.scene.on_drop(path)
                return
    try:
        if path.suffix.lower() == rulesets.SUFFIX:
            rules = rulesets.load(path, find_game)
            if not (isinstance(app.scene, SetupScreen) and app.scene.adopt(rules)):
                app.push(SetupScreen(app, find_game(rules.game), rules))
        elif botfiles.is_file(path.name):
            app.warn("To seat a bot file, drop it on a game’s set-up or on the lab.")
        else:
            open_replay(app, record.load(path, find_game, app.warn))
    except FileError as error:
        app.warn(str(error))


class SavedScreen(Page):
    """Shows a page of saves at a time, and reads only those."""

    title = "Saved games"
    widest = 1000

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self._files: list[tuple[Path, datetime]] = []
        self._read: dict[tuple[Path, datetime], SavedGame | FileError] = {}

    def resume(self) -> None:
        self._files = saves.saved_files(self.app.saves_folder)
        super().resume()

    def _turn_to(self, page: int) -> None:
        self._page = page

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, theme.CONTROL_HEIGHT, theme.GAP)
        per_page = max(1, int((area.height + theme.GAP) // (_ROW_HEIGHT + theme.GAP)))
        pages = max(1, -(-len(self._files) // per_page))
        page = self._page = min(self._page, pages - 1)
        shown = self._files[page * per_page :][:per_page]
        self._read = {f: self._read.get(f) or _read(*f, self.app.warn) for f in shown}
        if not shown:
            yield Panel(area)
            middle = centred(area, 600, 130)
            yield Icon(cut_top(middle, 56, 12), "icons/folder", theme.FAINT)
            yield Label(cut_top(middle, 28), "No saved games yet", theme.HEADING, "centre")
            yield Label(middle, "Every game is saved here as you play it.", theme.NOTE, "centre")
        for number, ((path, _), saved) in enumerate(self._read.items()):
            yield from self._row(cut_top(area, _ROW_HEIGHT, theme.GAP), number, path, saved)

        if pages > 1:
            older, count, newer = (cut_right(footer, width) for width in (48, 120, 48))
            back, on = partial(self._turn_to, page - 1), partial(self._turn_to, page + 1)
            yield Button(newer, "newer", "", back, icon="back", keys=("page up",), enabled=page > 0)
            yield Label(count, f"Page {page + 1} of {pages}", theme.NOTE, "centre")
            more = page + 1 < pages
            yield Button(older, "older", "", on, icon="next", keys=("page down",), enabled=more)
        yield Button(cut_left(footer, 150, 12), "open", "Open a file", self._browse, icon="import")
        yield Paragraph(inset(footer, 0, 2), "Or drop a record on this window.", theme.NOTE)

    def _browse(self) -> None:
        suffixes, take = (record.SUFFIX, rulesets.SUFFIX), partial(open_dropped_file, self.app)
        self.app.push(FilePicker(self.app, "Open a record or house rules", suffixes, take))

    def _row(
        self, rect: FRect, number: int, path: Path, saved: SavedGame | FileError
    ) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 16, 6)
        icon = cut_left(space, 26, 14)
        delete = inset(cut_right(space, 44, theme.GAP), 0, 10)
        if isinstance(saved, FileError):
            yield Icon(icon, "icons/warning", theme.WARNING)
            yield Label(cut_top(space, 24), f"{path.name} is damaged", theme.LABEL)
            yield Paragraph(space, str(saved).replace(str(path), path.name), theme.SMALL)
        else:
            match = saved.match
            yield Icon(icon, "icons/flag" if match.outcome else "icons/clock")
            roomy = rect.width >= 720
            replay = inset(cut_right(space, 112 if roomy else 44, theme.GAP), 0, 10)
            if not match.outcome:
                place = inset(cut_right(space, 128 if roomy else 44, theme.GAP), 0, 10)
                resume = partial(continue_game, self.app, match, path)
                yield Button(
                    place,
                    f"continue:{number}",
                    "Continue" if roomy else "",
                    resume,
                    icon="play",
                    kind="primary",
                    tip="Continue",
                )
            watch = partial(open_replay, self.app, match, 0)
            yield Button(
                replay,
                f"replay:{number}",
                "Replay" if roomy else "",
                watch,
                icon="replay",
                tip="Replay",
            )
            words = inset(space, 0, 8)
            yield from saved.labels(self.app.canvas, words)
        ask = partial(self._ask_to_delete, path)
        yield Button(delete, f"delete:{number}", "", ask, icon="bin", kind="danger", tip="Delete")

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            try:
                files.delete(path)
                keepsakes.forget(keepsakes.hosting_path(self.app.folder, path))
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        choices = [Choice("Keep it"), Choice("Delete", delete, "bin", "danger")]
        self.app.push(
            Dialog(self.app, "Delete this game?", f"{path.name} is gone for good.", choices)
        )
