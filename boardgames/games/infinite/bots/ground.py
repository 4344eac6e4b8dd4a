"""Distances and lines of fire, cheap enough to ask about every cell that a unit can reach."""

from collections.abc import Mapping
from functools import cache, lru_cache

from boardgames.games.infinite import hexes
from boardgames.games.infinite.hexes import Cell
from boardgames.games.infinite.rules.field import Field, Unit

MIDDLE_SLOT = 3  # its entry cell is nearest the fight


@cache
def gaps(cell: Cell) -> Mapping[Cell, int]:
    """The plain distance to every cell."""
    return {other: hexes.distance(cell, other) for other in hexes.CELLS}


@lru_cache(maxsize=1024)
def _walks(goal: tuple[Cell, ...], scenery: frozenset[Cell]) -> Mapping[Cell, int]:
    queue = [cell for cell in goal if cell not in scenery]
    steps = dict.fromkeys(queue, 0)
    for cell in queue:
        for beside in hexes.NEIGHBOURS[cell]:
            if beside not in steps and beside not in scenery:
                steps[beside] = steps[cell] + 1
                queue.append(beside)
    return steps


def steps_to(field: Field, unit: Unit, goal: tuple[Cell, ...]) -> Mapping[Cell, int]:
    """How far the unit would have to go from each clear cell, with no other unit in its way."""
    return _walks(goal, frozenset() if unit.has("flight") else field.setting.scenery)


class Arms:
    """Whom one unit could attack from cells that it might move to."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self.enemies = [(enemy, gaps(enemy.cell)) for enemy in field.enemies(unit)]
        self._range = field.stat(unit, "R")
        self._filled = set() if unit.has("xray") else field.filled() - {unit.cell}

    def beside(self, cell: Cell) -> list[Unit]:
        return [enemy for enemy, gap in self.enemies if gap[cell] == 1]

    def in_sight(self, cell: Cell) -> list[Unit]:
        return [
            enemy
            for enemy, gap in self.enemies
            if gap[cell] <= self._range and hexes.sees(cell, enemy.cell, self._filled)
        ]

    def clearance(self, cell: Cell) -> int:
        """The distance to the nearest enemy."""
        return min((gap[cell] for _, gap in self.enemies), default=2 * hexes.RADIUS)
