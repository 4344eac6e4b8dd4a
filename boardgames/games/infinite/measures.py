"""What the lab counts: what each character gives for its points, and where units fall."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt

from boardgames.core.language import STORED, Phrase, later
from boardgames.core.measures import Mark, Measure, Sample
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.rules import board, rounds
from boardgames.games.infinite.rules import events as ev
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Phase, Position
from boardgames.games.infinite.rules.state import InfiniteState

Events = Sequence[ev.InfiniteEvent]

_HUB = (board.RADIUS + 2, -board.RADIUS // 2 - 1)  # just off the board, behind side 0


@dataclass
class _Career:
    """One unit's part in a game."""

    row: str
    card: Character
    cell: Cell
    arrived: int  # the round
    points: int  # its card's cost, and its equipment's
    health: int
    damage: int = 0
    kills: int = 0
    rounds: int = 0  # whose end it lived to see
    fell: bool = False


def _row(position: Position, card: Character, source: str) -> str:
    """A card's name; with its source if it has a namesake, as an edited copy has."""
    known = [entry.card for player in position.players for entry in player.deck.cards]
    known += position.setting.scenario.cards
    clash = any(other.name == card.name and other != card for other in known)
    name = Phrase(card.name, STORED)
    return later("{card} ({source})", card=name, source=source) if clash else name


def _careers(options: InfiniteOptions, events: Events, position: Position) -> list[_Career]:
    def arrival(card: Character, source: str, cell: Cell) -> _Career:
        return _Career(_row(position, card, source), card, cell, now, card.cost, card.W)

    now, attacker, scenario = 1, 0, position.setting.scenario
    first = (
        rounds.opening(options)[0].units
        if scenario.survivors
        else dict(enumerate(scenario.units, 1))
    )
    units = {number: arrival(each.card, scenario.id, each.cell) for number, each in first.items()}
    for event in events:
        if isinstance(event, ev.StatRolled):  # most events are, so they leave first
            continue
        if isinstance(event, ev.Arrived):
            units[event.unit] = arrival(event.card, scenario.id, event.cell)
        elif isinstance(event, ev.UnitEvent | ev.Equipped) and event.unit not in units:
            attacker = event.attacker if isinstance(event, ev.Struck) else 0  # a referee added it
        elif isinstance(event, ev.Moved | ev.Displaced):
            units[event.unit].cell = event.path[-1]
        elif isinstance(event, ev.Struck | ev.Hurt):
            target = units[event.unit]
            attacker = event.attacker if isinstance(event, ev.Struck) else event.source
            if attacker in units:
                units[attacker].damage += min(event.wounds, max(0, target.health))
            target.health -= event.wounds
        elif isinstance(event, ev.Defeated):
            fallen = units[event.unit]
            fallen.fell, fallen.rounds = True, now - fallen.arrived
            if attacker in units and not isinstance(event, ev.Lost):
                units[attacker].kills += fallen.card.cost
        elif isinstance(event, ev.Healed | ev.Mended):
            units[event.unit].health += event.wounds if isinstance(event, ev.Mended) else 1
        elif isinstance(event, ev.RoundBegan):
            now = event.round
        elif isinstance(event, ev.Played) and event.cell:
            deck = position.players[event.seat].deck
            card = deck.card(event.card)
            assert isinstance(card, Character)
            units[event.unit] = arrival(card, deck.id, event.cell)
        elif isinstance(event, ev.Equipped):
            gear = position.players[event.seat].deck.card(event.card)
            assert isinstance(gear, Effect)
            units[event.unit].points += event.cost
            units[event.unit].health += "W" in gear.parts
    ended = position.round - (position.phase is not Phase.OVER)  # a forfeit cuts a round short
    for unit in units.values():
        if not unit.fell:
            unit.rounds = ended - unit.arrived + 1
    return list(units.values())


def _per_point(
    amount: Callable[[_Career], int], options: InfiniteOptions, events: Events, state: InfiniteState
) -> Iterator[Sample]:
    return (
        Sample(unit.row, amount(unit), unit.points)
        for unit in _careers(options, events, state.position)
    )


def _falls(options: InfiniteOptions, events: Events, state: InfiniteState) -> Iterator[Sample]:
    return (
        Sample(board.name(unit.cell), 1)
        for unit in _careers(options, events, state.position)
        if unit.fell
    )


def _point(cell: Cell) -> tuple[tuple[float, float]]:
    return ((1.5 * cell[0], sqrt(3) * (cell[1] + cell[0] / 2)),)


def _board(options: InfiniteOptions) -> list[Mark]:
    """Scenery is left as gaps."""
    scenery, sides = options.the_map.blocked, options.the_scenario.sides_for(options.players)
    cells = [Mark(board.name(cell), _point(cell)) for cell in board.CELLS if cell not in scenery]
    hubs = [Mark("", _point(board.turned(_HUB, side)), f"P{n}") for n, side in enumerate(sides, 1)]
    return cells + hubs


_NO_CAUSE = later("not a cause of wins")

MEASURES = (
    Measure(
        later("Damage per point"),
        later(
            "Wounds that a character's units dealt, for each point of their cost and equipment. "
            "For what wins games, ask the lab “Why”."
        ),
        partial(_per_point, lambda unit: unit.damage),
        unit="number",
        per_game=False,
        caveat=_NO_CAUSE,
    ),
    Measure(
        later("Survival per point"),
        later(
            "Rounds that a character's units lived through, for each point of their cost and "
            "equipment. Compare cards of like cost: cheap ones score higher. For what wins games, "
            "ask the lab “Why”."
        ),
        partial(_per_point, lambda unit: unit.rounds),
        unit="number",
        per_game=False,
        caveat=_NO_CAUSE,
    ),
    Measure(
        later("Kills per point"),
        later(
            "Points of enemies that a character's units finished off, for each point of their "
            "cost and equipment. Above 1, it destroys more than it costs. For what wins games, "
            "ask the lab “Why”."
        ),
        partial(_per_point, lambda unit: unit.kills),
        unit="number",
        per_game=False,
        caveat=_NO_CAUSE,
    ),
    Measure(
        later("Where units fall"),
        later(
            "Units defeated on each cell in a game. Gaps are scenery; P1 is the first seat's hub."
        ),
        _falls,
        unit="number",
        marks=_board,
    ),
)
