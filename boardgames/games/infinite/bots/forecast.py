"""A forecast of this round's combat, for each cell on which one unit might end its move."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.infinite.bots.distances import Arms
from boardgames.games.infinite.bots.values import Mark
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.position import Position, Unit

_EXPOSURE = 0.3  # the share of an attack that counts even if a friend would otherwise take it
_UNMOVED = 0.8  # what a shot is worth at an enemy that may yet move
_CHARGED = 0.6  # the chance that an enemy which can engage the unit does so


class _Threat(NamedTuple):
    """What one enemy can do to the unit, and to the unit's friends instead."""

    cell: Cell
    gap: Mapping[Cell, int]
    steps: int  # that it can still take this round
    range: int  # 0 if it cannot shoot this round
    xray: bool
    blow: float
    shot: float
    blow_elsewhere: float  # on a friend that is beside it already
    elsewhere: float  # its best attack on any friend


class Exchange:
    def __init__(self, position: Position, unit: Unit) -> None:
        self._position, self._unit = position, unit
        self.arms = Arms(position, unit)
        self._filled = position.filled() & ~masks.BIT[unit.cell]
        self._marks = {each.id: Mark(position, each) for each in position.units.values()}
        self._to_move = frozenset(position.order[position.cursor :])
        self._friends = [
            each
            for each in position.units.values()
            if each.team == unit.team and each.id != unit.id and not each.vanished
        ]
        self._threats = [
            self._threat(enemy)
            for enemy in position.units.values()
            if enemy.team != unit.team
            and (enemy.id in self._to_move or enemy.has_action)
            and gaps(enemy.cell)[unit.cell] <= unit.card.M + enemy.card.M + enemy.card.R + 2
        ]
        self._blows, self._shots = self._attacks()

    def _attacks(self) -> tuple[dict[int, float], dict[int, float]]:
        """What the unit's blow and its shot are worth on each enemy; more where friends join in."""
        position, unit = self._position, self._unit
        pressed = {
            enemy.id
            for friend in self._friends
            for enemy in position.engaging(friend)
            or (position.in_sight(friend) if friend.card.R else ())
        }
        blow, shot = position.roll(unit, "A"), position.roll(unit, "Ra")
        blows, shots = {}, {}
        for enemy in position.enemies(unit):
            mark, worn = self._marks[enemy.id], enemy.id in pressed
            blows[enemy.id] = mark.harm(blow, worn)
            if shot.dice:
                shots[enemy.id] = mark.harm(shot, worn) * (_UNMOVED if self._roams(enemy) else 1)
        return blows, shots

    def _pinning(self, enemy: Unit) -> list[Unit]:
        beside = () if enemy.vanished else board.NEIGHBOURS[enemy.cell]
        return [friend for friend in self._friends if friend.cell in beside]

    def _roams(self, enemy: Unit) -> bool:
        pinned = self._position.setting.parting_blows and self._pinning(enemy)
        return enemy.id in self._to_move and not pinned

    def _threat(self, enemy: Unit) -> _Threat:
        position, gap, pinning = self._position, gaps(enemy.cell), self._pinning(enemy)
        steps = position.stat(enemy, "M") if self._roams(enemy) else 0
        reach = position.stat(enemy, "R") if steps or not pinning else 0
        blow, shot, xray = position.roll(enemy, "A"), position.roll(enemy, "Ra"), enemy.has("xray")
        elsewhere = 0.0
        for friend in self._friends:
            mark = self._marks[friend.id]
            if gap[friend.cell] <= steps + 1:
                elsewhere = max(elsewhere, mark.harm(blow))
            in_range = reach and gap[friend.cell] <= steps + reach
            if in_range and (steps or xray or masks.sees(enemy.cell, friend.cell, self._filled)):
                elsewhere = max(elsewhere, mark.harm(shot))
        own = self._marks[self._unit.id]
        return _Threat(
            enemy.cell,
            gap,
            steps,
            reach,
            xray,
            own.harm(blow),
            own.harm(shot) if reach else 0,
            max((self._marks[friend.id].harm(blow) for friend in pinning), default=0),
            elsewhere,
        )

    def dealt(self, cell: Cell) -> float:
        """The worth of the unit's best attack from the cell."""
        if beside := self.arms.beside(cell):
            return max(self._blows[enemy.id] for enemy in beside)
        if not self._shots:
            return 0
        shot = max((self._shots[enemy.id] for enemy in self.arms.in_sight(cell)), default=0)
        charged = any(
            each.blow > each.shot and each.gap[cell] <= each.steps + 1 for each in self._threats
        )
        return shot * (1 - _CHARGED * charged)

    def taken(self, cell: Cell) -> float:
        """How much more its team stands to lose than if it were off the board.

        This is below 0 where the unit ties down an enemy that would do worse to a friend.
        """
        total = 0.0
        for threat in self._threats:
            gap, elsewhere = threat.gap[cell], threat.elsewhere
            if gap == 1:
                harm, instead = threat.blow, threat.blow_elsewhere
            else:
                harm, instead = threat.blow if gap <= threat.steps + 1 else 0, elsewhere
                if threat.shot > harm and gap <= threat.steps + threat.range:
                    clear = threat.steps or threat.xray
                    if clear or masks.sees(threat.cell, cell, self._filled):
                        harm = threat.shot
            total += (1 - _EXPOSURE) * (max(harm, instead) - elsewhere) + _EXPOSURE * harm
        return total

    def parting_blows(self) -> float:
        """I14: the expected loss from breaking away."""
        position, own = self._position, self._marks[self._unit.id]
        return sum(
            own.harm(position.roll(enemy, "A"), worn=place > 0)
            for place, enemy in enumerate(position.engaging(self._unit))
        )
