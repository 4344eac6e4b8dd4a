"""The tools that place hubs, zones, tokens and starting units."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.core.language import later, said, tr, tr_stored
from boardgames.core.text import capital, labelled
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.merging import free_id
from boardgames.games.infinite.content.objectives import written
from boardgames.games.infinite.content.scenarios import (
    HOME,
    MOST_PLACED,
    MOST_ZONES,
    Scenario,
    TeamName,
    spoken,
)
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.scene import card_faces, pictures, tokens
from boardgames.games.infinite.scene.pictures import Layout
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.workshop import edits
from boardgames.games.infinite.workshop.editors.base import Editor
from boardgames.games.infinite.workshop.tools.board_input import Tool
from boardgames.ui.controls.fields import Segments, TextField
from boardgames.ui.controls.widgets import Button, Chip, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_right, cut_top
from boardgames.ui.toolkit.dialog import Field, TextDialog
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.form import captioned

TEAMS: dict[TeamName, str] = {"A": later("Team A"), "B": later("Team B")}
_LABEL_LIMIT = 30
_MOST_LISTED = 100
_FLAG = "flag"  # a token that is given no name


class _Placing(Tool):
    def __init__(self, editor: Editor[Scenario]) -> None:
        self.editor, self.document = editor, editor.document

    @property
    def scenario(self) -> Scenario:
        return self.document.thing

    def note(self, space: FRect, text: str) -> Widget:
        return flowed(self.editor.app.canvas, space, text, theme.NOTE, gap=12)


class HubTool(_Placing):
    def _side(self, cell: Cell) -> int:
        return min(range(6), key=lambda side: board.distance(cell, board.ENTRIES[side][2]))

    def reach(self, cell: Cell) -> set[Cell]:
        return set(board.ENTRIES[self._side(cell)])

    def begin(self, cell: Cell, run: str) -> None:
        self.document.edit(sides=edits.toggled(self.scenario.sides, self._side(cell)))

    def settings(self, space: FRect) -> Iterator[Widget]:
        yield self.note(
            space,
            tr(
                "Click a side of the board to put the next seat’s hub there, or to take it away. "
                "The scenario is then for exactly that many players. With two teams, the first "
                "half of the seats is team A."
            ),
        )
        usual = partial(self.document.edit, sides=())
        place = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
        yield Chip(
            place, "usual", tr("The usual places, for any number"), not self.scenario.sides, usual
        )


class ZoneTool(_Placing):
    _picked, _adding = "", True

    @property
    def _zone(self) -> str:
        zones = self.scenario.zones
        return self._picked if self._picked in zones else next(iter(zones), "zone")

    def begin(self, cell: Cell, run: str) -> None:
        self._adding = cell not in self.scenario.zones.get(self._zone, ())
        self.extend(cell, run)

    def extend(self, cell: Cell, run: str) -> None:
        zones = self.scenario.zones
        cells = edits.painted(zones.get(self._zone, ()), {cell}, self._adding)
        self.document.edit(run, zones={**zones, self._zone: cells})

    def _ask_name(self, old: str = "") -> None:
        def keep(text: str) -> None:
            zones = self.scenario.zones
            name = self._picked = free_id(text, "zone", {HOME, *zones} - {old})
            new = replace(self.scenario, zones={**zones, name: ()})
            self.document.hold(edits.with_zone_renamed(self.scenario, old, name) if old else new)

        field = Field(tr("In Latin letters and digits, such as: hill"), _LABEL_LIMIT, written(old))
        self.editor.app.push(TextDialog(self.editor.app, tr("Name the zone"), [field], keep))

    def settings(self, space: FRect) -> Iterator[Widget]:
        app, zones = self.editor.app, self.scenario.zones
        yield self.note(
            space,
            tr("Click or drag over cells to paint a zone. Objectives and rules can then name it."),
        )
        row, rest = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP), dict(zones)
        rest.pop(self._zone, None)
        tools = (
            ("bin", tr("Delete this zone"), partial(self.document.edit, zones=rest), bool(zones)),
            ("workshop", tr("Rename it"), partial(self._ask_name, self._zone), bool(zones)),
            ("plus", tr("Another zone"), self._ask_name, len(zones) < MOST_ZONES),
        )
        buttons = [
            Button(cut_right(row, 40, 4), f"zone:{icon}", "", act, icon=icon, tip=tip, enabled=able)
            for icon, tip, act, able in tools
        ]
        items = [
            Item(capital(spoken(name)), partial(setattr, self, "_picked", name)) for name in zones
        ]
        yield Dropdown(row, "zone", app, capital(spoken(self._zone)), items, enabled=bool(zones))
        yield from reversed(buttons)


class _PieceTool(_Placing):
    """A click takes away what stands on the cell, or else places a piece."""

    team: TeamName = "A"
    field = ""  # of the scenario
    too_many = needs_teams = ""

    def placed(self, cell: Cell) -> Scenario:
        raise NotImplementedError

    def begin(self, cell: Cell, run: str) -> None:
        held, warn = getattr(self.scenario, self.field), self.editor.app.warn
        others = tuple(piece for piece in held if piece.cell != cell)
        if others != held:
            self.document.edit("", **{self.field: others})
        elif cell in self.document.work.maps[0].blocked:
            warn(tr("Nothing can stand on scenery or water."))
        elif len(held) >= MOST_PLACED:
            warn(self.too_many.format(most=MOST_PLACED))
        else:
            if self.scenario.format == "free":
                warn(said(self.needs_teams))
            self.document.hold(self.placed(cell))

    def team_row(self, space: FRect) -> Iterator[Widget]:
        label, place = captioned(space, tr("For", context="which team"), 80)
        yield label
        yield Segments(place, "team", TEAMS, self.team, partial(setattr, self, "team"))


class TokenTool(_PieceTool):
    field, _name = "tokens", ""
    too_many = later("A scenario has at most {most} tokens.")
    needs_teams = later("Tokens belong to teams, so this game now has two.")

    def placed(self, cell: Cell) -> Scenario:
        return edits.with_token(self.scenario, self._name or _FLAG, self.team, cell)

    def settings(self, space: FRect) -> Iterator[Widget]:
        yield self.note(
            space,
            tr("Click a cell to place a token, or to take it away. Its team’s units can carry it."),
        )
        label, place = captioned(space, tr("Name"), 80)
        yield label
        rename = partial(setattr, self, "_name")
        yield TextField(
            place, "token", self._name, rename, limit=_LABEL_LIMIT, placeholder=spoken(_FLAG)
        )
        yield from self.team_row(space)


class UnitTool(_PieceTool):
    field = "units"
    too_many = later("A scenario has at most {most} units.")
    needs_teams = later("Units belong to teams, so this game now has two.")

    def __init__(self, editor: Editor[Scenario]) -> None:
        super().__init__(editor)
        self._search = ""
        self._card = next(
            card for card in editor.catalogue.stock.cards if isinstance(card, Character)
        )
        self._look_for("")

    @property
    def _found(self) -> list[Character]:
        cards = self.editor.catalogue.cards(self._search)
        return [card for card in cards if isinstance(card, Character)][:_MOST_LISTED]

    def _look_for(self, text: str) -> None:
        self._search = text
        self._card = next(iter(self._found), self._card)

    def placed(self, cell: Cell) -> Scenario:
        return edits.with_unit(self.scenario, self._card, self.team, cell)

    def settings(self, space: FRect) -> Iterator[Widget]:
        yield self.note(
            space, tr("Click a cell to place a unit that starts there, or to take it away.")
        )
        items = [
            Item(
                tr_stored(card.name),
                partial(setattr, self, "_card", card),
                descriptions.in_brief(card),
            )
            for card in self._found
        ]
        label, place = captioned(space, tr("Search"), 80)
        yield label
        hint = tr("A name or an ability")
        yield TextField(place, "search", self._search, self._look_for, placeholder=hint)
        label, place = captioned(space, tr("Card"), 80)
        yield label
        yield Dropdown(
            place, "unit", self.editor.app, tr_stored(self._card.name), items, enabled=bool(items)
        )
        yield from self.team_row(space)


def paint_pieces(
    scenario: Scenario, players: int, grid: Layout, canvas: Canvas, rect: FRect
) -> None:
    for name, cells in scenario.zones.items():
        if cells:
            _tag(canvas, spoken(name)[:12], grid.point(cells[len(cells) // 2]), pictures.ZONE)
    for seat, side in enumerate(scenario.sides_for(players)):
        hub = grid.point(board.ENTRIES[side][2])
        team = "" if scenario.format == "free" else f" · {'AB'[scenario.team_of(seat, players)]}"
        beside = hub + (hub - grid.centre).normalize() * grid.radius * 2.7
        roomy = rect.contains(square(beside, 2).inflate(80, 16))
        words, place = (
            (tr("Seat {number}", number=seat + 1), beside) if roomy else (str(seat + 1), hub)
        )
        _tag(canvas, words + team, place, tokens.TEAM_COLOURS[scenario.team_of(seat, players)], 13)
    pictures.paint_pieces(canvas, grid, scenario, grid.token)
    for token in scenario.tokens:
        below = grid.point(token.cell) + Vector2(0, grid.radius * 1.1)
        colour = tokens.TEAM_COLOURS["AB".index(token.team)]
        _tag(canvas, labelled(token.team, spoken(token.name)), below, colour)


def _tag(canvas: Canvas, text: str, centre: Vector2, colour: str, size: float = 11) -> None:
    style = theme.Style(size, theme.SEMIBOLD, card_faces.BLACK)
    rect = FRect(0, 0, canvas.text_width(text, style) + 9, size + 6)
    rect.center = centre
    canvas.box(rect, colour, card_faces.BLACK, radius=5)
    canvas.label(text, centre, style)
