"""A round in outline, cheap enough to play out hundreds of times for one move.

All numbers come from the position, so effects, auras and home-made cards count as they do in play.
"""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from boardgames.games.infinite.bots.objectives import Job, task_of
from boardgames.games.infinite.bots.values import Mark, mark_of
from boardgames.games.infinite.rules import masks
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.odds import Roll
from boardgames.games.infinite.rules.position import Phase, Position, Unit

BESIDE = {cell: masks.within(cell, 1) & ~bit for cell, bit in BIT.items()}


@dataclass(slots=True)
class Piece:
    """What does not change about a unit while the round is played out."""

    unit: Unit
    place: int  # among the pieces
    team: int
    steps: int
    reach: int
    xray: bool
    blow: Roll
    shot: Roll
    mark: Mark
    job: Job = Job.FIGHT
    rings: tuple[int, ...] = ()  # the cells 0, 1, 2... steps from its goal
    prey: tuple[tuple[int, bool], ...] = ()  # an enemy's place, and whether to shoot; best first


@lru_cache(maxsize=512)
def _rings(goal: int, walls: int) -> tuple[int, ...]:
    rings, reached = [], goal & ~walls
    ring = reached
    while ring:
        rings.append(ring)
        ring = masks.spread(reached) & masks.BOARD & ~(walls | reached)
        reached |= ring
    return tuple(rings)


def pieces_of(position: Position) -> list[Piece]:
    """The units, the quickest in combat first."""
    units = sorted(position.units.values(), key=lambda unit: -position.roll(unit, "S").mean)
    pieces = [
        Piece(
            unit,
            place,
            unit.team,
            position.stat(unit, "M"),
            position.stat(unit, "R"),
            unit.has("xray"),
            position.roll(unit, "A"),
            position.roll(unit, "Ra"),
            mark_of(position, unit),
        )
        for place, unit in enumerate(units)
    ]
    to_move = position.order[position.cursor + 1 :] if position.phase is Phase.MOVE else ()
    scenery = position.setting.blocked
    for piece in pieces:
        if piece.unit.id in to_move:
            task = task_of(position, piece.unit)
            walls = 0 if piece.unit.has("flight") else masks.of_scenery(scenery)
            piece.job, piece.rings = task.job, _rings(masks.of(task.goal), walls)
            piece.prey = _prey(piece, pieces)
    return pieces


def _prey(piece: Piece, pieces: list[Piece]) -> tuple[tuple[int, bool], ...]:
    attacks = [
        (other.mark.harm(piece.shot if shoots else piece.blow), other.place, shoots)
        for other in pieces
        if other.team != piece.team
        for shoots in ((True, False) if piece.reach else (False,))
    ]
    return tuple((place, shoots) for _, place, shoots in sorted(attacks, reverse=True))


class Sketch:
    """Where the pieces stand, as their moves are made."""

    def __init__(self, position: Position, pieces: list[Piece]) -> None:
        self.pieces, self._parting_blows = pieces, position.setting.parting_blows
        self.cells = [piece.unit.cell for piece in pieces]
        self.filled = position.filled()
        self.hidden = {piece.place for piece in pieces if piece.unit.vanished}
        # For each piece that has broken away, the enemies whose parting blows are still to fall.
        self.broke_away: dict[int, list[Piece]] = {p.place: [] for p in pieces if p.unit.broke_away}
        self.teams = [0] * len(position.kills)  # the cells of each team's units that can be seen
        for piece in pieces:
            self.teams[piece.team] |= 0 if piece.unit.vanished else BIT[piece.unit.cell]
        self.present = sum(self.teams)

    def copy(self) -> Self:
        twin = copy(self)
        twin.cells, twin.teams = self.cells.copy(), self.teams.copy()
        twin.hidden, twin.broke_away = self.hidden.copy(), self.broke_away.copy()
        return twin

    def enemies(self, piece: Piece) -> int:
        return self.present ^ self.teams[piece.team]

    def is_engaged(self, piece: Piece) -> bool:
        beside = BESIDE[self.cells[piece.place]] & self.enemies(piece)
        return bool(beside) and piece.place not in self.hidden

    def move(self, piece: Piece, cell: Cell) -> None:
        start = self.cells[piece.place]
        if self._parting_blows and cell != start and self.is_engaged(piece):
            self.broke_away[piece.place] = [
                other
                for other, at in zip(self.pieces, self.cells, strict=True)
                if BIT[at] & BESIDE[start] & self.enemies(piece)
            ]
        self.hidden.discard(piece.place)
        self.cells[piece.place], old, new = cell, ~BIT[start], BIT[cell]
        self.filled, self.present = self.filled & old | new, self.present & old | new
        self.teams[piece.team] = self.teams[piece.team] & old | new

    def vanish(self, piece: Piece) -> None:
        old = ~BIT[self.cells[piece.place]]
        self.hidden.add(piece.place)
        self.present &= old
        self.teams[piece.team] &= old
