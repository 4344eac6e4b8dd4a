"""What a referee can change in Dorm Escape."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames.core.edits import Blank, Change, Choice, Form, Referee, seat_choices
from boardgames.core.language import later, stored
from boardgames.core.refusals import RefusedError
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.options import MOST_REROLLS, CorridorOptions
from boardgames.games.corridor.rules.position import FACES, Lasting, Phase, Position
from boardgames.games.corridor.rules.resolution import Resolution
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.games.corridor.text.names import SURVIVOR, stored_monster_title

_MOST_COUNTED = 1000
_BETWEEN_CARDS = (
    Phase.TURN_DIE,
    Phase.MOVE,
    Phase.MONSTER_DIE,
    Phase.KEEP_OR_REROLL,
    Phase.BONUS_DIE,
    Phase.PICK_DIE,
)


def _form(title: str, notation: str, blanks: Sequence[Blank], edit: Callable[..., None]) -> Form:
    """`edit` is given a resolution to work on, and the values."""
    return Form(title, notation, blanks, partial(_change, edit))


def _change(edit: Callable[..., None], state: CorridorState, *values: Any) -> Change:
    work = Resolution(state.position)
    edit(work, *values)
    now = work.now
    if now.survivor is not None and now.phase is not Phase.OVER:
        if now.phase is Phase.ESCAPE_DIE and now.square > now.leading_monster:
            work.after_move()
        _check(now)
    return Change(CorridorState(now), work.events)


def _check(now: Position) -> None:
    door, overtaker = now.options.door, now.monster if now.phase is Phase.ESCAPE_DIE else None
    if now.square >= door or any(max(m.square, m.marker) > door for m in now.monsters):
        raise RefusedError("beyond_door", door=door)
    for monster in now.monsters:
        if monster.square == now.square or (monster.square > now.square and monster != overtaker):
            raise RefusedError("not_in_front")
        if monster.overtakes >= now.options.overtake_limit:
            raise RefusedError("overtaken_too_often", count=monster.overtakes)
    if now.phase is Phase.KEEP_OR_REROLL and not now.monster.rerolls:
        raise RefusedError("token_in_use")


def _monsters(state: CorridorState, *earlier: object) -> list[Choice]:
    """A pawn's value is its place in the round."""
    now = state.position
    titles = (stored_monster_title(n, now.options.players) for n in range(len(now.monsters)))
    return [Choice(name.lower(), n, name, f"pawn:{n}") for n, name in enumerate(titles, start=1)]


def _pawns(state: CorridorState, *earlier: object) -> list[Choice]:
    monsters = _monsters(state)
    return [Choice("survivor", 0, SURVIVOR, "pawn:0"), *monsters] if monsters else []


def _squares(state: CorridorState, *earlier: object) -> list[Choice]:
    return [Choice(str(n), n, str(n), f"square:{n}") for n in range(state.position.options.door)]


def _cards(state: CorridorState) -> list[Choice]:
    now = state.position
    return [Choice(name, name, card.title) for name, card in now.options.cards.items() if now.round]


def _running(state: CorridorState) -> list[Choice]:
    now = state.position
    names = dict.fromkeys(each.card for each in now.lasting)
    return [Choice(name, name, now.options.cards[name].title) for name in names]


def _left(state: CorridorState, card: str) -> int:
    now = state.position
    first = next(each for each in now.lasting if each.card == card)
    return first.left - (now.round - 1) * isinstance(first.effect, do.Shield)


def _seats_without_roles(state: CorridorState) -> list[Choice]:
    return seat_choices(state) if state.position.survivor is None else []


def _move(work: Resolution, pawn: int, square: int) -> None:
    if pawn:
        work.change_monster(pawn, square=square)
    else:
        work.now.square = square


def _set_left(work: Resolution, card: str, left: int) -> None:
    """A shield's rounds count the present one."""
    now = work.now

    def anew(each: Lasting) -> Lasting:
        return replace(each, left=left + (now.round - 1) * isinstance(each.effect, do.Shield))

    kept = (each for each in now.lasting if left or each.card != card)
    now.lasting = tuple(anew(each) if each.card == card else each for each in kept)


def _miss(work: Resolution, pawn: int, turns: int) -> None:
    if pawn:
        work.change_monster(pawn, misses=turns, delayed_by="")
    else:
        work.now.misses, work.now.delayed_by = turns, ""


def _play(work: Resolution, card: str) -> None:
    if work.now.phase not in _BETWEEN_CARDS:
        raise RefusedError("no_room_for_card")
    work.now.resumes = work.now.phase
    work.play_at_once(card)


def _give_turn(work: Resolution, seat: int) -> None:
    now = work.now
    if now.survivor is None:
        raise RefusedError("no_roles_yet")
    now.steps, now.card, now.pending, now.resumes = 0, "", (), None
    now.deck, now.by_monster, now.chained, now.again = "corridor", False, False, False
    now.turn = (seat - now.survivor) % now.options.players
    work.open_turn()


def _set_count(field: str, work: Resolution, value: int) -> None:
    now = work.now
    if now.survivor is None:
        raise RefusedError("no_roles_yet")
    if field == "steps" and now.phase not in (Phase.MOVE, Phase.KEEP_OR_REROLL):
        raise RefusedError("no_steps")
    if field == "round":  # shields keep the rounds that they have left
        shift = value - now.round
        now.lasting = tuple(
            replace(each, left=each.left + shift * isinstance(each.effect, do.Shield))
            for each in now.lasting
        )
    setattr(now, field, value)


def _counter(title: str, notation: str, field: str, allowed: range) -> Form:
    number = Blank(
        later("a number"), lambda state: allowed, lambda state: getattr(state.position, field)
    )
    return _form(title, notation, [number], partial(_set_count, field))


def _monster_counter(
    title: str, notation: str, field: str, allowed: Callable[[CorridorOptions], range]
) -> Form:
    number = Blank(
        later("a number"),
        lambda state, pawn: allowed(state.position.options),
        lambda state, pawn: getattr(state.position.monsters[pawn - 1], field),
    )
    return _form(
        title,
        notation,
        [_MONSTER, number],
        lambda work, pawn, value: work.change_monster(pawn, **{field: value}),
    )


def _held(state: CorridorState, pawn: int) -> list[Choice]:
    return [Choice(str(die), die, str(die)) for die in dict.fromkeys(state.position.hands[pawn])]


def _holders(state: CorridorState) -> list[Choice]:
    return [each for each, hand in zip(_pawns(state), state.position.hands, strict=False) if hand]


def _turn_die(work: Resolution, pawn: int, die: int, face: int) -> None:
    hand = list(work.now.hands[pawn])
    hand[hand.index(die)] = face
    work.set_hand(pawn, sorted(hand))


def _set_options(work: Resolution, options: CorridorOptions) -> None:
    now = work.now
    more, now.options = options.monster_rerolls - now.options.monster_rerolls, options
    for pawn, monster in enumerate(now.monsters, start=1):
        work.change_monster(pawn, rerolls=min(MOST_REROLLS, max(0, monster.rerolls + more)))


_PAWN, _MONSTER = Blank(later("a pawn"), _pawns), Blank(later("a monster"), _monsters)
_SQUARE, _SEAT = Blank(later("a square"), _squares), Blank(later("a seat"), seat_choices)
_TURNS = Blank(
    later("a number"), lambda state, pawn: range(do.MOST_TURNS + 1), lambda state, pawn: 1
)
_LEFT = Blank(later("a number"), lambda state, card: range(do.LONGEST + 2), _left)

_FACE = Blank(later("a number"), lambda *earlier: FACES, lambda state, pawn, die: die)

REFEREE = Referee(
    [
        _form(
            later("Move", context="corridor edit"), stored("move {} to {}"), [_PAWN, _SQUARE], _move
        ),
        _form(
            later("Marker", context="corridor edit"),
            stored("put the marker of {} on {}"),
            [_MONSTER, _SQUARE],
            lambda work, pawn, square: work.change_monster(pawn, marker=square),
        ),
        _form(
            later("Card", context="corridor edit"),
            stored("play {}"),
            [Blank(later("a card"), _cards)],
            _play,
        ),
        _form(
            later("Effect", context="corridor edit"),
            stored("leave {} with {} to run"),
            [Blank(later("a running card"), _running), _LEFT],
            _set_left,
        ),
        _form(
            later("Miss", context="corridor edit"),
            stored("set the turns that {} misses to {}"),
            [_PAWN, _TURNS],
            _miss,
        ),
        _form(
            later("Die", context="corridor edit"),
            stored("in the hand of {} turn a {} into a {}"),
            [Blank(later("a pawn"), _holders), Blank(later("a die"), _held), _FACE],
            _turn_die,
        ),
        _monster_counter(
            later("Overtakes", context="corridor edit"),
            stored("set the overtakes of {} to {}"),
            "overtakes",
            lambda options: range(options.overtake_limit),
        ),
        _monster_counter(
            later("Rerolls", context="corridor edit"),
            stored("set the rerolls of {} to {}"),
            "rerolls",
            lambda options: range(MOST_REROLLS + 1),
        ),
        _counter(
            later("Steps", context="corridor edit"),
            stored("set the steps to {}"),
            "steps",
            range(13),
        ),
        _counter(
            later("Round", context="corridor edit"),
            stored("set the round to {}"),
            "round",
            range(1, _MOST_COUNTED),
        ),
        _counter(
            later("Clock", context="corridor edit"),
            stored("set the turns played to {}"),
            "turns_done",
            range(_MOST_COUNTED),
        ),
        _form(
            later("Turn", context="corridor edit"),
            stored("give the turn to {}"),
            [_SEAT],
            _give_turn,
        ),
        _form(
            later("Roles", context="corridor edit"),
            stored("make {} the survivor"),
            [Blank(later("a seat"), _seats_without_roles)],
            Resolution.begin,
        ),
    ],
    partial(_change, _set_options),
    fixed=("head_start", "design", "dice_in_hand"),
)
