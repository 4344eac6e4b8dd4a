"""Composing a team's ways to win from the objectives."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.core.text import capital
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content.objectives import MOST_AT_ONCE, Condition, spoken
from boardgames.games.infinite.content.scenarios import (
    HOME,
    AnyObjective,
    Defeat,
    Deliver,
    Destroy,
    Hold,
    Reach,
    Scenario,
    Survive,
)
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.ui.controls.widgets import Button, Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned

_MOST = 3  # ways to win, and objectives in each
_NAMES = {
    Destroy: later("Defeat points of enemies"),
    Hold: later("Hold a zone"),
    Survive: later("Last until a round"),
    Reach: later("Bring a unit to a zone"),
    Defeat: later("Defeat a certain unit"),
    Deliver: later("Carry a token to a zone"),
}
_NUMBERS = {
    Destroy: (later("Points", context="infinite"), range(1, 10_000)),
    Hold: (later("Rounds"), range(1, 41)),
    Survive: (later("Round", context="which one"), range(1, 41)),
}
_ACCENT = theme.LABEL.tinted(theme.ACCENT)

Put = Callable[[Condition, str], None]
"""Given a way to win, and the run of changes that undo as one."""


class ObjectivesForm:
    def __init__(self, editor: Editor[Scenario], team: int) -> None:
        self._editor, self._document, self._index = editor, editor.document, team
        scenario, name = editor.document.thing, "AB"[team]
        self._team = scenario.settings(team)
        self._zones = [*scenario.zones, HOME]
        self._tags = list(scenario.tags)
        self._own_tags = [tag for tag, team in scenario.tags.items() if team == name]
        self._tokens = [token.name for token in scenario.tokens if token.team == name]

    def _offers(self, take: Callable[[AnyObjective], None]) -> list[Item]:
        """Each objective as it would begin, or what it lacks."""
        zone, enemies = self._zones[0], [tag for tag in self._tags if tag not in self._own_tags]
        targets = enemies or self._tags
        offers: dict[type[AnyObjective], AnyObjective | str] = {
            Destroy: Destroy(60),
            Hold: Hold(self._team.hold_zone or zone, 3),
            Survive: Survive(self._document.thing.rounds),
            Reach: Reach(self._own_tags[0], zone)
            if self._own_tags
            else tr("First place a unit of this team on the board."),
            Defeat: Defeat(targets[0]) if targets else tr("First place a unit on the board."),
            Deliver: Deliver(self._tokens[0], zone)
            if self._tokens
            else tr("First place a token of this team on the board."),
        }
        return [
            Item(_NAMES[kind], None, offer)
            if isinstance(offer, str)
            else Item(_NAMES[kind], partial(take, offer))
            for kind, offer in offers.items()
        ]

    def _set(self, way: int, condition: Condition, run: str) -> None:
        team = replace(self._team, wins=replaced(self._team.wins, way, *filter(None, [condition])))
        self._document.edit(run, teams=replaced(self._document.thing.teams, self._index, team))

    def build(self, space: FRect) -> Iterator[Widget]:
        app, wins = self._editor.app, self._team.wins
        note = tr("The last side standing always wins. Add other ways here.")
        yield flowed(app.canvas, space, note, theme.NOTE, gap=theme.GAP)
        for way, condition in enumerate(wins):
            yield Label(
                cut_top(space, 24, 2), tr("Or win if you") if way else tr("Win if you"), _ACCENT
            )
            yield from self.condition(space, str(way), condition, partial(self._set, way))
        if len(wins) < _MOST:
            yield self._adder(space, str(len(wins)), (), partial(self._set, len(wins)))

    def condition(self, space: FRect, way: str, condition: Condition, put: Put) -> Iterator[Widget]:
        """Objectives that must all be met."""
        for place in range(len(condition)):
            if place:
                yield Label(cut_top(space, 24, 2), tr("and"), _ACCENT)
            yield from self._objective(space, f"aim:{way}:{place}", condition, place, put)
        if len(condition) < _MOST:
            yield self._adder(space, way, condition, put)

    def _adder(self, space: FRect, way: str, condition: Condition, put: Put) -> Dropdown:
        items = self._offers(lambda aim: put((*condition, aim), ""))
        text = tr("And also…") if condition else tr("Add a way to win…")
        return Dropdown(cut_top(space, 34, 12), f"add:{way}", self._editor.app, text, items)

    def _further_zones(
        self, space: FRect, name: str, aim: Hold, put: Callable[[object], None]
    ) -> Iterator[Widget]:
        spare = [zone for zone in self._zones if zone not in aim.zones]
        for place in range(min(len(aim.also) + bool(spare), MOST_AT_ONCE - 1)):
            label, rect = captioned(space, tr("and also", context="another zone"), 80)
            items = [Item(tr("No other zone"), partial(put, replaced(aim.also, place)))]
            items += [
                Item(_shown("zone", z), partial(put, replaced(aim.also, place, z))) for z in spare
            ]
            text = _shown("zone", aim.also[place]) if aim.also[place:] else items[0].text
            yield label
            yield Dropdown(rect, f"{name}:also:{place}", self._editor.app, text, items)

    def _objective(
        self, space: FRect, name: str, condition: Condition, place: int, put: Put
    ) -> Iterator[Widget]:
        app, aim = self._editor.app, condition[place]

        def here(*new: AnyObjective, run: str = "") -> None:
            put(replaced(condition, place, *new), run)

        def change(field: str, value: object) -> None:
            here(replace(aim, **{field: value}), run=f"{name}:{field}")

        row = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        remove = cut_right(row, 40, 4)
        yield Dropdown(row, name, app, _NAMES[type(aim)], self._offers(here))
        yield Button(remove, f"{name}:bin", "", here, icon="bin", tip=tr("Remove this objective"))
        lists = {
            "tag": (tr("Unit"), self._own_tags if isinstance(aim, Reach) else self._tags),
            "token": (tr("Token"), self._tokens),
            "zone": (tr("Zone"), self._zones),
        }
        for field, (caption, names) in lists.items():
            if value := getattr(aim, field, ""):
                label, rect = captioned(space, caption, 80)
                items = [Item(_shown(field, each), partial(change, field, each)) for each in names]
                yield label
                yield Dropdown(
                    rect, f"{name}:{field}", app, _shown(field, value), items, enabled=bool(items)
                )
        if isinstance(aim, Hold):
            yield from self._further_zones(space, name, aim, partial(change, "also"))
        if isinstance(aim, Destroy | Hold | Survive):
            caption, allowed = _NUMBERS[type(aim)]
            label, rect = captioned(space, caption, 80)
            yield label
            yield from self._editor.numbers.field(
                rect, f"{name}:n", aim.n, allowed, partial(change, "n")
            )


def _shown(field: str, name: str) -> str:
    return tr("Its own entry cells") if (field, name) == ("zone", HOME) else capital(spoken(name))
