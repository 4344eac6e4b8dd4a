"""Setting a game up: who sits in each seat, and the house rules."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import compress
from operator import setitem
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.game import Game, RuleSet
from boardgames.core.match import GUEST, NAME_LIMIT, Match, Seat, named, seat_names
from boardgames.core.options import Option, Switch, Value
from boardgames.core.text import titled
from boardgames.games import registry
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.house_rules_form import HouseRulesForm
from boardgames.screens.lab.screen import LabScreen
from boardgames.screens.network.lobby import host_game
from boardgames.storage.user import saves
from boardgames.ui.dialogs.printing import PrintDialog
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.lessons.plan import lesson_of
from boardgames.ui.lessons.scene import open_lesson
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.menus import pick_bot_file, take_bot_file
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.table.play import open_table
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import option_rows
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.widgets import (
    Button,
    Label,
    Paragraph,
    Segments,
    TextField,
    Widget,
    flowed,
)
from boardgames.ui.workshop import workshop_of

_PERSON = ""
_TWO_COLUMNS = 1150
_CAUTION = theme.NOTE.tinted(theme.WARNING)
_TABLE_MODE = (
    Option("own_dice", False, Switch("We roll our own dice", "The app asks what came up.")),
    Option("own_cards", False, Switch("We draw our own cards", "The app asks what was drawn.")),
)


class SetupScreen(Page):
    def __init__(self, app: App, game: Game, rules: RuleSet | None = None) -> None:
        super().__init__(app)
        self.title = f"New game of {game.title}"
        self.focus_id = "start"
        self._game = game
        presentation = presentation_of(game)
        self._seat_draw = presentation.seat_draw
        has = presentation.has_dice, presentation.has_cards
        self._switches = list(compress(_TABLE_MODE, has))
        self._draws_seats = self._seat_draw is not None
        self._rules = HouseRules(app, game)
        self._form = HouseRulesForm(app, self._rules)
        if rules:
            self._rules.adopt(rules)
        elif given := self._rules.library.given:
            self._rules.pick(given[0])
        elif game.for_newcomers and not (
            app.classroom.folder or saves.has_played(app.saves_folder, game.id)
        ):
            self._rules.pick(game.for_newcomers)
        self._table_mode: dict[str, Value] = {"own_dice": False, "own_cards": False}
        most = game.players[1]
        self._names = [""] * most
        self._bots = [_PERSON] + [game.default_bot] * (most - 1)

    def resume(self) -> None:
        self._rules.restock()
        super().resume()

    def adopt(self, rules: RuleSet) -> bool:
        """Take house rules that were dropped on the window, if they are for this game."""
        if rules.game == self._game.id:
            self._rules.adopt(rules)
            self.refresh()
        return rules.game == self._game.id

    def on_drop(self, path: Path) -> bool:
        """A bot file takes the first built-in bot's seat, or else the last seat."""
        if seating.is_file(path.name):
            built_in = (n for n, bot in enumerate(self._seated) if bot in self._game.bots)
            seat = next(built_in, len(self._seated) - 1)
            take_bot_file(self.app, self._game, partial(self._seat_bot, seat), path)
        return seating.is_file(path.name)

    def _seat_bot(self, seat: int, bot: str) -> None:
        self._bots[seat] = bot
        self.refresh()

    @property
    def _roles(self) -> tuple[str, ...]:
        return self._game.start(self._rules.options).roles

    @property
    def _seated(self) -> list[str]:
        return self._bots[: len(self._roles)]

    @property
    def _seats(self) -> list[Seat]:
        chosen = zip(self._names, seating.seats(self._seated), strict=False)
        return [replace(seat, name=name.strip() or seat.name) for name, seat in chosen]

    def _start(self) -> None:
        if self._seat_draw and self._draws_seats:
            self.app.push(self._seat_draw.scene(self.app, named(self._seats), self._open_table))
        else:
            self._open_table(self._seats)

    def _open_table(self, seats: Sequence[Seat]) -> None:
        match = Match(self._game, self._rules.options.as_dict(), seats)
        match.amend(rules=self._rules.label)
        if GUEST in self._seated:
            host_game(self.app, match, seating.by_label(self._seated))
        else:
            match.amend(**self._table_mode)
            open_table(self.app, match, bot_files=seating.by_label(self._seated))

    def tools(self, header: FRect) -> Iterator[Widget]:
        app, game, rules = self.app, self._game, self._rules
        roomy = header.width >= 900

        def tool(name: str, text: str, act: Callable[[], None], enabled: bool = True) -> Button:
            place = cut_right(header, 140 if roomy else 44, theme.GAP)
            words, tip = (text, "") if roomy else ("", text)
            return Button(place, name, words, act, icon=name, tip=tip, enabled=enabled)

        def print_kit() -> None:
            app.push(PrintDialog(app, game, rules.options, rules.label))

        def ask_the_lab() -> None:
            open_lab(app, game).rules.take_from(rules)

        yield tool("flask", "Lab", ask_the_lab, not rules.problem)
        yield tool("print", "Print a kit", print_kit, "kit" in game.parts and not rules.problem)
        if "workshop" in game.parts:
            yield tool("workshop", "Workshop", lambda: app.push(workshop_of(game).screen(app)))

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 46, 14)
        if area.width >= _TWO_COLUMNS:
            left, right = columns(area, 2, theme.MARGIN)
            yield from self.panel("left", left, self._players, self._real_table)
            yield from self.panel("right", right, self._form.build)
        else:
            yield from self.panel("left", area, self._players, self._real_table, self._form.build)

        start, rules = cut_right(footer, 200, theme.GAP), cut_right(footer, 150, theme.MARGIN)
        yield Paragraph(inset(footer, 0, 4), self._rules.problem, theme.NOTE.tinted(theme.DANGER))
        yield Button(rules, "rules", "How to play", self._open_rules, icon="rules", keys=("f2",))
        yield Button(
            start,
            "start",
            "Host" if GUEST in self._seated else "Start",
            self._start,
            icon="play",
            kind="primary",
            enabled=not self._rules.problem,
        )

    def _open_rules(self) -> None:
        options = self._rules.options
        self.app.push(RulesPage(self.app, self._game, options.house_rules(), options))

    def _players(self, space: FRect) -> Iterator[Widget]:
        yield Label(cut_top(space, 34, 4), "Players", theme.HEADING)
        yield from self._form.seating_rows(space)
        unnamed = seat_names(seating.seats(self._seated))
        for seat, role in enumerate(self._roles):
            yield from self._seat_row(
                cut_top(space, theme.CONTROL_HEIGHT, 10), seat, role, unnamed[seat]
            )
        if any(map(seating.is_file, self._seated)):
            yield flowed(self.app.canvas, space, seating.NO_SANDBOX, _CAUTION, theme.GAP)
        if self._seat_draw:
            row = cut_top(space, theme.CONTROL_HEIGHT, 14)
            yield Label(cut_left(row, 96), "Sides", theme.LABEL)
            captions = {True: self._seat_draw.caption, False: "As listed"}
            yield Segments(row, "draw", captions, self._draws_seats, self._set_draw)

    def _seat_row(self, row: FRect, seat: int, role: str, unnamed: str) -> Iterator[Widget]:
        rules, narrow = self._rules, bool(self._rules.per_seat)
        caption = titled(role) if role and not self._draws_seats else f"Seat {seat + 1}"
        lists = self._form.seat_lists(row, seat)
        if any(role in rules.finder.names(option, rules.values) for option in rules.per_seat):
            caption = f"Seat {seat + 1}"  # its list says the rest
        yield Label(cut_left(row, 70 if narrow else 96), caption, theme.LABEL)
        kind, rename = (
            cut_right(row, 136 if narrow else 200, 6),
            partial(self._names.__setitem__, seat),
        )
        yield TextField(
            row,
            f"name:{seat}",
            self._names[seat],
            rename,
            placeholder=unnamed,
            limit=NAME_LIMIT,
            enabled=self._bots[seat] != GUEST,
        )
        about = {_PERSON: "Plays on this computer.", GUEST: "Joins from another laptop, by a code."}
        about |= {name: bot.summary for name, bot in self._game.bots.items()}
        items = [
            Item(_caption(bot), partial(self._seat_bot, seat, bot), text)
            for bot, text in about.items()
        ]
        pick = partial(pick_bot_file, self.app, self._game, partial(self._seat_bot, seat))
        items.append(Item("A bot file…", pick, "A Python file of your own. There is no sandbox."))
        yield Dropdown(kind, f"seat:{seat}", self.app, _caption(self._bots[seat]), items)
        yield from lists

    def _set_draw(self, draws: bool) -> None:
        self._draws_seats = draws

    def _real_table(self, space: FRect) -> Iterator[Widget]:
        cut_top(space, theme.GAP)
        if GUEST in self._seated:
            return  # typing in a guest's dice or cards would show them to the host
        yield Label(cut_top(space, 34, 4), "At a real table", theme.HEADING)
        change = partial(setitem, self._table_mode)
        yield from option_rows(self.app, space, self._switches, self._table_mode, change)


def learn(app: App, game: Game) -> None:
    open_lesson(app, game, lesson_of(game), lambda: app.switch(SetupScreen(app, game)))


def open_lab(app: App, game: Game) -> LabScreen:
    """Its proposals lead back to the set-up."""

    def play(rules: RuleSet) -> None:
        app.push(SetupScreen(app, registry.find_game(rules.game), rules))

    lab = LabScreen(app, game, play)
    app.push(lab)
    return lab


def _caption(bot: str) -> str:
    if seating.is_file(bot):
        return seating.caption(bot)
    return {_PERSON: "A person", GUEST: "A guest"}.get(bot, f"{bot.capitalize()} bot")
