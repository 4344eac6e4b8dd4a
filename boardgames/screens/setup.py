"""Setting a game up: who sits in each seat, and the house rules."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.engine.errors import OptionError
from boardgames.engine.game import Game
from boardgames.engine.match import NAME_LIMIT, Match, Seat, named, seat_names
from boardgames.engine.options import Options, Value
from boardgames.engine.text import sentence
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.form import option_rows
from boardgames.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.page import Page
from boardgames.ui.table.play import open_table
from boardgames.ui.table.rules_page import RulesPage
from boardgames.ui.widgets import Button, Label, Paragraph, Segments, TextField, Widget, flowed

_PERSON = ""
_TWO_COLUMNS = 960


class SetupScreen(Page):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.title = f"New game of {game.title}"
        self.focus_id = "start"
        self._game = game
        self._seat_draw = app.links.presentation(game).seat_draw
        self._draws_seats = self._seat_draw is not None
        self._options: Options = game.options()  # the last set of values that made sense
        self._values = self._options.as_dict()
        self._problem = ""
        most = game.players[1]
        self._names = [""] * most
        self._bots = [_PERSON] + ["normal"] * (most - 1)

    @property
    def _roles(self) -> tuple[str, ...]:
        return self._game.start(self._options).roles

    @property
    def _seats(self) -> list[Seat]:
        chosen = list(zip(self._names, self._bots, strict=True))[: len(self._roles)]
        return [Seat(name.strip(), bot or None) for name, bot in chosen]

    def _set_values(self, values: dict[str, Value]) -> None:
        self._values = values
        try:
            self._options, self._problem = self._game.options.read(values), ""
        except OptionError as error:
            self._problem = sentence(str(error))

    def _set_value(self, name: str, value: Value) -> None:
        self._set_values({**self._values, name: value})

    def _start(self) -> None:
        if self._seat_draw and self._draws_seats:
            self.app.push(self._seat_draw.scene(self.app, named(self._seats), self._open_table))
        else:
            self._open_table(self._seats)

    def _open_table(self, seats: Sequence[Seat]) -> None:
        open_table(self.app, Match(self._game, self._options.as_dict(), seats))

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 46, 14)
        if area.width >= _TWO_COLUMNS:
            left, right = columns(area, 2, theme.MARGIN)
            yield from self.panel("players", left, self._players)
            yield from self.panel("house", right, self._house_rules)
        else:
            yield from self.panel("players", area, self._players, self._house_rules)

        start, rules = cut_right(footer, 200, theme.GAP), cut_right(footer, 150, theme.MARGIN)
        yield Paragraph(inset(footer, 0, 4), self._problem, theme.NOTE.tinted(theme.DANGER))
        yield Button(rules, "rules", "How to play", self._open_rules, icon="rules", keys=("f1",))
        yield Button(
            start,
            "start",
            "Start",
            self._start,
            icon="play",
            kind="primary",
            enabled=not self._problem,
        )

    def _open_rules(self) -> None:
        self.app.push(RulesPage(self.app, self._game, self._options))

    def _players(self, space: FRect) -> Iterator[Widget]:
        yield Label(cut_top(space, 34, theme.GAP), "Players", theme.HEADING)
        kinds = {_PERSON: "Person", **{name: name.capitalize() for name in self._game.bots}}
        unnamed = seat_names([Seat(bot=seat.bot) for seat in self._seats])
        for seat, role in enumerate(self._roles):
            row, bot = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP), self._bots[seat]
            fixed = role and not self._draws_seats
            yield Label(
                cut_left(row, 96), role.capitalize() if fixed else f"Seat {seat + 1}", theme.LABEL
            )
            yield TextField(
                row,
                f"name:{seat}",
                self._names[seat],
                partial(self._names.__setitem__, seat),
                placeholder=unnamed[seat],
                limit=NAME_LIMIT,
            )
            row = cut_top(space, theme.CONTROL_HEIGHT, 6)
            yield Segments(row, f"seat:{seat}", kinds, bot, partial(self._bots.__setitem__, seat))
            about = f"A bot. {self._game.bots[bot].summary}" if bot else "Plays on this computer."
            yield flowed(self.app.canvas, space, about, theme.NOTE, gap=22)
        if self._seat_draw:
            row = cut_top(space, theme.CONTROL_HEIGHT, 22)
            yield Label(cut_left(row, 96), "Sides", theme.LABEL)
            captions = {True: self._seat_draw.caption, False: "As listed"}
            yield Segments(row, "draw", captions, self._draws_seats, self._set_draw)

    def _set_draw(self, draws: bool) -> None:
        self._draws_seats = draws

    def _house_rules(self, space: FRect) -> Iterator[Widget]:
        heading, defaults = cut_top(space, 34, theme.GAP), self._game.options().as_dict()
        if self._values != defaults:
            reset = inset(cut_right(heading, 110), 0, 2)
            yield Button(
                reset, "defaults", "Defaults", partial(self._set_values, defaults), icon="undo"
            )
        yield Label(heading, "House rules", theme.HEADING)
        declared = self._game.options.declared().values()
        yield from option_rows(self.app.canvas, space, declared, self._values, self._set_value)
