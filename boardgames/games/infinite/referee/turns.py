"""Edits of whose turn it is, and of how far the round has come."""

from collections.abc import Callable

from boardgames.core.edits import Blank, Choice, seat_choices
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.infinite.referee import blanks
from boardgames.games.infinite.referee.resuming import (
    BREAKING_AWAY,
    PASS_OF,
    call_off_break_away,
    form,
)
from boardgames.games.infinite.rules import combat, movement, rounds
from boardgames.games.infinite.rules.position import Phase, Position, Unit
from boardgames.games.infinite.rules.resolution import Resolution
from boardgames.games.infinite.rules.state import InfiniteState

_BEFORE_THE_ROUND = (Phase.DRAW, Phase.FIRST_DIE)
_PASSES = tuple(dict.fromkeys(PASS_OF.values()))


def _make_first(step: Resolution, seat: int) -> None:
    """A round that has begun keeps its order of deployment."""
    step.position.first = seat
    if step.position.phase is Phase.FIRST_DIE:
        step.position.phase, step.position.scores = Phase.DRAW, ()


def _give_turn(step: Resolution, to: int | Unit) -> None:
    position = step.position
    if isinstance(to, Unit):
        _let_act(step, [to])
    elif position.players[to].out:
        raise RefusedError("seat_is_out")
    elif position.phase in _BEFORE_THE_ROUND:
        _make_first(step, to)
    elif position.phase is Phase.DEPLOY:
        position.seats = (to, *(seat for seat in position.seats if seat != to))
    else:
        turns = (*position.order[position.cursor :], *position.order, *position.units)
        standing = (position.units[n] for n in dict.fromkeys(turns) if n in position.units)
        _let_act(step, [unit for unit in standing if unit.owner == to])


def _let_act(step: Resolution, units: list[Unit]) -> None:
    """The first of them that can goes next, even if it has had its turn. The rest then follow."""
    position = step.position
    if not units:
        raise RefusedError("seat_has_no_unit")
    if position.phase is Phase.MOVE or position.phase in BREAKING_AWAY:
        call_off_break_away(step)
        _bring_forward(position, units[0])
        return
    if position.phase not in PASS_OF:
        raise RefusedError("no_order_yet")
    this_pass = PASS_OF[position.phase]
    for unit in sorted(units, key=lambda each: not each.has_action):
        ready = step.change(unit.id, acted=False, broke_away=False)
        for each_pass in reversed(_PASSES[: _PASSES.index(this_pass) + 1]):  # none is skipped
            if combat.targets(position, ready, each_pass):
                _bring_forward(position, ready, to_the_front=each_pass is not this_pass)
                position.phase, position.target = each_pass, 0
                return
        position.units[unit.id] = unit
    raise RefusedError("nothing_to_do", units=list(map(str, units)), phase=this_pass.value)


def _bring_forward(position: Position, unit: Unit, to_the_front: bool = False) -> None:
    done = () if to_the_front else position.order[: position.cursor]
    before = tuple(number for number in done if number != unit.id)
    after = tuple(number for number in position.order[len(done) :] if number != unit.id)
    position.order, position.cursor = (*before, unit.id, *after), len(before)


def _deploy(step: Resolution) -> None:
    position = step.position
    playing = (seat for seat, player in enumerate(position.players) if not player.out)
    position.phase, position.seats = Phase.DEPLOY, tuple(sorted(playing, key=position.seat_rank))


_STAGES: dict[str, Callable[[Resolution], None]] = {
    stored("deployment"): _deploy,
    stored("movement"): movement.begin,
    stored("combat"): combat.begin,
    stored("the end of the round"): rounds.end_round,
}


def _go_to(step: Resolution, stage: str) -> None:
    """The stage begins afresh, with every unit ready. No income is paid again."""
    position = step.position
    if position.phase in _BEFORE_THE_ROUND:
        raise RefusedError("round_not_begun")
    for number in list(position.units):
        step.change(number, defence=0, guard=0, acted=False, broke_away=False)
    position.seats = position.rolling = position.order = ()
    position.scores, position.cursor, position.target, position.destination = (), 0, 0, None
    _STAGES[stage](step)


def _seats_and_units(state: InfiniteState) -> list[Choice]:
    return [*seat_choices(state), *blanks.units(state.position.units.values())]


FORMS = (
    form(
        later("Turn", context="infinite referee"),
        stored("give the turn to {}"),
        [Blank(later("a seat or unit"), _seats_and_units)],
        _give_turn,
    ),
    form(
        later("First", context="infinite referee"),
        stored("make {} the first player"),
        [blanks.SEAT],
        _make_first,
    ),
    form(
        later("Phase", context="infinite referee"),
        stored("go to {}"),
        [blanks.one_of(later("a phase"), _STAGES)],
        _go_to,
    ),
)
