"""The set-up's house rules: picking a named set, changing options, saving and passing them on."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from pygame import FRect

from boardgames.core.details import RulesLabel
from boardgames.core.errors import FileError, OptionError
from boardgames.core.game import PLAYERS, Game, RuleSet
from boardgames.core.options import Named, Option, Options, Value
from boardgames.core.text import sentence
from boardgames.storage import rulesets
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import named_list, option_rows
from boardgames.ui.toolkit.widgets import Button, Label, Widget, flowed

_STANDARD = "Standard rules"


def _for_each_seat(values: Mapping[str, Value], name: str) -> list[str]:
    return list(islice(cycle(str(values[name]).split(",")), int(str(values[PLAYERS]))))


class HouseRules:
    def __init__(self, app: App, game: Game, *, for_people: bool = True) -> None:
        self._app, self.game = app, game
        self.shelf = app.classroom.shelf(app.folder, game, app.links.find_game, app.warn)
        self._picked: RuleSet | None = None
        self._standard = game.options.read(game.options.window_defaults if for_people else {})
        self.options: Options = self._standard  # the last values that made sense together
        self.values = self.options.as_dict()
        self.problem = ""
        self.restock()

    def restock(self) -> None:
        """Read the user's own content again."""
        app = self._app
        self.finder = app.classroom.finder(app.folder, self.game, (), app.warn)
        self._set(self.values)

    def offered(self) -> list[Option]:
        """The game's options, with all the content that each can name."""
        return [
            replace(option, kind=replace(option.kind, stock=self.finder.names(option, self.values)))
            if isinstance(option.kind, Named)
            else option
            for option in self.game.options.offered()
        ]

    @property
    def label(self) -> RulesLabel | None:
        return None if self.problem else rulesets.label(self._picked, self.options)

    @property
    def name(self) -> str:
        changed = self.problem or self.options.changes()
        return self.label.name if self.label else "Changed rules" if changed else _STANDARD

    def set_list(self, rect: FRect, control_id: str) -> Dropdown:
        items = [Item(_STANDARD, partial(self.pick, None), "As the game was designed.")]
        items += [Item(r.name, partial(self.pick, r), r.why) for r in self.shelf.sets]
        return Dropdown(rect, control_id, self._app, self.name, items)

    def seat_lists(self, row: FRect, seat: int) -> list[Dropdown]:
        """What each seat chooses for itself, cut from the right of its row."""
        lists = []
        for option in self.per_seat:
            assert isinstance(option.kind, Named)
            value = self.of_seat(option.name, seat)
            change = partial(self.change_for_seat, option.name, seat)
            place, name = cut_right(row, 150, 6), f"{option.name}:{seat}"
            lists.append(named_list(self._app, place, name, option.kind, value, change))
        return lists

    def seating_rows(self, space: FRect) -> Iterator[Widget]:
        per_seat = self.per_seat
        seating = [o for o in self.offered() if o.kind.seating and o not in per_seat]
        return option_rows(self._app, space, seating, self.values, self.change)

    def change(self, name: str, value: Value) -> None:
        values = {**self.values, name: value}
        if name != PLAYERS:
            with suppress(OptionError):  # content may be made for a number of players
                open_seats = {key: held for key, held in values.items() if key != PLAYERS}
                if players := self.finder.supply(open_seats).get(PLAYERS):
                    values[PLAYERS] = players
        for option in self.per_seat:
            if values[option.name] != option.default:
                values[option.name] = ",".join(_for_each_seat(values, option.name))
        self._set(values)

    @property
    def per_seat(self) -> list[Option]:
        return [o for o in self.offered() if isinstance(o.kind, Named) and o.kind.per_seat]

    def of_seat(self, name: str, seat: int) -> str:
        names = str(self.values[name]).split(",")
        return names[seat % len(names)]

    def change_for_seat(self, name: str, seat: int, value: str) -> None:
        names = _for_each_seat(self.values, name)
        self.change(name, ",".join([*names[:seat], value, *names[seat + 1 :]]))

    def _set(self, values: Mapping[str, Value]) -> None:
        self.values = dict(values)
        try:
            self.options = self.game.options.read(self.finder.supply(values))
            self.problem = ""
        except OptionError as error:
            self.problem = sentence(str(error))

    def pick(self, rules: RuleSet | None) -> None:
        declared = self.game.options.declared()
        seating = {
            name: value for name, value in self.values.items() if declared[name].kind.seating
        }
        self._picked = rules
        self._set({**self._standard.as_dict(), **seating, **(rules.options if rules else {})})

    @property
    def picked(self) -> RuleSet | None:
        return self._picked if self.label else None

    def take_from(self, other: "HouseRules") -> None:
        self.pick(other._picked)
        self._set(other.values | {n: self.values[n] for n in self.game.options.window_defaults})

    def adopt(self, rules: RuleSet) -> None:
        """Put a set on the shelf, and pick it."""
        try:
            rules = self.shelf.add(rules)
        except FileError as error:
            self._app.warn(f"{error}. The house rules hold for this game only.")
        self.pick(rules)

    def build(self, space: FRect) -> Iterator[Widget]:
        canvas, picked = self._app.canvas, self.picked
        changed = bool(self.problem or self.options.changes())
        yield Label(cut_top(space, 34, 4), "House rules", theme.HEADING)
        row = cut_top(space, theme.CONTROL_HEIGHT, 6)
        buttons = []
        if picked and self.shelf.is_saved(picked):
            delete = partial(self._ask_to_delete, picked)
            buttons.append(
                Button(cut_right(row, 44, 6), "delete rules", "", delete, icon="bin", tip="Delete")
            )
        if picked:
            share = partial(self._pass_on, picked)
            buttons.append(
                Button(cut_right(row, 112, 6), "share rules", "Pass on", share, icon="share")
            )
        elif changed and not self.problem:
            buttons.append(
                Button(
                    cut_right(row, 112, 6), "save rules", "Save as", self._ask_name, icon="folder"
                )
            )
        yield self.set_list(row, "rule set")
        yield from reversed(buttons)
        why = (
            picked.why if picked else "To use a friend’s house rules, drop the file on this window."
        )
        yield flowed(canvas, space, why, theme.NOTE, gap=theme.MARGIN)
        declared = [o for o in self.offered() if not o.kind.seating]
        yield from option_rows(self._app, space, declared, self.values, self.change)

    def _ask_name(self) -> None:
        def keep(name: str, why: str) -> None:
            self.adopt(RuleSet(self.game.id, name, why, self.options.as_house_rules()))

        fields = (
            Field("Name", rulesets.NAME_LIMIT),
            Field("Why did you change them?", rulesets.WHY_LIMIT),
        )
        self._app.push(TextDialog(self._app, "Save these house rules", fields, keep))

    def _pass_on(self, rules: RuleSet) -> None:
        export(self._app, rulesets.file_name(rules), rulesets.encode(rules))

    def _ask_to_delete(self, rules: RuleSet) -> None:
        def delete() -> None:
            try:
                self.shelf.remove(rules)
                self._picked = None
            except FileError as error:
                self._app.warn(str(error))

        choices = [Choice("Keep them"), Choice("Delete", delete, "bin", "danger")]
        text = f"Games that were played under {rules.name} are not affected."
        self._app.push(Dialog(self._app, "Delete these house rules?", text, choices))
