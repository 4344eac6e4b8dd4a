"""A whole world that fits what one side knows, for looking ahead."""

from collections.abc import Sequence
from random import Random

from boardgames.games.village.events import VillageEvent
from boardgames.games.village.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.terrain import AGENTS, VEHICLES, VILLAGES, home_of
from boardgames.games.village.world import Ied, Piece, World


def sample_world(
    common: Common,
    blue: BlueKnows | None,
    red: RedKnows | None,
    past: Sequence[VillageEvent],
    rng: Random,
) -> World:
    options = common.options
    site = (red and red.maker_site) or (blue and blue.maker_site) or rng.choice(VILLAGES)
    pieces = {name: Piece(name, "base", options.of(name, "fuel")) for name in VEHICLES}
    pieces |= {name: Piece(name, home_of(name, site)) for name in AGENTS}
    world = World(
        options,
        pieces,
        dict(common.villages),
        common.strength,
        options.aid_start,
        options.bank_start,
        site,
        played=common.played,
    )
    if red:
        for name, seen in red.vehicles.items():
            until = common.turn if seen.doing else 0
            pieces[name] = Piece(
                name,
                seen.place,
                pieces[name].fuel,
                seen.doing == "deliver",
                "busy" if seen.doing else "active",
                seen.doing,
                until,
            )
        pieces |= red.pieces
        world.balance, world.maker, world.maker_until = red.balance, red.maker, red.maker_until
        world.ieds = tuple(map(Ied, red.ieds))
    if blue:
        pieces |= blue.pieces
        world.stock, world.site_told = blue.stock, bool(blue.maker_site)
        world.ieds = tuple(Ied(road, known=True) for road in blue.ieds)
    world.orders = blue.submitted if blue else None, red.submitted if red else None
    return world
