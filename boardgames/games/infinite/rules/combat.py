"""The combat phase (I15-I18, I26)."""

from collections.abc import Iterator

from boardgames.engine.chance import Result
from boardgames.engine.text import listing
from boardgames.games.infinite import hexes
from boardgames.games.infinite.rules import events, rounds
from boardgames.games.infinite.rules.actions import Attack, Heal, Pass
from boardgames.games.infinite.rules.battle import Battle
from boardgames.games.infinite.rules.field import Field, Phase, Unit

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


def _threatens(field: Field, attacker: Unit, target: Unit) -> bool:
    """Sight is left out, since a defeat can open a line or free a shooter."""
    gap = hexes.distance(attacker.cell, target.cell)
    in_range = gap <= attacker.card.R + 2 and gap <= field.stat(attacker, "R")
    return attacker.has_action and (gap == 1 or in_range)


def defence_matters(field: Field, unit: Unit) -> bool:
    return any(_threatens(field, enemy, unit) for enemy in field.enemies(unit))


def speed_matters(field: Field, unit: Unit) -> bool:
    """Order matters only among two or more units that may act."""

    def may_act(each: Unit) -> bool:
        heals = each.has_action and each.has("heal") and bool(field.patients(each))
        return heals or any(_threatens(field, each, enemy) for enemy in field.enemies(each))

    return may_act(unit) and any(may_act(other) for other in _present(field) if other is not unit)


def targets(field: Field, unit: Unit, phase: Phase) -> list[Unit]:
    """Whom the unit can heal, strike or shoot in that pass through the order."""
    if not unit.has_action:
        return []
    if phase is Phase.MELEE_TARGET:
        return field.engaging(unit)
    able = unit.has("heal") if phase is Phase.HEAL else unit.card.Ra
    if not able or field.engaging(unit):
        return []
    return field.patients(unit) if phase is Phase.HEAL else field.in_sight(unit)


def _go_on(battle: Battle, phase: Phase, cursor: int) -> None:
    """Find the next unit with something to do, from this place in this pass."""
    field = battle.field
    for each_pass in _PASSES[_PASSES.index(phase) :]:
        for place in range(cursor if each_pass is phase else 0, len(field.order)):
            unit = field.units.get(field.order[place])
            if unit and (found := targets(field, unit, each_pass)):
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
