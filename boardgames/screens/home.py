"""The first screen: a card for each game, and the game to continue."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.game import Game
from boardgames.core.language import plural, spoken, tr
from boardgames.games import registry
from boardgames.lab.progress.agenda import Task, in_short, next_task
from boardgames.screens.career.books import Books
from boardgames.screens.career.players import player_list
from boardgames.screens.career.screen import open_career, standing_in
from boardgames.screens.network.joining import JoinScreen
from boardgames.screens.own.making import shelf_row
from boardgames.screens.save_list import SaveList
from boardgames.screens.saved import SavedScreen, open_save, save_labels
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, learn, open_lab
from boardgames.storage.user import saves
from boardgames.storage.user.own_games import GameShelf
from boardgames.ui.controls.widgets import (
    Button,
    ButtonKind,
    Hotspot,
    Icon,
    Label,
    Panel,
    Paragraph,
    Picture,
    Widget,
)
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import (
    CRAMPED_WIDTH,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.keys_page import KeysPage
from boardgames.ui.toolkit.page import paint_backdrop
from boardgames.ui.toolkit.scene import Scene
from boardgames.ui.workshop import workshop_of

_PADDING = 18
_LEAST_CARD_WIDTH = 230
_NEXT = 52
_TAGLINE = theme.Style(14)


class HomeScreen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._played: set[str] = set()
        self._reported: set[str] = set()
        self._books: Books | None = None
        self._tasks: dict[str, tuple[Task, str]] = {}  # with how the player stands

    def resume(self) -> None:
        self.app.progress.refresh()
        self._read_up(self._report_once)
        folder, games = self.app.saves_folder, self.app.classroom.shown(registry.GAMES.values())
        self._played = {game.id for game in games if saves.has_played(folder, game.id)}
        self.focus_id = "continue" if self.saves.latest else f"play:{games[0].id}"
        self._own = GameShelf(self.app.folder).entries(self._report_once)
        super().resume()

    def _read_up(self, warn: Callable[[str], None]) -> None:
        """All that is kept here in words."""
        self._language, self.saves = spoken(), SaveList(self.app.saves_folder)
        self.saves.look_for_latest(warn)
        self._take_stock()

    def _take_stock(self) -> None:
        games = self.app.classroom.shown(registry.GAMES.values()) if self.app.progress.is_on else ()
        standings = (standing_in(self.app, game) for game in games if "goals" in game.parts)
        self._tasks = {each.game.id: (next_task(each), in_short(each)) for each in standings}

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.saves.go_on(self.app.wakeup) and not self.saves.busy:
            self.refresh()
        if self.app.progress.player and not self.saves.busy:
            self._books = self._books or Books(self.app)
            if self._books.go_on():
                self._take_stock()
                self.refresh()

    def pause(self) -> None:
        self.saves.keep()
        super().pause()

    def close(self) -> None:
        self.saves.keep()

    def _report_once(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self.app.warn(problem)

    def back(self) -> None:
        choices = [
            Choice(tr("Stay", context="rather than quit")),
            Choice(tr("Quit"), self.app.quit, "power"),
        ]
        self.app.push(
            Dialog(self.app, tr("Quit Boardgames?"), tr("Your games are saved."), choices)
        )

    def build(self, area: FRect) -> Iterator[Widget]:
        if self._language is not spoken():
            self._read_up(self._reported.add)  # they have been told, in the other language
        yield Picture(area, paint_backdrop)
        cramped = area.width < CRAMPED_WIDTH
        space = centred(inset(area, *((12, 10) if cramped else (28, 20))), 1200, 760)
        header = cut_top(space, 48, theme.GAP if cramped else 18)
        games = self.app.classroom.shown(registry.GAMES.values())
        if cramped or space.width < len(games) * _LEAST_CARD_WIDTH:
            space.width -= 12
            yield from self.scrolled("games", space, list(self._rows(space.copy(), games)))
        else:
            yield from self._cards(space, games)
        yield from self._header(header)

    def _rows(self, space: FRect, games: Sequence[Game]) -> Iterator[Widget]:
        if self.saves.latest or self.saves.busy:
            yield from self._continue_bar(cut_top(space, 68, theme.GAP))
        yield from shelf_row(self.app, self._own, cut_top(space, 44, theme.GAP))
        canvas = self.app.canvas
        across = max(184, 2 * (canvas.text_width(tr("Workshop"), theme.LABEL) + 8) + theme.GAP)
        for game in games:
            lines = canvas.paragraph_height(game.tagline, space.width - 174 - across, _TAGLINE)
            has_task = game.id in self._tasks
            rect = cut_top(space, max(lines, 38) + 102 + (_NEXT + theme.GAP) * has_task, theme.GAP)
            yield Panel(rect)
            words = inset(rect, 12)
            task = cut_bottom(words, _NEXT * has_task, theme.GAP * has_task)
            yield self._cover(cut_left(words, 126, 14), game, framed=False)
            yield from self._buttons(centred(cut_right(words, across, 10), across, 88), game)
            yield from self._about(words, game, words.height - 76)
            yield from self._next(task, game)

    def _cards(self, space: FRect, games: Sequence[Game]) -> Iterator[Widget]:
        if self.saves.latest or self.saves.busy:
            yield from self._continue_bar(cut_bottom(space, 68, 12))
        shelf = cut_bottom(space, 44, 12)
        places = columns(centred(space, 480 * len(games), space.height), len(games), theme.MARGIN)
        canvas, width = self.app.canvas, places[0].width - 2 * _PADDING
        tallest = max(canvas.paragraph_height(game.tagline, width, _TAGLINE) for game in games)
        for game, rect in zip(games, places, strict=True):
            yield Panel(rect)
            picture = inset(rect, 1)
            words = inset(cut_bottom(picture, tallest + 194), _PADDING - 1, 12)
            task = cut_bottom(picture, (_NEXT + theme.GAP) * (game.id in self._tasks))
            yield self._cover(picture, game, framed=True)
            yield from self._next(cut_bottom(inset(task, theme.GAP, 0), _NEXT), game)
            yield from self._buttons(cut_bottom(words, 88, theme.GAP), game)
            yield from self._about(words, game, tallest)
        yield from shelf_row(self.app, self._own, shelf)

    def _header(self, row: FRect) -> Iterator[Widget]:
        app = self.app
        yield Icon(cut_left(row, 46, 14), "logo")
        tools: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("join", tr("Join"), "people", lambda: app.push(JoinScreen(app))),
            (
                "lab",
                tr("Lab"),
                "flask",
                lambda: open_lab(app, app.classroom.shown(registry.GAMES.values())[0]),
            ),
            ("saved", tr("Saved games"), "folder", lambda: app.push(SavedScreen(app))),
            ("settings", tr("Settings"), "settings", lambda: app.push(SettingsScreen(app))),
            (
                "keys",
                tr("Keys", context="of the keyboard"),
                "keys",
                lambda: app.push(KeysPage(app)),
            ),
            ("quit", tr("Quit"), "power", app.quit),
        )
        who = cut_right(row, 150 if row.width > 760 else 120, theme.GAP) if self._tasks else None
        widths = [app.canvas.text_width(text, theme.LABEL) + 56 for _, text, _, _ in tools]
        roomy = sum(widths) + 320 < row.width
        widths = widths if roomy else [44] * len(tools)
        buttons = inset(cut_right(row, sum(widths) + theme.GAP * (len(tools) - 1)), 0, 4)
        if row.width > 180:
            yield Label(row, "Boardgames", app.canvas.fitted("Boardgames", row.width, theme.HERO))
        for (name, text, icon, act), width in zip(tools, widths, strict=True):
            place = cut_left(buttons, width, theme.GAP)
            yield Button(place, name, text * roomy, act, icon=icon, tip=text * (not roomy))
        if who:
            yield player_list(app, inset(who, 0, 4))

    def _next(self, rect: FRect, game: Game) -> Iterator[Widget]:
        if game.id in self._tasks:
            paint, go = (
                partial(_paint_next, *self._tasks[game.id]),
                partial(open_career, self.app, game),
            )
            yield Hotspot(
                rect, f"career:{game.id}", paint, go, tip=tr("Rivals, challenges and your record")
            )

    def _set_up(self, game: Game) -> None:
        if "scene" in game.parts:
            self.app.push(SetupScreen(self.app, game))

    def _cover(self, rect: FRect, game: Game, *, framed: bool) -> Widget:
        paint, press = partial(_paint_cover, game, framed), partial(self._set_up, game)
        return Hotspot(rect, f"cover:{game.id}", paint, press, skipped=True)

    def _about(self, space: FRect, game: Game, tagline_height: float) -> Iterator[Widget]:
        canvas, title = self.app.canvas, cut_top(space, 32)
        yield Label(title, game.title, canvas.fitted(game.title, title.width, theme.TITLE))
        credit = (
            tr("by {designer}", designer=game.designer)
            if game.designer
            else tr("by an unnamed designer")
        )
        yield Label(cut_top(space, 18, 2), credit, theme.SMALL)
        yield Paragraph(cut_top(space, tagline_height, 2), game.tagline, _TAGLINE)
        fewest, most = game.players
        players = (
            plural("{n} player", "{n} players", most)
            if fewest == most
            else plural("{fewest}–{n} player", "{fewest}–{n} players", most, fewest=fewest)
        )
        for icon, fact in (
            ("people", players),
            ("clock", tr("{minutes} min", minutes=game.minutes)),
        ):
            yield Icon(cut_left(space, 18, 6), f"icons/{icon}")
            yield Label(cut_left(space, canvas.text_width(fact, theme.NOTE), 14), fact, theme.NOTE)

    def _buttons(self, space: FRect, game: Game) -> Iterator[Widget]:
        """A newcomer is led to the lesson."""
        app, known = self.app, game.id in self._played
        has_scene = "scene" in game.parts
        play, lesson = columns(cut_top(space, 44, theme.GAP), 2)
        kinds: tuple[ButtonKind, ButtonKind] = (
            ("primary", "plain") if known else ("plain", "primary")
        )
        yield Button(
            play,
            f"play:{game.id}",
            tr("Play", context="a game"),
            partial(self._set_up, game),
            icon="play",
            kind=kinds[0],
            enabled=has_scene,
        )
        teach, tip = partial(learn, app, game), tr("A guided first game of about five minutes")
        yield Button(
            lesson,
            f"learn:{game.id}",
            tr("Learn"),
            teach,
            icon="hint",
            kind=kinds[1],
            tip=tip,
            enabled="lesson" in game.parts,
        )
        places = columns(space, 1 + ("workshop" in game.parts))
        icons = places[0].width >= 116
        yield Button(
            places[0],
            f"rules:{game.id}",
            tr("Rules"),
            lambda: app.push(RulesPage(app, game)),
            icon="rules" if icons else "",
            enabled=has_scene,
        )
        for place in places[1:]:
            yield Button(
                place,
                f"workshop:{game.id}",
                tr("Workshop"),
                lambda: app.push(workshop_of(game).screen(app)),
                icon="workshop" if icons else "",
                tip=tr("Design your own boards, cards and maps"),
            )

    def _continue_bar(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 20, 12)
        if not (path := self.saves.latest):
            yield Label(space, tr("Looking for a game to continue…"), theme.NOTE)
            return
        resume = partial(open_save, self.app, path)
        button = cut_right(space, 170 if space.width > 700 else 116, theme.GAP)
        yield Button(
            button, "continue", tr("Continue"), resume, icon="play", kind="primary", keys=("c",)
        )
        yield from save_labels(self.app.canvas, space, self.saves, path)


def _paint_cover(game: Game, framed: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    if "scene" in game.parts:
        presentation_of(game).paint_cover(canvas, rect)
    corners = FRect(rect.topleft, (rect.width, rect.height + 2 * theme.RADIUS * framed))
    with canvas.clipped(rect):
        canvas.rounded_off(corners, theme.RADIUS - 1, theme.EDGE if framed else theme.PANEL)
    if hovered:
        canvas.box(rect, theme.ACCENT, opacity=0.07)


def _paint_next(task: Task, standing: str, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.box(rect, theme.HOVER if hovered else theme.RAISED, theme.EDGE)
    space, is_portrait = inset(rect, 6, 5), task.kind == "rivals"
    canvas.sprite(
        task.sprite, cut_left(space, 40, 4).center, 42 if is_portrait else 26, theme.FOCUS
    )
    canvas.sprite("icons/next", cut_right(space, 16).center, 18, theme.MUTED)
    for text, style in ((task.text, theme.LABEL), (standing, theme.SMALL)):
        fitted = canvas.fitted(text, space.width, style)
        canvas.text(canvas.shortened(text, space.width, fitted), cut_top(space, 21), fitted)
