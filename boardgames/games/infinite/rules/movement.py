"""The movement phase (I11-I14, I23, I24, I38)."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from boardgames.core.chance import Result
from boardgames.games.infinite.rules import board, combat, events, masks
from boardgames.games.infinite.rules.actions import Move, Stay, Vanish
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Field, Phase, Unit
from boardgames.games.infinite.rules.resolution import Battle

Moving = Move | Stay | Vanish


def begin(battle: Battle) -> None:
    field = battle.field
    battle.fix_auras()
    speeds = {number: field.stat(unit, "S") for number, unit in field.units.items()}
    shared = Counter(speeds.values())
    field.rolling = tuple(number for number, speed in speeds.items() if shared[speed] > 1)
    field.phase = Phase.MOVE_ROLL
    _when_rolled(battle)


def roll_for_order(battle: Battle, faces: Result) -> None:
    field, unit = battle.field, battle.field.units[battle.field.rolling[0]]
    field.scores += ((unit.id, battle.score(unit, "S", faces, events.BatchRolled)),)
    field.rolling = field.rolling[1:]
    _when_rolled(battle)


def _when_rolled(battle: Battle) -> None:
    if not battle.field.rolling:
        battle.fix_order(list(battle.field.units.values()), combat=False)
        _go_to(battle, 0)


def _go_to(battle: Battle, cursor: int) -> None:
    field = battle.field
    field.cursor, field.phase, field.destination, field.rolling = cursor, Phase.MOVE, None, ()
    if cursor == len(field.order):
        combat.begin(battle)


def legal(field: Field) -> list[Moving]:
    unit = field.current
    moves: list[Moving] = [Stay(unit.id), *masks.select(_every_move(unit.id), field.reach(unit))]
    if not _cannot_vanish(field, unit):
        moves.append(Vanish(unit.id))
    return moves


@lru_cache(maxsize=256)
def _every_move(unit: int) -> tuple[Move, ...]:
    return tuple(Move(unit, cell) for cell in masks.PLACES)


def _cannot_vanish(field: Field, unit: Unit) -> str:
    if not unit.has("teleportation"):
        return "has no teleportation (I24)"
    if unit.vanished:
        return "must reappear (I24)"
    if unit.token:
        return "carries a token (I38)"
    return "is engaged (I24)" if field.engaging(unit) else ""


def refusal(field: Field, action: Moving) -> str:
    unit = field.current
    if isinstance(action, Vanish):
        reason = _cannot_vanish(field, unit)
        return reason and f"{unit} cannot vanish: it {reason}"
    if isinstance(action, Stay):
        return ""
    cell = action.cell
    if cell == unit.cell:
        return f"a move names another cell; write 'stay #{unit.id}' (I12)"
    bit = masks.BIT.get(cell, 0)
    if bit & field.reach(unit):
        return ""
    if not bit & ~field.filled():
        return f"{board.name(cell)} is not a free cell (I12)"
    return f"{unit} cannot reach {board.name(cell)} with movement {field.stat(unit, 'M')} (I12)"


def breaks_away(field: Field, unit: Unit) -> bool:
    """I14: whether leaving its cell would draw blows."""
    return field.setting.parting_blows and bool(field.engaging(unit))


def apply(battle: Battle, action: Moving) -> None:
    field, unit = battle.field, battle.field.current
    if isinstance(action, Vanish):
        battle.change(unit.id, vanished=True)
        battle.events.append(events.Vanished(unit.id, str(unit)))
        _go_to(battle, field.cursor + 1)
    elif isinstance(action, Move) and breaks_away(field, unit):
        strikers = {enemy.id for enemy in field.engaging(unit)}
        field.rolling = tuple(number for number in field.order if number in strikers)
        field.destination, field.phase = action.cell, Phase.BREAK_DEFENCE
        battle.events.append(events.BrokeAway(unit.id, str(unit)))
    else:
        _arrive(battle, action.cell if isinstance(action, Move) else unit.cell)


def roll_break_defence(battle: Battle, faces: Result) -> None:
    unit = battle.field.current
    score = battle.score(unit, "D", faces)
    battle.change(unit.id, defence=score, guard=score)
    battle.field.phase = Phase.BREAK_ATTACK


def roll_parting_blow(battle: Battle, faces: Result) -> None:
    field, unit = battle.field, battle.field.current
    battle.strike(field.units[field.rolling[0]], unit, "A", faces)
    field.rolling = field.rolling[1:]
    if unit.id not in field.units:
        _go_to(battle, field.cursor + 1)
    elif not field.rolling:
        assert field.destination is not None
        battle.change(unit.id, defence=0, guard=0, broke_away=True)
        _arrive(battle, field.destination)


def path_to(field: Field, unit: Unit, cell: Cell) -> tuple[Cell, ...]:
    """A way from the unit's cell to one that it can reach."""
    if cell == unit.cell:
        return (cell,)
    return (unit.cell, cell) if unit.leaps else masks.walk(unit.cell, cell, field.filled())


def _arrive(battle: Battle, cell: Cell) -> None:
    field, unit = battle.field, battle.field.current
    battle.events.append(
        events.Moved(unit.id, str(unit), path_to(field, unit, cell), unit.vanished)
    )
    field.units[unit.id] = replace(unit, cell=cell, vanished=False)
    for token in () if unit.token else field.setting.scenario.tokens:
        if field.tokens.get(token.name) == cell and "AB".index(token.team) == unit.team:
            field.tokens = {name: at for name, at in field.tokens.items() if name != token.name}
            battle.change(unit.id, token=token.name)
            battle.events.append(events.PickedUp(unit.id, str(unit), token.name))
            break
    _go_to(battle, field.cursor + 1)
