"""What a card can do (C18)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Deck = Literal["corridor", "penalty"]
Kind = Literal["opportunity", "punishment"]
Side = Literal["survivor", "monsters"]
Who = Literal["survivor", "monsters", "leader", "last"]

DECKS: tuple[Deck, ...] = ("corridor", "penalty")
MOST_SQUARES, MOST_TURNS, MOST_STEPS, LONGEST = 12, 3, 4, 6

Span = Annotated[int, Meta(ge=1, le=LONGEST)]


class Effect(Struct, frozen=True, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Move(Effect, frozen=True):
    who: Who = "survivor"
    way: Literal["forward", "back"] = "forward"
    squares: Annotated[int, Meta(ge=0, le=MOST_SQUARES)] = 0  # 0 is by the distance die


class Skip(Effect, frozen=True):
    who: Who = "monsters"
    turns: Annotated[int, Meta(ge=1, le=MOST_TURNS)] = 1


class Pace(Effect, frozen=True):
    who: Side = "survivor"
    way: Literal["more", "fewer"] = "more"
    steps: Annotated[int, Meta(ge=1, le=MOST_STEPS)] = 2
    throws: Span = 3

    @property
    def change(self) -> int:
        return self.steps if self.way == "more" else -self.steps


class Reroll(Effect, frozen=True):
    who: Side = "survivor"
    faces: Literal["low", "high"] = "low"
    throws: Span = 2

    def hits(self, die: int) -> bool:
        return (die <= 3) == (self.faces == "low")


class Swap(Effect, frozen=True):
    throws: Span = 1


class Shield(Effect, frozen=True):
    against: Kind = "punishment"
    rounds: Span = 3


class Draw(Effect, frozen=True):
    deck: Deck = "corridor"


class End(Effect, frozen=True):
    winner: Side = "survivor"


Lasts = Pace | Reroll | Swap | Shield
AnyEffect = Move | Skip | Lasts | Draw | End


def distance(die: int) -> int:
    """How far a card moves a pawn by the distance die."""
    return (die + 1) // 2
