"""Distances and lines of fire, cheap enough to ask about every cell that a unit can reach."""

from collections.abc import Mapping
from functools import lru_cache

from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.masks import BIT
from boardgames.games.infinite.rules.position import Position, Unit

_NO_WAY = 40  # steps
MIDDLE_SLOT = 3  # its entry cell is nearest the fight


@lru_cache(maxsize=1024)
def _walks(goal: tuple[Cell, ...], scenery: frozenset[Cell]) -> Mapping[Cell, int]:
    queue = [cell for cell in goal if cell not in scenery]
    steps = dict.fromkeys(queue, 0)
    for cell in queue:
        for beside in board.NEIGHBOURS[cell]:
            if beside not in steps and beside not in scenery:
                steps[beside] = steps[cell] + 1
                queue.append(beside)
    for cell in set(board.CELLS) - steps.keys() - scenery:  # beyond water: make for the bank
        steps[cell] = _NO_WAY + min(board.distance(cell, each) for each in goal)
    return steps


def steps_to(position: Position, unit: Unit, goal: tuple[Cell, ...]) -> Mapping[Cell, int]:
    """How far the unit would have to go from each clear cell, with no other unit in its way."""
    return _walks(goal, frozenset() if unit.has("flight") else position.setting.blocked)


@lru_cache(maxsize=8192)
def firing_arc(cell: Cell, reach: int, walls: int) -> int:
    """The cells beside this one, and those that can be seen from it within `reach`."""
    seen = (other for other in board.within(cell, reach) if masks.sees(cell, other, walls))
    return masks.of(seen) | masks.within(cell, 1)


def attack_zone(position: Position, unit: Unit, places: int) -> int:
    """The cells that the unit could attack from any of its places, if no unit blocked its sight."""
    walls = 0 if unit.has("xray") else masks.of_scenery(position.setting.scenery)
    reach, zone = position.stat(unit, "R"), 0
    if not reach:
        return masks.spread(places)
    for cell in masks.select(masks.PLACES, places):
        zone |= firing_arc(cell, reach, walls)
    return zone


class Arms:
    """Whom one unit could attack from cells that it might move to."""

    def __init__(self, position: Position, unit: Unit) -> None:
        self.enemies = [(enemy, gaps(enemy.cell)) for enemy in position.enemies(unit)]
        self._range = position.stat(unit, "R")
        self._filled = 0 if unit.has("xray") else position.opaque() & ~BIT[unit.cell]
        self._adjacent = self._in_range = 0  # masks that rule most cells out at once
        for enemy, _ in self.enemies:
            self._adjacent |= masks.within(enemy.cell, 1)
            self._in_range |= masks.within(enemy.cell, self._range)

    def in_reach(self, cells: list[Cell]) -> list[Cell]:
        """Those from which it could attack, if nothing blocked its sight."""
        near = self._adjacent | self._in_range
        return [cell for cell in cells if BIT[cell] & near]

    def beside(self, cell: Cell) -> list[Unit]:
        if not BIT[cell] & self._adjacent:
            return []
        return [enemy for enemy, gap in self.enemies if gap[cell] == 1]

    def in_sight(self, cell: Cell) -> list[Unit]:
        if not BIT[cell] & self._in_range:
            return []
        return [
            enemy
            for enemy, gap in self.enemies
            if gap[cell] <= self._range and masks.sees(cell, enemy.cell, self._filled)
        ]

    def clearance(self, cell: Cell) -> int:
        """The distance to the nearest enemy."""
        return min([gap[cell] for _, gap in self.enemies]) if self.enemies else 2 * board.RADIUS
