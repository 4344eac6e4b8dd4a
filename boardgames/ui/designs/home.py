"""The workshop's first screen: the user's designs, and the stock to start from."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.designs import Design
from boardgames.core.errors import FileError, Warn
from boardgames.core.game import Game
from boardgames.core.language import plural, said, tr, tr_stored
from boardgames.core.text import sentence, shortened
from boardgames.storage.user.designs import DesignFinder
from boardgames.ui.controls.widgets import Button, Hotspot, Widget, flowed
from boardgames.ui.designs.editor import DesignEditor
from boardgames.ui.dialogs.exports import export
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, cut_top, grid, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import heading
from boardgames.ui.toolkit.page import Page
from boardgames.ui.workshop import Workshop

Editor = type[DesignEditor[Any]]
_TILE = (260, 236)


def design_workshop(
    game: Game, editor: Editor, stops: Callable[[Any], Iterator[str]] = lambda editor: iter(())
) -> Workshop:
    """`stops` brings up the editor's further pages, for the tour."""

    def tour(app: App) -> Iterator[str]:
        app.push(home := DesignHome(game, editor, app))
        yield "workshop"
        home.open(home.finder.stock[-1])
        yield f"{editor.noun} editor"
        for name in stops(app.scene):
            app.scene.refresh()
            yield name

    return Workshop(partial(DesignHome, game, editor), [game.finder.suffix], tour)


class DesignHome(Page):
    def __init__(self, game: Game, editor: Editor, app: App) -> None:
        super().__init__(app)
        self._game, self._editor, self.title = (
            game,
            editor,
            tr("Workshop: {title}", title=game.title),
        )
        self._read(app.warn)

    def _read(self, warn: Warn) -> None:
        finder = self._game.finder(self.app.folder, (), warn)
        assert isinstance(finder, DesignFinder)
        self.finder = finder

    def resume(self) -> None:
        self._read(lambda problem: None)
        super().resume()

    def open(self, design: Design, path: Path | None = None) -> None:
        """Stock opens as a copy."""
        if path is None:
            design = self.finder.named_apart(
                replace(design, title=said(self._editor.new_title), about="")
            )
        self.app.push(self._editor(self.app, self._game, self.finder, design, path))

    def on_drop(self, path: Path) -> bool:
        if is_pack := path.suffix.lower() == self.finder.suffix:
            self._take_in(path)
        return is_pack

    def _take_in(self, path: Path) -> None:
        finder, name = self.finder, shortened(path.name, 30)
        try:
            known = {*finder.stock, *finder.mine.values()}
            new = [each for each in dict.fromkeys(finder.read_finished(path)) if each not in known]
            for design in new:
                finder.keep(finder.named_apart(design))
        except FileError as error:
            title = tr("{name} was not imported", name=name)
            text = sentence(str(error).removeprefix(str(path)).lstrip(",: \uff0c\uff1a"))
        else:
            title, text = tr("Imported {name}", name=name), tr("You have all of it.")
            if new:
                text = plural(
                    "New in your workshop: {n} design.",
                    "New in your workshop: {n} designs.",
                    len(new),
                )
        self.app.push(Dialog(self.app, title, text, [Choice(tr("OK"), kind="primary")]))

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, suffix = self.app, self.finder.suffix

        def browse() -> None:
            app.push(FilePicker(app, tr("Import"), [suffix], self._take_in))

        def pass_on() -> None:
            export(app, f"{self._editor.noun}s{suffix}", self.finder.own_pack())

        right, left = (cut_right(header, 132, theme.GAP) for _ in range(2))
        tip = tr("A friend’s pack. You can also drop one on this window.")
        yield Button(left, "import", tr("Import"), browse, icon="import", tip=tip)
        can = bool(self.finder.finished)
        yield Button(right, "export", tr("Export all"), pass_on, icon="share", enabled=can)

    def content(self, area: FRect) -> Iterator[Widget]:
        return self.panel("designs", area, self._designs)

    def _designs(self, space: FRect) -> Iterator[Widget]:
        mine = sorted(self.finder.mine.items(), key=lambda entry: entry[1].id)
        yield heading(space, self._editor.own_heading)
        yield from self._tiles(space, "mine", mine)
        if not mine:
            words = tr("None yet. Open one below to work on a copy, which is saved as you go.")
            yield flowed(self.app.canvas, space, words, theme.NOTE, theme.MARGIN)
        yield heading(space, tr("To start from"))
        yield from self._tiles(space, "stock", [(None, each) for each in self.finder.stock])

    def _tiles(
        self, space: FRect, group: str, entries: Sequence[tuple[Path | None, Design]]
    ) -> Iterator[Widget]:
        places = grid(space, len(entries), *_TILE, gap=12)
        for number, ((path, design), place) in enumerate(zip(entries, places, strict=True)):
            paint, press = partial(self._paint, design), partial(self.open, design, path)
            yield Hotspot(place, f"{group}:{number}", paint, press, group=group)

    def _paint(self, design: Design, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        fill, space = theme.HOVER if hovered else theme.RAISED, inset(rect, 8)
        canvas.box(rect, fill)
        picture, fault = cut_top(space, 152, 6), next(design.faults(), "")
        with canvas.clipped(picture):
            canvas.box(picture, theme.BACKGROUND, radius=0)
            if fault:
                canvas.sprite("icons/workshop", picture.center, 48, theme.FAINT)
            else:
                self._editor.paint(design, canvas, picture)
        canvas.rounded_off(picture, 7, fill)
        shown = tr_stored if design in self.finder.stock else str
        title = canvas.shortened(shown(design.title), space.width, theme.LABEL)
        canvas.text(title, cut_top(space, 24), theme.LABEL)
        style = theme.SMALL.tinted(theme.WARNING) if fault else theme.SMALL
        about = tr("Unfinished: {fault}", fault=fault) if fault else shown(design.about)
        canvas.paragraph(canvas.shortened(about, 1.8 * space.width, style), space, style)
