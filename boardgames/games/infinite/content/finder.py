"""Finding the decks, maps and scenarios that options name, in packs and in the workshop."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from boardgames.core.content import ContentFinder
from boardgames.core.errors import OptionError, Warn
from boardgames.core.game import PLAYERS
from boardgames.core.language import tr
from boardgames.core.options import Option, Value, plain_name
from boardgames.games.infinite.content import packs
from boardgames.games.infinite.content.cards import Deck
from boardgames.games.infinite.content.library import (
    Library,
    cards_in,
    find,
    pictures_of,
    stock,
    with_chapters,
)
from boardgames.games.infinite.content.merging import free_id
from boardgames.games.infinite.content.packs import key_of
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.games.infinite.content.store import Store
from boardgames.games.infinite.rules.options import InfiniteOptions

MOST_SEATS = 6


class InfiniteContentFinder(ContentFinder):
    """A name is looked up in the options' own content, the packs, the workshop and the stock."""

    suffix = packs.SUFFIX

    def __init__(self, home: Path, packs_given: Sequence[Path], warn: Warn) -> None:
        self._store, self._warn = Store(home), warn
        self._packs = [
            *(packs.load(path, warn) for path in packs_given),
            self._store.load_or_warn(warn),
        ]
        self._mine = self._packs[-1]

    def add_pack(self, path: Path) -> None:
        self._packs.append(packs.load(path, self._warn))

    def own_pack(self) -> bytes:
        return packs.encode(self._store.bundle(self._mine.things)) if self._mine.things else b""

    def _sources(self, values: Mapping[str, Value]) -> list[Library | packs.Pack]:
        content = values.get("content", Library())
        assert isinstance(content, Library)
        return [content, *self._packs, stock()]

    def names(self, option: Option, values: Mapping[str, Value]) -> Mapping[str, tuple[str, str]]:
        named = dict(super().names(option, values))
        for source in reversed(self._sources(values)):
            held: Mapping[str, Sequence[Deck | Map | Scenario]] = {
                "decks": source.decks,
                "map": source.maps,
                "scenario": source.scenarios,
            }
            named |= {thing.id: (thing.title, thing.about) for thing in held[option.name]}
        return named

    def supply(self, values: Mapping[str, Value]) -> dict[str, Value]:
        sources, wanted = self._sources(values), {**InfiniteOptions().as_dict(), **values}
        names = str(wanted["decks"]).split(",")
        if len(set(names)) > MOST_SEATS:
            raise OptionError(tr("option decks names more than {most} decks", most=MOST_SEATS))
        decks = [find("deck", name, [d for s in sources for d in s.decks]) for name in names]
        scenario = find(
            "scenario", str(wanted["scenario"]), [x for s in sources for x in s.scenarios]
        )
        # A scenario's own map and chapters are those that came with it, if others have their ids.
        nearest = [*(s for s in sources if scenario in s.scenarios), *sources]
        known = [each for source in nearest for each in source.scenarios]
        chapters = with_chapters(scenario, lambda name: find("scenario", name, known))
        maps = [board for source in nearest for board in source.maps]
        boards = [
            find("map", each.map, maps) for each in chapters if scenario.next or not wanted["map"]
        ]
        if wanted["map"]:
            boards.insert(0, find("map", str(wanted["map"]), [m for s in sources for m in s.maps]))
        cards = list(cards_in(decks, chapters))
        pictures = self._store.pictures(cards)
        for source in reversed(sources):
            pictures |= pictures_of(cards, source.pictures)
        distinct = _with_own_ids(decks)
        return {
            **({PLAYERS: len(scenario.sides)} if len(scenario.sides) > 1 else {}),
            **values,
            "decks": ",".join(distinct[deck].id for deck in decks),
            "scenario": scenario.id,
            "map": wanted["map"] and boards[0].id,
            "content": Library(
                decks=tuple(distinct.values()),
                maps=tuple({board.id: board for board in reversed(boards)}.values()),
                scenarios=tuple(chapters),
                pictures=pictures,
            ),
        }


def _with_own_ids(decks: Sequence[Deck]) -> dict[Deck, Deck]:
    """Decks from two sources, named by their titles, may share an id."""
    distinct: dict[Deck, Deck] = {}
    ids = {plain_name(deck.id) for deck in decks}
    for deck in dict.fromkeys(decks):
        clash = any(key_of(deck) == key_of(other) for other in distinct)
        distinct[deck] = replace(deck, id=free_id(deck.id, "deck", ids)) if clash else deck
        ids.add(distinct[deck].id)
    return distinct
