"""What each unit could still do in this round, as everything stands now."""

from collections.abc import Iterable

from boardgames.games.infinite.rules import board, masks, movement
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import COMBAT, Phase, Position, Unit
from boardgames.games.infinite.rules.targets import odds_of

_MOST_ATTACKERS = 2  # more could seldom all find a place to attack from
_DANGEROUS = 0.5  # the chance of falling


class Threats:
    def __init__(self, position: Position) -> None:
        self._position, self._filled = position, position.filled()
        self._standpoints: dict[int, list[Cell]] = {}
        self._cells: dict[int, set[Cell]] = {}
        self._attacks: dict[tuple[int, int | None], list[tuple[Unit, Odds]]] = {}
        self._in_danger: dict[int | None, list[Unit]] = {}

    def moves(self, unit: Unit) -> list[Cell]:
        """Where it may yet go."""
        position = self._position
        moved = position.phase in COMBAT or unit.id in position.order[: position.cursor]
        return [] if moved or position.phase is Phase.OVER else position.ways(unit)

    def _attacks_from(self, unit: Unit) -> list[Cell]:
        if unit.id not in self._standpoints:
            moves = [] if movement.breaks_away(self._position, unit) else self.moves(unit)
            can = unit.has_action and self._position.phase is not Phase.OVER
            self._standpoints[unit.id] = moves or [unit.cell] * can
        return self._standpoints[unit.id]

    def _stats_on(self, unit: Unit, cells: Iterable[Cell]) -> dict[Cell, str]:
        """For each of the cells that it could attack, the stat that it would roll."""
        position, starts = self._position, self._attacks_from(unit)
        reach, filled = position.stat(unit, "R"), self._filled & ~masks.BIT[unit.cell]
        pinned = len(starts) == 1 and position.engaging(unit)
        xray, found, near = unit.has("xray"), {}, set(starts)
        for cell in cells:
            gaps = board.gaps(cell)
            if not near.isdisjoint(board.NEIGHBOURS[cell]):
                found[cell] = "A"
            elif (reach and not pinned) and any(
                1 < gaps[start] <= reach and (xray or masks.sees(start, cell, filled))
                for start in starts
            ):
                found[cell] = "Ra"
        return found

    def cells(self, unit: Unit) -> set[Cell]:
        """Every cell on which it could attack an enemy."""
        if unit.id not in self._cells:
            clear = set(board.CELLS) - self._position.setting.blocked
            self._cells[unit.id] = set(self._stats_on(unit, clear))
        return self._cells[unit.id]

    def against(self, team: int) -> set[Cell]:
        enemies = (unit for unit in self._position.units.values() if unit.team != team)
        return set[Cell]().union(*map(self.cells, enemies))

    def attacks_by(self, unit: Unit, team: int | None = None) -> list[tuple[Unit, Odds]]:
        """Each enemy in its reach, or only those of `team`, with the odds."""
        if (unit.id, team) not in self._attacks:
            position = self._position
            enemies = {e.cell: e for e in position.enemies(unit) if team in (None, e.team)}
            self._attacks[unit.id, team] = [
                (enemies[cell], odds_of(position, unit, stat, enemies[cell]))
                for cell, stat in (self._stats_on(unit, enemies) if enemies else {}).items()
            ]
        return self._attacks[unit.id, team]

    def attackers_of(self, unit: Unit) -> list[Unit]:
        foes = self._position.enemies(unit)
        return [foe for foe in foes if any(t is unit for t, _ in self.attacks_by(foe, unit.team))]

    def in_danger(self, team: int | None = None) -> list[Unit]:
        """Those likely to fall if their worst enemies in reach attack them, the likeliest first."""
        if team not in self._in_danger:
            self._in_danger[team] = self._endangered(team)
        return self._in_danger[team]

    def _endangered(self, team: int | None) -> list[Unit]:
        blows: dict[int, list[tuple[float, ...]]] = {}
        for unit in self._position.units.values():
            for target, blow in self.attacks_by(unit, team):
                blows.setdefault(target.id, []).append(tuple(map(float, blow)))
        units = self._position.units
        chances = {
            number: _chance_of(wounds_left(self._position, units[number]), _worst(each))
            for number, each in blows.items()
        }
        ranked = sorted(chances, key=chances.__getitem__, reverse=True)
        return [units[number] for number in ranked if chances[number] >= _DANGEROUS]


def wounds_left(position: Position, unit: Unit) -> int:
    return max(1, position.stat(unit, "W") - unit.wounds)


def _worst(blows: list[tuple[float, ...]]) -> tuple[tuple[float, ...], ...]:
    return tuple(sorted(blows, key=lambda each: each[0] - each[2])[:_MOST_ATTACKERS])


def _chance_of(wounds: int, blows: tuple[tuple[float, ...], ...]) -> float:
    """Of at least so many, with no allowance for a guard that wears down."""
    if wounds <= 0 or not blows:
        return float(wounds <= 0)
    return sum(chance * _chance_of(wounds - n, blows[1:]) for n, chance in enumerate(blows[0]))
