"""Maps, objectives and scenarios."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.core.text import counted, quote
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.limits import STORY_LIMIT, Fault, Number, id_faults
from boardgames.games.infinite.rules import board, masks

Place = tuple[Number, Number]
Cells = Annotated[tuple[Place, ...], Meta(max_length=len(board.CELLS))]
Count = Annotated[int, Meta(ge=1, le=9999)]
TeamName = Literal["A", "B"]
HOME = "home"
MOST_PLACED = 60  # tokens, and starting units
MOST_ZONES = 20

_FLAGS = {"flag_a": "blue flag", "flag_b": "red flag"}  # records hold the names on the left
_USUAL_SIDES = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: tuple(range(6))}


class Map(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    scenery: Cells = ()
    about: str = ""


class Objective(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Destroy(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return f"defeat {self.n} points of enemies"


class Hold(Objective, frozen=True):
    zone: str
    n: Count

    def __str__(self) -> str:
        return f"hold {_zone(self.zone)} for {counted(self.n, 'round')}"


class Survive(Objective, frozen=True):
    n: Count

    def __str__(self) -> str:
        return f"last to the end of round {self.n}"


class Reach(Objective, frozen=True):
    tag: str
    zone: str

    def __str__(self) -> str:
        return f"bring the {spoken(self.tag)} to {_zone(self.zone)}"


class Defeat(Objective, frozen=True):
    tag: str

    def __str__(self) -> str:
        return f"defeat the {spoken(self.tag)}"


class Deliver(Objective, frozen=True):
    token: str
    zone: str

    def __str__(self) -> str:
        return f"carry the {spoken(self.token)} to {_zone(self.zone)}"


AnyObjective = Destroy | Hold | Survive | Reach | Defeat | Deliver
Condition = Annotated[tuple[AnyObjective, ...], Meta(min_length=1, max_length=3)]


def spoken(name: str) -> str:
    return _FLAGS.get(name) or name.replace("_", " ")


def _zone(zone: str) -> str:
    return "your entry cells" if zone == HOME else f"the {spoken(zone)}"


class Team(Struct, frozen=True, omit_defaults=True):
    points: Annotated[int, Meta(ge=0, le=200)] = 0
    income: Annotated[int, Meta(ge=0, le=200)] = 100  # per cent
    wins: Annotated[tuple[Condition, ...], Meta(max_length=3)] = ()

    @property
    def objectives(self) -> list[AnyObjective]:
        return [objective for condition in self.wins for objective in condition]

    @property
    def hold_zone(self) -> str | None:
        return next((each.zone for each in self.objectives if isinstance(each, Hold)), None)


class Token(Struct, frozen=True):
    name: str
    team: TeamName
    cell: Place


class StartingUnit(Struct, frozen=True, omit_defaults=True):
    card: Character
    team: TeamName
    cell: Place
    tag: str = ""


class Scenario(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    format: Literal["free", "two_teams"]
    map: str
    rounds: Annotated[int, Meta(ge=1, le=40)]
    teams: tuple[Team, ...]  # one for all in a free game; otherwise A's and B's
    zones: Annotated[dict[str, Cells], Meta(max_length=MOST_ZONES)] = {}
    tokens: Annotated[tuple[Token, ...], Meta(max_length=MOST_PLACED)] = ()
    units: Annotated[tuple[StartingUnit, ...], Meta(max_length=MOST_PLACED)] = ()
    first: Annotated[int, Meta(ge=0, le=5)] | None = None
    sides: tuple[Annotated[int, Meta(ge=0, le=5)], ...] = ()
    about: str = ""
    story: Annotated[str, Meta(max_length=STORY_LIMIT)] = ""

    def team_of(self, seat: int, players: int) -> int:
        return seat if self.format == "free" else 2 * seat // players

    def settings(self, team: int) -> Team:
        return self.teams[0 if self.format == "free" else team]

    def sides_for(self, players: int) -> tuple[int, ...]:
        return self.sides or _USUAL_SIDES[players]

    def form_faults(self) -> Iterator[str]:
        """Those that do not depend on how far its design has come."""
        if len(self.teams) != (1 if self.format == "free" else 2):
            yield "a free scenario has one entry in teams, and two_teams has two"
        if len(set(self.sides)) < len(self.sides):
            yield "two hubs share a side"
        yield from self._placing_faults()
        zoned = (cell for cells in self.zones.values() for cell in cells)
        yield from board.off_board((*self._placed, *zoned))

    @property
    def _placed(self) -> list[Place]:
        return [*(unit.cell for unit in self.units), *(token.cell for token in self.tokens)]

    def faults(self, players: int, game_map: Map) -> Iterator[str]:
        free = self.format == "free"
        if free and (self.tokens or self.units):
            yield "only a two_teams scenario may place tokens and units"
        if not free and players % 2:
            yield f"it has two teams, so players must be 2, 4 or 6, not {players}"
        if self.sides and not players == len(self.sides) == len(set(self.sides)):
            yield f"its sides must be {players} different ones, one for each player"
        if self.first is not None and self.first >= players:
            yield f"its first player is not in a game of {players}"
        yield from self.form_faults()
        for name, team in zip("AB", self.teams, strict=False):
            yield from self._objective_faults(name, team)
        yield from board.off_board(game_map.scenery)
        for fault in self._map_faults(game_map):
            yield Fault(f"on the map {quote(game_map.id)}, {fault}", fault)

    def _placing_faults(self) -> Iterator[str]:
        for unit in self.units:
            yield from (f"unit {quote(unit.card.name)}: {fault}" for fault in unit.card.faults())
        for what, values in (
            ("units share a cell", [unit.cell for unit in self.units]),
            ("units share a tag", [unit.tag for unit in self.units if unit.tag]),
            ("tokens share a name", [token.name for token in self.tokens]),
        ):
            if len(set(values)) < len(values):
                yield f"two {what}"
        if HOME in self.zones:
            yield "no zone may be called home"
        for what, names in (
            ("its map", [self.map]),
            ("a zone's name", list(self.zones)),
            ("a token's name", [token.name for token in self.tokens]),
            ("a tag", [unit.tag for unit in self.units if unit.tag]),
        ):
            yield from (fault for name in names for fault in id_faults(what, name))

    def _objective_faults(self, name: str, team: Team) -> Iterator[str]:
        tags = {unit.tag: unit.team for unit in self.units if unit.tag}
        tokens = {token.name: token.team for token in self.tokens}
        for objective in team.objectives:
            match objective:
                case Hold(zone=zone) | Reach(zone=zone) | Deliver(zone=zone) if zone not in (
                    HOME,
                    *self.zones,
                ):
                    yield f"there is no zone {quote(zone)}"
                case Hold(zone=zone) if zone != team.hold_zone:
                    yield "a team has at most one zone to hold"
                case Reach(tag=tag) if tags.get(tag) != name:
                    yield f"team {name} has no unit tagged {quote(tag)}"
                case Defeat(tag=tag) if tag not in tags:
                    yield f"no unit is tagged {quote(tag)}"
                case Deliver(token=token) if tokens.get(token) != name:
                    yield f"team {name} has no token {quote(token)}"

    def _map_faults(self, game_map: Map) -> Iterator[str]:
        scenery = set(game_map.scenery)
        for cell in (*(cell for side in board.ENTRIES for cell in side), *self._placed):
            if cell in scenery:
                yield f"scenery covers {board.name(cell)}, which must be clear"
        for zone, cells in self.zones.items():
            if scenery.issuperset(cells):
                yield f"the zone {quote(zone)} has no clear cell"
        filled = masks.of(scenery.intersection(board.CELLS))
        if masks.walkable(board.ENTRIES[0][0], len(board.CELLS), filled) | filled != masks.BOARD:
            yield "the clear cells are not all connected"
