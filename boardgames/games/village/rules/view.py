"""V18, V19: what each side knows, copied from the world field by field."""

from msgspec import Struct

from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import AGENTS, BLUE, RED, VEHICLES, other_village
from boardgames.games.village.rules.legal import Situation
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, Village, World
from boardgames.games.village.rules.resolution import SEEN_FROM_AFAR


class Common(Struct, frozen=True):
    options: VillageOptions
    played: int
    strength: int
    villages: dict[str, Village]
    over: bool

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
    maker: MakerState
    maker_until: int
    vehicles: dict[str, Watched]
    submitted: Orders | None

    @property
    def bank_site(self) -> str:
        return self.maker_site and other_village(self.maker_site)

    def situation(self, common: Common) -> Situation:
        return Situation(common.options, common.villages, self.balance, self.maker_site, self.maker)


def common(world: World) -> Common:
    return Common(
        world.options, world.played, world.strength, dict(world.villages), bool(world.reason)
    )


def blue_knows(world: World) -> BlueKnows:
    return BlueKnows(
        pieces={name: world.pieces[name] for name in VEHICLES},
        stock=world.stock,
        ieds=tuple(sorted(ied.road for ied in world.ieds if ied.known)),
        maker_site=world.maker_site if world.site_told else "",
        submitted=world.orders[BLUE],
    )


def red_knows(world: World) -> RedKnows:
    outside = [world.pieces[name] for name in VEHICLES if world.pieces[name].place != "base"]
    return RedKnows(
        pieces={name: world.pieces[name] for name in AGENTS if name in world.pieces},
        balance=world.balance,
        # Sorted: after a blast, their order of age would show which of them Blue knew of.
        ieds=tuple(sorted(ied.road for ied in world.ieds)),
        maker_site=world.maker_site,
        maker=world.maker,
        maker_until=world.maker_until,
        vehicles={
            vehicle.name: Watched(
                vehicle.place, vehicle.task if vehicle.task in SEEN_FROM_AFAR else ""
            )
            for vehicle in outside
            if world.options.red_sees_all
        },
        submitted=world.orders[RED],
    )
