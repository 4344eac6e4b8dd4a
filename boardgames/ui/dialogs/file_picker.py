"""Choosing a file or folder by mouse or keys, for those who cannot drop one on the window."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import platformdirs
from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.core.text import listing, shortened
from boardgames.storage import files
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Paragraph, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Popup

_MOST_ROWS = 300


class FilePicker(Popup):
    """With `whole_folders`, the folder on show can be chosen too."""

    def __init__(
        self,
        app: App,
        title: str,
        suffixes: Sequence[str],
        take: Callable[[Path], object],
        *,
        whole_folders: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._suffixes, self._take = title, suffixes, take
        self._whole_folders = whole_folders
        self._places = {
            later("Exports", context="folder"): app.exports_folder,
            later("Downloads", context="folder"): platformdirs.user_downloads_path(),
            later("Pictures", context="folder"): platformdirs.user_pictures_path(),
            later("Desktop", context="folder"): platformdirs.user_desktop_path(),
            later("Home", context="folder"): Path.home(),
        }
        # It opens at the first place that has something to choose.
        for folder in filter(None, (app.last_folder, *self._places.values())):
            self._show(folder)
            if any(is_file for is_file, _ in self._entries):
                break

    def _show(self, folder: Path) -> None:
        self._folder, self._typed, self._problem = folder.absolute(), "", ""
        self._entries: list[tuple[bool, str]] = []
        try:
            with os.scandir(folder) as found:
                named = [(not _is_folder(each), each.name) for each in found if each.name[0] != "."]
        except OSError as error:
            named, self._problem = (
                [],
                tr("This folder cannot be read: {cause}.", cause=files.cause(error)),
            )
        wanted = (e for e in named if not e[0] or e[1].lower().endswith(tuple(self._suffixes)))
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))
        self.focus_id = "path"
        self.scroll_to("files", 0)

    def _open(self, path: Path) -> None:
        if _is_folder(path):
            self._show(path)
        elif files.exists(path):
            self._choose(path)
        else:
            self._problem = tr("There is no such file or folder.")

    def _choose(self, path: Path) -> None:
        self.app.last_folder = path.parent
        self.app.pop()
        self._take(path)

    def on_drop(self, path: Path) -> bool:
        self._choose(path) if self._whole_folders else self._open(path)
        self.refresh()
        return True

    @property
    def _matches(self) -> list[tuple[bool, str]]:
        return [entry for entry in self._entries if self._typed.casefold() in entry[1].casefold()]

    def _enter(self) -> None:
        typed = os.path.expanduser(self._typed.strip().strip('"'))  # noqa: PTH111 - never raises
        names = [name for _, name in self._matches]
        if len(names) > 1 and typed not in (*names, ".."):
            self.focus_id = "file:0"
        else:
            self._open(self._folder / (names[0] if len(names) == 1 else typed))
        self.refresh()

    def _type(self, text: str) -> None:
        self._typed, self._problem = text, ""
        self.scroll_to("files", 0)

    def build(self, area: FRect) -> Iterator[Widget]:
        self.box = centred(inset(area, theme.GAP), 760, 620)
        yield Panel(self.box)
        space = inset(self.box, 24, 18)
        yield Label(cut_top(space, 28, 6), self._title, theme.HEADING)
        places = columns(cut_top(space, 34, theme.GAP), len(self._places) + 1, 6)
        up = partial(self._show, self._folder.parent)
        yield Button(
            places[0], "up", tr("Up", context="folder"), up, icon="up", keys=("backspace",)
        )
        for (name, folder), place in zip(self._places.items(), places[1:], strict=True):
            there = files.exists(folder)
            yield Button(place, str(name), name, partial(self._show, folder), enabled=there)
        field, hint = (
            cut_top(space, theme.CONTROL_HEIGHT, 4),
            tr("Type part of a name, or a whole path"),
        )
        yield TextField(
            field,
            "path",
            self._typed,
            self._type,
            placeholder=hint,
            limit=900,
            on_enter=self._enter,
        )
        yield Label(cut_top(space, 22, 4), shortened(str(self._folder)[::-1], 70)[::-1], theme.NOTE)
        footer = cut_bottom(space, theme.CONTROL_HEIGHT, theme.GAP)
        yield from self.scrolled("files", space, self._rows(space.copy()))
        cancel = cut_right(footer, 110, theme.GAP)
        if self._whole_folders:
            choose, place = partial(self._choose, self._folder), cut_right(footer, 170, theme.GAP)
            yield Button(place, "this folder", tr("Use this folder"), choose, kind="primary")
        yield Button(cancel, "cancel", tr("Cancel"), self.back)
        note = self._problem or tr("Shows {suffixes} files.", suffixes=listing(self._suffixes))
        style = theme.NOTE.tinted(theme.DANGER if self._problem else theme.MUTED)
        yield Paragraph(inset(footer, 0, 2), note, style)

    def _rows(self, space: FRect) -> Iterator[Widget]:
        matches = self._matches
        for number, (is_file, name) in enumerate(matches[:_MOST_ROWS]):
            paint = partial(_paint_row, name, "page" if is_file else "folder")
            press = partial(self._open, self._folder / name)
            yield Hotspot(cut_top(space, 32), f"file:{number}", paint, press, group="rows")
        if not 0 < len(matches) <= _MOST_ROWS:
            note = (
                tr("There are more: type part of the name.")
                if matches
                else tr("Nothing to open here.")
            )
            yield Label(cut_top(space, 32), note, theme.NOTE, "centre")


def _is_folder(path: os.PathLike[str]) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - `is_dir` raises where it may not look


def _paint_row(name: str, icon: str, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    if hovered:
        canvas.box(rect, theme.HOVER, radius=7)
    space = inset(rect, 8, 0)
    tint = theme.ACCENT if icon == "page" else theme.MUTED
    canvas.sprite(f"icons/{icon}", cut_left(space, 20, 10).center, 20, tint)
    canvas.text(name, space, theme.BODY)
