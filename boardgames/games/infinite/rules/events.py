"""What can happen in Infinite Strategy. Only `Drew` and `PutUnder` are secret."""

from collections.abc import Sequence
from typing import ClassVar

from boardgames.core.chance import TOTAL
from boardgames.core.game import Event, Rolled
from boardgames.core.text import counted
from boardgames.games.infinite.content.scenarios import spoken
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell


class Drew(Event, frozen=True):
    seat: int
    card: str

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} draws {self.card}."


class FirstRolled(Rolled, frozen=True):
    owner: int

    def caption(self) -> str:
        return "For first player"

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.owner]} rolls {self.faces[-1]} for first player."


class RoundBegan(Event, frozen=True):
    round: int
    first: int

    def text(self, names: Sequence[str]) -> str:
        return f"— Round {self.round}: {names[self.first]} is first —"


class Played(Event, frozen=True):
    seat: int
    card: str
    slot: int
    cost: int
    unit: int = 0  # for a character
    cell: Cell | None = None

    def text(self, names: Sequence[str]) -> str:
        what = f"{self.card} #{self.unit}" if self.unit else self.card
        return f"{names[self.seat]} plays {what} for {self.cost}."


class Equipped(Event, frozen=True):
    seat: int
    card: str
    unit: int
    label: str
    cost: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} gives {self.label} {self.card} for {self.cost}."


class Deployed(Event, frozen=True):
    seat: int
    put_back: bool

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} {'puts a card back' if self.put_back else 'is done'}."


class PutUnder(Event, frozen=True):
    card: str

    def text(self, names: Sequence[str]) -> str:
        return f"It is {self.card}."


class StatRolled(Rolled, frozen=True, gc=False):  # most events are, and none is in a cycle
    owner: int
    unit: int
    label: str
    purpose: str
    bonus: int
    score: int

    @property
    def working(self) -> str:
        dice = " + ".join(face for face in self.faces if face != TOTAL)
        bonus = f" {'+' if self.bonus > 0 else '–'} {abs(self.bonus)} bonus" if self.bonus else ""
        return dice if dice == str(self.score) else f"{dice}{bonus} = {self.score}"

    def caption(self) -> str:
        return f"#{self.unit} {self.purpose}: {self.score}"

    def text(self, names: Sequence[str]) -> str:
        return f"{self.label} {self.purpose}: {self.working}."


class BatchRolled(StatRolled, frozen=True):
    """One of a phase's rolls for order or defence."""

    tumbles: ClassVar[bool] = False

    def text(self, names: Sequence[str]) -> str:
        if self.purpose != "move order":
            return super().text(names)
        # I11: the score ranks a unit only among those as fast as it is.
        return f"{self.label} breaks the tie at speed {len(self.dice)}: {self.working}."


class OrderFixed(Event, frozen=True):
    combat: bool
    order: tuple[int, ...]

    def text(self, names: Sequence[str]) -> str:
        order = " ".join(f"#{unit}" for unit in self.order)
        return (
            f"{'Combat' if self.combat else 'Movement, fastest first'}: {order}." if order else ""
        )


class UnitEvent(Event, frozen=True):
    unit: int
    label: str


class Moved(UnitEvent, frozen=True):
    path: tuple[Cell, ...]  # from where it stood; a single cell if it stays
    reappears: bool

    def text(self, names: Sequence[str]) -> str:
        verb = "reappears on" if self.reappears else "moves to" if self.path[1:] else "stays on"
        return f"{self.label} {verb} {board.name(self.path[-1])}."


class Vanished(UnitEvent, frozen=True):
    def text(self, names: Sequence[str]) -> str:
        return f"{self.label} vanishes."


class BrokeAway(UnitEvent, frozen=True):
    def text(self, names: Sequence[str]) -> str:
        return f"{self.label} breaks away."


class PickedUp(UnitEvent, frozen=True):
    token: str

    def text(self, names: Sequence[str]) -> str:
        return f"{self.label} picks up the {spoken(self.token)}."


class Healed(UnitEvent, frozen=True):
    healer: int

    def text(self, names: Sequence[str]) -> str:
        return f"#{self.healer} heals {self.label}."


class Struck(UnitEvent, frozen=True):
    attacker: int
    ranged: bool
    wounds: int
    guard: int

    def text(self, names: Sequence[str]) -> str:
        if not self.wounds:
            return f"{self.label} holds: guard {self.guard}."
        critical = ": critical" if self.wounds > 1 else ""
        return f"{self.label} takes {counted(self.wounds, 'wound')}{critical}."


class Defeated(UnitEvent, frozen=True):
    by_seat: int
    bounty: int

    def text(self, names: Sequence[str]) -> str:
        return f"{self.label} is defeated: bounty {self.bounty} to {names[self.by_seat]}."


class IncomePaid(Event, frozen=True):
    seat: int
    points: int

    def text(self, names: Sequence[str]) -> str:
        return f"An effect pays {names[self.seat]} {self.points}."


class Expired(Event, frozen=True):
    seat: int
    card: str

    def text(self, names: Sequence[str]) -> str:
        return f"{self.card} of {names[self.seat]} ends."


class WentOut(Event, frozen=True):
    seat: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]} is out."


class Held(Event, frozen=True):
    seat: int  # the team's lowest
    zone: str
    count: int

    def text(self, names: Sequence[str]) -> str:
        return f"{names[self.seat]}’s side holds the {spoken(self.zone)}: {self.count}."


InfiniteEvent = (
    Drew
    | FirstRolled
    | RoundBegan
    | Played
    | Equipped
    | Deployed
    | PutUnder
    | StatRolled
    | BatchRolled
    | OrderFixed
    | Moved
    | Vanished
    | BrokeAway
    | PickedUp
    | Healed
    | Struck
    | Defeated
    | IncomePaid
    | Expired
    | WentOut
    | Held
)
