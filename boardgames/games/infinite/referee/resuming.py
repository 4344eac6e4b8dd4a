"""Taking the round up again after an edit, from wherever it had come to."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from boardgames.core.edits import Blank, Change, Form
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.rules import combat, masks, movement, rounds, triggers
from boardgames.games.infinite.rules.deeds import DecidedError
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

BREAKING_AWAY = (Phase.BREAK_DEFENCE, Phase.BREAK_ATTACK)
PASS_OF = {
    Phase.HEAL: Phase.HEAL,
    Phase.MELEE_TARGET: Phase.MELEE_TARGET,
    Phase.MELEE_ROLL: Phase.MELEE_TARGET,
    Phase.SHOT_TARGET: Phase.SHOT_TARGET,
    Phase.SHOT_ROLL: Phase.SHOT_TARGET,
}

Edit = Callable[..., None]
"""Changes a `Resolution`, given the values of the blanks."""


def edited(state: InfiniteState, edit: Edit, *values: Any) -> Change:
    step = Resolution(state.position, state.cards)
    with suppress(DecidedError):  # the edit is then refused, as one that ends the game
        _carry_out(step, edit, values)
    return Change(InfiniteState(step.position, step.cards), step.events)


def _carry_out(step: Resolution, edit: Edit, values: Sequence[Any]) -> None:
    edit(step, *values)
    for unit in step.position.units.values():
        if unit.wounds >= step.position.stat(unit, "W"):
            raise RefusedError("wounds_are_fatal", unit=str(unit), wounds=unit.wounds)
    triggers.react(step)
    _resume(step)


def form(title: str, notation: str, blanks: Sequence[Blank], edit: Edit) -> Form:
    return Form(title, notation, blanks, lambda state, *values: edited(state, edit, *values))


def _resume(step: Resolution) -> None:
    phase = step.position.phase
    if phase is Phase.DRAW:
        rounds.refill(step)
    elif phase is Phase.MOVE_ROLL:
        _resume_rolls_to_move(step)
    elif phase is Phase.MOVE or phase in BREAKING_AWAY:
        _resume_movement(step)
    elif phase in (Phase.DEFENCE_ROLL, Phase.SPEED_ROLL):
        _resume_rolls_to_fight(step)
    elif phase in PASS_OF:
        _resume_combat(step)


def _present(position: Position) -> list[Unit]:
    return [unit for unit in position.units.values() if not unit.vanished]


def _resume_rolls_to_move(step: Resolution) -> None:
    position, rolled = step.position, dict(step.position.scores)
    speeds = {number: position.stat(unit, "S") for number, unit in position.units.items()}
    shared = Counter(speeds.values())
    position.rolling = tuple(n for n in speeds if shared[speeds[n]] > 1 and n not in rolled)
    movement.when_rolled(step)


def _mend_order(position: Position, taking_part: Sequence[Unit]) -> None:
    """Those that have left lose their places, and newcomers go last."""
    done, to_come = position.order[: position.cursor], position.order[position.cursor :]
    new = (unit.id for unit in taking_part if unit.id not in position.order)
    position.order = (*done, *(number for number in to_come if number in position.units), *new)


def _resume_movement(step: Resolution) -> None:
    position = step.position
    mover = position.units.get(position.order[position.cursor])
    _mend_order(position, list(position.units.values()))
    if not (mover and position.phase in BREAKING_AWAY and _still_breaks_away(position, mover)):
        call_off_break_away(step)
        movement.go_to(step, position.cursor)


def _still_breaks_away(position: Position, mover: Unit) -> bool:
    assert position.destination is not None
    return (
        position.setting.parting_blows
        and bool(masks.BIT[position.destination] & position.reach(mover))
        and {enemy.id for enemy in position.engaging(mover)}.issuperset(position.rolling)
    )


def call_off_break_away(step: Resolution) -> None:
    """The unit chooses its move again, and keeps any wounds."""
    if step.position.phase in BREAKING_AWAY:
        for unit in list(step.position.units):
            step.change(unit, defence=0, guard=0)
        step.position.phase, step.position.destination, step.position.rolling = Phase.MOVE, None, ()


def _resume_rolls_to_fight(step: Resolution) -> None:
    position, rolled = step.position, dict(step.position.scores)
    if position.phase is Phase.DEFENCE_ROLL:
        position.rolling = tuple(unit.id for unit in _present(position) if not unit.defence)
        if position.rolling:
            return
    _arm_newcomers(step)
    position.phase = Phase.SPEED_ROLL
    position.rolling = tuple(unit.id for unit in _present(position) if unit.id not in rolled)
    if not position.rolling:
        step.fix_order(_present(position), combat=True)
        combat.go_on(step, Phase.HEAL, 0)


def _arm_newcomers(step: Resolution) -> None:
    for unit in _present(step.position):
        if not unit.defence:
            step.arm(unit)


def _resume_combat(step: Resolution) -> None:
    position, this_pass = step.position, PASS_OF[step.position.phase]
    actor = position.units.get(position.order[position.cursor])
    _arm_newcomers(step)
    _mend_order(position, _present(position))
    targets = combat.targets(position, actor, this_pass) if actor else []
    if all(target.id != position.target for target in targets):
        combat.go_on(step, this_pass, position.cursor)
