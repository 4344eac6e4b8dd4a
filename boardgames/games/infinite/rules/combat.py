"""The combat phase (I15-I18, I26)."""

from collections.abc import Callable, Iterator

from boardgames.core.chance import Result
from boardgames.core.text import listing
from boardgames.games.infinite.rules import board, events, rounds
from boardgames.games.infinite.rules.actions import Attack, Heal, Pass
from boardgames.games.infinite.rules.position import Field, Phase, Unit
from boardgames.games.infinite.rules.resolution import Battle

Fighting = Heal | Pass | Attack

_PASSES = (Phase.HEAL, Phase.MELEE_TARGET, Phase.SHOT_TARGET)
_RULE_OF = dict(zip(_PASSES, ("I26", "I17", "I18"), strict=True))


def _present(field: Field) -> list[Unit]:
    return [unit for unit in field.units.values() if not unit.vanished]


def begin(battle: Battle) -> None:
    field = battle.field
    battle.fix_auras()
    field.order, field.cursor = (), 0
    field.phase, field.rolling = Phase.DEFENCE_ROLL, tuple(unit.id for unit in _present(field))
    if not field.rolling:
        rounds.end_round(battle)


def roll_defence(battle: Battle, faces: Result) -> None:
    field, unit = battle.field, battle.field.units[battle.field.rolling[0]]
    score = battle.score(unit, "D", faces, events.BatchRolled)
    battle.change(unit.id, defence=score, guard=score)
    field.rolling = field.rolling[1:]
    if not field.rolling:
        field.phase, field.rolling = Phase.SPEED_ROLL, tuple(unit.id for unit in _present(field))


def roll_speed(battle: Battle, faces: Result) -> None:
    field, unit = battle.field, battle.field.units[battle.field.rolling[0]]
    field.scores += ((unit.id, battle.score(unit, "S", faces, events.BatchRolled)),)
    field.rolling = field.rolling[1:]
    if not field.rolling:
        battle.fix_order(_present(field), combat=True)
        _go_on(battle, Phase.HEAL, 0)


def defence_matters(field: Field, unit: Unit) -> bool:
    """Sight is left out, here and for speed, since a defeat can open a line or free a shooter."""
    team, gaps = unit.team, board.gaps(unit.cell)
    for other in field.units.values():
        if other.team != team:
            gap = gaps[other.cell]
            # No effect adds more than 2, so most are ruled out without working out their range.
            near = gap == 1 or (gap <= other.card.R + 2 and gap <= field.stat(other, "R"))
            if near and other.has_action:
                return True
    return False


def speed_matters(field: Field, unit: Unit) -> bool:
    """Order matters only among two or more units that may act."""
    if _may_act(field, unit):
        for other in field.units.values():
            if other is not unit and _may_act(field, other):
                return True
    return False


def _may_act(field: Field, unit: Unit) -> bool:
    if not unit.has_action:
        return False
    near = field.enemies_within(unit, unit.cell, field.stat(unit, "R") if unit.card.R else 1)
    return bool(near or (unit.has("heal") and field.patients(unit)))


def _to_heal(field: Field, unit: Unit) -> list[Unit]:
    return field.patients(unit) if unit.has("heal") and not field.engaging(unit) else []


def _to_shoot(field: Field, unit: Unit) -> list[Unit]:
    seen = field.in_sight(unit) if unit.card.Ra else []
    return [] if seen and field.engaging(unit) else seen


_TARGETS: dict[Phase, Callable[[Field, Unit], list[Unit]]] = {
    Phase.HEAL: _to_heal,
    Phase.MELEE_TARGET: Field.engaging,
    Phase.SHOT_TARGET: _to_shoot,
}


def targets(field: Field, unit: Unit, phase: Phase) -> list[Unit]:
    """Whom the unit can heal, strike or shoot in that pass through the order."""
    return _TARGETS[phase](field, unit) if unit.has_action else []


def _go_on(battle: Battle, phase: Phase, cursor: int) -> None:
    """Find the next unit with something to do, from this place in this pass."""
    field = battle.field
    for each_pass in _PASSES[_PASSES.index(phase) :]:
        find = _TARGETS[each_pass]
        for place in range(cursor if each_pass is phase else 0, len(field.order)):
            unit = field.units.get(field.order[place])
            if unit and unit.has_action and (found := find(field, unit)):
                field.phase, field.cursor, field.target = each_pass, place, 0
                if each_pass is not Phase.HEAL and len(found) == 1:
                    _aim(field, found[0].id)
                return
    rounds.end_round(battle)


def _aim(field: Field, target: int) -> None:
    field.target = target
    field.phase = Phase.MELEE_ROLL if field.phase is Phase.MELEE_TARGET else Phase.SHOT_ROLL


def legal(field: Field) -> Iterator[Fighting]:
    unit, healing = field.current, field.phase is Phase.HEAL
    for target in targets(field, unit, field.phase):
        yield Heal(unit.id, target.id) if healing else Attack(unit.id, target.id)
    if healing:
        yield Pass(unit.id)


def refusal(field: Field, action: Fighting) -> str:
    if action in legal(field):
        return ""
    verb = "heal" if field.phase is Phase.HEAL else "attack"
    choices = listing(targets(field, field.current, field.phase), "or")
    return f"{field.current} can {verb} {choices} ({_RULE_OF[field.phase]})"


def apply(battle: Battle, action: Fighting) -> None:
    field = battle.field
    if isinstance(action, Attack):
        _aim(field, action.target)
        return
    if isinstance(action, Heal):
        battle.change(action.unit, acted=True)
        patient = battle.change(action.target, wounds=field.units[action.target].wounds - 1)
        battle.events.append(events.Healed(patient.id, str(patient), action.unit))
    _go_on(battle, Phase.HEAL, field.cursor + 1)


def roll_attack(battle: Battle, faces: Result) -> None:
    field, melee = battle.field, battle.field.phase is Phase.MELEE_ROLL
    attacker = battle.change(field.current.id, acted=True)
    battle.strike(attacker, field.units[field.target], "A" if melee else "Ra", faces)
    _go_on(battle, Phase.MELEE_TARGET if melee else Phase.SHOT_TARGET, field.cursor + 1)
