"""The page of one game file. While it is open, even under a table, it follows each save."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.core.errors import BoardgamesError, FileError, GameFileError
from boardgames.core.game import Game
from boardgames.core.language import later, plural, tr
from boardgames.core.match import Match
from boardgames.core.refusals import reason_of
from boardgames.core.text import clean, prose, sentence
from boardgames.games.registry import open_game
from boardgames.screens.lab.screen import LabScreen
from boardgames.screens.own.checking import CheckPage
from boardgames.screens.own.mistake import MistakeDialog, mistake_widgets
from boardgames.screens.own.tutorial import TutorialPage
from boardgames.screens.setup import SetupScreen, open_lab
from boardgames.screens.setup.cards import paint_framed
from boardgames.session.local import LocalAuthority
from boardgames.storage.user.own_games import GameShelf
from boardgames.ui.controls.widgets import Button, Panel, Picture, Widget, flowed
from boardgames.ui.dialogs.exports import edit, show
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, grid, inset
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.play import PlayScene, open_table
from boardgames.ui.table.playback import Message
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.page import Page

_LOOKS_EVERY = 0.06  # seconds
_HOW = later(
    "Change the file in any text editor. Each time you save it, it is read again, and a game in "
    "progress goes on under the new rules."
)


class Bench(Page):
    runs_on = stays = True
    widest = 1100

    def __init__(self, app: App, path: Path) -> None:
        """The file is not run until this page is seen, or the file is saved."""
        super().__init__(app)
        self.path, self.title, self.focus_id = path.absolute(), clean(path.name), "play"
        self.game: Game | None = None
        self.problem: BoardgamesError | None = None
        self._stamps = self._read = self._stamp()
        self._waited = 0.0
        self._cut: tuple[Match, Match, int] | None = (
            None  # a game, what fitted of it, and its steps
        )

    def _stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_size, status.st_mtime_ns
        return None

    def load(self) -> None:
        title = self.title
        try:
            game = open_game(self.path)
            game.start(game.options.read({}))
            self.game, self.problem, title = game, None, game.title
        except BoardgamesError as error:
            self.problem = error
        self.title = title
        self.refresh()
        try:
            if self._stamp():
                GameShelf(self.app.folder).add(self.path, title)
        except FileError as error:
            self.app.warn(str(error))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._waited += seconds
        if self._waited >= _LOOKS_EVERY:
            # Only once it stands still: an editor may save in several steps.
            before, self._stamps, self._waited = self._stamps, self._stamp(), 0.0
            if self._stamps and before == self._stamps != self._read:
                self._read = self._stamps
                self._reload()
        self._renew_top()

    def _renew_top(self) -> None:
        app, top, game = self.app, self.app.scene, self.game
        if game and isinstance(top, SetupScreen) and _is_older(top.plan.game, game):
            app.pop()
            app.push(SetupScreen(app, game))
        elif game and isinstance(top, LabScreen) and _is_older(top.rules.game, game):
            app.pop()
            open_lab(app, game)

    def _reload(self) -> None:
        app = self.app
        while isinstance(app.scene, MistakeDialog):
            app.pop()
        self.load()
        tables = [each for each in app.scenes if isinstance(each, PlayScene)]
        if isinstance(self.problem, GameFileError) and app.scene is not self:
            app.push(MistakeDialog(app, self.problem, self.path))
        elif self.problem and app.scene is not self:
            app.warn(sentence(str(self.problem)))
        elif self.game and tables and _is_older(tables[0].state.seen.game, self.game):
            self._go_on(tables[0], self.game)

    def _go_on(self, table: PlayScene, game: Game) -> None:
        from boardgames.games.own.reloading import carry_over

        app, authority = self.app, table.session.authority
        if not isinstance(authority, LocalAuthority):
            app.warn(
                tr("The file has changed. This hosted game keeps the rules that it began with.")
            )
            return
        old, save = authority.match, authority.saver.path if authority.saver else None
        if self._cut and (self._cut[1], self._cut[2]) == (old, len(old.history)):
            old = self._cut[0]  # nobody has moved since, so its lost steps may fit again
        new, misfit = carry_over(old, game)
        if isinstance(misfit, GameFileError):  # the table keeps the old rules, and all its steps
            app.push(MistakeDialog(app, misfit, self.path))
            return
        self._cut = (old, new, len(new.history)) if misfit else None
        app.switch()
        open_table(app, new, None if misfit else save, table.session.seats.bot_files)
        told = tr("The file was read again.")
        if misfit:
            fitting = plural(
                "{fitting} of {n:,} step still fit. Then {reason}.",
                "{fitting} of {n:,} steps still fit. Then {reason}.",
                len(old.history),
                fitting=len(new.history),
                reason=reason_of(misfit),
            )
            told = prose(told, fitting)
        assert isinstance(app.scene, PlayScene)
        app.scene.playback.message = Message(told, "note")

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, roomy = self.app, header.width > 600
        place, text = cut_right(header, 140 if roomy else 44, theme.GAP), tr("Tutorial")
        tutorial = partial(app.push, TutorialPage(app))
        yield Button(
            place,
            "tutorial",
            text * roomy,
            tutorial,
            icon="rules",
            keys=("f2",),
            tip=f"{text} (F2)",
        )

    def content(self, area: FRect) -> Iterator[Widget]:
        if not (self.game or self.problem):
            self.load()
        game = None if self.problem else self.game
        buttons = list(self._buttons(game))
        rows = 1 if area.width >= 1000 else 2
        footer = cut_bottom(area, rows * 52 - 8, 14)
        least = footer.width / -(-len(buttons) // rows) - theme.GAP - 1
        for button, place in zip(buttons, grid(footer, len(buttons), least, 44), strict=True):
            button.rect = place
        if game and area.width >= 700:
            cover = cut_left(area, area.width * 0.5, theme.MARGIN)
            paint = presentation_of(game).paint_cover
            yield Panel(cover)
            yield Picture(inset(cover, 6), partial(paint_framed, paint=paint, outside=theme.PANEL))
        yield from self.panel("about", area, partial(self._about, game))
        yield from buttons

    def _about(self, game: Game | None, space: FRect) -> Iterator[Widget]:
        canvas = self.app.canvas
        if isinstance(self.problem, GameFileError):
            yield from mistake_widgets(canvas, space, self.problem)
        elif self.problem:
            yield flowed(
                canvas, space, sentence(str(self.problem)), theme.BODY.tinted(theme.WARNING), 12
            )
        elif game:
            for paragraph in presentation_of(game).rules[0].text.split("\n"):
                yield flowed(canvas, space, paragraph, theme.BODY, theme.GAP)
        cut_top(space, theme.GAP)
        yield flowed(canvas, space, tr("ITS FILE"), theme.CAPTION.tinted(theme.ACCENT))
        yield flowed(canvas, space, str(self.path), theme.NOTE.tinted(theme.TEXT), 4)
        yield flowed(canvas, space, _HOW, theme.NOTE)

    def _buttons(self, game: Game | None) -> Iterator[Button]:
        app = self.app

        def button(name: str, text: str, icon: str, act: Callable[[], object], tip: str) -> Button:
            return Button(FRect(), name, text, act, icon=icon, tip=tip)

        def with_game(
            name: str, text: str, icon: str, act: Callable[[Game], object], tip: str
        ) -> Button:
            made = button(name, text, icon, lambda: game and act(game), tip)
            made.enabled, made.kind = bool(game), "primary" if name == "play" else "plain"
            return made

        def print_kit(game: Game) -> None:
            app.push(PrintDialog(app, game, game.options.read({})))

        yield button(
            "edit",
            tr("Edit", context="verb"),
            "workshop",
            partial(edit, app, self.path),
            tr("Open the file in a text editor"),
        )
        yield button(
            "folder",
            tr("Folder"),
            "folder",
            partial(show, app, self.path.parent),
            tr("Show where the file is"),
        )
        yield button(
            "remove", tr("Remove"), "bin", self._ask_to_remove, tr("Take it off the home screen")
        )
        yield with_game(
            "check",
            tr("Check", context="verb"),
            "tick",
            lambda game: app.push(CheckPage(app, game)),
            tr("Play it many times, and find what goes wrong"),
        )
        yield with_game(
            "lab", tr("Lab"), "flask", partial(open_lab, app), tr("Is it balanced, and why not?")
        )
        yield with_game("print", tr("Print"), "print", print_kit, tr("A print-and-play kit"))
        yield with_game(
            "play",
            tr("Play", context="a game"),
            "play",
            lambda game: app.push(SetupScreen(app, game)),
            "",
        )

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            try:
                GameShelf(self.app.folder).remove(self.path)
            except FileError as error:
                self.app.warn(str(error))
            self.app.pop()

        text = tr("Its file and its saved games stay where they are.")
        choices = [Choice(tr("Keep it")), Choice(tr("Remove"), remove, "bin", "danger")]
        self.app.push(Dialog(self.app, tr("Take it off the home screen?"), text, choices))


def _is_older(shown: Game, game: Game) -> bool:
    return shown.id == game.id and shown.source != game.source and not shown.is_remote


def open_bench(app: App, path: Path) -> Bench:
    """In place of that of any other file."""
    for scene in app.scenes:
        if isinstance(scene, Bench):
            app.dismiss(scene)
    app.push(bench := Bench(app, path))
    return bench


def show_mistake(app: App, error: GameFileError) -> None:
    """A table on one laptop stays open under it. Anything else would fail again at once."""
    if not isinstance(app.scene, PlayScene) or app.scene.runs_on:
        app.switch()
    paths = (scene.path for scene in app.scenes if isinstance(scene, Bench))
    app.push(MistakeDialog(app, error, next(paths, None)))
