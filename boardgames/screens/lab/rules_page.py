"""Choosing the house rules that a question is about."""

from collections.abc import Iterator

from pygame import FRect

from boardgames.core.language import tr
from boardgames.core.text import clauses
from boardgames.screens.house_rules import HouseRules
from boardgames.screens.house_rules_form import HouseRulesForm
from boardgames.ui.controls.widgets import Button, Label, Paragraph, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import captioned, heading
from boardgames.ui.toolkit.page import Page


def rules_rows(app: App, space: FRect, caption: str, rules: HouseRules) -> Iterator[Widget]:
    label, row = captioned(space, caption, 80)
    change, name = cut_right(row, 110, 6), str(caption)
    yield label
    yield HouseRulesForm(app, rules).set_list(row, name)
    yield Button(
        change,
        f"{name}:change",
        tr("Change", context="verb"),
        lambda: app.push(ChangeRules(app, caption, rules)),
    )
    words = rules.problem or clauses(rules.options.house_rules())
    if words:
        style = theme.NOTE.tinted(theme.DANGER if rules.problem else theme.MUTED)
        yield flowed(app.canvas, space, words, style, gap=theme.GAP)
    cut_top(space, 4)


class ChangeRules(Page):
    widest = 760

    def __init__(self, app: App, title: str, rules: HouseRules) -> None:
        super().__init__(app)
        self.title, self._rules = title, rules
        self._form = HouseRulesForm(app, rules)

    def content(self, area: FRect) -> Iterator[Widget]:
        footer = cut_bottom(area, 44, 12)
        yield from self.panel("rules", area, self._form.build, self._seating)
        done = cut_right(footer, 160, theme.MARGIN)
        yield Paragraph(inset(footer, 0, 3), self._rules.problem, theme.NOTE.tinted(theme.DANGER))
        yield Button(done, "done", tr("Done"), self.back, icon="tick", kind="primary")

    def _seating(self, space: FRect) -> Iterator[Widget]:
        rules = self._rules
        if any(option.kind.seating for option in rules.offered()):
            yield heading(space, tr("Players", context="lab"))
        yield from self._form.seating_rows(space)
        for seat in range(len(rules.game.start(rules.options).roles) if rules.per_seat else 0):
            row = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
            yield from self._form.seat_lists(row, seat)
            yield Label(row, tr("Seat {number}", number=seat + 1), theme.LABEL)
