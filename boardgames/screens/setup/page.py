"""What both pages of the set-up do: take dropped files, show the rules, and start the game."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.bots.files import seating
from boardgames.core.game import RuleSet
from boardgames.core.language import tr
from boardgames.core.match import GUEST
from boardgames.screens.setup.plan import Plan
from boardgames.storage.user import own_games
from boardgames.ui.controls.widgets import Button, Widget, button_width
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_left, cut_right
from boardgames.ui.table.menus import take_bot_file
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page


class SetupPage(Page):
    def __init__(self, app: App, plan: Plan) -> None:
        super().__init__(app)
        self.plan, self.focus_id, self.music = plan, "start", plan.game.id

    def adopt(self, rules: RuleSet) -> bool:
        """Take house rules that were dropped on the window, if they are for this game."""
        if rules.game == self.plan.game.id:
            self.plan.rules.adopt(rules)
            self.refresh()
        return rules.game == self.plan.game.id

    def on_drop(self, path: Path) -> bool:
        """A bot file takes the first built-in bot's seat, or else the last seat."""
        is_bot = seating.is_file(path.name) and not own_games.is_game(path)
        if is_bot:
            game, seated = self.plan.game, self.plan.seated
            seat = next((n for n, bot in enumerate(seated) if bot in game.bots), len(seated) - 1)
            take_bot_file(self.app, game, partial(self.seat_bot, seat), path)
        return is_bot

    def seat_bot(self, seat: int, bot: str) -> None:
        self.plan.bots[seat] = bot
        self.refresh()

    def footer(self, row: FRect, start_width: float = 200) -> Iterator[Widget]:
        """Its buttons are cut from both ends of `row`."""
        plan, start = self.plan, cut_right(row, start_width, theme.MARGIN)
        how = tr("How to play")
        rules = cut_left(row, button_width(self.app.canvas, how, 150, icon=True), theme.GAP)
        yield Button(rules, "rules", how, self._open_rules, icon="rules", keys=("f2",))
        text, ready = (
            tr("Host", context="verb") if GUEST in plan.seated else tr("Play", context="a game"),
            not plan.rules.problem,
        )
        yield Button(start, "start", text, plan.start, icon="play", kind="primary", enabled=ready)

    def _open_rules(self) -> None:
        options = self.plan.rules.options
        self.app.push(RulesPage(self.app, self.plan.game, options.house_rules(), options))
