"""A map's own rules in words, for the rules page and the printed kit."""

from collections.abc import Iterator

from boardgames.core.text import listing
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.text.names import title


def trails(land: Land) -> str:
    return listing(title(road) for road in land.roads if land.kinds[road] == "trail")


def banks(land: Land) -> str:
    if len(land.villages) == 2:
        return "The Bank is in the other village."
    pairs = (f"{title(land.bank_of(site))} for {title(site)}" for site in land.villages)
    return f"The Bank is in the village nearest to the Bomb Maker’s: {listing(pairs)}."


def starts(land: Land) -> Iterator[str]:
    """Where they differ from the usual: empty, at home, and with no IED."""
    for piece, (place, loaded) in land.posts.items():
        if place or loaded:
            where = f"in {title(place)}" if place else "at home"
            yield f"The {title(piece)} starts {where}{', loaded' * loaded}."
    if land.mined:
        yield f"Both sides know of an IED in {listing(map(title, land.mined))}."


def departures(options: VillageOptions) -> Iterator[str]:
    land = options.land
    yield (
        f"Blue must win {listing(map(title, land.villages))} in {options.turn_limit} turns, with "
        f"{options.aid_start} aid, and loses at strength {options.strength_floor}. Red has "
        f"${options.bank_start}."
    )
    yield f"{banks(land)} The Smuggler keeps to the border post, {trails(land)} and the villages."
    yield from starts(land)
