"""A map's own rules in words, for the rules page and the printed kit."""

from collections.abc import Iterator

from boardgames.core.language import later, plural, tr
from boardgames.core.text import capital, listing, prose
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import title


def _trails(land: Land) -> str:
    return listing(title(road) for road in land.roads if land.kinds[road] == "trail")


def banks(land: Land) -> str:
    if len(land.villages) == 2:
        return tr("The Bank is in the other village.")
    pairs = (
        tr("{bank} for {hideout}", bank=title(land.bank_of(site)), hideout=title(site))
        for site in land.villages
    )
    return tr(
        "The Bank is in the village nearest to the Bomb Maker’s: {pairs}.", pairs=listing(pairs)
    )


def starts(land: Land) -> Iterator[str]:
    """Where they differ from the usual: empty, at home, and with no IED."""
    for piece, (place, loaded) in land.posts.items():
        if place:
            words = (
                later("{piece} starts in {place}, loaded.")
                if loaded
                else later("{piece} starts in {place}.")
            )
            yield capital(words.format(piece=THE[piece], place=title(place)))
        elif loaded:
            yield capital(tr("{piece} starts at home, loaded.", piece=THE[piece]))
    if land.mined:
        yield tr("Both sides know of an IED in {roads}.", roads=listing(map(title, land.mined)))


def smugglers_ground(land: Land) -> str:
    return tr(
        "The Smuggler keeps to the border post, {trails} and the villages.", trails=_trails(land)
    )


def departures(options: VillageOptions) -> Iterator[str]:
    land = options.land
    yield plural(
        "Blue must win {villages} in {n} turn, with {aid} aid, and loses at strength {floor}. Red "
        "has ${money}.",
        "Blue must win {villages} in {n} turns, with {aid} aid, and loses at strength {floor}. "
        "Red has ${money}.",
        options.turn_limit,
        villages=listing(map(title, land.villages)),
        aid=options.aid_start,
        floor=options.strength_floor,
        money=options.bank_start,
    )
    yield prose(banks(land), smugglers_ground(land))
    yield from starts(land)
