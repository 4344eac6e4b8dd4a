"""The changes that editors make, as pure functions."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from boardgames.core.tuples import replaced
from boardgames.games.infinite.content.cards import (
    PART_COSTS,
    SHOT_RANGES,
    Card,
    Character,
    Deck,
    Effect,
    Entry,
)
from boardgames.games.infinite.content.merging import free_id
from boardgames.games.infinite.content.packs import key_of
from boardgames.games.infinite.content.scenarios import (
    AnyObjective,
    Scenario,
    StartingUnit,
    TeamName,
    Token,
)
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell

T = TypeVar("T")


def toggled(held: tuple[T, ...], one: T) -> tuple[T, ...]:
    return tuple(each for each in held if each != one) if one in held else (*held, one)


def as_kind(card: Card, kind: str) -> Card:
    """A card of that kind to start from, with what figures can be kept."""
    if kind == "character":
        return card if isinstance(card, Character) else Character(card.name, 3, 3, 3, 3, 2)
    old = card if isinstance(card, Effect) else Effect(card.name, "equip", ())
    parts = tuple(part for part in old.parts if part in PART_COSTS[kind]) or ("A",)
    return replace(old, kind=kind, parts=parts, rounds=0 if kind == "equip" else old.rounds or 2)


def with_stat(card: Character, stat: str, value: int) -> Character:
    """Range and shooting come and go together."""
    if stat in SHOT_RANGES:
        card = replace(card, R=value and (card.R or 4), Ra=value and (card.Ra or 2))
    return replace(card, **{stat: value})


def with_copies(deck: Deck, card: Card, more: int) -> Deck:
    """The card takes the place of another of its name."""
    held = [entry.card for entry in deck.cards]
    namesakes = (n for n, other in enumerate(held) if key_of(other) == key_of(card))
    index = held.index(card) if card in held else next(namesakes, len(held))
    copies = more + sum(entry.copies for entry in deck.cards[index : index + 1])
    entries = [Entry(copies, card)] if copies > 0 else []
    return replace(deck, cards=replaced(deck.cards, index, *entries))


def mirrored(cell: Cell, ways: int) -> set[Cell]:
    return {board.turned(cell, turn) for turn in range(0, 6, 6 // ways)}


def painted(held: Iterable[Cell], cells: set[Cell], add: bool) -> tuple[Cell, ...]:
    return tuple(sorted(set(held) | cells if add else set(held) - cells))


def with_format(scenario: Scenario, new: str) -> Scenario:
    """A free game has no tokens or units, and so no objectives about them."""
    if new == scenario.format:
        return scenario
    if new == "two_teams":
        return replace(scenario, format=new, teams=scenario.teams * 2)
    free = replace(scenario, format=new, teams=scenario.teams[:1], tokens=(), units=())
    first = free.teams[0]
    ways = (tuple(aim for aim in way if not _needs_piece(aim)) for way in first.wins)
    return replace(free, teams=(replace(first, wins=tuple(filter(None, ways))),))


def _needs_piece(aim: AnyObjective) -> bool:
    return hasattr(aim, "tag") or hasattr(aim, "token")


def with_zone_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    def follow(part: Any) -> Any:
        """An objective, a rule or a deed."""
        changes: dict[str, object] = {"zone": new} if getattr(part, "zone", "") == old else {}
        if also := getattr(part, "also", ()):
            changes["also"] = tuple(new if name == old else name for name in also)
        for field in ("then", "objectives"):
            if inner := getattr(part, field, ()):
                changes[field] = tuple(map(follow, inner))
        return replace(part, **changes)

    teams = tuple(
        replace(team, wins=tuple(tuple(map(follow, way)) for way in team.wins))
        for team in scenario.teams
    )
    zones = {new if name == old else name: cells for name, cells in scenario.zones.items()}
    return replace(scenario, zones=zones, teams=teams, rules=tuple(map(follow, scenario.rules)))


def with_token(scenario: Scenario, name: str, team: TeamName, cell: Cell) -> Scenario:
    name = free_id(name, "token", {token.name for token in scenario.tokens})
    scenario = with_format(scenario, "two_teams")
    return replace(scenario, tokens=(*scenario.tokens, Token(name, team, cell)))


def with_unit(scenario: Scenario, card: Character, team: TeamName, cell: Cell) -> Scenario:
    """It is tagged by its name, so that objectives can speak of it."""
    tag = free_id(card.name, "unit", {unit.tag for unit in scenario.units})
    scenario = with_format(scenario, "two_teams")
    return replace(scenario, units=(*scenario.units, StartingUnit(card, team, cell, tag)))
