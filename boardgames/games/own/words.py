"""A user's game in words alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.text import counted, listing
from boardgames.core.words import Words
from boardgames.games.own.table.tokens import BACK, Token
from boardgames.games.own.table.traits import Traits
from boardgames.games.own.table.zones import Place, Zone
from boardgames.games.own.text import with_names
from boardgames.sdk.events import Pick
from boardgames.sdk.outline import Outline
from boardgames.sdk.sight import Sight


def _title(zone: Zone, names: Sequence[str]) -> str:
    return zone.label if zone.seat is None else f"{zone.label} of {names[zone.seat]}"


def _token(token: Token, names: Sequence[str]) -> str:
    title = token.title
    if token.seat is not None and token.seat < len(names):
        is_plain = title in ("", str(token.seat), f"Player {token.seat + 1}")
        title = names[token.seat] if is_plain else f"{title} of {names[token.seat]}"
    more = [*(f"{name} {value}" for name, value in token.fields), token.note]
    return f"{title} ({', '.join(filter(None, more))})" if any(more) and token.suit < 0 else title


def _held(place: Place, names: Sequence[str]) -> str:
    return listing(_token(each, names) for each in (*place.tokens, *filter(None, [place.sign])))


def place_in(zone: Zone, place: Place, names: Sequence[str]) -> str:
    if zone.kind in ("cards", "dice"):
        return f"{_held(place, names)}, {_title(zone, names)}"
    return f"{place.name}: {_held(place, names) or 'empty'}"


def _contents(zone: Zone, names: Sequence[str]) -> str:
    if zone.kind == "value":
        return with_names(zone.text, names) or "none"
    if zone.kind == "sheet":
        return "; ".join(place_in(zone, place, names) for place in zone.places)
    if zone.kind == "dice":
        return listing(_held(place, names) for place in zone.places) or "none"
    if zone.kind == "cards":
        seen = [_held(place, names) for place in zone.places if place.tokens != (BACK,)]
        count = counted(int(zone.text or 0), "card")
        if seen and zone.is_stack:
            return f"{count}, the top one {seen[-1]}"
        return listing(seen) if len(seen) == len(zone.places) > 0 else ", ".join([count, *seen])
    where = defaultdict(list)
    for place in zone.places:
        where[_held(place, names)].append(place.name)
    extent = f"{zone.places[0].name} to {zone.places[-1].name}" if zone.places else "none"
    return "; ".join([extent, *(f"{held} on {listing(at)}" for held, at in where.items() if held)])


def _lines(
    kinds: Sequence[str], outline: Outline, traits: Traits, view: Sight, names: Sequence[str]
) -> Iterator[str]:
    for zone in traits.zones(view.values, outline):
        if zone.kind in kinds:
            yield f"{_title(zone, names)}: {_contents(zone, names)}."


def _choice(view: Sight, names: Sequence[str], actions: Sequence[Pick]) -> Iterator[str]:
    options = (f"{each} ({each.label})" if each.label else str(each) for each in actions)
    yield f"{with_names(view.prompt, names) or 'Your move'}: {'; '.join(options)}"


def words_for(outline: Outline, traits: Traits) -> Words:
    standing = partial(_lines, ("value", "track"), outline, traits)
    position = partial(_lines, ("board", "cards", "dice", "sheet"), outline, traits)
    return Words(standing, position, _choice)
