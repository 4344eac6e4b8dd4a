"""Maps and scenarios."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.core.language import tr, tr_stored
from boardgames.core.text import labelled, quote
from boardgames.games.infinite.content.cards import Card, Character
from boardgames.games.infinite.content.limits import (
    STORY_LIMIT,
    Fault,
    Number,
    id_faults,
    located,
    text_faults,
)
from boardgames.games.infinite.content.objectives import HOME as HOME
from boardgames.games.infinite.content.objectives import AnyObjective as AnyObjective
from boardgames.games.infinite.content.objectives import Condition as Condition
from boardgames.games.infinite.content.objectives import Defeat as Defeat
from boardgames.games.infinite.content.objectives import Deliver as Deliver
from boardgames.games.infinite.content.objectives import Destroy as Destroy
from boardgames.games.infinite.content.objectives import Hold as Hold
from boardgames.games.infinite.content.objectives import Reach as Reach
from boardgames.games.infinite.content.objectives import Survive as Survive
from boardgames.games.infinite.content.objectives import spoken as spoken
from boardgames.games.infinite.content.objectives import zones_of
from boardgames.games.infinite.content.scenario_rules import (
    MOST_CHAPTERS,
    MOST_RULES,
    MOST_SURVIVORS,
    TIMED,
    Aim,
    AnyDeed,
    Chapter,
    End,
    Harm,
    Reinforce,
    Rule,
    Say,
    Survivor,
    Turn,
)
from boardgames.games.infinite.rules import board, masks

Place = tuple[Number, Number]
Cells = Annotated[tuple[Place, ...], Meta(max_length=len(board.CELLS))]
TeamName = Literal["A", "B"]
MOST_PLACED = 60  # tokens, and starting units
MOST_ZONES = 20
MOST_WAYS = 3

_USUAL_SIDES = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: tuple(range(6))}


class Map(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str
    scenery: Cells = ()
    about: str = ""
    water: Cells = ()
    bridges: Cells = ()  # clear cells, which are drawn as planks over water

    @property
    def blocked(self) -> frozenset[Place]:
        """Where no unit can stand."""
        return frozenset((*self.scenery, *self.water))

    @property
    def terrain(self) -> dict[str, tuple[Place, ...]]:
        return {
            kind: tuple(sorted(getattr(self, kind))) for kind in ("scenery", "water", "bridges")
        }

    def faults(self) -> Iterator[str]:
        kinds = [set(cells) for cells in (self.scenery, self.water, self.bridges)]
        yield from board.off_board((*self.scenery, *self.water, *self.bridges))
        for cell in sorted(kinds[0] & kinds[1] | (kinds[0] | kinds[1]) & kinds[2]):
            yield tr(
                "cell {cell} is more than one of scenery, water and bridge", cell=board.name(cell)
            )


class Team(Struct, frozen=True, omit_defaults=True):
    points: Annotated[int, Meta(ge=0, le=200)] = 0
    income: Annotated[int, Meta(ge=0, le=200)] = 100  # per cent
    wins: Annotated[tuple[Condition, ...], Meta(max_length=MOST_WAYS)] = ()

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
    rules: Annotated[tuple[Rule, ...], Meta(max_length=MOST_RULES)] = ()
    next: Annotated[tuple[Chapter, ...], Meta(max_length=MOST_CHAPTERS)] = ()
    survivors: Annotated[tuple[Survivor, ...], Meta(max_length=6 * MOST_SURVIVORS)] = ()

    @property
    def deeds(self) -> list[AnyDeed]:
        return [deed for rule in self.rules for deed in rule.then]

    @property
    def reinforcements(self) -> list[Reinforce]:
        return [deed for deed in self.deeds if isinstance(deed, Reinforce)]

    @property
    def cards(self) -> list[Card]:
        """Of the units that it places, at the start or later, and its gifts."""
        cards: list[Card] = [unit.card for unit in self.units]
        cards += [deed.card for deed in self.reinforcements]
        cards += [card for chapter in self.next for card in chapter.gifts]
        return cards + [c for each in self.survivors for c in (each.card, each.equipment) if c]

    @property
    def every_objective(self) -> list[AnyObjective]:
        """Those that its rules may set too."""
        later = [aim for deed in self.deeds if isinstance(deed, Aim) for aim in deed.objectives]
        return [aim for team in self.teams for aim in team.objectives] + later

    @property
    def tags(self) -> dict[str, str]:
        """The team of each tagged unit, whenever it arrives."""
        return dict(self._tagged)

    @property
    def _tagged(self) -> list[tuple[str, str]]:
        placed: list[StartingUnit | Reinforce] = [*self.units, *self.reinforcements]
        return [(each.tag, each.team) for each in placed if each.tag]

    @property
    def token_names(self) -> list[str]:
        return [token.name for token in self.tokens]

    @property
    def watched(self) -> list[str]:
        """What a rule's `who` may be."""
        return [""] if self.format == "free" else ["", "A", "B", *self.tags]

    def sides_in(self, rule: Rule) -> list[str]:
        """The teams that a rule's deeds may name."""
        teams = [] if self.format == "free" else ["A", "B"]
        return [*teams, "each", *(() if rule.when in TIMED else ("same", "other"))]

    def team_of(self, seat: int, players: int) -> int:
        return seat if self.format == "free" else 2 * seat // players

    def settings(self, team: int) -> Team:
        return self.teams[0 if self.format == "free" else team]

    def sides_for(self, players: int) -> tuple[int, ...]:
        return self.sides or _USUAL_SIDES[players]

    def form_faults(self) -> Iterator[str]:
        """Those that do not depend on how far its design has come."""
        if len(self.teams) != (1 if self.format == "free" else 2):
            yield tr("a free scenario has one entry in teams, and two_teams has two")
        if len(set(self.sides)) < len(self.sides):
            yield tr("two hubs share a side")
        yield from self._placing_faults()
        for deed in self.deeds:
            yield from text_faults(tr("a message"), deed.text) if isinstance(deed, Say) else ()
        zoned = (cell for cells in self.zones.values() for cell in cells)
        yield from board.off_board((*self._placed, *zoned))

    @property
    def _placed(self) -> list[Place]:
        return [*(unit.cell for unit in self.units), *(token.cell for token in self.tokens)]

    def faults(self, players: int, game_map: Map) -> Iterator[str]:
        free = self.format == "free"
        if free and (self.tokens or self.units):
            yield tr("only a two_teams scenario may place tokens and units")
        if not free and players % 2:
            yield tr(
                "it has two teams, so players must be 2, 4 or 6, not {players}", players=players
            )
        if self.sides and not players == len(self.sides) == len(set(self.sides)):
            yield tr(
                "its sides must be {players} different ones, one for each player", players=players
            )
        if self.first is not None and self.first >= players:
            yield tr("its first player is not in a game of {players}", players=players)
        yield from self.form_faults()
        for name, team in zip("AB", self.teams, strict=False):
            yield from self._objective_faults(name, team.objectives)
        for number, rule in enumerate(self.rules, start=1):
            place = tr("rule {number}", number=number)
            yield from (located(place, fault) for fault in self._rule_faults(rule))
        if free and any({each.after, each.carry} & {"A", "B"} for each in self.next):
            yield tr("its next chapter speaks of team A or B, but there are no teams")
        for each in self.survivors:
            gear, card = each.equipment, quote(tr_stored(each.card.name))
            if each.seat >= players:
                yield tr(
                    "the survivor {card} has no player in a game of {players}",
                    card=card,
                    players=players,
                )
            if each.wounds >= each.card.W + bool(gear and "W" in gear.parts):
                yield tr("the survivor {card} has too many wounds", card=card)
            if gear and gear.kind != "equip":
                yield tr("the survivor {card} bears a card that is no equipment", card=card)
        yield from game_map.faults()
        for fault in self._map_faults(game_map):
            yield Fault(tr("on the map {map}, {fault}", map=quote(game_map.id), fault=fault), fault)

    def _placing_faults(self) -> Iterator[str]:
        for card in self.cards:
            place = tr("unit {name}", name=quote(tr_stored(card.name)))
            yield from (labelled(place, fault) for fault in card.faults())
        for clash, values in (
            (tr("two units share a cell"), [unit.cell for unit in self.units]),
            (tr("two units share a tag"), [tag for tag, _ in self._tagged]),
            (tr("two survivors share a tag"), [each.tag for each in self.survivors if each.tag]),
            (tr("two tokens share a name"), [token.name for token in self.tokens]),
        ):
            if len(set(values)) < len(values):
                yield clash
        if HOME in self.zones:
            yield tr("no zone may be called home")
        for what, names in (
            (tr("its map"), [self.map]),
            (tr("a zone's name"), list(self.zones)),
            (tr("a token's name"), [token.name for token in self.tokens]),
            (tr("a tag"), [*self.tags, *(each.tag for each in self.survivors if each.tag)]),
            (tr("its next chapter"), [each.scenario for each in self.next]),
        ):
            yield from (fault for name in names for fault in id_faults(what, name))

    def _objective_faults(self, name: str, objectives: Iterable[AnyObjective]) -> Iterator[str]:
        tags, tokens = self.tags, {token.name: token.team for token in self.tokens}
        for objective in objectives:
            yield from self._zone_faults(zones_of(objective))
            match objective:
                case Hold(zones=zones) if len(set(zones)) < len(zones):
                    yield tr("the zones to hold at once must be different")
                case Reach(tag=tag) if tags.get(tag) != name:
                    yield tr("team {team} has no unit tagged {tag}", team=name, tag=quote(tag))
                case Defeat(tag=tag) if tag not in tags:
                    yield tr("no unit is tagged {tag}", tag=quote(tag))
                case Deliver(token=token) if tokens.get(token) != name:
                    yield tr("team {team} has no token {token}", team=name, token=quote(token))

    def _zone_faults(self, zones: Iterable[str]) -> Iterator[str]:
        known = (HOME, *self.zones)
        return (
            tr("there is no zone {zone}", zone=quote(zone)) for zone in zones if zone not in known
        )

    def _rule_faults(self, rule: Rule) -> Iterator[str]:
        sides, names = self.sides_in(rule), "AB"[: len(self.teams)]
        if rule.when in ("enters", "delivered"):
            yield from self._zone_faults([rule.zone])
        if rule.when in ("enters", "falls") and rule.who not in self.watched:
            yield tr("there is no team or tagged unit {name}", name=quote(rule.who))
        if rule.when in ("picked_up", "delivered") and rule.token not in self.token_names:
            yield tr("there is no token {token}", token=quote(rule.token))
        for deed in rule.then:
            side = deed.winner if isinstance(deed, End) else getattr(deed, "team", "each")
            if side not in (*sides, "nobody"):
                yield _missing_side(side)
            match deed:
                case Turn(zone=zone) | Harm(zone=zone) if zone not in self.zones:
                    yield Fault(
                        tr("there is no zone {zone}", zone=quote(zone)),
                        tr("it needs a zone; paint one"),
                    )
                case Reinforce():
                    yield from self._zone_faults([deed.zone])
                    if deed.tag and (deed.n > 1 or rule.recurs or deed.team not in ("A", "B")):
                        yield tr("only a single unit that joins team A or B once can have a tag")
                case Say(text=text) if not text.strip():
                    yield tr("its message is empty")
                case Aim():
                    for name in names if deed.team == "each" else deed.team:
                        yield from self._objective_faults(name, deed.objectives)
        if self._feeds_itself(rule):
            yield tr(
                "it would loop, since the units that it brings enter the zone and set it off "
                "again; bring them elsewhere, or let it fire only the first time"
            )

    def _feeds_itself(self, rule: Rule) -> bool:
        if rule.when != "enters" or not rule.repeats or rule.who in self.tags:
            return False
        watched = set(self.zones.get(rule.zone, ()))
        return any(
            isinstance(deed, Reinforce)
            and (not rule.who or deed.team in (rule.who, "each", "same"))
            and (deed.zone == rule.zone or watched.issuperset(self.zones.get(deed.zone, [None])))
            for deed in rule.then
        )

    def _map_faults(self, game_map: Map) -> Iterator[str]:
        scenery = set(game_map.scenery)
        for cell in (*(cell for side in board.ENTRIES for cell in side), *self._placed):
            if cell in scenery:
                yield tr("scenery covers {cell}, which must be clear", cell=board.name(cell))
        for cell in sorted(set(self._placed).intersection(game_map.water)):
            yield tr("water covers {cell}, which must be clear", cell=board.name(cell))
        changing = {deed.zone for deed in self.deeds if isinstance(deed, Turn)}
        for zone, cells in self.zones.items():
            if game_map.blocked.issuperset(cells) and not (cells and zone in changing):
                yield tr("the zone {zone} has no clear cell", zone=quote(zone))
        filled = masks.of(scenery.intersection(board.CELLS))
        if masks.walkable(board.ENTRIES[0][0], len(board.CELLS), filled) | filled != masks.BOARD:
            yield tr("the clear cells are not all connected")


def _missing_side(side: str) -> Fault:
    if side in ("same", "other"):
        return Fault(
            tr("it names the team {team}, but no unit sets it off", team=quote(side)),
            tr("no unit sets it off; pick a side"),
        )
    return Fault(
        tr("it names the team {team}, but there are no teams", team=quote(side)),
        tr("there are no teams; pick a side"),
    )
