"""What can happen in RED. Everyone sees all of it."""

from boardgames.core.edits import RefereeEvent
from boardgames.core.game import Event, Rolled
from boardgames.games.red.rules.actions import Pair


class Declared(Event, frozen=True):
    seat: int
    pair: Pair


class Thrown(Rolled, frozen=True):
    owner: int


class Passed(Event, frozen=True):
    to_seat: int


class Captured(Event, frozen=True):
    by_seat: int
    node: int


class Infected(Event, frozen=True):
    nodes: tuple[int, ...]


class CutOff(Event, frozen=True):
    nodes: tuple[int, ...]
    by_red: bool


class Dropped(Event, frozen=True):
    """An edit has ended a half-made throw."""

    second_capture: bool


RedEvent = Declared | Thrown | Passed | Captured | Infected | CutOff | Dropped | RefereeEvent
