"""Edits of units: where they stand, whose they are, and what state they are in."""

from boardgames.core.edits import Blank, Choice
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.content.cards import Character, Effect
from boardgames.games.infinite.referee import blanks
from boardgames.games.infinite.referee.blanks import CELL, SEAT, UNIT
from boardgames.games.infinite.referee.resuming import form
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.position import COMBAT, MOVEMENT, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

MOST_NUMBER = 9999  # of a unit, in the notation of actions
_SCORES = range(1, 100)
_MARKS = {
    stored("ready"): {"acted": False, "broke_away": False, "vanished": False},
    stored("spent"): {"acted": True},
    stored("vanished"): {"vanished": True},
}


def check_free(position: Position, cell: Cell) -> None:
    if cell in position.setting.blocked:
        raise RefusedError("scenery_is_there", cell=board.name(cell))
    for unit in position.units.values():
        if unit.cell == cell:
            raise RefusedError("unit_is_there", unit=str(unit), cell=board.name(cell))


def drop_token(step: Resolution, unit: Unit) -> None:
    if unit.token:
        step.position.tokens = step.position.tokens | {unit.token: unit.cell}
        step.change(unit.id, token="")


def _move(step: Resolution, unit: Unit, cell: Cell) -> None:
    check_free(step.position, cell)
    step.change(unit.id, cell=cell)


def add(step: Resolution, card: Character, seat: int, cell: Cell, slot: int = 0) -> None:
    position, team = step.position, step.position.players[seat].team
    check_free(position, cell)
    if (number := position.next_id) > MOST_NUMBER:
        raise RefusedError("too_many_units", most=MOST_NUMBER)
    tag = _lost_tag(position, card, team)
    position.units[number] = Unit(number, seat, team, card, cell, slot, tag)
    position.fallen_tags = tuple(each for each in position.fallen_tags if each != tag)
    position.next_id += 1
    step.change_player(seat, out=False)


def _lost_tag(position: Position, card: Character, team: int) -> str:
    """A starting unit that an objective names is itself again when it is put back."""
    for placed in position.setting.scenario.units:
        if placed.tag in position.fallen_tags and (placed.card, placed.team) == (card, "AB"[team]):
            return placed.tag
    return ""


def _remove(step: Resolution, unit: Unit) -> None:
    drop_token(step, unit)
    del step.position.units[unit.id]
    if unit.tag:
        step.position.fallen_tags += (unit.tag,)


def _wound(step: Resolution, unit: Unit, wounds: int) -> None:
    step.change(unit.id, wounds=wounds)


def _equip(step: Resolution, unit: Unit, gear: Effect | str) -> None:
    step.change(unit.id, equipment=gear if isinstance(gear, Effect) else None)


def _mark(step: Resolution, unit: Unit, mark: str) -> None:
    if mark == "vanished" and unit.token:
        raise RefusedError("carries_token", unit=str(unit))
    if mark == "spent" and step.position.phase not in MOVEMENT | COMBAT:
        raise RefusedError("no_action_yet")
    step.change(unit.id, **_MARKS[mark])


def _hand_over(step: Resolution, unit: Unit, seat: int) -> None:
    team = step.position.players[seat].team
    if team != unit.team:
        if unit.tag:
            raise RefusedError("named_by_objective", unit=str(unit))
        drop_token(step, unit)
    step.change(unit.id, owner=seat, team=team, slot=unit.slot * (seat == unit.owner))
    step.change_player(seat, out=False)


def _set_score(step: Resolution, score: str, unit: Unit, value: int) -> None:
    if not unit.defence:
        raise RefusedError("no_defence_yet", unit=str(unit))
    if score == "guard" and value > unit.defence:
        raise RefusedError("guard_above_defence", unit=str(unit), defence=unit.defence)
    step.change(unit.id, **{"guard": value, score: value})


def _gear(state: InfiniteState, unit: Unit) -> list[Choice]:
    return [blanks.word(stored("nothing")), *blanks.cards_of("equip")(state)]


_CHARACTER = Blank(later("a character"), blanks.cards_of("character"))
_WOUNDS = Blank(
    later("a number"),
    lambda state, unit: range(state.position.stat(unit, "W")),
    lambda state, unit: unit.wounds,
)
_SCORE = Blank(
    later("a number"),
    lambda state, score, unit: _SCORES,
    lambda state, score, unit: max(1, getattr(unit, score)),
)

FORMS = (
    form(later("Move", context="infinite referee"), stored("move {} to {}"), [UNIT, CELL], _move),
    form(
        later("Add", context="infinite referee"),
        stored("add {} for {} on {}"),
        [_CHARACTER, SEAT, CELL],
        add,
    ),
    form(later("Remove", context="infinite referee"), stored("remove {}"), [UNIT], _remove),
    form(
        later("Wounds", context="infinite referee"),
        stored("set the wounds of {} to {}"),
        [UNIT, _WOUNDS],
        _wound,
    ),
    form(
        later("Equip", context="infinite referee"),
        stored("equip {} with {}"),
        [UNIT, Blank(later("some equipment"), _gear)],
        _equip,
    ),
    form(
        later("Mark", context="infinite referee"),
        stored("mark {} as {}"),
        [UNIT, blanks.one_of(later("a state", context="infinite referee"), _MARKS)],
        _mark,
    ),
    form(
        later("Owner", context="infinite referee"),
        stored("hand {} over to {}"),
        [UNIT, SEAT],
        _hand_over,
    ),
    form(
        later("Guard", context="infinite referee"),
        stored("set the {} of {} to {}"),
        [
            blanks.one_of(
                later("a score", context="infinite referee"), (stored("guard"), stored("defence"))
            ),
            UNIT,
            _SCORE,
        ],
        _set_score,
    ),
)
