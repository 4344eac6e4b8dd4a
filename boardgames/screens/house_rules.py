"""The house rules being chosen: a named set, and changes to its options."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import cycle, islice

from boardgames.core.designs import Design
from boardgames.core.details import RulesLabel
from boardgames.core.editing import changeable
from boardgames.core.errors import FileError, OptionError
from boardgames.core.game import PLAYERS, Game, RuleSet
from boardgames.core.language import later, said, tr, tr_stored
from boardgames.core.options import Named, Option, Options, Value
from boardgames.core.text import labelled, quoted, sentence
from boardgames.lab.questions import ranges
from boardgames.lab.run.start import Start
from boardgames.storage.user import rulesets
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.form import problem_with

STANDARD = later("Standard rules")


def _for_each_seat(values: Mapping[str, Value], name: str) -> list[str]:
    return list(islice(cycle(str(values[name]).split(",")), int(str(values[PLAYERS]))))


class HouseRules:
    def __init__(self, app: App, game: Game, *, for_people: bool = True) -> None:
        self._app, self.game = app, game
        self.library = app.classroom.library(app.folder, game, app.links.find_game, app.warn)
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
        return ranges.offered(self.game, self.finder, self.values)

    @property
    def label(self) -> RulesLabel | None:
        return None if self.problem else rulesets.label(self._picked, self.options)

    @property
    def name(self) -> str:
        changed = self.problem or self.options.changes()
        if self.label:
            return tr_stored(self.label.name)
        return tr("Changed rules") if changed else said(STANDARD)

    def change(self, name: str, value: Value) -> None:
        values = {**self.values, name: value}
        if name == "design":
            old, new = map(self._rules_that_come_with, (self.values, values))
            values |= {key: each for key, each in new.items() if each != old.get(key)}
        if name != PLAYERS:
            with suppress(OptionError):  # content may be made for a number of players
                open_seats = {key: held for key, held in values.items() if key != PLAYERS}
                if players := self.finder.supply(open_seats).get(PLAYERS):
                    values[PLAYERS] = players
        for option in self.per_seat:
            if values[option.name] != option.default:
                values[option.name] = ",".join(_for_each_seat(values, option.name))
        self._set(values)

    def _rules_that_come_with(self, values: Mapping[str, Value]) -> Mapping[str, Value]:
        with suppress(OptionError):
            if isinstance(design := self.finder.supply(values).get("content"), Design):
                return design.house_rules
        return {}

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
            self.options = self._read(values)
            self.problem = ""
        except OptionError as error:
            self.problem = sentence(self._with_labels(str(error)))

    def _with_labels(self, problem: str) -> str:
        """The form shows an option's label, and never its id."""
        for option in self.offered():
            if own := problem_with(option, self.values[option.name]):
                return labelled(option.kind.label, own)
        labels = {option.name: quoted(option.kind.label) for option in self.offered()}
        return re.sub(r"[a-z]+_[a-z_]+", lambda found: labels.get(found[0], found[0]), problem)

    def _read(self, values: Mapping[str, Value]) -> Options:
        return self.game.options.read(self.finder.supply(values))

    def pick(self, rules: RuleSet | None) -> None:
        declared = self.game.options.declared()
        seating = {
            name: value for name, value in self.values.items() if declared[name].kind.seating
        }
        self._picked = rules
        given = rules.options if rules else {}
        values = {**self._standard.as_dict(), **seating, **given}
        self._set(
            {**values, **(self._rules_that_come_with(values) if "design" in given else {}), **given}
        )

    @property
    def picked(self) -> RuleSet | None:
        return self._picked if self.label else None

    def another(self) -> "HouseRules":
        """To set against these, in the lab."""
        return HouseRules(self._app, self.game, for_people=False)

    def take_from(self, other: "HouseRules") -> None:
        self.pick(other._picked)
        self._set(other.values | {n: self.values[n] for n in self.game.options.window_defaults})

    def adopt(self, rules: RuleSet) -> None:
        """Put a set in the library, and pick it."""
        try:
            rules = self.library.add(rules)
        except FileError as error:
            self._app.warn(tr("{error}. The house rules hold for this game only.", error=error))
        self.pick(rules)

    def delete(self, rules: RuleSet) -> None:
        self.library.remove(rules)
        self._picked = None


class RulesFromHere(HouseRules):
    """Those of a position, with the changes that a referee could make there."""

    def __init__(self, app: App, start: Start) -> None:
        self.start = start
        super().__init__(app, start.match.game, for_people=False)
        self._standard = start.match.options
        self._set(self._standard.as_dict())

    def offered(self) -> list[Option]:
        return changeable(self.game)

    @property
    def name(self) -> str:
        return tr("As in the position") if self.options == self._standard else super().name

    def change(self, name: str, value: Value) -> None:
        self._set({**self.values, name: value})

    def _read(self, values: Mapping[str, Value]) -> Options:
        return self.start.under(self.game.options.read_values(values)).match.options

    def another(self) -> HouseRules:
        return RulesFromHere(self._app, self.start)
