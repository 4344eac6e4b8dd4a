"""Behind "House rules": every seat, every option, and play at a real table."""

from collections.abc import Iterator
from functools import partial
from itertools import compress
from operator import setitem

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.language import later, tr
from boardgames.core.match import GUEST, NAME_LIMIT, bot_title, seat_names
from boardgames.core.options import Option, Switch
from boardgames.screens.house_rules_form import HouseRulesForm
from boardgames.screens.setup.page import SetupPage
from boardgames.screens.setup.plan import PERSON, Plan
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Label, Paragraph, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.table.board import presentation_of
from boardgames.ui.table.menus import pick_bot_file
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading, option_rows

_TWO_COLUMNS = 1150
_TABLE_MODE = (
    Option(
        "own_dice",
        False,
        Switch(later("We roll our own dice"), later("The app asks what came up.")),
    ),
    Option(
        "own_cards",
        False,
        Switch(later("We draw our own cards"), later("The app asks what was drawn.")),
    ),
)


class SetupForm(SetupPage):
    title = later("Players and house rules")

    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app, plan)
        self._form, self._presentation = HouseRulesForm(app, plan.rules), presentation_of(plan.game)

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 46, 14)
        if area.width >= _TWO_COLUMNS:
            left, right = columns(area, 2, theme.MARGIN)
            yield from self.panel("left", left, self._players, self._real_table)
            yield from self.panel("right", right, self._form.build)
        else:
            yield from self.panel("left", area, self._players, self._real_table, self._form.build)
        yield from self.footer(footer)
        problem = self.plan.rules.problem
        yield Paragraph(inset(footer, 0, 4), problem, theme.NOTE.tinted(theme.DANGER))

    def _players(self, space: FRect) -> Iterator[Widget]:
        plan = self.plan
        yield heading(space, tr("Players"))
        yield from self._form.seating_rows(space)
        unnamed = seat_names(seating.seats(plan.seated))
        for seat, role in enumerate(plan.roles):
            row = cut_top(space, theme.CONTROL_HEIGHT, 10)
            yield from self._seat_row(row, seat, role, unnamed[seat])
        if any(map(seating.is_file, plan.seated)):
            caution = theme.NOTE.tinted(theme.WARNING)
            yield flowed(self.app.canvas, space, seating.NO_SANDBOX, caution, theme.GAP)
        if seat_draw := self._presentation.seat_draw:
            label, row = captioned(space, tr("Sides", context="of a game"), 96)
            captions = {False: tr("As listed"), True: seat_draw.caption}
            change = partial(setattr, plan, "draws_seats")
            yield from (label, Segments(row, "draw", captions, plan.draws_seats, change))

    def _seat_row(self, row: FRect, seat: int, role: str, unnamed: str) -> Iterator[Widget]:
        plan, rules, narrow = self.plan, self.plan.rules, bool(self.plan.rules.per_seat)
        caption = (
            rules.options.role_name(role)
            if role and not plan.draws_seats
            else tr("Seat {seat}", seat=seat + 1)
        )
        lists = self._form.seat_lists(row, seat)
        if any(role in rules.finder.names(option, rules.values) for option in rules.per_seat):
            caption = tr("Seat {seat}", seat=seat + 1)  # its list says the rest
        yield Label(cut_left(row, 70 if narrow else 96), caption, theme.LABEL)
        kind = cut_right(row, 136 if narrow else 200, 6)
        yield TextField(
            row,
            f"name:{seat}",
            plan.names[seat],
            partial(setitem, plan.names, seat),
            placeholder=unnamed,
            limit=NAME_LIMIT,
            enabled=plan.bots[seat] != GUEST,
        )
        about = {
            PERSON: tr("Plays on this computer."),
            GUEST: tr("Joins from another laptop, by a code."),
        }
        about |= {name: bot.summary for name, bot in plan.game.bots.items()}
        sit = partial(self.seat_bot, seat)
        items = [Item(_caption(bot), partial(sit, bot), text) for bot, text in about.items()]
        pick = partial(pick_bot_file, self.app, plan.game, sit)
        items.append(
            Item(tr("A bot file…"), pick, tr("A Python file of your own. There is no sandbox."))
        )
        yield Dropdown(kind, f"seat:{seat}", self.app, _caption(plan.bots[seat]), items)
        yield from lists

    def _real_table(self, space: FRect) -> Iterator[Widget]:
        cut_top(space, theme.GAP)
        if GUEST in self.plan.seated:
            return  # typing in a guest's dice or cards would show them to the host
        yield heading(space, tr("At a real table"))
        has = self._presentation.has_dice, self._presentation.has_cards
        switches, values = compress(_TABLE_MODE, has), self.plan.table_mode
        yield from option_rows(self.app, space, switches, values, partial(setitem, values))


def _caption(bot: str) -> str:
    if seating.is_file(bot):
        return seating.caption(bot)
    return {PERSON: tr("A person"), GUEST: tr("A guest")}.get(bot, bot_title(bot))
