"""The controls for house rules: picking a set, changing options, saving and passing them on."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.errors import FileError
from boardgames.core.game import RuleSet
from boardgames.core.language import tr, tr_stored
from boardgames.core.options import Named
from boardgames.screens.house_rules import STANDARD, HouseRules
from boardgames.storage.user import rulesets
from boardgames.ui.controls.widgets import Button, Label, Widget, flowed
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import named_list, option_rows


class HouseRulesForm:
    def __init__(self, app: App, rules: HouseRules) -> None:
        self._app, self._rules = app, rules

    def set_list(self, rect: FRect, control_id: str) -> Dropdown:
        items = [Item(STANDARD, partial(self._rules.pick, None), tr("As the game was designed."))]
        items += [
            Item(tr_stored(r.name), partial(self._rules.pick, r), tr_stored(r.why))
            for r in self._rules.library.sets
        ]
        return Dropdown(rect, control_id, self._app, self._rules.name, items)

    def seat_lists(self, row: FRect, seat: int) -> list[Dropdown]:
        """What each seat chooses for itself, cut from the right of its row."""
        lists = []
        for option in self._rules.per_seat:
            assert isinstance(option.kind, Named)
            value = self._rules.of_seat(option.name, seat)
            change = partial(self._rules.change_for_seat, option.name, seat)
            place, name = cut_right(row, 150, 6), f"{option.name}:{seat}"
            lists.append(named_list(self._app, place, name, option.kind, value, change))
        return lists

    def seating_rows(self, space: FRect) -> Iterator[Widget]:
        per_seat = self._rules.per_seat
        seating = [o for o in self._rules.offered() if o.kind.seating and o not in per_seat]
        return option_rows(self._app, space, seating, self._rules.values, self._rules.change)

    def build(self, space: FRect) -> Iterator[Widget]:
        canvas, picked = self._app.canvas, self._rules.picked
        changed = bool(self._rules.problem or self._rules.options.changes())
        yield Label(cut_top(space, 34, 4), tr("House rules"), theme.HEADING)
        row = cut_top(space, theme.CONTROL_HEIGHT, 6)
        buttons = []
        if picked and self._rules.library.is_saved(picked):
            delete = partial(self._ask_to_delete, picked)
            buttons.append(
                Button(
                    cut_right(row, 44, 6), "delete rules", "", delete, icon="bin", tip=tr("Delete")
                )
            )
        if picked:
            share = partial(self._pass_on, picked)
            buttons.append(
                Button(
                    cut_right(row, 112, 6),
                    "share rules",
                    tr("Pass on", context="a file"),
                    share,
                    icon="share",
                )
            )
        elif changed and not self._rules.problem:
            buttons.append(
                Button(
                    cut_right(row, 112, 6),
                    "save rules",
                    tr("Save as"),
                    self._ask_name,
                    icon="folder",
                )
            )
        yield self.set_list(row, "rule set")
        yield from reversed(buttons)
        why = (
            tr_stored(picked.why)
            if picked
            else tr("To use a friend’s house rules, drop the file on this window.")
        )
        yield flowed(canvas, space, why, theme.NOTE, gap=theme.MARGIN)
        declared = [o for o in self._rules.offered() if not o.kind.seating]
        yield from option_rows(self._app, space, declared, self._rules.values, self._rules.change)

    def _ask_name(self) -> None:
        def keep(name: str, why: str) -> None:
            self._rules.adopt(
                RuleSet(self._rules.game.id, name, why, self._rules.options.as_house_rules())
            )

        fields = (
            Field(tr("Name"), rulesets.NAME_LIMIT),
            Field(tr("Why did you change them?"), rulesets.WHY_LIMIT),
        )
        self._app.push(TextDialog(self._app, tr("Save these house rules"), fields, keep))

    def _pass_on(self, rules: RuleSet) -> None:
        export(self._app, rulesets.file_name(rules), rulesets.encode(rules))

    def _ask_to_delete(self, rules: RuleSet) -> None:
        def delete() -> None:
            try:
                self._rules.delete(rules)
            except FileError as error:
                self._app.warn(str(error))

        choices = [Choice(tr("Keep them")), Choice(tr("Delete"), delete, "bin", "danger")]
        text = tr("Games that were played under {name} are not affected.", name=rules.name)
        self._app.push(Dialog(self._app, tr("Delete these house rules?"), text, choices))
