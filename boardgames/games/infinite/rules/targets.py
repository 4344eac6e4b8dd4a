"""Whom a unit could attack, and with what chances."""

from boardgames.games.infinite.rules import odds
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.odds import Odds
from boardgames.games.infinite.rules.position import COMBAT, Position, Unit


def odds_of(position: Position, unit: Unit, stat: str, target: Unit) -> Odds:
    attack = position.roll(unit, stat)
    if target.defence and position.phase in COMBAT:
        return odds.against_guard(attack, target.defence, target.guard)
    return odds.before_defence(attack, position.roll(target, "D"))


def targets_from(position: Position, unit: Unit, cell: Cell) -> list[tuple[Unit, Odds]]:
    beside = position.engaging(unit, cell)
    return [
        (enemy, odds_of(position, unit, "A" if beside else "Ra", enemy))
        for enemy in beside or position.in_sight(unit, cell)
    ]
