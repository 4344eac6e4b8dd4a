"""Where a game of one's own begins: a starter, an example, or a file that one was given."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.language import ENGLISH, later, spoken, tr
from boardgames.core.text import clean, prose
from boardgames.screens.own.bench import open_bench
from boardgames.screens.own.tutorial import TutorialPage
from boardgames.storage import outputs
from boardgames.storage.user import own_games
from boardgames.storage.user.own_games import Entry, GameShelf
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Widget, flowed
from boardgames.ui.dialogs.file_picker import FilePicker
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, grid, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.page import Page

_STARTS = {
    None: (
        later("The starter"),
        later("A short race. The tutorial begins with it."),
        "own/chest",
        "#f5c84c",
    ),
    "pig": (later("Pig"), later("A die, a pot and a score."), "dice/5", "#ffffff"),
    "tic_tac_toe": (later("Tic-tac-toe"), later("A square board."), "own/cross", "#ff7b7b"),
    "four_in_a_row": (
        later("Four in a Row"),
        later("A board whose size is an option."),
        "felt/disc",
        "#e5484d",
    ),
    "tricks": (
        later("Tricks", context="a card game"),
        later("Hidden hands, for 2 to 6."),
        "own/spades",
        "#eef2f8",
    ),
    "honey": (
        later("Honey", context="a game"),
        later("Hexes, a track and secret choices, for 1 to 6."),
        "own/bee",
        "#f5c84c",
    ),
}
_ABOUT = later(
    "A game is one short Python file that holds only its rules. The table, the bots, the lab and "
    "a printed kit come by themselves. Pick one to copy, and change it into your own."
)
_A_PROGRAM = later(
    "{file} is a program. It can do all that you can on this computer, and there is no sandbox. "
    "Run it only if you trust whoever wrote it."
)
_TILE = 210


def take_file(app: App, path: Path) -> None:
    """Asks first, unless this very text has been run here before."""
    try:
        is_known = own_games.recall(own_games.read(path).digest)
    except FileError as error:
        app.warn(str(error))
        return
    if is_known:
        open_bench(app, path).load()
        return
    run = Choice(tr("I trust it: run it"), lambda: open_bench(app, path).load(), "play", "danger")
    text = _A_PROGRAM.format(file=clean(path.name))
    app.push(Dialog(app, tr("Run this game file?"), text, [Choice(tr("Don’t run it")), run]))


class MakeScreen(Page):
    title = later("Make a game")
    widest = 1100

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "start:None"

    def _name(self, example: str | None) -> None:
        field = Field(tr("The name of its file"), 32, example or "my_game")
        self.app.push(
            TextDialog(self.app, tr("A new game"), [field], partial(self._write, example))
        )

    def _write(self, example: str | None, name: str) -> None:
        app, stem = self.app, own_games.id_of(name.lower().removesuffix(own_games.SUFFIX))
        try:
            data = own_games.starter(example)
            path = outputs.write_new(app.exports_folder / "games", stem + own_games.SUFFIX, data)
        except FileError as error:
            app.warn(str(error))
            return
        app.dismiss(self)
        open_bench(app, path).load()

    def _browse(self) -> None:
        take = partial(take_file, self.app)
        self.app.push(FilePicker(self.app, tr("Open a game file"), [own_games.SUFFIX], take))

    def content(self, area: FRect) -> Iterator[Widget]:
        app, footer = self.app, cut_bottom(area, 46, 14)
        yield from self.panel("starts", area, self._starts)
        read, browse = columns(cut_left(footer, min(440, footer.width), theme.MARGIN), 2)
        tutorial = partial(app.push, TutorialPage(app))
        yield Button(
            read, "tutorial", tr("Read the tutorial"), tutorial, icon="rules", keys=("f2",)
        )
        yield Button(browse, "open", tr("Open a game file"), self._browse, icon="import")
        if footer.width > 250:
            yield Label(footer, tr("Or drop one on this window."), theme.NOTE)

    def _starts(self, space: FRect) -> Iterator[Widget]:
        about = prose(
            _ABOUT,
            ""
            if spoken() is ENGLISH
            else tr("The examples’ own words are in English, until you change them."),
        )
        yield flowed(self.app.canvas, space, about, theme.BODY, theme.MARGIN)
        for (name, look), rect in zip(
            _STARTS.items(), grid(space, len(_STARTS), 300, 190, 14), strict=True
        ):
            paint, start = partial(_paint_start, *look), partial(self._name, name)
            yield Hotspot(rect, f"start:{name}", paint, start)


def _paint_start(
    title: str, about: str, sprite: str, tint: str, canvas: Canvas, rect: FRect, hovered: bool
) -> None:
    canvas.box(rect, theme.HOVER if hovered else theme.RAISED, theme.EDGE)
    space = inset(rect, 8)
    canvas.box(picture := cut_top(space, 112, 8), "#17594a", radius=7)
    canvas.sprite("glow", picture.center, 110, "#ffffff", 0.25)
    canvas.sprite(sprite, picture.center, 72, tint)
    canvas.text(title, cut_top(space, 28), theme.HEADING, "centre")
    canvas.text(about, space, canvas.fitted(about, space.width, theme.NOTE), "centre")


def shelf_row(app: App, entries: list[Entry], row: FRect) -> Iterator[Widget]:
    """For the home screen: the way to make a game, and the user's own."""

    def open_entry(entry: Entry) -> None:
        open_bench(app, Path(entry.path)).load()

    make = partial(app.push, MakeScreen(app))
    yield Button(
        cut_left(row, 180, theme.GAP), "make", tr("Make a game"), make, icon="plus", keys=("m",)
    )
    if not entries and row.width > 420:
        yield Label(
            inset(row, 8, 0),
            tr("Write only the rules, and get a table, bots, a lab and a kit."),
            theme.NOTE,
        )
    room = int((row.width + theme.GAP) // (_TILE + theme.GAP))
    shown = entries if len(entries) <= room else entries[: max(0, room - 1)]
    for number, entry in enumerate(shown):
        is_alone = sum(each.title == entry.title for each in entries) == 1
        title = app.canvas.shortened(
            entry.title if is_alone else Path(entry.path).name, _TILE - 44, theme.LABEL
        )
        place, act = cut_left(row, _TILE, theme.GAP), partial(open_entry, entry)
        yield Button(place, f"own:{number}", title, act, icon="table", tip=entry.path)
    if rest := entries[len(shown) :]:
        items = [Item(each.title, partial(open_entry, each), each.path) for each in rest]
        yield Dropdown(
            cut_left(row, min(_TILE, row.width)), "own games", app, tr("Your games"), items
        )


def watch_file_of(app: App, game_id: str) -> None:
    """So that a saved game which is continued follows its file too."""
    paths = [Path(each.path) for each in GameShelf(app.folder).entries(lambda problem: None)]
    named = [path for path in paths if own_games.id_of(path.stem) == game_id]
    if len(named) == 1:
        open_bench(app, named[0])
