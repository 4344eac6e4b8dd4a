"""Composing a team's ways to win from the objectives."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.text import titled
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
from boardgames.games.infinite.workshop.edits import swapped
from boardgames.ui.controls.widgets import Button, Label, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned

_MOST = 3  # ways to win, and objectives in each
_NAMES = {
    Destroy: "Defeat points of enemies",
    Hold: "Hold a zone",
    Survive: "Last until a round",
    Reach: "Bring a unit to a zone",
    Defeat: "Defeat a certain unit",
    Deliver: "Carry a token to a zone",
}
_NUMBERS = {
    Destroy: ("Points", range(1, 10_000)),
    Hold: ("Rounds", range(1, 41)),
    Survive: ("Round", range(1, 41)),
}


class ObjectivesForm:
    def __init__(self, editor: Editor[Scenario], team: int) -> None:
        self._editor, self._document, self._index = editor, editor.document, team
        scenario, name = editor.document.thing, "AB"[team]
        self._team = scenario.teams[team]
        self._zones = [*scenario.zones, HOME]
        self._tags = [unit.tag for unit in scenario.units if unit.tag]
        self._own_tags = [unit.tag for unit in scenario.units if unit.tag and unit.team == name]
        self._tokens = [token.name for token in scenario.tokens if token.team == name]

    def _offers(self, take: Callable[[AnyObjective], None]) -> list[Item]:
        """Each objective as it would begin, or what it lacks."""
        zone, enemies = self._zones[0], [tag for tag in self._tags if tag not in self._own_tags]
        targets = enemies or self._tags
        offers: dict[type[AnyObjective], AnyObjective | str] = {
            Destroy: Destroy(60),
            Hold: Hold(self._team.hold_zone or zone, 3),
            Survive: Survive(self._document.thing.rounds),
            Reach: Reach(self._own_tags[0], zone) if self._own_tags else "a unit of this team",
            Defeat: Defeat(targets[0]) if targets else "a unit",
            Deliver: Deliver(self._tokens[0], zone) if self._tokens else "a token of this team",
        }
        return [
            Item(_NAMES[kind], None, f"First place {offer} on the board.")
            if isinstance(offer, str)
            else Item(_NAMES[kind], partial(take, offer))
            for kind, offer in offers.items()
        ]

    def _set(self, way: int, place: int, *new: AnyObjective, run: str = "") -> None:
        wins, teams = self._team.wins, self._document.thing.teams
        condition = swapped(wins[way] if way < len(wins) else (), place, *new)
        team = replace(self._team, wins=swapped(wins, way, *filter(None, [condition])))
        self._document.edit(run, teams=swapped(teams, self._index, team))

    def build(self, space: FRect) -> Iterator[Widget]:
        app, wins = self._editor.app, self._team.wins
        note = "The last side standing always wins. Add other ways here."
        yield flowed(app.canvas, space, note, theme.NOTE, gap=theme.GAP)
        accent = theme.LABEL.tinted(theme.ACCENT)
        for way, condition in enumerate(wins):
            for place, aim in enumerate(condition):
                words = "and" if place else "Or win if you" if way else "Win if you"
                yield Label(cut_top(space, 24, 2), words, accent)
                yield from self._objective(space, way, place, aim)
            if len(condition) < _MOST:
                yield self._adder(space, way, len(condition), "And also…")
        if len(wins) < _MOST:
            yield self._adder(space, len(wins), 0, "Add a way to win…")

    def _adder(self, space: FRect, way: int, place: int, text: str) -> Dropdown:
        rect, items = cut_top(space, 34, 12), self._offers(partial(self._set, way, place))
        return Dropdown(rect, f"add:{way}", self._editor.app, text, items)

    def _objective(self, space: FRect, way: int, place: int, aim: AnyObjective) -> Iterator[Widget]:
        app, name = self._editor.app, f"aim:{way}:{place}"

        def change(field: str, value: object) -> None:
            self._set(way, place, replace(aim, **{field: value}), run=f"{name}:{field}")

        row, here = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP), partial(self._set, way, place)
        remove = cut_right(row, 40, 4)
        yield Dropdown(row, name, app, _NAMES[type(aim)], self._offers(here))
        yield Button(remove, f"{name}:bin", "", here, icon="bin", tip="Remove this objective")
        lists = {
            "tag": ("Unit", self._own_tags if isinstance(aim, Reach) else self._tags),
            "token": ("Token", self._tokens),
            "zone": ("Zone", self._zones),
        }
        for field, (caption, names) in lists.items():
            if value := getattr(aim, field, ""):
                label, rect = captioned(space, caption, 80)
                items = [Item(_shown(field, each), partial(change, field, each)) for each in names]
                yield label
                yield Dropdown(
                    rect, f"{name}:{field}", app, _shown(field, value), items, enabled=bool(items)
                )
        if isinstance(aim, Destroy | Hold | Survive):
            caption, allowed = _NUMBERS[type(aim)]
            label, rect = captioned(space, caption, 80)
            yield label
            yield from self._editor.numbers.field(
                rect, f"{name}:n", aim.n, allowed, partial(change, "n")
            )


def _shown(field: str, name: str) -> str:
    return "Its own entry cells" if (field, name) == ("zone", HOME) else titled(name)
