"""Content by name: a game's own, and then the stock files, which have the same format."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from boardgames.core.errors import OptionError
from boardgames.core.language import later, tr, tr_stored
from boardgames.core.options import plain_name
from boardgames.core.text import labelled, listing, quote
from boardgames.games.infinite.content.cards import Card, Character, Deck
from boardgames.games.infinite.content.limits import called, id_faults, name_faults, text_faults
from boardgames.games.infinite.content.scenarios import Hold, Map, Scenario
from boardgames.storage.formats import photos

FORMAT = 1
NEWEST_FORMAT = 2  # only for content that needs it, so that the first release reads all other
MOST_OF_A_KIND = 20
MOST_PICTURES = 240  # a different one on every card of six decks and on every starting unit
Picture = Annotated[bytes, Meta(max_length=photos.STORED_LIMIT)]
T = TypeVar("T", Deck, Map, Scenario)
_IDS = {
    "deck": later("a deck's id"),
    "map": later("a map's id"),
    "scenario": later("a scenario's id"),
}
_TWINS = {
    "deck": later("two decks have the id {id}"),
    "map": later("two maps have the id {id}"),
    "scenario": later("two scenarios have the id {id}"),
}
_UNKNOWN = {
    "deck": later("unknown deck {name}; choose {known}"),
    "map": later("unknown map {name}; choose {known}"),
    "scenario": later("unknown scenario {name}; choose {known}"),
}


class Library(Struct, frozen=True):
    format: Annotated[int, Meta(ge=1, le=NEWEST_FORMAT)] = FORMAT
    decks: Annotated[tuple[Deck, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    maps: Annotated[tuple[Map, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    scenarios: Annotated[tuple[Scenario, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    pictures: Annotated[dict[str, Picture], Meta(max_length=MOST_PICTURES)] = {}

    def deck(self, name: str) -> Deck:
        return find("deck", name, (*self.decks, *stock().decks))

    def map(self, name: str) -> Map:
        return find("map", name, (*self.maps, *stock().maps))

    def scenario(self, name: str) -> Scenario:
        return find("scenario", name, (*self.scenarios, *stock().scenarios))

    def faults(self) -> Iterator[str]:
        """In ids, titles and descriptions. The rest is checked when a game uses it."""
        return label_faults(self.decks, self.maps, self.scenarios)


def cards_in(decks: Iterable[Deck], scenarios: Iterable[Scenario]) -> Iterator[Card]:
    yield from (entry.card for deck in decks for entry in deck.cards)
    yield from (card for scenario in scenarios for card in scenario.cards)


def format_for(cards: Iterable[Card], maps: Iterable[Map], scenarios: Iterable[Scenario]) -> int:
    def is_new(scenario: Scenario) -> bool:
        holds = (
            {a.zones for a in team.objectives if isinstance(a, Hold)} for team in scenario.teams
        )
        many_zones = any(sum(map(len, zones)) > 1 for zones in holds)
        return bool(scenario.rules or scenario.next or scenario.survivors or many_zones)

    needs_it = (
        any(isinstance(card, Character) and card.powers for card in cards)
        or any(each.water or each.bridges for each in maps)
        or any(map(is_new, scenarios))
    )
    return NEWEST_FORMAT if needs_it else FORMAT


def with_chapters(first: Scenario, named: Callable[[str], Scenario]) -> list[Scenario]:
    """`first`, and every scenario that can follow from it."""
    found = [first]
    for scenario in found:
        for name in (chapter.scenario for chapter in scenario.next):
            try:
                following = named(name)
            except OptionError as error:
                place = tr("the chapter after {title}", title=quote(tr_stored(scenario.title)))
                raise OptionError(labelled(place, error)) from None
            found += [following] * all(each.id != following.id for each in found)
        if len(found) > MOST_OF_A_KIND - 1:
            raise OptionError(tr("a story has at most {most} chapters", most=MOST_OF_A_KIND - 1))
    return found


def pictures_of(cards: Iterable[Card], among: Mapping[str, bytes]) -> dict[str, bytes]:
    return {card.picture: among[card.picture] for card in cards if card.picture in among}


def label_faults(*kinds: Sequence[Deck | Map | Scenario]) -> Iterator[str]:
    seen = set()
    for each in chain(*kinds):
        what = type(each).__name__.lower()
        yield from id_faults(_IDS[what], each.id)
        for fault in (
            *name_faults(tr("a title"), each.title),
            *text_faults(tr("about", context="a field of a file"), each.about),
        ):
            yield labelled(called(what, each.id), fault)
        if (what, plain_name(each.id)) in seen:
            yield _TWINS[what].format(id=quote(each.id))
        seen.add((what, plain_name(each.id)))


def find(what: str, name: str, among: Sequence[T]) -> T:
    """By id, or else by title."""
    for label in ("id", "title"):
        for each in among:
            if plain_name(getattr(each, label)) == plain_name(name):
                return each
    known = listing(dict.fromkeys(each.id for each in among), "or")
    raise OptionError(_UNKNOWN[what].format(name=quote(name), known=known))


def _stock_file(name: str) -> Library:
    return msgspec.json.decode((Path(__file__).parent / "stock" / name).read_bytes(), type=Library)


@cache
def stock() -> Library:
    decks, maps, scenarios = map(_stock_file, ("decks.json", "maps.json", "scenarios.json"))
    return Library(FORMAT, decks.decks, maps.maps, scenarios.scenarios)


@cache
def first_scenarios() -> tuple[Scenario, ...]:
    """The stock scenarios as first released. Records rely on this file, so it never changes."""
    return _stock_file("first_scenarios.json").scenarios
