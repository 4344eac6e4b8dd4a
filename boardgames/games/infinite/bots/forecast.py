"""A forecast of this round's combat, for each cell on which one unit might end its move."""

from collections.abc import Mapping
from typing import NamedTuple

from boardgames.games.infinite.bots.distances import Arms
from boardgames.games.infinite.bots.values import mark_of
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
        self._own = mark_of(position, unit)
        self._to_move = frozenset(position.order[position.cursor :])
        self._friends = {
            each.cell: each
            for each in position.units.values()
            if each.team == unit.team and each.id != unit.id and not each.vanished
        }
        here, moves = gaps(unit.cell), unit.card.M
        near = [
            enemy
            for enemy in position.units.values()
            if enemy.team != unit.team
            and (enemy.id in self._to_move or enemy.has_action)
            and here[enemy.cell] <= moves + enemy.card.M + enemy.card.R + 2
        ]
        friends = self._friends.items() if near else ()
        self._marks = {cell: mark_of(position, friend) for cell, friend in friends}
        self._threats = [self._threat(enemy) for enemy in near]
        self._charged = 0  # the cells on which an enemy would rather engage it than shoot
        for each in self._threats:
            if each.blow > each.shot:
                self._charged |= masks.within(each.cell, each.steps + 1)
        self._blows, self._shots = self._attacks()

    def _attacks(self) -> tuple[dict[int, float], dict[int, float]]:
        """What the unit's blow and its shot are worth on each enemy; more where friends join in."""
        position, unit = self._position, self._unit
        reach = position.stat(unit, "M") + max(1, position.stat(unit, "R"))
        enemies = position.enemies_within(unit, unit.cell, reach)
        if not enemies:
            return {}, {}
        pressed = {
            enemy.id
            for friend in self._friends.values()
            for enemy in position.engaging(friend)
            or (position.in_sight(friend) if friend.card.R else ())
        }
        blow, shot = position.roll(unit, "A"), position.roll(unit, "Ra")
        blows, shots = {}, {}
        for enemy in enemies:
            mark, worn = mark_of(position, enemy), enemy.id in pressed
            blows[enemy.id] = mark.harm(blow, worn)
            if shot.dice:
                roams = self._roams(enemy, self._pinning(enemy))
                shots[enemy.id] = mark.harm(shot, worn) * (_UNMOVED if roams else 1)
        return blows, shots

    def _pinning(self, enemy: Unit) -> list[Cell]:
        beside = () if enemy.vanished else board.NEIGHBOURS[enemy.cell]
        return [cell for cell in beside if cell in self._friends]

    def _roams(self, enemy: Unit, pinning: list[Cell]) -> bool:
        return enemy.id in self._to_move and not (pinning and self._position.setting.parting_blows)

    def _threat(self, enemy: Unit) -> _Threat:
        position, gap, pinning = self._position, gaps(enemy.cell), self._pinning(enemy)
        steps = position.stat(enemy, "M") if self._roams(enemy, pinning) else 0
        reach = position.stat(enemy, "R") if steps or not pinning else 0
        blow, shot, xray = position.roll(enemy, "A"), position.roll(enemy, "Ra"), enemy.has("xray")
        elsewhere = 0.0
        for cell, mark in self._marks.items():
            away = gap[cell] - steps
            if away <= 1 and (harm := mark.harm(blow)) > elsewhere:
                elsewhere = harm
            if (
                reach
                and away <= reach
                and (harm := mark.harm(shot)) > elsewhere
                and (steps or xray or masks.sees(enemy.cell, cell, self._filled))
            ):
                elsewhere = harm
        return _Threat(
            enemy.cell,
            gap,
            steps,
            reach,
            xray,
            self._own.harm(blow),
            self._own.harm(shot) if reach else 0,
            max([self._marks[cell].harm(blow) for cell in pinning]) if pinning else 0,
            elsewhere,
        )

    def dealt(self, cell: Cell) -> float:
        """The worth of the unit's best attack from the cell."""
        if beside := self.arms.beside(cell):
            return max([self._blows[enemy.id] for enemy in beside])
        seen = self.arms.in_sight(cell) if self._shots else ()
        if not seen:
            return 0
        shot = max([self._shots[enemy.id] for enemy in seen])
        return shot * (1 - _CHARGED) if masks.BIT[cell] & self._charged else shot

    def taken(self, cell: Cell) -> float:
        """How much more its team stands to lose than if it were off the board.

        This is below 0 where the unit ties down an enemy that would do worse to a friend.
        """
        total = 0.0
        for start, gaps_from, steps, reach, xray, blow, shot, beside, elsewhere in self._threats:
            gap = gaps_from[cell]
            if gap == 1:
                harm, instead = blow, beside
            else:
                harm, instead = blow if gap <= steps + 1 else 0, elsewhere
                in_range = shot > harm and gap <= steps + reach
                if in_range and (steps or xray or masks.sees(start, cell, self._filled)):
                    harm = shot
                if not harm:
                    continue
            worst = harm if harm > instead else instead
            total += (1 - _EXPOSURE) * (worst - elsewhere) + _EXPOSURE * harm
        return total

    def parting_blows(self) -> float:
        """I14: the expected loss from breaking away."""
        position = self._position
        return sum(
            self._own.harm(position.roll(enemy, "A"), worn=place > 0)
            for place, enemy in enumerate(position.engaging(self._unit))
        )
