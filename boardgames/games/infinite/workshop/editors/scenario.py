"""Designing a scenario: its board, story, teams and ways to win."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from boardgames.core.language import later, stored, tr
from boardgames.core.text import labelled
from boardgames.core.tuples import replaced
from boardgames.games.infinite.content.doubts import doubts
from boardgames.games.infinite.content.limits import STORY_LIMIT
from boardgames.games.infinite.content.merging import Names
from boardgames.games.infinite.content.packs import Pack, Thing, title_of
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.content.store import name_taken
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.workshop import edits, trials
from boardgames.games.infinite.workshop.catalogue import Catalogue
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.editors.objectives import ObjectivesForm
from boardgames.games.infinite.workshop.editors.rules import RulesForm
from boardgames.games.infinite.workshop.tools import placing
from boardgames.games.infinite.workshop.tools.board_input import BoardInput, SceneryTool, Tool
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Picture, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned, heading

TABS = {
    "board": later("Board"),
    "story": later("Story"),
    "rules": later("Rules"),
    "winning": later("Winning", context="a tab of the scenario editor"),
    "events": later("When…"),
}
_FORMATS = {"free": later("Free for all"), "two_teams": later("Two teams")}
# It tells such a map from one that was made for its own sake.
_PAINTED = stored("Painted for a scenario.")


class _ToBoard(Tool):
    """While the tools are out of sight, a click on the board only brings them back."""

    def __init__(self, editor: "ScenarioEditor") -> None:
        self._editor = editor

    def begin(self, cell: Cell, run: str) -> None:
        self._editor.tab = "board"

    def reach(self, cell: Cell) -> set[Cell]:
        return set()


class ScenarioEditor(Editor[Scenario]):
    def __init__(self, catalogue: Catalogue, work: Pack) -> None:
        super().__init__(catalogue, work)
        self._board_input = BoardInput(self)
        self.placers: dict[str, Tool] = {
            later("Terrain"): SceneryTool(self),
            later("Hubs"): placing.HubTool(self),
            later("Zones"): placing.ZoneTool(self),
            later("Tokens"): placing.TokenTool(self),
            later("Units"): placing.UnitTool(self),
        }
        self.tab, self.placer = "board", next(iter(self.placers))
        self._team, self._tried_with = 0, 2

    @property
    def _board(self) -> Map:
        return self.document.work.maps[0]

    @property
    def _players(self) -> int:
        return (
            max(2, len(self.document.thing.sides))
            if self.document.thing.sides
            else self._tried_with
        )

    def faults(self) -> Sequence[str]:
        return trials.scenario_faults(self.document.thing, self._board, self._players)

    def warnings(self) -> Iterator[str]:
        return doubts(self.document.thing, self._board, self._players)

    def tries(self, footer: FRect, ready: bool) -> Iterator[Widget]:
        setting = partial(
            trials.scenario_setting, self.catalogue, self.document.tried, self._board, self._players
        )
        bots = partial(trials.try_scenario, self.catalogue, setting)
        return trials.buttons(self.app, footer, ready, setting, bots)

    def put(self, work: Pack, old: Thing | None) -> Pack:
        catalogue, scenario = self.catalogue, work.scenarios[0]
        catalogue.reload()
        others = [each for each in catalogue.mine.scenarios if each != old]
        renamed = old is None or title_of(old) != scenario.title
        # Asked before the map is written, so that a refused save changes nothing.
        if renamed and Names(*others, *catalogue.stock.scenarios).has_title(scenario):
            raise name_taken(scenario)
        board = self._kept_map(work.maps[0], scenario.title, old)
        return Pack.of(board, catalogue.store.put(replace(scenario, map=board.id), old))

    def _kept_map(self, board: Map, title: str, old: Thing | None) -> Map:
        """A map with this scenery. Only one made for this scenario alone is ever changed."""
        catalogue = self.catalogue
        same = [each for each in catalogue.maps if each.terrain == board.terrain]
        if same:
            return next((each for each in same if each.id == board.id), same[0])
        for own in catalogue.mine.maps:
            users = [each for each in catalogue.mine.scenarios if each.map == own.id]
            if own.about == _PAINTED and users == [old]:
                return catalogue.store.put(replace(own, **board.terrain), own)
        return catalogue.store.put(
            catalogue.named_apart(replace(board, id="", title=title, about=_PAINTED)), None
        )

    def form(self, area: FRect) -> Iterator[Widget]:
        side = cut_right(
            area, 500 if area.width >= 1000 else min(400, area.width * 0.56), theme.MARGIN
        )
        tabs = cut_top(side, theme.CONTROL_HEIGHT, theme.GAP)
        yield Segments(tabs, "tab", TABS, self.tab, partial(setattr, self, "tab"))
        sections = {
            "board": self._tools,
            "story": self._story,
            "rules": self._rules,
            "events": RulesForm(self).rules,
        }
        yield from self.panel(f"pane:{self.tab}", side, sections.get(self.tab, self._winning))
        tool = self.placers[self.placer] if self.tab == "board" else _ToBoard(self)
        yield from self._board_input.build(
            area, tool, self._board, self.document.thing, self._players
        )
        yield Picture(
            area,
            partial(
                placing.paint_pieces, self.document.thing, self._players, BoardInput.grid(area)
            ),
        )

    def _tools(self, space: FRect) -> Iterator[Widget]:
        place = cut_top(space, theme.CONTROL_HEIGHT, 12)
        names = {name: name for name in self.placers}
        yield Segments(place, "tool", names, self.placer, partial(setattr, self, "placer"))
        yield from self.placers[self.placer].settings(space)
        yield heading(space, tr("How it is won"))
        for who, aim in descriptions.aims(self.document.thing):
            yield flowed(self.app.canvas, space, labelled(who, aim), theme.NOTE, gap=4)

    def _story(self, space: FRect) -> Iterator[Widget]:
        yield from self.naming(space)
        yield TextField(
            cut_top(space, max(120, space.height - 130), theme.GAP),
            "story",
            self.document.to_type_over("story", self.document.thing.story),
            partial(self.document.type_into, "story"),
            limit=STORY_LIMIT,
            multiline=True,
            placeholder=tr(
                "The story. It is shown at set-up, in the rules and in the printed kit."
            ),
        )
        yield from RulesForm(self).chapters(space)

    def _team_row(self, space: FRect) -> Iterator[Widget]:
        self._team = min(self._team, len(self.document.thing.teams) - 1)
        if self.document.thing.teams[1:]:
            place = cut_top(space, theme.CONTROL_HEIGHT, 10)
            teams = dict(enumerate(placing.TEAMS.values()))
            yield Segments(place, "whose", teams, self._team, partial(setattr, self, "_team"))

    def _rules(self, space: FRect) -> Iterator[Widget]:
        scenario = self.document.thing

        def reformat(new: str) -> None:
            if new == "free" and new != scenario.format and (scenario.units or scenario.tokens):
                self.app.warn(tr("A free game has no units or tokens. Undo brings them back."))
            self.document.hold(edits.with_format(scenario, new))

        yield Segments(
            cut_top(space, theme.CONTROL_HEIGHT, 10), "format", _FORMATS, scenario.format, reformat
        )
        label, place = captioned(space, tr("Rounds"), 140)
        yield label
        change = partial(self.document.type_into, "rounds")
        yield from self.numbers.field(place, "rounds", scenario.rounds, range(1, 41), change)
        firsts = {
            n: tr("By a die") if n is None else tr("Seat {number}", number=n + 1)
            for n in (None, *range(6))
        }
        items = [
            Item(text, partial(self.document.edit, first=seat)) for seat, text in firsts.items()
        ]
        label, place = captioned(space, tr("First player"), 140)
        yield label
        yield Dropdown(place, "first", self.app, firsts[scenario.first], items[: self._players + 1])
        if not scenario.sides:
            label, place = captioned(space, tr("Try with players"), 140)
            counts, tried = {n: str(n) for n in range(2, 7)}, partial(setattr, self, "_tried_with")
            yield label
            yield Segments(place, "players", counts, self._tried_with, tried)
        yield heading(space, tr("Points", context="infinite"))
        yield from self._team_row(space)
        for field, caption in (("points", tr("Extra at the start")), ("income", tr("Income, %"))):
            label, place = captioned(space, caption, 140)
            value = getattr(scenario.teams[self._team], field)
            change = partial(self._set_team, field)
            yield label
            yield from self.numbers.field(place, field, value, range(0, 201, 5), change)

    def _set_team(self, field: str, value: object) -> None:
        teams = self.document.thing.teams
        team = replace(teams[self._team], **{field: value})
        self.document.edit(f"{field} {self._team}", teams=replaced(teams, self._team, team))

    def _winning(self, space: FRect) -> Iterator[Widget]:
        yield from self._team_row(space)
        yield from ObjectivesForm(self, self._team).build(space)
