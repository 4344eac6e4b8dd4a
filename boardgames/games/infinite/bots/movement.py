"""`strong` in movement: the cell with the best exchange and the best prospects."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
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
from boardgames.games.infinite.bots.styles import Style
from boardgames.games.infinite.bots.values import mark_of
from boardgames.games.infinite.content.scenarios import Survive
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import InfiniteAction, Vanish
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.movement import breaks_away
from boardgames.games.infinite.rules.position import Position, Unit
from boardgames.games.infinite.rules.rounds import is_met

# Values are in points, as card costs are.
_RALLY = 0.15  # a step back to where reinforcements arrive
_RALLY_GAP = 2  # how far from the entry cells it waits
_SPACING = 0.25  # a step between a shooter and the nearest enemy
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
}
_RESERVE = 0.2  # the share of both in a zone where a friend stands already


class Appraisal:
    """What each move is worth to the unit whose move it is, without looking further."""

    def __init__(self, position: Position, style: Style) -> None:
        self._unit = unit = position.current
        self._task = task = task_of(position, unit)
        self._exchange = Exchange(position, unit)
        spots = _hot_spots(position, task)
        self.is_free = task.job is Job.FIGHT and not spots
        self.waits = waits = self.is_free and _can_wait(position, unit, style)
        self._pull = _rally(position, unit) if waits else _pull(position, task, spots, style)
        self._caution = style.waiting_caution if waits else style.pressing_caution
        self._leaving = self._exchange.parting_blows() if breaks_away(position, unit) else None
        shoots = unit.card.Ra >= unit.card.A and task.job is not Job.HUNT
        self._spacing = unit.card.R if shoots else 0

    def prospects(self, cell: Cell) -> float:
        """What the cell is worth in the rounds to come."""
        if not self._spacing:
            return self._pull(cell)
        return self._pull(cell) + _SPACING * min(self._spacing, self._exchange.arms.clearance(cell))

    def values(
        self, moves: Mapping[Cell, InfiniteAction], may_vanish: bool, rng: Random
    ) -> dict[InfiniteAction, float]:
        unit, exchange, leaving, values = self._unit, self._exchange, self._leaving, {}
        for cell, action in moves.items():
            attack = exchange.dealt(cell) if leaving is None or cell == unit.cell else -leaving
            value = attack - self._caution * exchange.taken(cell) + self.prospects(cell)
            values[action] = value + _JITTER * rng.random()
        if may_vanish and self._task.job in (Job.FIGHT, Job.HIDE, Job.HUNT):
            values[Vanish(unit.id)] = self._pull(unit.cell)
        return values


def choose(
    position: Position, actions: Sequence[InfiniteAction], rng: Random, style: Style
) -> InfiniteAction:
    moves, may_vanish = open_moves(position, actions), isinstance(actions[-1], Vanish)
    values = Appraisal(position, style).values(moves, may_vanish, rng)
    return max(values, key=values.__getitem__)


def _can_wait(position: Position, unit: Unit, style: Style) -> bool:
    """Whether to let the enemy come: a fight beside its own hub is reinforced sooner."""
    if not style.superiority:
        return False
    rivals = [each.team for each in position.players if each.team != unit.team and not each.out]
    ours, theirs = _due(position, unit.team), min(_due(position, team) for team in rivals)
    if ours != theirs:
        return ours < theirs
    armies = [0] * len(position.kills)
    for each in position.units.values():
        armies[each.team] += each.card.cost
    if armies[unit.team] > style.superiority * max(armies[team] for team in rivals):
        return False
    player = position.players[unit.owner]
    early = position.round <= position.setting.scenario.rounds - style.last_rounds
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


def _pull(
    position: Position, task: Task, spots: list[Cell], style: Style
) -> Callable[[Cell], float]:
    unit, goal, (step, bonus) = position.current, task.goal, _PULLS.get(task.job, (0, 0))
    step *= style.zeal
    if spots:
        goal = (min(spots, key=gaps(unit.cell).__getitem__),)
        step = max(step, _SUPPORT * style.zeal)
    elif task.job is Job.FIGHT:
        goal, step = (style.raids and _prey(position, unit)) or goal, style.advance
    elif task.job in (Job.HOLD, Job.CONTEST) and any(
        each.team == unit.team and each.id != unit.id and each.cell in goal
        for each in position.units.values()
    ):
        step, bonus = step * _RESERVE, bonus * _RESERVE
    steps = steps_to(position, unit, goal)
    return lambda cell: -step * steps[cell] if steps[cell] else bonus


def _prey(position: Position, unit: Unit) -> tuple[Cell, ...]:
    """The cell of the enemy to which the unit could do the most harm, if there is any."""
    attack = max(position.roll(unit, "A"), position.roll(unit, "Ra"), key=lambda roll: roll.mean)
    harms = {each.cell: mark_of(position, each).harm(attack) for each in position.enemies(unit)}
    return (max(harms, key=harms.__getitem__),) if harms else ()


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
        for cell in _ring(_ahead(position, runner))
        if cell not in position.setting.blocked
    ]
    return screen or wanted_tokens(position)


@cache
def _ring(centre: Cell) -> list[Cell]:
    return [cell for cell, gap in gaps(centre).items() if gap == _SCREEN_GAP]


def _ahead(position: Position, unit: Unit) -> Cell:
    """Where a unit that runs for a zone will soon be; any other's own cell."""
    cell = unit.cell
    if run := run_of(position, unit):
        steps = steps_to(position, unit, run.goal)
        for _ in range(min(steps[cell], position.stat(unit, "M"))):
            clear = (
                each for each in board.NEIGHBOURS[cell] if each not in position.setting.blocked
            )
            cell = min(clear, key=steps.__getitem__, default=cell)
    return cell
