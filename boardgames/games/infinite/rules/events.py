"""What can happen in Infinite Strategy. Only `Drew` and `PutUnder` are secret."""

from typing import ClassVar

from msgspec import Struct

from boardgames.core.edits import RefereeEvent
from boardgames.core.game import Event, Rolled
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.objectives import Condition
from boardgames.games.infinite.content.scenario_rules import Terrain
from boardgames.games.infinite.rules.board import Cell


class Drew(Event, frozen=True):
    seat: int
    card: str


class FirstRolled(Rolled, frozen=True):
    owner: int


class RoundBegan(Event, frozen=True):
    round: int
    first: int


class Played(Event, frozen=True):
    seat: int
    card: str
    slot: int
    cost: int
    unit: int = 0  # for a character
    cell: Cell | None = None


class Equipped(Event, frozen=True):
    seat: int
    card: str
    unit: int
    label: str
    cost: int


class Deployed(Event, frozen=True):
    seat: int
    put_back: bool


class PutUnder(Event, frozen=True):
    card: str


class StatRolled(Rolled, frozen=True, gc=False):  # most events are, and none is in a cycle
    owner: int
    unit: int
    label: str
    purpose: str
    bonus: int
    score: int


class BatchRolled(StatRolled, frozen=True):
    """One of a phase's rolls for order or defence."""

    tumbles: ClassVar[bool] = False


class OrderFixed(Event, frozen=True):
    combat: bool
    order: tuple[int, ...]


class UnitEvent(Event, frozen=True):
    unit: int
    label: str


class Moved(UnitEvent, frozen=True):
    path: tuple[Cell, ...]  # from where it stood; a single cell if it stays
    reappears: bool


class Vanished(UnitEvent, frozen=True):
    pass


class BrokeAway(UnitEvent, frozen=True):
    pass


class PickedUp(UnitEvent, frozen=True):
    token: str


class Healed(UnitEvent, frozen=True):
    healer: int


class Blow(Struct, frozen=True, gc=False):
    """What led to a `Struck`, so that one event tells the whole fight."""

    attacker: str
    faces: tuple[str, ...]
    bonus: int
    score: int
    guard: int  # before it
    cells: tuple[Cell, Cell]  # the attacker's and the target's
    fatal: bool


class Struck(UnitEvent, frozen=True):
    attacker: int
    ranged: bool
    wounds: int
    guard: int
    blow: Blow | None = None  # a host of the first release sends none


class Defeated(UnitEvent, frozen=True):
    by_seat: int
    bounty: int


class IncomePaid(Event, frozen=True):
    seat: int
    points: int


class Expired(Event, frozen=True):
    seat: int
    card: str


class WentOut(Event, frozen=True):
    seat: int


class Held(Event, frozen=True):
    seat: int  # the team's lowest
    zone: str
    count: int
    also: tuple[str, ...] = ()  # the zones held with it


class PowerUsed(UnitEvent, frozen=True):
    """What it did follows. Its unit may have just fallen."""

    power: str
    cell: Cell
    targets: tuple[int, ...]  # units; none if it works on players


class Mended(UnitEvent, frozen=True):
    wounds: int


class Hurt(UnitEvent, frozen=True):
    """By a power or a scenario's rule, with no dice."""

    wounds: int
    source: int  # the unit whose power it was, or 0


class Charmed(UnitEvent, frozen=True):
    part: str  # a stat, an ability or `stunned`
    by: int
    last_round: int


class Lost(Defeated, frozen=True):
    """Defeated by no enemy: `by_seat` is its owner, and there is no bounty."""


class PointsChanged(Event, frozen=True):
    seat: int
    points: int  # gained; below 0 if lost


class CardsPromised(Event, frozen=True):
    seat: int
    cards: int  # more at the next refill


class RuleFired(Event, frozen=True):
    """What it did follows."""

    rule: int  # its place among the scenario's rules, from 0


class Arrived(UnitEvent, frozen=True):
    seat: int
    card: Character
    cell: Cell


class TerrainChanged(Event, frozen=True):
    zone: str
    cells: tuple[Cell, ...]
    to: Terrain


class Displaced(UnitEvent, frozen=True):
    path: tuple[Cell, Cell]


class TokenMoved(Event, frozen=True):
    token: str
    cell: Cell


class Announced(Event, frozen=True):
    text: str


class AimChanged(Event, frozen=True):
    team: str  # `A`, `B` or `each`
    objectives: Condition
    replaces: bool


class LoopStopped(Event, frozen=True):
    """Of a unit's power, or else of a rule."""

    label: str = ""
    power: str = ""
    rule: int = 0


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
    | PowerUsed
    | Mended
    | Hurt
    | Charmed
    | Lost
    | PointsChanged
    | CardsPromised
    | RuleFired
    | Arrived
    | TerrainChanged
    | Displaced
    | TokenMoved
    | Announced
    | AimChanged
    | LoopStopped
    | RefereeEvent
)
