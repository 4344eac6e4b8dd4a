"""A user's game in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.language import plural, tr
from boardgames.core.text import clauses, labelled, listing, series
from boardgames.core.words import Words
from boardgames.games.own.table.tokens import BACK, NONE, Token
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import Place, Zone
from boardgames.games.own.text import with_names
from boardgames.sdk.events import Pick
from boardgames.sdk.outline import Outline
from boardgames.sdk.sight import Sight


def _owned(thing: str, name: str) -> str:
    return tr("{thing} of {player}", thing=thing, player=name)


def _title(zone: Zone, names: Sequence[str]) -> str:
    return zone.label if zone.seat is None else _owned(zone.label, names[zone.seat])


def _token(token: Token, names: Sequence[str]) -> str:
    title = token.title
    if token.seat is not None and token.seat < len(names):
        is_plain = title in ("", str(token.seat), f"Player {token.seat + 1}")
        title = names[token.seat] if is_plain else _owned(title, names[token.seat])
    more = [*(f"{name} {value}" for name, value in token.fields), token.note]
    return f"{title} ({series(filter(None, more))})" if any(more) and token.suit < 0 else title


def _held(place: Place, names: Sequence[str]) -> str:
    return listing(_token(each, names) for each in (*place.tokens, *filter(None, [place.sign])))


def place_in(zone: Zone, place: Place, names: Sequence[str]) -> str:
    if zone.kind in ("cards", "dice"):
        return series((_held(place, names), _title(zone, names)))
    return labelled(place.name, _held(place, names) or tr("empty", context="a cell"))


def _contents(zone: Zone, names: Sequence[str]) -> str:
    if zone.kind == "value":
        return with_names(zone.text, names) or NONE
    if zone.kind == "sheet":
        return clauses(place_in(zone, place, names) for place in zone.places)
    if zone.kind == "dice":
        return listing(_held(place, names) for place in zone.places) or NONE
    if zone.kind == "cards":
        seen = [_held(place, names) for place in zone.places if place.tokens != (BACK,)]
        count = int(zone.text or 0)
        if seen and zone.is_stack:
            return plural(
                "{n:,} card, the top one {card}",
                "{n:,} cards, the top one {card}",
                count,
                card=seen[-1],
            )
        if len(seen) == len(zone.places) > 0:
            return listing(seen)
        return series([plural("{n:,} card", "{n:,} cards", count), *seen])
    if not zone.places:
        return NONE
    where = defaultdict(list)
    for place in zone.places:
        where[_held(place, names)].append(place.name)
    extent = tr(
        "{first} to {last}", context="cells", first=zone.places[0].name, last=zone.places[-1].name
    )
    taken = (
        tr("{pieces} on {cells}", pieces=held, cells=listing(at))
        for held, at in where.items()
        if held
    )
    return clauses([extent, *taken])


def _lines(
    kinds: Sequence[str], outline: Outline, traits: Traits, view: Sight, names: Sequence[str]
) -> Iterator[str]:
    for zone in traits.zones(view.values, outline):
        if zone.kind in kinds:
            yield tr(
                "{label}: {contents}.", label=_title(zone, names), contents=_contents(zone, names)
            )


def _choice(view: Sight, names: Sequence[str], actions: Sequence[Pick]) -> Iterator[str]:
    options = (f"{each} ({each.label})" if each.label else str(each) for each in actions)
    yield labelled(with_names(view.prompt, names) or tr("Your move"), clauses(options))


def words_for(outline: Outline, traits: Traits) -> Words:
    standing = partial(_lines, ("value", "track"), outline, traits)
    position = partial(_lines, ("board", "cards", "dice", "sheet"), outline, traits)
    return Words(standing, position, _choice)
