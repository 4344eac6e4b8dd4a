"""What a referee can change in a user's game: its numbers, words, pieces, cards and turn.

An edit is made at the start of the turn, and the turn is then played again with the same answers.
So the options on offer follow it.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from boardgames.core.chance import Draw, Throw
from boardgames.core.edits import BLANK, Blank, Caption, Change, Choice, Form, Referee, seat_choices
from boardgames.core.errors import BoardgamesError, GameFileError
from boardgames.core.language import later, stored
from boardgames.core.options import Options
from boardgames.core.refusals import RefusedError
from boardgames.games.own.table.tokens import plainly
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import has_one_a_seat, shown_values, written
from boardgames.sdk.engine import SETUP, Engine
from boardgames.sdk.events import Pick
from boardgames.sdk.loading import engine_of
from boardgames.sdk.outline import Outline
from boardgames.sdk.runs import CHOICE, THROW, TOGETHER
from boardgames.sdk.state import OwnState, reach
from boardgames.sdk.values.copying import Path, Values, copy_values, is_own_object, piles_in
from boardgames.sdk.values.grids import Grid
from boardgames.sdk.values.packing import pack_values, unpack_values
from boardgames.sdk.values.pieces import Pile, Track, seers_of

_NUMBERS, _MOST_LISTED = range(-9999, 100_000), 400


def _held(value: Any) -> Any:
    return vars(value) if is_own_object(value) else value


def _at(values: Values, path: Path) -> Any:
    return reduce(lambda value, key: _held(value)[key], path, values)


def _put(values: Values, path: Path, value: Any) -> None:
    _held(_at(values, path[:-1]))[path[-1]] = value


def _again(
    state: OwnState, change: Callable[[Values], object], engine: Engine | None = None
) -> OwnState:
    turn, answers = state.turn, state.answers + state.sealed
    if turn.seat == SETUP:
        raise RefusedError("in_setup")
    try:
        change(values := copy_values(turn.values))
        steps = state.steps - len(state.answers)
        start = turn._replace(values=values)
        new, _ = reach(engine or state.engine, start, (), steps, None, True, aloud=False)
        for kind, seat, text, *_ in answers:
            chance = new.waiting
            if kind in (CHOICE, TOGETHER):
                new, _ = new.after_action(seat or 0, Pick(text))
            elif isinstance(chance, Throw if kind == THROW else Draw):
                assert isinstance(chance, Throw | Draw)
                new, _ = new.after_chance(chance.read(f"{chance.word} {text}".strip()))
            else:
                raise RefusedError("turn_has_gone_on")
    except GameFileError as error:
        raise RefusedError("breaks_the_rules", cause=str(error)) from None
    except (LookupError, ValueError, TypeError, BoardgamesError):
        raise RefusedError("turn_has_gone_on") from None
    return new


def _set(state: OwnState, path: Path, wanted: Any) -> Change:
    def add(values: Values) -> None:
        """This turn may have added to a number."""
        is_number = type(wanted) is type(_at(state.now, path)) is type(_at(values, path)) is int
        _put(
            values, path, wanted + _at(values, path) - _at(state.now, path) if is_number else wanted
        )

    new = _again(state, add)
    if new.turn.number == state.turn.number and _at(new.now, path) != wanted:
        raise RefusedError("turn_has_gone_on")
    return Change(new)


def _plain_values(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if type(value) in (int, bool, str):
        yield path, value
    elif isinstance(held := _held(value), list | dict) and not isinstance(held, Pile | Grid):
        for key, each in held.items() if isinstance(held, dict) else enumerate(held):
            yield from _plain_values(each, (*path, key)) if len(path) < 4 else ()


def _owned(state: OwnState, path: Path) -> tuple[str] | tuple[str, int]:
    """Its name, and the seat that it belongs to, if any."""
    value, players = state.now[path[0]], state.engine.players
    style = state.engine.program.outline.style
    is_seats = isinstance(value, Track) or has_one_a_seat(path[0], value, players, style)
    if is_seats and path[1:] and path[1] in range(players):
        return written((path[0], *path[2:])), path[1]
    return (written(path),)


def _caption(state: OwnState, path: Path) -> Caption:
    parts = _owned(state, path)
    return (stored("{} of {}") if parts[1:] else BLANK), *parts


def _named(state: OwnState, paths: Sequence[Path]) -> list[Choice]:
    return [Choice(" ".join(written(path).split()), path, _caption(state, path)) for path in paths]


def _piece_words(value: Any, text: str) -> Caption:
    match value:
        case (int(seat), kind) if isinstance(value, tuple):
            return stored("{}’s {}"), seat, str(kind)
    return text


def _values(kinds: tuple[type, ...], state: OwnState) -> list[Choice]:
    found = _plain_values(shown_values(state.now, state.engine.program.outline), ())
    return _named(state, [path for path, value in found if type(value) in kinds][:_MOST_LISTED])


def _numbers(state: OwnState, path: Path) -> range:
    holder = _at(state.now, path[:-1])
    return range(holder.last + 1) if isinstance(holder, Track) else _NUMBERS


def _piles(state: OwnState, card: tuple[Path, str]) -> list[Choice]:
    return _named(state, [path for path, _ in piles_in(state.now) if path != card[0]])


def _cards(state: OwnState) -> list[Choice]:
    """Those of a face-down pile are picked from the list, since only its top shows."""
    found: dict[str, Choice] = {}
    for path, pile in piles_in(state.now):
        for number, card in sorted(enumerate(map(str, pile)), key=itemgetter(1)):
            word = " ".join(f"{card} from {written(path)}".split())
            spot = f"{written(path)}:{number}" if pile.seen_by is not None else ""
            parts = _owned(state, path)
            words = stored("{} from {} of {}") if parts[1:] else stored("{} from {}")
            caption = words, plainly(card), *parts
            found.setdefault(word, Choice(word, (path, card), caption, spot))
    return sorted(found.values(), key=lambda choice: not choice.spot)


def _move(state: OwnState, taken: tuple[Path, str], taker: Path) -> Change:
    giver, card = taken

    def move(values: Values) -> None:
        pile = _at(values, giver)
        _at(values, taker).append(pile.pop([*map(str, pile)].index(card)))

    seen = [seers_of(_at(state.now, path)) for path in (giver, taker)]
    known_to = tuple(sorted({seat for seats in seen for seat in seats or ()}))
    return Change(_again(state, move), (), () if None in seen else (0,), known_to)


def _give_turn(state: OwnState, seat: int) -> Change:
    """What the turn had done so far is dropped."""
    if state.turn.seat == SETUP:
        raise RefusedError("in_setup")
    fresh = replace(state, turn=state.turn._replace(seat=seat), answers=(), sealed=())
    return Change(_again(fresh, lambda values: None))


def _with_options(state: OwnState, options: Options) -> Change:
    old, engine = state.engine.first_values, engine_of(state.engine.program, options)
    changed = {name: value for name, value in engine.first_values.items() if value != old[name]}
    return Change(_again(state, lambda values: values.update(changed), engine))


def fixed_options(outline: Outline) -> list[str]:
    return [each.attribute.lower() for each in outline.settings if each.shapes_setup]


def referee_for(outline: Outline, traits: Traits) -> Referee:
    def seen(state: OwnState, names: Sequence[str]) -> list[Choice]:
        packed = {t: each for name in names for t, (each, _) in traits.slots[name].seen.items()}
        held = unpack_values(packed, state.engine.program.names)
        words = {
            text: stored("nothing") if each is None else text.strip() for text, each in held.items()
        }
        return [
            Choice(words[t] or "blank", each, _piece_words(each, words[t] or stored("blank")))
            for t, each in held.items()
        ]

    def words(state: OwnState, path: Path) -> list[Choice]:
        if isinstance(_at(state.now, path), bool):
            return [Choice(str(each).lower(), each, str(each).lower()) for each in (True, False)]
        return seen(state, [name for name in traits.slots if name.partition(".")[0] == path[0]])

    def cells(state: OwnState, piece: object) -> list[Choice]:
        table = traits.zones(unpack_values(pack_values(state.now, None)), outline)
        boards = [zone for zone in table if zone.kind == "board"]
        names = (
            (f"{zone.id} {place.name}" if boards[1:] else place.name, place)
            for zone in boards
            for place in zone.places
        )
        return [Choice(name, place.path, name, place.spot) for name, place in names]

    boards = [name for name, slot in traits.slots.items() if slot.kind == "board"]
    kinds = {slot.kind for slot in traits.slots.values()}
    number = Blank(later("a number"), _numbers, now=lambda state, path: _at(state.now, path))
    piece = Blank(later("a piece"), partial(seen, names=boards))
    piles = [Blank(later("a card"), _cards), Blank(later("a pile"), _piles)]
    forms = [
        *[
            Form(
                later("Piece", context="referee"),
                stored("put {} on {}"),
                [piece, Blank(later("a cell"), cells)],
                _place,
            )
        ]
        * bool(boards),
        *[Form(later("Card", context="referee"), stored("move {} to {}"), piles, _move)]
        * ("cards" in kinds),
        Form(
            later("Number", context="referee"),
            stored("set {} to {}"),
            [Blank(later("a value"), partial(_values, (int,))), number],
            _set,
        ),
        Form(
            later("Word", context="referee"),
            stored("change {} to {}"),
            [Blank(later("a value"), partial(_values, (bool, str))), Blank(later("a word"), words)],
            _set,
        ),
        Form(
            later("Turn", context="referee"),
            stored("give the turn to {}"),
            [Blank(later("a seat"), seat_choices)],
            _give_turn,
        ),
    ]
    return Referee(forms, _with_options, fixed_options(outline))


def _place(state: OwnState, piece: Any, path: Path) -> Change:
    new = _again(state, lambda values: _put(values, path, piece))
    if new.turn.number == state.turn.number and _at(new.now, path) != piece:
        raise RefusedError("turn_has_gone_on")
    return Change(new)
