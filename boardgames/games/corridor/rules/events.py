"""What can happen in Dorm Escape. Everyone sees all of it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from boardgames.core.game import Event, Rolled
from boardgames.core.text import counted, listing
from boardgames.games.corridor.rules.cards import CARDS, Deck

Purpose = Literal["roles", "turn", "escape", "bonus", "distance", "monster"]


class Thrown(Rolled, frozen=True):
    owner: int
    purpose: Purpose
    value: int  # what the die comes to: steps, a distance, or the sum so far for roles
    changes: tuple[int, ...] = ()  # Chocolate, Tired, or the first die for roles

    @property
    def working(self) -> str:
        """`4`, `4 + 2 = 6` or `5 gives 3`."""
        face = self.faces[0]
        if self.purpose == "distance":
            return f"{face} gives {self.value}"
        if not self.changes:
            return face
        if self.purpose == "roles":
            return f"{self.changes[0]} + {face} = {self.value}"
        terms = "".join(f" {'+' if change > 0 else '–'} {abs(change)}" for change in self.changes)
        floored = int(face) + sum(self.changes) != self.value
        return f"{face}{terms}{', so' if floored else ' ='} {self.value}"

    def caption(self) -> str:
        return f"{self.purpose.capitalize()}: {self.working}"

    def text(self, names: Sequence[str]) -> str:
        if self.purpose == "roles" and not self.changes:
            return ""
        if self.purpose == "distance":
            return f"{names[self.owner]} throws {self.faces[0]}: a distance of {self.value}."
        reason = "" if self.purpose in ("turn", "monster") else f" ({self.purpose})"
        return f"{names[self.owner]} throws {self.working}{reason}."


class RolesTied(Event, frozen=True):
    seats: tuple[int, ...]

    def text(self, names: Sequence[str]) -> str:
        return f"{listing(names[seat] for seat in self.seats)} tie, and throw again."


class RolesSet(Event, frozen=True):
    survivor: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.survivor]} is the survivor."


class TurnMissed(Event, frozen=True):
    seat: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} misses a turn."


class Moved(Event, frozen=True):
    seat: int
    start: int
    end: int

    def text(self, names: Sequence[str]) -> str:
        way = "stays on" if self.start == self.end else "moves to"
        return f"{names[self.seat]} {'goes back to' if self.end < self.start else way} {self.end}."


class Rerolled(Event, frozen=True):
    seat: int
    tokens_left: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} rerolls; {counted(self.tokens_left, 'token')} left."


class Overtook(Event, frozen=True):
    seat: int
    count: int
    limit: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} overtakes ({self.count} of {self.limit})."


class Escaped(Event, frozen=True):
    seat: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} slips back in front."


class MarkerMoved(Event, frozen=True):
    seat: int
    square: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} earns a penalty card."


class CardDrawn(Event, frozen=True):
    told_late: ClassVar[bool] = True
    seat: int
    deck: Deck
    card: str
    void_by: str = ""  # the card that wards this one off

    def text(self, names: Sequence[str]) -> str:
        void = f", void by {CARDS[self.void_by].title}" if self.void_by else ""
        return f"{names[self.seat]} draws {CARDS[self.card].title}{void}."


CorridorEvent = (
    Thrown
    | RolesTied
    | RolesSet
    | TurnMissed
    | Moved
    | Rerolled
    | Overtook
    | Escaped
    | MarkerMoved
    | CardDrawn
)
