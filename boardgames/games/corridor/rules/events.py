"""What can happen in Dorm Escape. Everyone sees all of it."""

from typing import ClassVar, Literal

from boardgames.core.edits import RefereeEvent
from boardgames.core.game import Event, Rolled
from boardgames.games.corridor.rules.effects import Deck

Purpose = Literal[
    "roles", "turn", "escape", "bonus", "distance", "monster", "again", "swap", "hand"
]


class Thrown(Rolled, frozen=True):
    owner: int
    purpose: Purpose
    value: int  # what the die comes to: steps, a distance, or the sum so far for roles
    changes: tuple[int, ...] = ()  # Chocolate, Tired, or the first die for roles


class Used(Event, frozen=True):
    """A die from the hand."""

    seat: int
    die: int
    value: int  # in steps
    changes: tuple[int, ...] = ()


class HandsSwapped(Event, frozen=True):
    pass


class RolesTied(Event, frozen=True):
    seats: tuple[int, ...]


class RolesSet(Event, frozen=True):
    survivor: int


class TurnMissed(Event, frozen=True):
    seat: int


class Moved(Event, frozen=True):
    seat: int
    start: int
    end: int
    by_card: bool = False


class Rerolled(Event, frozen=True):
    seat: int
    tokens_left: int


class TookSwapped(Event, frozen=True):
    seat: int
    die: int


class Overtook(Event, frozen=True):
    seat: int
    count: int
    limit: int


class Escaped(Event, frozen=True):
    seat: int


class MarkerMoved(Event, frozen=True):
    seat: int
    square: int


class CardDrawn(Event, frozen=True):
    told_late: ClassVar[bool] = True
    seat: int
    deck: Deck
    card: str
    void_by: str = ""  # the card that wards this one off
    titles: tuple[str, str] = ("", "")  # of the two


CorridorEvent = (
    Thrown
    | Used
    | HandsSwapped
    | RolesTied
    | RolesSet
    | TurnMissed
    | Moved
    | Rerolled
    | TookSwapped
    | Overtook
    | Escaped
    | MarkerMoved
    | CardDrawn
    | RefereeEvent
)
