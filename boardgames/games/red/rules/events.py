"""What can happen in RED. Everyone sees all of it."""

from collections.abc import Sequence

from boardgames.core.game import Event, Rolled
from boardgames.core.text import listing
from boardgames.games.red.rules.actions import Pair
from boardgames.games.red.rules.dice import roll_of


class Declared(Event, frozen=True):
    seat: int
    pair: Pair

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} pairs {self.pair.white} and {self.pair.black}."


class Thrown(Rolled, frozen=True):
    owner: int

    def caption(self) -> str:
        return roll_of(self.faces).value.capitalize()

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.owner]} throws {roll_of(self.faces).value}."


class Passed(Event, frozen=True):
    to_seat: int

    def text(self, names: Sequence[str]) -> str:
        return f"The dice pass to {names[self.to_seat]}."


class Captured(Event, frozen=True):
    by_seat: int
    node: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.by_seat]} captures {self.node}."


class Infected(Event, frozen=True):
    nodes: tuple[int, ...]

    def text(self, names: Sequence[str]) -> str:
        return f"RED takes over {listing(self.nodes)}."


class CutOff(Event, frozen=True):
    nodes: tuple[int, ...]
    by_red: bool

    def text(self, names: Sequence[str]) -> str:
        fate = "turned red" if self.by_red else "removed"
        return f"Cut off from the rim and {fate}: {listing(self.nodes)}."


RedEvent = Declared | Thrown | Passed | Captured | Infected | CutOff
