"""Saved games: the list to continue, replay or delete from, and records dropped on the window."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.errors import FileError, NeedsGameFileError
from boardgames.core.language import later, plural, tr
from boardgames.core.rewind import branch
from boardgames.core.text import dated
from boardgames.games import registry
from boardgames.games.registry import find_game
from boardgames.net import resume_files
from boardgames.screens.career.screen import take_pack
from boardgames.screens.lab.records import open_report
from boardgames.screens.network.lobby import continue_game
from boardgames.screens.own.making import take_file, watch_file_of
from boardgames.screens.save_list import Glance, SaveList
from boardgames.screens.setup import SetupPage, SetupScreen
from boardgames.storage import files, languages, record
from boardgames.storage.formats import archives
from boardgames.storage.user import challenges, own_games, rulesets
from boardgames.ui.controls.widgets import (
    Button,
    Icon,
    Label,
    Panel,
    Paragraph,
    Widget,
    button_width,
)
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.play import open_replay, open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.page import Page
from boardgames.ui.workshop import workshop_of

_ROW_HEIGHT = 72
_MOST_OPENED = 5  # each opens a screen of its own


def save_labels(canvas: Canvas, space: FRect, saves: SaveList, path: Path) -> Iterator[Widget]:
    glance, played = saves.glance(path), saves.played(path)
    assert isinstance(glance, Glance)
    facts = *glance.facts[:2], dated(played), *glance.facts[2:]
    for text, style in ((glance.title, theme.LABEL), ("  ·  ".join(facts), theme.NOTE)):
        yield Label(cut_top(space, 22), text, canvas.fitted(text, space.width, style))


def open_save(app: App, path: Path, *, to_watch: bool = False) -> None:
    """As the file stands now: another window may have played on since it was listed."""
    try:
        match = record.load(path, find_game, app.warn)
    except FileError as error:
        app.warn(str(error))
        return
    if to_watch or match.outcome:
        open_replay(app, match, 0)
    elif match.details.position:  # it stays, to be played again
        open_table(app, branch(match, len(match.history)))
    else:
        if match.game.source:
            watch_file_of(app, match.game.id)
        continue_game(app, match, path)


def open_dropped_files(app: App, paths: Sequence[Path]) -> None:
    """Several records, a folder or a zip make a report."""
    folders = [path for path in paths if os.path.isdir(path)]  # noqa: PTH112 - it never raises
    records = sum(path.suffix.lower() == record.SUFFIX for path in paths)
    if folders or records > 1 or any(map(archives.is_zip, paths)):
        open_report(app, paths)
        return
    for path in paths[:_MOST_OPENED]:
        if not (paths[1:] and app.scene.on_drop(path)):
            open_dropped_file(app, path)
    if paths[_MOST_OPENED:]:
        app.warn(
            plural(
                "Only the first of these files was opened.",
                "Only the first {n} of these files were opened.",
                _MOST_OPENED,
            )
        )


def open_dropped_file(app: App, path: Path) -> None:
    """Open a record as a replay. Playing on from it makes a new save, so the file never changes.

    House rules are kept, and open their game's set-up. Content opens its workshop.
    """
    if path.suffix.lower() == challenges.SUFFIX and app.progress.is_on:
        take_pack(app, path)
        return
    if path.suffix.lower() == languages.SUFFIX:
        app.take_translation(path)
        return
    if path.suffix.lower() not in (record.SUFFIX, rulesets.SUFFIX):
        for workshop in (workshop_of(g) for g in registry.GAMES.values() if "workshop" in g.parts):
            if path.suffix.lower() in workshop.suffixes:
                app.push(workshop.screen(app))
                app.scene.on_drop(path)
                return
    try:
        if path.suffix.lower() == rulesets.SUFFIX:
            rules = rulesets.load(path, find_game, app.warn)
            if not (isinstance(app.scene, SetupPage) and app.scene.adopt(rules)):
                app.push(SetupScreen(app, find_game(rules.game), rules))
        elif own_games.is_game(path):
            take_file(app, path)
        elif seating.is_file(path.name):
            app.warn(tr("To seat a bot file, drop it on a game’s set-up or on the lab."))
        else:
            open_replay(app, record.load(path, find_game, app.warn))
    except FileError as error:
        app.warn(str(error))


class SavedScreen(Page):
    """Shows a page of saves at a time, and reads only those."""

    title = later("Saved games")
    widest = 1000

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = 0
        self._shown: list[Path] = []

    def resume(self) -> None:
        self.saves, self._shown = SaveList(self.app.saves_folder), []
        super().resume()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.saves.go_on(self.app.wakeup):
            self.refresh()

    def _turn_to(self, page: int) -> None:
        self._page = page

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, theme.CONTROL_HEIGHT, theme.GAP)
        per_page = max(1, int((area.height + theme.GAP) // (_ROW_HEIGHT + theme.GAP)))
        pages = max(1, -(-len(self.saves.paths) // per_page))
        page = self._page = min(self._page, pages - 1)
        shown = self.saves.paths[page * per_page :][:per_page]
        if shown != self._shown:
            self._shown = shown
            self.saves.read(shown)
        if not shown:
            yield Panel(area)
            middle = centred(area, 600, 130)
            yield Icon(cut_top(middle, 56, 12), "icons/folder", theme.FAINT)
            yield Label(cut_top(middle, 28), tr("No saved games yet"), theme.HEADING, "centre")
            yield Label(
                middle, tr("Every game is saved here as you play it."), theme.NOTE, "centre"
            )
        for number, path in enumerate(shown):
            yield from self._row(cut_top(area, _ROW_HEIGHT, theme.GAP), number, path)

        if pages > 1:
            older, count, newer = (cut_right(footer, width) for width in (48, 120, 48))
            back, on = partial(self._turn_to, page - 1), partial(self._turn_to, page + 1)
            yield Button(newer, "newer", "", back, icon="back", keys=("page up",), enabled=page > 0)
            yield Label(
                count,
                tr("Page {page} of {pages}", page=page + 1, pages=pages),
                theme.NOTE,
                "centre",
            )
            more = page + 1 < pages
            yield Button(older, "older", "", on, icon="next", keys=("page down",), enabled=more)
        text = tr("Open a file")
        yield Button(
            cut_left(footer, button_width(self.app.canvas, text, 150, icon=True), 12),
            "open",
            text,
            self._browse,
            icon="import",
        )
        yield Paragraph(inset(footer, 0, 2), tr("Or drop a record on this window."), theme.NOTE)

    def _browse(self) -> None:
        suffixes, take = (record.SUFFIX, rulesets.SUFFIX), partial(open_dropped_file, self.app)
        self.app.push(FilePicker(self.app, tr("Open a record or house rules"), suffixes, take))

    def _row(self, rect: FRect, number: int, path: Path) -> Iterator[Widget]:
        saved = self.saves.glance(path)
        yield Panel(rect)
        space = inset(rect, 16, 6)
        icon = cut_left(space, 26, 14)
        delete = inset(cut_right(space, 44, theme.GAP), 0, 10)
        if isinstance(saved, FileError):
            yield Icon(icon, "icons/warning", theme.WARNING)
            fault = (
                tr("{file} needs its game’s file", file=path.name)
                if isinstance(saved, NeedsGameFileError)
                else tr("{file} is damaged", file=path.name)
            )
            yield Label(cut_top(space, 24), fault, theme.LABEL)
            yield Paragraph(space, str(saved).replace(str(path), path.name), theme.SMALL)
        else:
            yield Icon(icon, "icons/flag" if saved.finished else "icons/clock")
            roomy = rect.width >= 720
            replay = inset(cut_right(space, 112 if roomy else 44, theme.GAP), 0, 10)
            if not saved.finished:
                place = inset(cut_right(space, 128 if roomy else 44, theme.GAP), 0, 10)
                resume = partial(open_save, self.app, path)
                yield Button(
                    place,
                    f"continue:{number}",
                    tr("Continue") if roomy else "",
                    resume,
                    icon="play",
                    kind="primary",
                    tip=tr("Continue"),
                )
            watch = partial(open_save, self.app, path, to_watch=True)
            yield Button(
                replay,
                f"replay:{number}",
                tr("Replay") if roomy else "",
                watch,
                icon="replay",
                tip=tr("Replay"),
            )
            words = inset(space, 0, 8)
            yield from save_labels(self.app.canvas, words, self.saves, path)
        ask = partial(self._ask_to_delete, path)
        yield Button(
            delete, f"delete:{number}", "", ask, icon="bin", kind="danger", tip=tr("Delete")
        )

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            self.app.progress.enter(self.saves.results())
            try:
                files.delete(path)
                resume_files.forget_orphans(self.app.folder)
            except FileError as error:
                self.app.warn(str(error))
            self.resume()

        choices = [Choice(tr("Keep it")), Choice(tr("Delete"), delete, "bin", "danger")]
        self.app.push(
            Dialog(
                self.app,
                tr("Delete this game?"),
                tr("{name} is gone for good.", name=path.name),
                choices,
            )
        )
