"""The movement phase (I11-I14, I23, I24, I38)."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from boardgames.core.chance import Result
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.rules import board, combat, events, masks, triggers
from boardgames.games.infinite.rules.actions import Move, Stay, Vanish
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution

Moving = Move | Stay | Vanish


def begin(step: Resolution) -> None:
    position = step.position
    step.fix_auras()
    speeds = {number: position.stat(unit, "S") for number, unit in position.units.items()}
    shared = Counter(speeds.values())
    position.rolling = tuple(number for number, speed in speeds.items() if shared[speed] > 1)
    position.phase = Phase.MOVE_ROLL
    when_rolled(step)


def roll_for_order(step: Resolution, faces: Result) -> None:
    position, unit = step.position, step.position.units[step.position.rolling[0]]
    position.scores += ((unit.id, step.score(unit, "S", faces, events.BatchRolled)),)
    position.rolling = position.rolling[1:]
    when_rolled(step)


def when_rolled(step: Resolution) -> None:
    if not step.position.rolling:
        step.fix_order(list(step.position.units.values()), combat=False)
        go_to(step, 0)


def go_to(step: Resolution, cursor: int) -> None:
    position = step.position
    _react(step, cursor)
    position.cursor, position.phase, position.destination, position.rolling = (
        cursor,
        Phase.MOVE,
        None,
        (),
    )
    if cursor == len(position.order):
        combat.begin(step)


def _react(step: Resolution, cursor: int) -> None:
    """Those from this place in the order on lose their move if they fall."""
    position = step.position
    if position.setting.is_lively:
        triggers.react(step)
        to_come = (number for number in position.order[cursor:] if number in position.units)
        position.order = (*position.order[:cursor], *to_come)


def legal(position: Position) -> list[Moving]:
    unit = position.current
    moves: list[Moving] = [Stay(unit.id), *masks.select(_every_move(unit.id), position.reach(unit))]
    if not _cannot_vanish(position, unit):
        moves.append(Vanish(unit.id))
    return moves


@lru_cache(maxsize=256)
def _every_move(unit: int) -> tuple[Move, ...]:
    return tuple(Move(unit, cell) for cell in masks.PLACES)


def _cannot_vanish(position: Position, unit: Unit) -> str:
    """The kind of the refusal; empty if it can."""
    if not unit.has("teleportation"):
        return "no_teleportation"
    if unit.vanished:
        return "must_reappear"
    if unit.token:
        return "carries_token"
    return "engaged" if position.engaging(unit) else ""


def refusal(position: Position, action: Moving) -> RefusedError | None:
    unit = position.current
    if isinstance(action, Vanish) and (kind := _cannot_vanish(position, unit)):
        return RefusedError(kind, unit=str(unit))
    if not isinstance(action, Move):
        return None
    if action.cell == unit.cell:
        return RefusedError("same_cell", unit=unit.id)
    bit = masks.BIT.get(action.cell, 0)
    if bit & position.reach(unit):
        return None
    cell = board.name(action.cell)
    if not bit & ~position.filled():
        return RefusedError("cell_not_free", cell=cell)
    return RefusedError(
        "out_of_reach", unit=str(unit), cell=cell, movement=position.stat(unit, "M")
    )


def breaks_away(position: Position, unit: Unit) -> bool:
    """I14: whether leaving its cell would draw blows."""
    return position.setting.parting_blows and bool(position.engaging(unit))


def apply(step: Resolution, action: Moving) -> None:
    position, unit = step.position, step.position.current
    if isinstance(action, Vanish):
        step.change(unit.id, vanished=True)
        step.events.append(events.Vanished(unit.id, str(unit)))
        go_to(step, position.cursor + 1)
    elif isinstance(action, Move) and breaks_away(position, unit):
        strikers = {enemy.id for enemy in position.engaging(unit)}
        position.rolling = tuple(number for number in position.order if number in strikers)
        position.destination, position.phase = action.cell, Phase.BREAK_DEFENCE
        step.events.append(events.BrokeAway(unit.id, str(unit)))
    else:
        _arrive(step, action.cell if isinstance(action, Move) else unit.cell)


def roll_break_defence(step: Resolution, faces: Result) -> None:
    unit = step.position.current
    score = step.score(unit, "D", faces)
    step.change(unit.id, defence=score, guard=score)
    step.position.phase = Phase.BREAK_ATTACK


def roll_parting_blow(step: Resolution, faces: Result) -> None:
    position, unit = step.position, step.position.current
    step.strike(position.units[position.rolling[0]], unit, "A", faces)
    _react(step, position.cursor + 1)
    position.rolling = tuple(
        [number for number in position.rolling[1:] if number in position.units]
    )
    if unit.id not in position.units:
        go_to(step, position.cursor + 1)
    elif not position.rolling:
        assert position.destination is not None
        unit = step.change(unit.id, defence=0, guard=0, broke_away=True)
        is_barred = position.setting.is_lively and not masks.BIT[
            position.destination
        ] & position.reach(unit)
        _arrive(step, unit.cell if is_barred else position.destination)


def path_to(position: Position, unit: Unit, cell: Cell) -> tuple[Cell, ...]:
    """A way from the unit's cell to one that it can reach."""
    if cell == unit.cell:
        return (cell,)
    return (unit.cell, cell) if unit.leaps else masks.walk(unit.cell, cell, position.filled())


def _arrive(step: Resolution, cell: Cell) -> None:
    position, unit = step.position, step.position.current
    step.events.append(
        events.Moved(unit.id, str(unit), path_to(position, unit, cell), unit.vanished)
    )
    place(step, unit, cell)
    go_to(step, position.cursor + 1)


def place(step: Resolution, unit: Unit, cell: Cell) -> None:
    """End a unit's move on the cell, where it picks up a token of its team's (I38)."""
    position = step.position
    position.units[unit.id] = replace(unit, cell=cell, vanished=False)
    for token in () if unit.token else position.setting.scenario.tokens:
        if position.tokens.get(token.name) == cell and "AB".index(token.team) == unit.team:
            position.tokens = {
                name: at for name, at in position.tokens.items() if name != token.name
            }
            step.change(unit.id, token=token.name)
            step.events.append(events.PickedUp(unit.id, str(unit), token.name))
            break
