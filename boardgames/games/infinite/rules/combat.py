"""The combat phase (I15-I18, I26)."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from boardgames.core.chance import Result
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.rules import board, events, rounds, triggers
from boardgames.games.infinite.rules.actions import Attack, Heal, Pass
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution

Fighting = Heal | Pass | Attack

_PASSES = (Phase.HEAL, Phase.MELEE_TARGET, Phase.SHOT_TARGET)
_BAD_TARGET = {
    Phase.HEAL: "bad_heal_target",
    Phase.MELEE_TARGET: "bad_melee_target",
    Phase.SHOT_TARGET: "bad_shot_target",
}


def _present(position: Position) -> list[Unit]:
    return [unit for unit in position.units.values() if not unit.vanished]


def begin(step: Resolution) -> None:
    position = step.position
    step.fix_auras()
    position.order, position.cursor = (), 0
    position.phase, position.rolling = (
        Phase.DEFENCE_ROLL,
        tuple(unit.id for unit in _present(position)),
    )
    if not position.rolling:
        rounds.end_round(step)


def roll_defence(step: Resolution, faces: Result) -> None:
    position, unit = step.position, step.position.units[step.position.rolling[0]]
    score = step.score(unit, "D", faces, events.BatchRolled)
    position.units[unit.id] = replace(unit, defence=score, guard=score)
    position.rolling = position.rolling[1:]
    if not position.rolling:
        position.phase, position.rolling = (
            Phase.SPEED_ROLL,
            tuple(unit.id for unit in _present(position)),
        )


def roll_speed(step: Resolution, faces: Result) -> None:
    position, unit = step.position, step.position.units[step.position.rolling[0]]
    position.scores += ((unit.id, step.score(unit, "S", faces, events.BatchRolled)),)
    position.rolling = position.rolling[1:]
    if not position.rolling:
        step.fix_order(_present(position), combat=True)
        go_on(step, Phase.HEAL, 0)


def defence_matters(position: Position, unit: Unit) -> bool:
    """Sight is left out, here and for speed, since a defeat can open a line or free a shooter."""
    team, gaps = unit.team, board.gaps(unit.cell)
    for other in position.units.values():
        if other.team != team:
            gap = gaps[other.cell]
            # No effect adds more than 2, so most are ruled out without working out their range.
            near = gap == 1 or (gap <= other.card.R + 2 and gap <= position.stat(other, "R"))
            if near and other.has_action:
                return True
    return False


def speed_matters(position: Position, unit: Unit) -> bool:
    """Order matters only among two or more units that may act."""
    if _may_act(position, unit):
        for other in position.units.values():
            if other is not unit and _may_act(position, other):
                return True
    return False


def _may_act(position: Position, unit: Unit) -> bool:
    if not unit.has_action:
        return False
    near = position.enemies_within(unit, unit.cell, position.stat(unit, "R") if unit.card.R else 1)
    return bool(near or (unit.has("heal") and position.patients(unit)))


def _to_heal(position: Position, unit: Unit) -> list[Unit]:
    patients = position.patients(unit) if unit.has("heal") else []
    return [] if patients and position.engaging(unit) else patients


def _to_shoot(position: Position, unit: Unit) -> list[Unit]:
    seen = position.in_sight(unit) if unit.card.Ra else []
    return [] if seen and position.engaging(unit) else seen


_TARGETS: dict[Phase, Callable[[Position, Unit], list[Unit]]] = {
    Phase.HEAL: _to_heal,
    Phase.MELEE_TARGET: Position.engaging,
    Phase.SHOT_TARGET: _to_shoot,
}


def targets(position: Position, unit: Unit, phase: Phase) -> list[Unit]:
    """Whom the unit can heal, strike or shoot in that pass through the order."""
    return _TARGETS[phase](position, unit) if unit.has_action else []


def go_on(step: Resolution, phase: Phase, cursor: int) -> None:
    """Find the next unit with something to do, from this place in this pass."""
    position = step.position
    for each_pass in _PASSES[_PASSES.index(phase) :]:
        find = _TARGETS[each_pass]
        for place in range(cursor if each_pass is phase else 0, len(position.order)):
            unit = position.units.get(position.order[place])
            if unit and unit.has_action and (found := find(position, unit)):
                position.phase, position.cursor, position.target = each_pass, place, 0
                if each_pass is not Phase.HEAL and len(found) == 1:
                    _aim(position, found[0].id)
                return
    rounds.end_round(step)


def _aim(position: Position, target: int) -> None:
    position.target = target
    position.phase = Phase.MELEE_ROLL if position.phase is Phase.MELEE_TARGET else Phase.SHOT_ROLL


def legal(position: Position) -> Iterator[Fighting]:
    unit, healing = position.current, position.phase is Phase.HEAL
    for target in targets(position, unit, position.phase):
        yield Heal(unit.id, target.id) if healing else Attack(unit.id, target.id)
    if healing:
        yield Pass(unit.id)


def refusal(position: Position, action: Fighting) -> RefusedError | None:
    if action in legal(position):
        return None
    unit, phase = position.current, position.phase
    choices = [str(target) for target in targets(position, unit, phase)]
    return RefusedError(_BAD_TARGET[phase], unit=str(unit), targets=choices)


def apply(step: Resolution, action: Fighting) -> None:
    position = step.position
    if isinstance(action, Attack):
        _aim(position, action.target)
        return
    if isinstance(action, Heal):
        step.change(action.unit, acted=True)
        patient = step.change(action.target, wounds=position.units[action.target].wounds - 1)
        step.events.append(events.Healed(patient.id, str(patient), action.unit))
        triggers.react(step)
    go_on(step, Phase.HEAL, position.cursor + 1)


def roll_attack(step: Resolution, faces: Result) -> None:
    position, melee = step.position, step.position.phase is Phase.MELEE_ROLL
    attacker = step.change(position.current.id, acted=True)
    step.strike(attacker, position.units[position.target], "A" if melee else "Ra", faces)
    triggers.react(step)
    go_on(step, Phase.MELEE_TARGET if melee else Phase.SHOT_TARGET, position.cursor + 1)
