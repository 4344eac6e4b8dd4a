"""Hearts and Minds in words alone."""

from collections.abc import Iterator, Sequence

from boardgames.core.text import counted, listing
from boardgames.core.words import Words
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.counters import counters_in
from boardgames.games.village.text.names import SIDE_NAMES, VILLAGE_WORDS, title
from boardgames.games.village.text.status import (
    Link,
    blue_chain,
    maker_words,
    red_chain,
    status_words,
)


def _standing(view: VillageView, names: Sequence[str]) -> Iterator[str]:
    common, options = view.common, view.common.options
    sides = listing(f"{name} is the {side}" for name, side in zip(names, SIDE_NAMES, strict=True))
    yield f"Turn {min(common.turn, options.turn_limit)} of {options.turn_limit}. {sides}."
    yield f"Blue’s strength is {common.strength}; Red wins at {options.strength_floor}."
    for name, village in common.villages.items():
        yield (
            f"{title(name)} {VILLAGE_WORDS[village.state]}, with sentiment {village.sentiment} "
            f"of {options.sentiment_target}."
        )
    links: list[Link] = []
    if view.blue:
        yield f"Blue has {view.blue.stock:,} aid."
        links += blue_chain(view.blue, common)
    if view.red and view.red.pieces:
        yield f"Red has ${view.red.balance:,}. The {maker_words(view.red, common)}."
        links += red_chain(view.red, common)
    due = (link for link in links if link.state == "now" and not common.over)
    yield from (f"{link.name} is due - {link.words}." for link in due)


def things_at(place: str, view: VillageView) -> list[str]:
    """As far as the viewer knows."""
    own, known, things = {each.name: each for each in view.pieces}, view.red or view.blue, []
    for name, shown in counters_in(view).items():
        if shown.place == place and name in own:
            fuel = f", fuel {own[name].fuel}" * bool(view.blue and name in view.blue.pieces)
            things.append(f"{title(name)} ({status_words(own[name], view.common.turn)}{fuel})")
        elif shown.place == place:
            note = f"last seen {shown.note}" if shown.past else shown.note
            things.append(f"{title(name)} ({note})" if note else title(name))
    if known and known.maker_site == place:
        things.append("the Bomb Maker")
    elif known and known.maker_site and view.land.bank_of(known.maker_site) == place:
        things.append("the Bank")
    if known and (count := known.ieds.count(place)):
        things.append(counted(count, "IED"))
    return things


def _position(view: VillageView, names: Sequence[str]) -> Iterator[str]:
    for place, links in view.links.items():
        things = listing(things_at(place, view)) or "nothing known"
        yield f"{title(place)}, linked to {listing(links)}: {things}."


def _choice(view: VillageView, names: Sequence[str], actions: Sequence[Orders]) -> Iterator[str]:
    yield f"Give each piece an order, such as: {actions[-1]}"
    for name in view.own.pieces:
        if menu := view.menu(name):
            yield f"{name}: {listing(menu, 'or')}"


WORDS = Words(_standing, _position, _choice)
