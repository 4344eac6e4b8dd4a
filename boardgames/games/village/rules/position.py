"""The whole truth of a game, secrets included. No seat is ever handed it."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import AGENTS, VEHICLES
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions

Status = Literal["active", "busy", "disabled", "dry", "captured"]
VillageStatus = Literal["wants_talks", "wants_aid", "won"]
MakerState = Literal["wants_money", "wants_supplies", "building", "ready"]


class Piece(Struct, frozen=True, gc=False):
    name: str
    place: str
    fuel: int = 0
    loaded: bool = False
    status: Status = "active"
    task: str = ""  # the action that keeps it busy
    until: int = 0  # the turn in which it finishes or recovers

    @property
    def on_the_map(self) -> bool:
        """V11: a piece that is out of action meets nobody."""
        return self.status in ("active", "busy")

    def turns_to_miss(self, turn: int) -> int:
        """Counting `turn`, the one that is being ordered."""
        return 0 if self.status == "active" else self.until - turn + 1


class Village(Struct, frozen=True):
    sentiment: int
    state: VillageStatus = "wants_talks"


def deliveries_needed(options: VillageOptions, villages: Mapping[str, Village]) -> int:
    needed = 0
    for village in villages.values():  # faster than `sum`
        needed += options.deliveries_to_win(village.sentiment)
    return needed


class Ied(Struct, frozen=True):
    road: str
    known: bool = False  # to Blue


def first_piece(options: VillageOptions, name: str, maker_site: str = "") -> Piece:
    land, fuel = options.land, options.of(name, "fuel") if name in VEHICLES else 0
    return Piece(name, land.start_of(name, maker_site), fuel, land.posts[name].loaded)


def first_ieds(options: VillageOptions) -> tuple[Ied, ...]:
    return tuple([Ied(road, known=True) for road in options.land.mined])


class Position(Struct):
    """Changed only by `Resolution`, which works on a copy."""

    options: VillageOptions
    pieces: dict[str, Piece]  # in piece order; the agents arrive with the draw of the sites
    villages: dict[str, Village]
    strength: int
    stock: int
    balance: int
    maker_site: str = ""
    maker: MakerState = "wants_money"
    maker_until: int = 0  # the turn in which building ends
    ieds: tuple[Ied, ...] = ()  # oldest first
    site_told: bool = False
    plant_watched: bool = False
    played: int = 0  # turns
    orders: tuple[Orders | None, Orders | None] = (None, None)  # submitted for the coming turn
    reason: str = ""

    @classmethod
    def opening(cls, options: VillageOptions) -> "Position":
        vehicles = {name: first_piece(options, name) for name in VEHICLES}
        villages = dict.fromkeys(options.land.villages, Village(options.sentiment_start))
        funds = options.aid_start, options.bank_start
        return cls(
            options, vehicles, villages, options.strength_start, *funds, ieds=first_ieds(options)
        )

    @property
    def land(self) -> Land:
        return self.options.content.land

    @property
    def has_an_ied_coming(self) -> bool:
        """V20: with one planted, carried or paid for, Red is not bankrupt."""
        carried = self.pieces["financier"].loaded or self.pieces["digger"].loaded
        return carried or bool(self.ieds) or self.maker != "wants_money"

    @property
    def ending(self) -> str:
        """V20: why the game is over, if it is."""
        options, needed = self.options, deliveries_needed(self.options, self.villages)
        if self.strength <= options.strength_floor:
            return "strength"
        if not needed:
            return "sentiment"
        if self.stock < options.aid_load * needed:
            return "aid_short"
        if self.balance < options.withdrawal and not self.has_an_ied_coming:
            return "bankrupt"
        return "turn_limit" if self.played >= options.turn_limit else ""

    def with_sites(self, maker_site: str) -> "Position":
        """With the Bomb Maker in this village, and each agent where it starts."""
        agents = {name: first_piece(self.options, name, maker_site) for name in AGENTS}
        return replace(self, maker_site=maker_site, pieces=self.pieces | agents)
