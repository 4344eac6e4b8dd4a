"""`strong` in movement: the cell with the best exchange and the best prospects."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames.games.infinite.bots.distances import steps_to
from boardgames.games.infinite.bots.forecast import Exchange
from boardgames.games.infinite.bots.objectives import (
    Job,
    Task,
    open_moves,
    run_of,
    task_of,
    wanted_tokens,
)
from boardgames.games.infinite.content.scenarios import Survive
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import InfiniteAction, Vanish
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.movement import breaks_away
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.rounds import is_met

# Values are in points, as card costs are.
_CAUTION = 0.9  # the weight of harm taken, against 1 for harm dealt
_PRESSING_CAUTION = 0.4  # the same for a unit that is not waiting
_RALLY = 0.15  # a step back to where reinforcements arrive
_RALLY_GAP = 2  # how far from the entry cells it waits
_SPACING = 0.25  # a step between a shooter and the nearest enemy
_SUPERIORITY = 1.5  # the ratio of armies at which it stops waiting
_LAST_ROUNDS = 6  # in which it attacks unless it leads
_SUPPORT = 0.5  # a step towards a token or a friend that an objective depends on
_SCREEN_GAP = 2  # escorts that stood any closer to a runner would block it
_JITTER = 0.01  # breaks ties
# For each job: a step towards the goal, and standing on it.
_PULLS = {
    Job.RUN: (2.5, 100.0),
    Job.HIDE: (0.3, 0.0),
    Job.FETCH: (1.0, 12.0),
    Job.GUARD: (0.6, 4.0),
    Job.HOLD: (1.2, 20.0),
    Job.CONTEST: (1.2, 20.0),
    Job.HUNT: (1.5, 0.0),
    Job.FIGHT: (0.2, 0.0),
}
_RESERVE = 0.2  # the share of both in a zone where a friend stands already


def choose(position: Position, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    unit = position.current
    task, exchange = task_of(position, unit), Exchange(position, unit)
    spots = _hot_spots(position, task)
    waits = task.job is Job.FIGHT and not spots and _can_wait(position, unit)
    prospects = _rally(position, unit) if waits else _pull(position, unit, task, spots)
    caution = _CAUTION if waits else _PRESSING_CAUTION
    leaving = exchange.parting_blows() if breaks_away(position, unit) else None
    spacing = unit.card.R if unit.card.Ra >= unit.card.A and task.job is not Job.HUNT else 0

    def value(cell: Cell) -> float:
        attack = exchange.dealt(cell) if leaving is None or cell == unit.cell else -leaving
        room = _SPACING * min(spacing, exchange.arms.clearance(cell)) if spacing else 0
        return attack - caution * exchange.taken(cell) + prospects(cell) + room

    values = {
        action: value(cell) + _JITTER * rng.random()
        for cell, action in open_moves(position, actions).items()
    }
    if task.job in (Job.FIGHT, Job.HIDE, Job.HUNT) and Vanish(unit.id) in actions:
        values[Vanish(unit.id)] = prospects(unit.cell)
    return max(values, key=values.__getitem__)


def _can_wait(position: Position, unit: Unit) -> bool:
    """Whether to let the enemy come: a fight beside its own hub is reinforced sooner."""
    rivals = [each.team for each in position.players if each.team != unit.team and not each.out]
    ours, theirs = _due(position, unit.team), min(_due(position, team) for team in rivals)
    if ours != theirs:
        return ours < theirs
    armies = [0] * len(position.kills)
    for each in position.units.values():
        armies[each.team] += each.card.cost
    if armies[unit.team] > _SUPERIORITY * max(armies[team] for team in rivals):
        return False
    player = position.players[unit.owner]
    early = position.round <= position.setting.scenario.rounds - _LAST_ROUNDS
    leads = position.tally(unit.team) > max(map(position.tally, rivals))
    return leads or (early and player.income > 0 and player.deck_size > 0)


def _due(position: Position, team: int) -> int:
    """The round in which the team wins just by lasting; past the limit if there is none."""
    scenario = position.setting.scenario
    rounds = [
        max((aim.n for aim in way if isinstance(aim, Survive)), default=position.round)
        for way in scenario.settings(team).wins
        if all(isinstance(aim, Survive) or is_met(position, team, aim) for aim in way)
    ]
    return min([*rounds, scenario.rounds + 1])


def _rally(position: Position, unit: Unit) -> Callable[[Cell], float]:
    steps = steps_to(position, unit, board.ENTRIES[position.players[unit.owner].side])
    return lambda cell: -_RALLY * abs(steps[cell] - _RALLY_GAP)


def _pull(position: Position, unit: Unit, task: Task, spots: list[Cell]) -> Callable[[Cell], float]:
    goal, (step, bonus) = task.goal, _PULLS[task.job]
    if spots:
        goal, step = (min(spots, key=gaps(unit.cell).__getitem__),), max(step, _SUPPORT)
    elif task.job in (Job.HOLD, Job.CONTEST) and any(
        each.team == unit.team and each.id != unit.id and each.cell in goal
        for each in position.units.values()
    ):
        step, bonus = step * _RESERVE, bonus * _RESERVE
    steps = steps_to(position, unit, goal)
    return lambda cell: -step * steps[cell] if steps[cell] else bonus


def _hot_spots(position: Position, task: Task) -> list[Cell]:
    """Where the objectives will be fought over, for a unit that is free to go there."""
    if task.job is Job.HUNT:
        return [
            _ahead(position, each) for each in position.units.values() if each.cell in task.goal
        ]
    if task.job is not Job.FIGHT:
        return []
    screen = [
        cell
        for runner in position.units.values()
        if run_of(position, runner)
        for cell, gap in gaps(_ahead(position, runner)).items()
        if gap == _SCREEN_GAP and cell not in position.setting.scenery
    ]
    return screen or wanted_tokens(position)


def _ahead(position: Position, unit: Unit) -> Cell:
    """Where a unit that runs for a zone will soon be; any other's own cell."""
    cell = unit.cell
    if run := run_of(position, unit):
        steps = steps_to(position, unit, run.goal)
        for _ in range(min(steps[cell], position.stat(unit, "M"))):
            clear = (
                each for each in board.NEIGHBOURS[cell] if each not in position.setting.scenery
            )
            cell = min(clear, key=steps.__getitem__, default=cell)
    return cell
