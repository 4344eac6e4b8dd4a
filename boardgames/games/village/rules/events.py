"""What can happen in Hearts and Minds. `resolution` says who sees what (V18, V19)."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from boardgames.core.game import Event
from boardgames.games.village.rules.board import other_village, title
from boardgames.games.village.rules.legal import MAKER_WORDS, VILLAGE_WORDS
from boardgames.games.village.rules.position import MakerState, Village

DOING = {
    "refuel": "refuelling",
    "engage": "holding talks",
    "load": "loading",
    "deliver": "delivering",
    "plant": "planting",
}
_DONE = {
    "refuel": "has refuelled",
    "engage": "ends its talks",
    "load": "has loaded aid",
    "deliver": "delivers aid",
    "withdraw": "withdraws money",
    "pay": "pays the Bomb Maker",
    "fetch": "fetches supplies",
    "supply": "supplies the Bomb Maker",
    "collect": "collects the IED",
    "plant": "plants an IED",
}


def _sites(maker_site: str) -> str:
    return f"is in {title(maker_site)}, and the Bank in {title(other_village(maker_site))}"


class SitesDrawn(Event, frozen=True):
    maker_site: str

    def text(self, names: Sequence[str]) -> str:
        return f"The Bomb Maker {_sites(self.maker_site)}."


class TurnBegan(Event, frozen=True):
    reveals: ClassVar[bool] = True
    turn: int

    def text(self, names: Sequence[str]) -> str:
        return f"— Turn {self.turn} —"


class Moved(Event, frozen=True):
    piece: str
    start: str
    end: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} to {title(self.end)}."


class Began(Event, frozen=True):
    piece: str
    action: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} starts {DOING[self.action]}."


class Finished(Event, frozen=True):
    piece: str
    action: str
    place: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} {_DONE[self.action]}."


class WithdrawalFailed(Event, frozen=True):
    def text(self, names: Sequence[str]) -> str:
        return "The Bank has too little left."


class Exploded(Event, frozen=True):
    piece: str
    place: str
    strength: int  # what Blue has left

    def text(self, names: Sequence[str]) -> str:
        hit = f"An IED on {title(self.place)} hits the {title(self.piece)}"
        return f"{hit}: strength {self.strength}%."


class AidLost(Event, frozen=True):
    stock: int

    def text(self, names: Sequence[str]) -> str:
        return f"Its load is lost: {self.stock} aid is left."


class Crossed(Event, frozen=True):
    vehicle: str
    piece: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} passes the {title(self.vehicle)}."


class Reported(Event, frozen=True):
    turn: int
    piece: str
    place: str
    doing: str  # engage, deliver or nothing

    def text(self, names: Sequence[str]) -> str:
        doing = f", {DOING[self.doing]}" if self.doing else ""
        return f"Report: {title(self.piece)} at {title(self.place)}{doing}."


class Sighted(Event, frozen=True):
    turn: int
    piece: str
    place: str
    planting: bool

    def text(self, names: Sequence[str]) -> str:
        doing = " planting" if self.planting else ""
        return f"UAV sights the {title(self.piece)}{doing} at {title(self.place)}."


class Captured(Event, frozen=True):
    turn: int
    piece: str
    place: str

    def text(self, names: Sequence[str]) -> str:
        return f"Patrol captures the {title(self.piece)} at {title(self.place)}."


class SiteTold(Event, frozen=True):
    maker_site: str

    def text(self, names: Sequence[str]) -> str:
        return f"The captive says: the Bomb Maker {_sites(self.maker_site)}."


class IedLearned(Event, frozen=True):
    place: str
    source: Literal["captive", "uav"]

    def text(self, names: Sequence[str]) -> str:
        source = "The captive says:" if self.source == "captive" else "The UAV saw it:"
        return f"{source} an IED lies in {title(self.place)}."


class MakerTold(Event, frozen=True):
    turn: int
    maker: MakerState

    def text(self, names: Sequence[str]) -> str:
        return f"The captive says: the Bomb Maker {MAKER_WORDS[self.maker]}."


class VillageChanged(Event, frozen=True):
    place: str
    village: Village

    def text(self, names: Sequence[str]) -> str:
        village = self.village
        return f"{title(self.place)} {VILLAGE_WORDS[village.state]} ({village.sentiment}%)."


class IedBuilt(Event, frozen=True):
    place: str

    def text(self, names: Sequence[str]) -> str:
        return "The Bomb Maker has an IED ready."


class RanDry(Event, frozen=True):
    piece: str
    place: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} runs dry, and is towed to the base."


class Recovered(Event, frozen=True):
    piece: str

    def text(self, names: Sequence[str]) -> str:
        return f"{title(self.piece)} is back in action."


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
)
