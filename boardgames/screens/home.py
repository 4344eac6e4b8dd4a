"""The first screen: a card for each game, and the game to continue."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from boardgames.engine.game import Game
from boardgames.games import catalog
from boardgames.screens.joining import JoinScreen
from boardgames.screens.lobby import continue_game
from boardgames.screens.saved import SavedGame, SavedScreen, latest_unfinished
from boardgames.screens.settings import SettingsScreen
from boardgames.screens.setup import SetupScreen, open_lab
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialog import Choice, Dialog
from boardgames.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.page import paint_backdrop
from boardgames.ui.scene import Scene
from boardgames.ui.table.rules_page import RulesPage
from boardgames.ui.widgets import Button, Hotspot, Icon, Label, Panel, Paragraph, Picture, Widget

_PADDING = 18
_TAGLINE = theme.Style(14)


class HomeScreen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._latest: SavedGame | None = None
        self._reported: set[str] = set()

    def resume(self) -> None:
        self._latest = latest_unfinished(self.app.saves_folder, self._report_once)
        self.focus_id = "continue" if self._latest else f"play:{next(iter(catalog.GAMES))}"
        super().resume()

    def _report_once(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self.app.warn(problem)

    def back(self) -> None:
        choices = [Choice("Stay"), Choice("Quit", self.app.quit, "power")]
        self.app.push(Dialog(self.app, "Quit Boardgames?", "Your games are saved.", choices))

    def build(self, area: FRect) -> Iterator[Widget]:
        yield Picture(area, paint_backdrop)
        space = centred(inset(area, 28, 20), 1200, 760)
        header = cut_top(space, 48, 18)
        if self._latest:
            yield from self._continue_bar(cut_bottom(space, 68, theme.MARGIN), self._latest)
        games = catalog.GAMES.values()
        places = columns(space, len(games), theme.MARGIN)
        width = places[0].width - 2 * _PADDING
        tallest = max(
            self.app.canvas.paragraph_height(game.tagline, width, _TAGLINE) for game in games
        )
        for game, rect in zip(games, places, strict=True):
            yield from self._game_card(rect, game, tallest)
        yield from self._header(header)

    def _header(self, row: FRect) -> Iterator[Widget]:
        app = self.app
        yield Icon(cut_left(row, 46, 14), "logo")
        tools: tuple[tuple[str, str, str, Callable[[], object]], ...] = (
            ("join", "Join", "people", lambda: app.push(JoinScreen(app))),
            ("lab", "Lab", "flask", lambda: open_lab(app, next(iter(catalog.GAMES.values())))),
            ("saved", "Saved games", "folder", lambda: app.push(SavedScreen(app))),
            ("settings", "Settings", "settings", lambda: app.push(SettingsScreen(app))),
            ("quit", "Quit", "power", app.quit),
        )
        widths = [app.canvas.text_width(text, theme.LABEL) + 56 for _, text, _, _ in tools]
        roomy = sum(widths) + 320 < row.width
        widths = widths if roomy else [48] * len(tools)
        buttons = inset(cut_right(row, sum(widths) + theme.GAP * (len(tools) - 1)), 0, 4)
        yield Label(row, "Boardgames", theme.HERO)
        for (name, text, icon, act), width in zip(tools, widths, strict=True):
            place = cut_left(buttons, width, theme.GAP)
            yield Button(place, name, text * roomy, act, icon=icon, tip=text * (not roomy))

    def _game_card(self, rect: FRect, game: Game, tagline_height: float) -> Iterator[Widget]:
        app = self.app

        def set_up() -> None:
            app.push(SetupScreen(app, game))

        yield Panel(rect)
        space = inset(rect, 1)
        words = inset(cut_bottom(space, tagline_height + 164), _PADDING - 1, 14)
        yield Hotspot(space, f"cover:{game.id}", partial(_paint_cover, game), set_up, skipped=True)

        title, buttons = cut_top(words, 34), cut_bottom(words, 44, theme.GAP)
        style = theme.TITLE if title.width >= 200 else theme.HEADING
        yield Label(title, game.title, app.canvas.fitted(game.title, title.width, style))
        credit = f"by {game.designer}" if game.designer else "by an unnamed designer"
        yield Label(cut_top(words, 18, 4), credit, theme.SMALL)
        yield Paragraph(cut_top(words, tagline_height, 4), game.tagline, _TAGLINE)
        fewest, most = game.players
        players = f"{fewest} players" if fewest == most else f"{fewest}–{most} players"
        for icon, fact in (("people", players), ("clock", f"{game.minutes} min")):
            yield Icon(cut_left(words, 18, 6), f"icons/{icon}")
            yield Label(
                cut_left(words, app.canvas.text_width(fact, theme.NOTE), 14), fact, theme.NOTE
            )

        roomy = buttons.width >= 300
        small = 48 if buttons.width >= 200 else 36
        workshop = cut_right(buttons, small, 6) if catalog.has_workshop(game) else None
        rules = cut_right(buttons, 150 if roomy else small, 6)
        icon = "play" if buttons.width >= 90 else ""
        yield Button(buttons, f"play:{game.id}", "Play", set_up, icon=icon, kind="primary")
        yield Button(
            rules,
            f"rules:{game.id}",
            "How to play" if roomy else "",
            lambda: app.push(RulesPage(app, game)),
            icon="rules",
            tip="" if roomy else "How to play",
        )
        if workshop:
            yield Button(
                workshop,
                f"workshop:{game.id}",
                "",
                lambda: app.push(catalog.workshop(game).screen(app)),
                icon="workshop",
                keys=("w",),
                tip="Workshop: design your own cards, decks and scenarios (W)",
            )

    def _continue_bar(self, rect: FRect, saved: SavedGame) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 20, 12)
        resume = partial(continue_game, self.app, saved.match, saved.path)
        button = cut_right(space, 170, theme.MARGIN)
        yield Button(
            button, "continue", "Continue", resume, icon="play", kind="primary", keys=("c",)
        )
        yield Label(cut_top(space, 23), saved.title, theme.LABEL)
        yield Label(space, saved.summary, theme.NOTE)


def _paint_cover(game: Game, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    catalog.presentation(game).paint_cover(canvas, rect)
    corners = FRect(rect.topleft, (rect.width, rect.height + 2 * theme.RADIUS))
    with canvas.clipped(rect):
        canvas.rounded_off(corners, theme.RADIUS - 1, theme.EDGE)
    if hovered:
        canvas.box(rect, theme.ACCENT, opacity=0.07)
