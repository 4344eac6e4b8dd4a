"""The `normal` bot: rules of thumb, with no thought for the enemy's reply."""

from collections.abc import Sequence
from random import Random

from boardgames.games.infinite.bots.distances import MIDDLE_SLOT, Arms, steps_to
from boardgames.games.infinite.bots.objectives import (
    Job,
    Task,
    is_vital,
    open_moves,
    run_of,
    task_of,
)
from boardgames.games.infinite.bots.values import helps
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.rules.actions import (
    Attack,
    Done,
    Equip,
    Heal,
    InfiniteAction,
    Play,
    Stay,
    Vanish,
)
from boardgames.games.infinite.rules.board import SLOTS, Cell
from boardgames.games.infinite.rules.movement import breaks_away
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.view import InfiniteView

_ARMY = 3  # the units that make a boost or a curse worth its price
_SAFE_GAP = 4  # that a unit which must not fall keeps from enemies
_VITAL = 10  # how many times its cost such a unit is worth


def choose(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    position = view.position
    if position.phase is Phase.DEPLOY:
        return _deploy(position, actions)
    if position.phase is Phase.MOVE:
        return _move(position, actions, rng)
    if position.phase is Phase.HEAL:
        heals = [action for action in actions if isinstance(action, Heal)]
        return max(heals, key=lambda heal: _prize(position, position.units[heal.target]))
    attacks = [action for action in actions if isinstance(action, Attack)]
    return max(attacks, key=lambda attack: _appeal(position, position.units[attack.target]))


def _deploy(position: Position, actions: Sequence[InfiniteAction]) -> InfiniteAction:
    seat = position.seats[0]
    deck = position.players[seat].deck
    army = sum(unit.owner == seat for unit in position.units.values())
    running = [effect.card for effect in position.players[seat].effects]
    held = position.slots(seat)

    def rank(action: InfiniteAction) -> tuple[int, ...]:
        """Characters, the dearest first, then effects, then finishing; below that, never."""
        assert isinstance(action, Play | Equip | Done)
        if not action.card:
            return 0, 0
        card = deck.card(action.card)
        if isinstance(action, Done):
            no_slot = len(held) == len(SLOTS) and card not in held.values()
            return 0, 1 if isinstance(card, Effect) or no_slot else -1
        if isinstance(action, Equip):
            assert isinstance(card, Effect)
            bearer = position.units[action.unit]
            return 1 if helps(card, bearer) else -1, bearer.card.cost - bearer.wounds
        if isinstance(card, Character):
            return 2, card.cost, -abs(action.slot - MIDDLE_SLOT)
        useful = card not in running and (army >= _ARMY or "income" in card.parts)
        return 1 if useful else -1, card.cost, abs(action.slot - MIDDLE_SLOT)

    return max(actions, key=rank)


def _move(position: Position, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    unit = position.current
    if breaks_away(position, unit) and not run_of(position, unit) and Stay(unit.id) in actions:
        return Stay(unit.id)
    task = task_of(position, unit)
    arms, moves = Arms(position, unit), open_moves(position, actions)
    cells = list(moves)
    rng.shuffle(cells)
    if task.job in (Job.RUN, Job.HIDE):
        return moves[_run(position, task, arms, cells)]
    cell = _advance(position, task, arms, cells)
    idle = task.job is Job.FIGHT and not (arms.beside(cell) or arms.in_sight(cell))
    return Vanish(unit.id) if idle and unit.wounds and Vanish(unit.id) in actions else moves[cell]


def _run(position: Position, task: Task, arms: Arms, cells: list[Cell]) -> Cell:
    unit = position.current
    steps = steps_to(position, unit, task.goal)
    gap = 2 if unit.token else _SAFE_GAP  # a token can be picked up again

    def rank(cell: Cell) -> tuple[int, ...]:
        arrived = task.job is Job.RUN and not steps[cell]
        return arrived, min(gap, arms.clearance(cell)), -steps[cell]

    return max(cells, key=rank)


def _advance(position: Position, task: Task, arms: Arms, cells: list[Cell]) -> Cell:
    unit = position.current
    steps = steps_to(position, unit, task.goal)
    shooter = unit.card.Ra > 0 and position.roll(unit, "Ra").mean >= position.roll(unit, "A").mean
    if task.job not in (Job.FIGHT, Job.HUNT):
        fewest = min(steps[cell] for cell in cells)
        cells = [cell for cell in cells if steps[cell] == fewest]

    quarry = task.goal if task.job is Job.HUNT else ()
    attacks: dict[Cell, tuple[bool, bool, int]] = {}
    for cell in arms.in_reach(cells):
        beside = arms.beside(cell)
        if targets := beside or arms.in_sight(cell):
            finds = bool(quarry) and any(each.cell in quarry for each in targets)
            place = -len(beside) if beside else arms.clearance(cell)
            attacks[cell] = finds, shooter != bool(beside), place
    return max(attacks, key=attacks.__getitem__) if attacks else min(cells, key=steps.__getitem__)


def _prize(position: Position, unit: Unit) -> float:
    """What one of its wounds is worth."""
    worth = unit.card.cost * (_VITAL if is_vital(position, unit) else 1)
    return worth / (position.stat(unit, "W") - unit.wounds)


def _appeal(position: Position, target: Unit) -> float:
    return min(2, position.attack().mean / target.guard) ** 2 * _prize(position, target)
