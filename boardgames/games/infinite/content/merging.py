"""Naming things, and adding one pack to another without losing anything unasked."""

import re
import unicodedata
from collections.abc import Container, Mapping
from itertools import count

from msgspec.json import encode
from msgspec.structs import replace

from boardgames.games.infinite.content.cards import Card, Character, Effect
from boardgames.games.infinite.content.limits import NAME_LIMIT
from boardgames.games.infinite.content.packs import (
    Pack,
    Thing,
    ThingT,
    key_of,
    kind_of,
    stock_pack,
    title_of,
    with_cards,
)
from boardgames.games.infinite.content.scenarios import Map, Scenario


def free_id(text: str, fallback: str, taken: Container[str]) -> str:
    """`Old Mühle` as `old_muhle`, numbered if that is taken."""
    plain = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    stem = "_".join(re.findall("[a-z0-9]+", plain.replace("'", "")))
    stem = (stem if stem[:1].isalpha() else f"{fallback}_{stem}")[: NAME_LIMIT - 5].rstrip("_")
    return next(n for k in count(1) if (n := f"{stem}_{k}" if k > 1 else stem) not in taken)


def free_title(title: str, taken: Container[str], ending: str = "") -> str:
    """`taken` holds titles in folded case."""
    endings = (f"{ending} {number}" if number > 1 else ending for number in count(1))
    titles = (title[: NAME_LIMIT - len(end)].rstrip() + end for end in endings)
    return next(free for free in titles if free.casefold() not in taken)


class Names:
    """The titles and ids that are in use, for each kind of thing."""

    def __init__(self, *things: Thing) -> None:
        self._titles: dict[str, set[str]] = {}
        self._ids: dict[str, set[str]] = {}
        for thing in things:
            self.add(thing)

    def add(self, thing: Thing) -> None:
        kind, key = key_of(thing)
        self._titles.setdefault(kind, set()).add(title_of(thing).casefold())
        self._ids.setdefault(kind, set()).add(key)

    def has_title(self, thing: Thing) -> bool:
        return title_of(thing).casefold() in self._titles.get(kind_of(thing), ())

    def apart(self, thing: ThingT, ending: str = "") -> ThingT:
        """`thing` with a title that is free, and an id to match."""
        kind = kind_of(thing)
        title = free_title(title_of(thing), self._titles.get(kind, ()), ending)
        if isinstance(thing, Character | Effect):
            return replace(thing, name=title)
        return replace(thing, title=title, id=free_id(title, kind, self._ids.get(kind, ())))


def clashes(mine: Pack, incoming: Pack) -> list[Thing]:
    """My things that have a different namesake in `incoming`."""
    theirs = {key_of(thing): thing for thing in incoming.things}
    return [thing for thing in mine.things if theirs.get(key_of(thing), thing) != thing]


def _design(thing: Thing) -> bytes:
    """All but its names, as a key: a scenario cannot be hashed."""
    if isinstance(thing, Character | Effect):
        return encode(replace(thing, name=""))
    return encode(
        replace(thing, id="", title="", **{"next": ()} if isinstance(thing, Scenario) else {})
    )


def _is_numbered(other: Thing, thing: Thing) -> bool:
    """Whether `other` has a title that `Names.apart` could have given to `thing`."""
    title, number = title_of(thing), re.search(" [0-9]+$", title_of(other))
    return title_of(other) in (title, free_title(title, (), number[0] if number else ""))


def with_chapters_renamed(scenario: Scenario, ids: Mapping[str, str]) -> Scenario:
    chapters = (
        replace(each, scenario=ids.get(each.scenario, each.scenario)) for each in scenario.next
    )
    return replace(scenario, next=tuple(chapters))


def merged(mine: Pack, incoming: Pack, overwrite: bool) -> tuple[Pack, Pack]:
    """The two together, and what of that is new. A namesake is numbered, or overwrites mine."""
    stock = {key_of(thing): thing for thing in stock_pack().things}
    held = {key_of(thing): thing for thing in mine.things}
    names = Names(*stock.values(), *held.values(), *incoming.things)
    taken = Names(*stock.values(), *held.values())
    alike: dict[bytes, list[Thing]] = {}
    for each in mine.things:
        alike.setdefault(_design(each), []).append(each)
    renamed: dict[Card, Card] = {}
    overwritten: dict[Card, Card] = {}
    map_ids: dict[str, str] = {}
    scenario_ids: dict[str, str] = {}
    new: list[Thing] = []
    for given in incoming.things:
        thing = with_cards(given, lambda card: renamed.get(card, card))
        if isinstance(thing, Scenario):
            thing = replace(thing, map=map_ids.get(thing.map, thing.map))
        namesake, of_stock = held.get(key_of(thing)), stock.get(key_of(thing))
        replaces = overwrite and namesake is not None
        if thing == namesake or (thing == of_stock and not replaces):
            continue
        if isinstance(thing, Character | Effect):  # which may share a stock card's name
            crowded = namesake and not replaces
        else:
            crowded = of_stock or (not replaces and (namesake or taken.has_title(thing)))
        if crowded:
            # Importing a file again finds what the first time made, and adds nothing.
            earlier = [each for each in alike.get(_design(thing), ()) if _is_numbered(each, thing)]
            thing = earlier[0] if earlier else names.apart(thing)
            names.add(thing)
        if isinstance(given, Character | Effect) and isinstance(thing, Character | Effect):
            renamed[given] = thing
            if overwrite and isinstance(namesake, Character | Effect):
                overwritten[namesake] = thing
        elif isinstance(given, Map) and isinstance(thing, Map):
            map_ids[given.id] = thing.id
        elif isinstance(given, Scenario) and isinstance(thing, Scenario):
            scenario_ids[given.id] = thing.id
        if thing != held.get(key_of(thing)):
            new.append(thing)
    new = [
        with_chapters_renamed(each, scenario_ids) if isinstance(each, Scenario) else each
        for each in new
    ]
    new = [each for each in new if each != held.get(key_of(each))]
    updated = mine.with_cards(lambda card: overwritten.get(card, card))
    return Pack.of(*updated.things, *new), Pack.of(*new)
