"""Hearts and Minds in words alone."""

from collections.abc import Iterator, Sequence

from boardgames.core.language import later, plural, said, tr
from boardgames.core.options import plain_name
from boardgames.core.text import labelled, listing, prose, sentence, series
from boardgames.core.words import Words
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.text.counters import counters_in
from boardgames.games.village.text.names import title
from boardgames.games.village.text.status import (
    Link,
    blue_chain,
    maker_words,
    red_chain,
    status_words,
)

_VILLAGES = {
    "wants_talks": later("{village} wants talks, with sentiment {sentiment} of {target}."),
    "wants_aid": later("{village} wants aid, with sentiment {sentiment} of {target}."),
    "won": later("{village} is won, with sentiment {sentiment} of {target}."),
}


def _standing(view: VillageView, names: Sequence[str]) -> Iterator[str]:
    common, options = view.common, view.common.options
    yield tr(
        "Turn {turn} of {last}. {blue} is the Blue Force and {red} is the Red Network.",
        turn=min(common.turn, options.turn_limit),
        last=options.turn_limit,
        blue=names[0],
        red=names[1],
    )
    yield tr(
        "Blue’s strength is {strength}; Red wins at {floor}.",
        strength=common.strength,
        floor=options.strength_floor,
    )
    for name, village in common.villages.items():
        yield _VILLAGES[village.state].format(
            village=title(name), sentiment=village.sentiment, target=options.sentiment_target
        )
    links: list[Link] = []
    if view.blue:
        yield tr("Blue has {aid:,} aid.", aid=view.blue.stock)
        links += blue_chain(view.blue, common)
    if view.red and view.red.pieces:
        yield prose(
            tr("Red has ${money:,}.", money=view.red.balance),
            sentence(maker_words(view.red, common)),
        )
        links += red_chain(view.red, common)
    due = (link for link in links if link.state == "now" and not common.over)
    yield from (tr("{step} is due - {state}.", step=link.name, state=link.words) for link in due)


def things_at(place: str, view: VillageView) -> list[str]:
    """As far as the viewer knows."""
    own, known, things = {each.name: each for each in view.pieces}, view.red or view.blue, []
    for name, shown in counters_in(view).items():
        if shown.place == place and name in own:
            notes = [status_words(own[name], view.common.turn)]
            if view.blue and name in view.blue.pieces:
                notes.append(tr("fuel {fuel}", fuel=own[name].fuel))
            things.append(f"{title(name)} ({series(notes)})")
        elif shown.place == place:
            note = (
                tr("last seen {when}", context="village", when=shown.note)
                if shown.past
                else shown.note
            )
            things.append(f"{title(name)} ({note})" if note else said(title(name)))
    if known and known.maker_site == place:
        things.append(tr("the Bomb Maker"))
    elif known and known.maker_site and view.land.bank_of(known.maker_site) == place:
        things.append(tr("the Bank"))
    if known and (count := known.ieds.count(place)):
        things.append(plural("{n} IED", "{n} IEDs", count))
    return things


def _position(view: VillageView, names: Sequence[str]) -> Iterator[str]:
    for place, links in view.links.items():
        things = listing(things_at(place, view)) or tr("nothing known")
        yield tr(
            "{place}, linked to {places}: {things}.",
            place=title(place),
            places=listing(map(title, links)),
            things=things,
        )


def _choice(view: VillageView, names: Sequence[str], actions: Sequence[Orders]) -> Iterator[str]:
    yield tr("Give each piece an order, such as: {orders}", orders=actions[-1])
    for name in view.own.pieces:
        if menu := view.menu(name):
            yield labelled(name, listing(menu, "or"))
    titles = {name: said(title(name)) for name in (*view.own.pieces, *view.links)}
    if unlike := [
        f"{name} = {text}" for name, text in titles.items() if name not in plain_name(text)
    ]:
        yield series(unlike)  # orders are typed in English


WORDS = Words(_standing, _position, _choice)
