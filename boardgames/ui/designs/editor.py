"""The screen on which one design is edited. Every change is saved as it is made."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.designs import ABOUT_LIMIT, TITLE_LIMIT, DesignT
from boardgames.core.errors import FileError, OptionError
from boardgames.core.game import Game
from boardgames.core.language import later, tr
from boardgames.core.options import Options
from boardgames.lab.questions import balance
from boardgames.lab.run.batch import Batch
from boardgames.storage import files
from boardgames.storage.user.designs import DesignFinder
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.designs.parts import readiness
from boardgames.ui.dialogs.exports import export
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right
from boardgames.ui.reports.report_page import ReportPage
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.form import Numbers, captioned
from boardgames.ui.toolkit.history import History
from boardgames.ui.toolkit.page import Page

_SAVED_AFTER = 0.5  # seconds after a change
_TRIAL_GAMES = 1000


class DesignEditor(Page, Generic[DesignT]):
    """Without a `path`, the design is new, and gets a file with its first change."""

    stays = True
    widest = 1500
    noun: ClassVar[str]  # an id, such as "board", which names a pack's file
    new_title: ClassVar[str]
    own_heading: ClassVar[str]  # over the user's own

    def __init__(
        self, app: App, game: Game, finder: DesignFinder, design: DesignT, path: Path | None
    ) -> None:
        super().__init__(app)
        self.game, self._finder, self._path = game, finder, path
        self.history, self.numbers = History(design), Numbers(self)
        self._kept, self._unkept_for = design, 0.0

    @staticmethod
    @abstractmethod
    def paint(design: Any, canvas: Canvas, rect: FRect) -> None:
        """A small picture of a design."""

    @abstractmethod
    def form(self, area: FRect) -> Iterable[Widget]: ...

    @property
    def design(self) -> DesignT:
        return self.history.present

    def change(self, run: str = "", /, **changes: object) -> None:
        self.history.change(replace(self.design, **changes), run)

    def naming(self, space: FRect) -> Iterator[Widget]:
        def write(field: str, text: str) -> None:
            self.change(field, **{field: text})

        for caption, field, limit in (
            (tr("Name"), "title", TITLE_LIMIT),
            (tr("About", context="a description"), "about", ABOUT_LIMIT),
        ):
            label, place = captioned(space, caption, 70)
            text = getattr(self.design, field)
            yield label
            yield TextField(place, field, text, partial(write, field), limit=limit)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._unkept_for += seconds * (self.design is not self._kept)
        if self._unkept_for >= _SAVED_AFTER:
            self._keep()

    def pause(self) -> None:
        self.close()
        super().pause()

    def close(self) -> None:
        if self.design is not self._kept:
            self._keep()

    def _keep(self) -> None:
        self._kept, self._unkept_for = self.design, 0.0
        try:
            before, self._path = self._path, self._finder.keep(self.design, self._path)
        except FileError as error:
            self.app.warn(tr("{error}. Your work is not saved.", error=error))
            return
        if before not in (None, self._path):
            self.app.warn(tr("Another window changed this design, so both are kept."))
        self.refresh()

    def _faults(self) -> list[str]:
        if faults := list(self.design.faults()):
            return faults
        if self._finder.named_apart(self.design, self._path) != self.design:
            return [tr("Another design has this name.")]
        try:
            self._options()
        except OptionError as error:
            return [str(error)]
        return []

    def _options(self) -> Options:
        return self.game.options.read({"content": self.design})

    def _play(self) -> None:
        self._keep()
        self.app.links.set_up(self.app, self.game, self.design.id)

    def _try(self) -> None:
        game, options = self.game, self._options()
        bots = (game.default_bot,) * len(game.start(options).roles)
        batch = Batch(self.app.links.find_game, game.id, options.as_dict(), bots, 1, measured=True)
        ask = partial(balance.ask, batch, _TRIAL_GAMES, other_levels=True)
        self.app.push(ReportPage(self.app, later("Bots try {title}", title=self.design.title), ask))

    def _print(self) -> None:
        self.app.push(PrintDialog(self.app, self.game, self._options()))

    def _pass_on(self) -> None:
        name = files.safe_name(self.design.title) + self._finder.suffix
        export(self.app, name, self._finder.encode([self.design]))

    def _copy(self) -> None:
        self._keep()
        self.history, self._path = History(self._finder.named_apart(self.design)), None

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            assert self._path is not None
            try:
                files.delete(self._path)
            except FileError as error:
                self.app.warn(str(error))
            else:
                self.app.pop()

        choices = [Choice(tr("Keep it")), Choice(tr("Delete"), delete, "bin", "danger")]
        text = tr("This cannot be undone. Saved games are not affected.")
        self.app.push(Dialog(self.app, tr("Delete this design?"), text, choices))

    def tools(self, header: FRect) -> Iterator[Widget]:
        history, is_kept = self.history, self._path is not None
        self.title = self.design.title.strip() or tr("Unnamed design")
        tools = (
            ("undo", history.undo, bool(history.past), ("ctrl+z",), tr("Undo (Ctrl+Z)")),
            (
                "redo",
                history.redo,
                bool(history.future),
                ("ctrl+y", "ctrl+shift+z"),
                tr("Redo (Ctrl+Y)"),
            ),
            ("copy", self._copy, is_kept, (), tr("Go on with a copy")),
            ("bin", self._ask_to_delete, is_kept, (), tr("Delete")),
        )
        row = cut_right(header, 46 * len(tools) - 4, theme.GAP)
        for name, act, enabled, keys, tip in tools:
            place = cut_left(row, 42, 4)
            yield Button(place, name, "", act, icon=name, enabled=enabled, keys=keys, tip=tip)

    def content(self, area: FRect) -> Iterator[Widget]:
        footer, faults = cut_bottom(area, 44, 12), self._faults()
        yield from self.form(area)
        offers: tuple[tuple[str, str, int, Callable[[], None], tuple[str, ...], str], ...] = (
            ("play", tr("Play it"), 112, self._play, ("f5",), tr("Set a game up with it (F5)")),
            ("flask", tr("Let bots try it"), 160, self._try, ("f6",), tr("Is it balanced? (F6)")),
            ("print", "", 44, self._print, ("ctrl+p",), tr("Print a kit")),
            ("share", "", 44, self._pass_on, (), tr("Write a pack to pass on")),
        )
        buttons = [
            Button(
                cut_right(footer, width, theme.GAP), icon, text, act, icon=icon, keys=keys, tip=tip
            )
            for icon, text, width, act, keys, tip in offers
        ]
        for button in reversed(buttons):
            button.enabled = not faults
            yield button
        yield from readiness(
            self.app, footer, faults, [] if faults else list(self.design.warnings())
        )
