"""`strong` in movement: the cell with the best exchange and the best prospects."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames.games.infinite import hexes
from boardgames.games.infinite.bots.errands import Errand, Job, errand_of
from boardgames.games.infinite.bots.exchange import Exchange
from boardgames.games.infinite.bots.ground import destinations, steps_to
from boardgames.games.infinite.hexes import Cell
from boardgames.games.infinite.rules.actions import InfiniteAction, Vanish
from boardgames.games.infinite.rules.field import Field, Unit
from boardgames.games.infinite.rules.movement import breaks_away

# Values are in points, as card costs are.
_CAUTION = 0.7  # the weight of harm taken, against 1 for harm dealt
_PRESSING_CAUTION = 0.4
_ADVANCE = 0.2  # a step towards the enemy
_RALLY = 0.15  # a step back to where reinforcements arrive
_RALLY_GAP = 2
_SPACING = 0.1  # a step between a shooter and the nearest enemy
_SUPERIORITY = 1.5  # the ratio of armies at which it stops waiting
_LAST_ROUNDS = 6  # in which it attacks unless it leads
_JITTER = 0.01
# For each job: a step towards the goal, and standing on it.
_PULLS = {
    Job.RUN: (2.5, 100.0),
    Job.HIDE: (0.3, 0.0),
    Job.FETCH: (1.0, 12.0),
    Job.GUARD: (0.6, 4.0),
    Job.HOLD: (0.6, 8.0),
    Job.CONTEST: (0.6, 8.0),
    Job.HUNT: (0.5, 0.0),
}
_RESERVE = 0.1  # the share of that bonus for joining a friend that is there already


def choose(field: Field, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    unit = field.current
    errand, exchange = errand_of(field, unit), Exchange(field, unit)
    waits = errand.job is Job.FIGHT and _can_wait(field, unit)
    prospects = _rally(field, unit) if waits else _pull(field, unit, errand)
    caution = _CAUTION if waits else _PRESSING_CAUTION
    leaving = exchange.parting_blows() if breaks_away(field, unit) else None
    spacing = unit.card.R if unit.card.Ra >= unit.card.A else 0

    def value(cell: Cell) -> float:
        attack = exchange.dealt(cell) if leaving is None or cell == unit.cell else -leaving
        room = _SPACING * min(spacing, exchange.arms.clearance(cell)) if spacing else 0
        return attack - caution * exchange.taken(cell) + prospects(cell) + room

    values = {
        action: value(cell) + _JITTER * rng.random()
        for cell, action in destinations(unit, actions).items()
    }
    if errand.job in (Job.FIGHT, Job.HIDE, Job.HUNT) and Vanish(unit.id) in actions:
        values[Vanish(unit.id)] = prospects(unit.cell)
    return max(values, key=values.__getitem__)


def _can_wait(field: Field, unit: Unit) -> bool:
    """Whether to let the enemy come: a fight beside its own hub is reinforced sooner."""
    armies = [0] * len(field.kills)
    for each in field.units.values():
        armies[each.team] += each.card.cost
    rivals = [each.team for each in field.players if each.team != unit.team and not each.out]
    if armies[unit.team] > _SUPERIORITY * max(armies[team] for team in rivals):
        return False
    scenario = field.setting.scenario
    if scenario.settings(unit.team).wins or any(scenario.settings(team).wins for team in rivals):
        return False
    leads = field.tally(unit.team) > max(map(field.tally, rivals))
    return leads or field.round <= scenario.rounds - _LAST_ROUNDS


def _rally(field: Field, unit: Unit) -> Callable[[Cell], float]:
    steps = steps_to(field, unit, hexes.ENTRIES[field.players[unit.owner].side])
    return lambda cell: -_RALLY * abs(steps[cell] - _RALLY_GAP)


def _pull(field: Field, unit: Unit, errand: Errand) -> Callable[[Cell], float]:
    steps = steps_to(field, unit, errand.goal)
    step, bonus = _PULLS.get(errand.job, (_ADVANCE, 0.0))
    if errand.job in (Job.HOLD, Job.CONTEST) and any(
        each.team == unit.team and each.id != unit.id and each.cell in errand.goal
        for each in field.units.values()
    ):
        step, bonus = _ADVANCE, bonus * _RESERVE
    return lambda cell: -step * steps[cell] if steps[cell] else bonus
