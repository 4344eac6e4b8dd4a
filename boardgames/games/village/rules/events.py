"""What can happen in Hearts and Minds. `resolution` says who sees what (V18, V19)."""

from typing import ClassVar, Literal

from boardgames.core.edits import RefereeEvent
from boardgames.core.game import Event
from boardgames.games.village.rules.position import MakerState, Village


class SitesDrawn(Event, frozen=True):
    maker_site: str
    bank_site: str


class TurnBegan(Event, frozen=True):
    reveals: ClassVar[bool] = True
    turn: int


class Moved(Event, frozen=True):
    piece: str
    start: str
    end: str


class Began(Event, frozen=True):
    piece: str
    action: str


class Finished(Event, frozen=True):
    piece: str
    action: str
    place: str


class WithdrawalFailed(Event, frozen=True):
    """A capture has just left too little in the Bank."""


class Exploded(Event, frozen=True):
    piece: str
    place: str
    strength: int  # what Blue has left


class AidLost(Event, frozen=True):
    stock: int


class Crossed(Event, frozen=True):
    vehicle: str
    piece: str


class Reported(Event, frozen=True):
    turn: int
    piece: str
    place: str
    doing: str  # engage, deliver or nothing


class Sighted(Event, frozen=True):
    turn: int
    piece: str
    place: str
    planting: bool


class Captured(Event, frozen=True):
    turn: int
    piece: str
    place: str


class SiteTold(Event, frozen=True):
    maker_site: str
    bank_site: str


class IedLearned(Event, frozen=True):
    place: str
    source: Literal["captive", "uav"]


class MakerTold(Event, frozen=True):
    turn: int
    maker: MakerState


class VillageChanged(Event, frozen=True):
    place: str
    village: Village


class IedBuilt(Event, frozen=True):
    place: str


class RanDry(Event, frozen=True):
    piece: str
    place: str


class Recovered(Event, frozen=True):
    piece: str


VillageEvent = (
    SitesDrawn
    | TurnBegan
    | Moved
    | Began
    | Finished
    | WithdrawalFailed
    | Exploded
    | AidLost
    | Crossed
    | Reported
    | Sighted
    | Captured
    | SiteTold
    | IedLearned
    | MakerTold
    | VillageChanged
    | IedBuilt
    | RanDry
    | Recovered
    | RefereeEvent
)
