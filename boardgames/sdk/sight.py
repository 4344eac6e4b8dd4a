"""What one seat knows of a user's game."""

from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta, Struct

from boardgames.core.game import EVERYTHING, View
from boardgames.sdk.engine import SETUP, Turn
from boardgames.sdk.events import MOST_PLAYERS, OwnEvent, Seat
from boardgames.sdk.runs import Answer
from boardgames.sdk.values.copying import Values
from boardgames.sdk.values.packing import pack_values, unpack_values


class Known(Struct, frozen=True, array_like=True):
    """An answer as a seat knows it: without `text` if it is a secret."""

    kind: str
    seat: int | None
    text: str | None
    line: int


class Origin(Struct, frozen=True):
    """The start of a turn and all answers since, from which the present can be imagined."""

    packed: dict[str, Any]
    seat: int
    number: int
    answers: tuple[Known, ...]


def origin(turn: Turn, answers: tuple[Answer, ...], seat: int | None) -> Origin:
    def known(answer: Answer) -> Known:
        sees = answer.seen_by is None or seat in answer.seen_by or seat == EVERYTHING
        return Known(answer.kind, answer.seat, answer.text if sees else None, answer.line)

    return Origin(pack_values(turn.values, seat), turn.seat, turn.number, (*map(known, answers),))


class Sight(View, frozen=True, dict=True):
    """It also has each of the game's own attributes, such as `view.score`."""

    events: tuple[OwnEvent, ...]
    game_ref: str
    game_options: dict[str, Any]
    packed: dict[str, Any]
    packed_totals: dict[str, Any]
    to_move: tuple[Seat, ...]
    turn_seat: Annotated[int, Meta(ge=SETUP, lt=MOST_PLAYERS)]
    turn_number: int
    asked_at: int  # the line of the `choose`, if this seat is asked
    prompt: str
    offered: tuple[str, ...]
    origins: tuple[Origin, ...]  # the earliest first

    @cached_property
    def values(self) -> Values:
        return unpack_values(self.packed) | unpack_values(self.packed_totals)

    def __getattr__(self, name: str) -> Any:
        if name not in self.packed and name not in self.packed_totals:
            known = ", ".join(("seat", *self.packed, *self.packed_totals))
            raise AttributeError(f"the view has no {name!r}; it has {known}")
        return self.values[name]
