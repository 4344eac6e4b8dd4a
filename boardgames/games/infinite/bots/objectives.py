"""What the scenario's objectives, the enemy's too, ask of each unit."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import cycle
from typing import NamedTuple

from boardgames.games.infinite.content.scenarios import AnyObjective, Defeat, Deliver, Hold, Reach
from boardgames.games.infinite.rules import board, masks
from boardgames.games.infinite.rules.actions import InfiniteAction, Move, Vanish
from boardgames.games.infinite.rules.board import Cell, gaps
from boardgames.games.infinite.rules.position import Position, Unit


class Job(Enum):
    RUN = auto()  # take itself, or its token, to a zone
    HIDE = auto()  # the enemy wins by defeating it
    FETCH = auto()
    GUARD = auto()  # stand on a token, so that the enemy cannot pick it up
    HOLD = auto()
    CONTEST = auto()
    HUNT = auto()
    FIGHT = auto()


class Task(NamedTuple):
    job: Job
    goal: tuple[Cell, ...]
    name: str = ""  # of the zone, token or enemy


def aims_of(position: Position) -> Iterator[tuple[int, AnyObjective]]:
    """The objectives of every team that is still in the game."""
    for team in dict.fromkeys(player.team for player in position.players if not player.out):
        for objective in position.setting.scenario.settings(team).objectives:
            yield team, objective


def is_vital(position: Position, unit: Unit) -> bool:
    """Whether its defeat would win the enemy an objective, or set back one of its own team's."""
    if not (unit.tag or unit.token):
        return False
    return any(
        _runs_for(unit, aim) if team == unit.team else aim == Defeat(unit.tag)
        for team, aim in aims_of(position)
    )


def _runs_for(unit: Unit, aim: AnyObjective) -> bool:
    if isinstance(aim, Reach):
        return aim.tag == unit.tag
    return isinstance(aim, Deliver) and aim.token == unit.token


def run_of(position: Position, unit: Unit) -> Task | None:
    """The zone that it must reach, or carry its token to."""
    if not (unit.tag or unit.token):
        return None
    for aim in position.setting.scenario.settings(unit.team).objectives:
        if isinstance(aim, Reach | Deliver) and _runs_for(unit, aim):
            return Task(Job.RUN, position.zone(aim.zone, unit.team), aim.zone)
    return None


def _last_places(position: Position, unit: Unit) -> list[Cell]:
    """The last free cell of each zone that a friend runs for."""
    cells = []
    for friend in position.units.values():
        is_other = friend.team == unit.team and friend.id != unit.id
        if is_other and (run := run_of(position, friend)):
            filled = position.filled() & ~masks.of((unit.cell, friend.cell))
            free = [cell for cell in run.goal if not masks.BIT[cell] & filled]
            cells += free if len(free) == 1 else []
    return cells


def open_moves(position: Position, actions: Sequence[InfiniteAction]) -> dict[Cell, InfiniteAction]:
    """The moves by the cell on which they end, less those that would shut out a friend."""
    unit = position.current
    moves: dict[Cell, InfiniteAction] = {
        action.cell if type(action) is Move else unit.cell: action
        for action in actions
        if type(action) is not Vanish
    }
    if barred := _last_places(position, unit):
        return {cell: move for cell, move in moves.items() if cell not in barred} or moves
    return moves


def wanted_tokens(position: Position) -> list[Cell]:
    """Where the tokens lie that some team has to deliver."""
    names = (aim.token for _, aim in aims_of(position) if isinstance(aim, Deliver))
    return [position.tokens[name] for name in names if name in position.tokens]


def task_of(position: Position, unit: Unit) -> Task:
    """The most pressing thing that the unit can do for its team."""
    if run := run_of(position, unit):
        return run
    if is_vital(position, unit):
        return Task(Job.HIDE, board.ENTRIES[position.players[unit.owner].side])
    aims = list(aims_of(position))
    if not aims:
        return _fight(position, unit)
    ours = [aim for team, aim in aims if team == unit.team]
    theirs = [(team, aim) for team, aim in aims if team != unit.team]
    tasks = [*_hunts(position, unit), *_zones(position, unit, theirs)]
    if fetch := _token_task(position, unit, Job.FETCH, ours):
        return fetch
    if tasks:
        here = gaps(unit.cell)
        return min(tasks, key=lambda task: min(here[cell] for cell in task.goal))
    guard = _token_task(position, unit, Job.GUARD, [aim for _, aim in theirs])
    return guard or _fight(position, unit)


def _hunts(position: Position, unit: Unit) -> Iterator[Task]:
    for other in position.units.values():
        if other.team != unit.team and is_vital(position, other):
            yield Task(Job.HUNT, (other.cell,), str(other))


def _zones(
    position: Position, unit: Unit, theirs: list[tuple[int, AnyObjective]]
) -> Iterator[Task]:
    settings = position.setting.scenario.settings(unit.team)
    for aim in settings.objectives:
        if isinstance(aim, Hold) and position.held(unit.team, aim) < aim.n:
            name = _post(position, unit, aim) if aim.also else aim.zone
            yield Task(Job.HOLD, position.zone(name, unit.team), name)
    for team, aim in theirs:
        for name in aim.zones if isinstance(aim, Hold) and position.held(team, aim) < aim.n else ():
            zone = position.zone(name, team)
            if any(other.team == team and other.cell in zone for other in position.units.values()):
                yield Task(Job.CONTEST, zone, name)


def _post(position: Position, unit: Unit, aim: Hold) -> str:
    """Zones that are to be held at once pick in turn, each the nearest unit that is left."""
    free = [other for other in position.units.values() if other.team == unit.team]
    for name in cycle(aim.zones):
        zone = position.zone(name, unit.team)
        _, nearest = min((min(gaps(u.cell)[cell] for cell in zone), u.id) for u in free)
        if nearest == unit.id:
            break
        free.remove(position.units[nearest])
    return name


def _token_task(position: Position, unit: Unit, job: Job, aims: list[AnyObjective]) -> Task | None:
    """Each loose token gets the nearest unit that is free to go."""
    loose = [aim.token for aim in aims if isinstance(aim, Deliver) and aim.token in position.tokens]
    if not loose:
        return None
    free = [
        other
        for other in position.units.values()
        if other.team == unit.team and not other.token and not is_vital(position, other)
    ]
    for token in dict.fromkeys(loose):
        if unit not in free:
            break
        cell = position.tokens[token]
        _, nearest = min((gaps(cell)[other.cell], other.id) for other in free)
        if nearest == unit.id:
            return Task(job, (cell,), token)
        free.remove(position.units[nearest])
    return None


def _fight(position: Position, unit: Unit) -> Task:
    """Go for the nearest enemy, or for the centre while there is none."""
    enemies = [other for other in position.units.values() if other.team != unit.team]
    if not enemies:
        inner = board.landing_order(board.CENTRE)
        return Task(Job.FIGHT, (next(c for c in inner if c not in position.setting.blocked),))
    here = gaps(unit.cell)
    nearest = min(enemies, key=lambda enemy: here[enemy.cell])
    return Task(Job.FIGHT, (nearest.cell,), str(nearest))
