"""V18, V19: what each side knows, copied from the position field by field."""

from msgspec import Struct

from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import AGENTS, BLUE, RED, VEHICLES
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.legal import Situation
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, Position, Village
from boardgames.games.village.rules.resolution import SEEN_FROM_AFAR


class Common(Struct, frozen=True):
    options: VillageOptions
    played: int
    strength: int
    villages: dict[str, Village]
    over: bool

    @property
    def land(self) -> Land:
        return self.options.content.land

    @property
    def turn(self) -> int:
        """The one that is being ordered."""
        return self.played + 1


class BlueKnows(Struct, frozen=True):
    pieces: dict[str, Piece]
    stock: int
    ieds: tuple[str, ...]  # their roads
    maker_site: str  # empty until a captive tells
    submitted: Orders | None

    def situation(self, common: Common) -> Situation:
        return Situation(common.options, common.villages, self.stock)


class Watched(Struct, frozen=True):
    """A vehicle outside the base, as Red sees it."""

    place: str
    doing: str


class RedKnows(Struct, frozen=True):
    pieces: dict[str, Piece]
    balance: int
    ieds: tuple[str, ...]
    maker_site: str  # empty before the draw
    bank_site: str
    maker: MakerState
    maker_until: int
    vehicles: dict[str, Watched]
    submitted: Orders | None

    def situation(self, common: Common) -> Situation:
        return Situation(common.options, common.villages, self.balance, self.maker_site, self.maker)


def common(position: Position) -> Common:
    return Common(
        position.options,
        position.played,
        position.strength,
        dict(position.villages),
        bool(position.reason),
    )


def blue_knows(position: Position) -> BlueKnows:
    return BlueKnows(
        pieces={name: position.pieces[name] for name in VEHICLES},
        stock=position.stock,
        ieds=tuple(sorted(ied.road for ied in position.ieds if ied.known)),
        maker_site=position.maker_site if position.site_told else "",
        submitted=position.orders[BLUE],
    )


def red_knows(position: Position) -> RedKnows:
    outside = [position.pieces[name] for name in VEHICLES if position.pieces[name].place != "base"]
    return RedKnows(
        pieces={name: position.pieces[name] for name in AGENTS if name in position.pieces},
        balance=position.balance,
        # Sorted: after a blast, their order of age would show which of them Blue knew of.
        ieds=tuple(sorted(ied.road for ied in position.ieds)),
        maker_site=position.maker_site,
        bank_site=position.land.bank_of(position.maker_site),
        maker=position.maker,
        maker_until=position.maker_until,
        vehicles={
            vehicle.name: Watched(
                vehicle.place, vehicle.task if vehicle.task in SEEN_FROM_AFAR else ""
            )
            for vehicle in outside
            if position.options.red_sees_all
        },
        submitted=position.orders[RED],
    )
