"""A pack: cards, decks, maps, scenarios and pictures in one JSON file. See docs/formats.md."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from boardgames.core.errors import BoardgamesError, FileError, Warn
from boardgames.core.language import plural, tr, tr_stored
from boardgames.core.options import plain_name
from boardgames.core.text import labelled, listing, quote
from boardgames.games.infinite.content.cards import Card, Character, Deck, Effect
from boardgames.games.infinite.content.library import (
    NEWEST_FORMAT,
    Picture,
    cards_in,
    format_for,
    label_faults,
    pictures_of,
    stock,
)
from boardgames.games.infinite.content.limits import (
    FLAVOUR_LINES,
    NAME_LIMIT,
    TEXT_LIMIT,
    called,
    unused,
)
from boardgames.games.infinite.content.objectives import zones_of
from boardgames.games.infinite.content.scenarios import Map, Scenario
from boardgames.storage import files
from boardgames.storage.formats import photos

FORMAT = 1
SUFFIX = ".pack"
SIZE_LIMIT = 128 * 1024 * 1024
MOST_VALUES = 2_000_000  # a file within the size limit could else take gigabytes to parse
MOST_CARDS = 2000
MOST_OF_A_KIND = 200
GAME_ID = "infinite"
_MOST_NAMED = 200  # unknown keys

Thing = Card | Deck | Map | Scenario
ThingT = TypeVar("ThingT", bound=Thing)
Labelled = TypeVar("Labelled", Deck, Map, Scenario)


def kind_of(thing: Thing) -> str:
    return "card" if isinstance(thing, Character | Effect) else type(thing).__name__.lower()


def title_of(thing: Thing) -> str:
    return thing.name if isinstance(thing, Character | Effect) else thing.title


def shown_title(thing: Thing) -> str:
    return tr_stored(title_of(thing))


def key_of(thing: Thing) -> tuple[str, str]:
    """What no two things in a pack share."""
    if isinstance(thing, Character | Effect):
        return kind_of(thing), thing.name.casefold()
    return kind_of(thing), plain_name(thing.id)  # as options look it up


def described(thing: Thing) -> str:
    return called(kind_of(thing), title_of(thing))


class Pack(Struct, frozen=True, omit_defaults=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)] = ()
    decks: Annotated[tuple[Deck, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    maps: Annotated[tuple[Map, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    scenarios: Annotated[tuple[Scenario, ...], Meta(max_length=MOST_OF_A_KIND)] = ()
    pictures: Annotated[dict[str, Picture], Meta(max_length=MOST_CARDS)] = {}

    @classmethod
    def of(cls, *things: Thing) -> Self:
        """Of things with one key, the last is kept, in the place of the first."""
        kept = {key_of(thing): thing for thing in things}.values()
        return cls(
            tuple(thing for thing in kept if isinstance(thing, Character | Effect)),
            tuple(thing for thing in kept if isinstance(thing, Deck)),
            tuple(thing for thing in kept if isinstance(thing, Map)),
            tuple(thing for thing in kept if isinstance(thing, Scenario)),
        )

    @property
    def things(self) -> tuple[Thing, ...]:
        """Each before any that can hold it."""
        return *self.cards, *self.maps, *self.decks, *self.scenarios

    @property
    def every_card(self) -> list[Card]:
        return [*self.cards, *cards_in(self.decks, self.scenarios)]

    @property
    def contents(self) -> str:
        counts = (
            self.cards and plural("{n} card", "{n} cards", len(self.cards)),
            self.decks and plural("{n} deck", "{n} decks", len(self.decks)),
            self.maps and plural("{n} map", "{n} maps", len(self.maps)),
            self.scenarios and plural("{n} scenario", "{n} scenarios", len(self.scenarios)),
        )
        return listing(filter(None, counts)) or tr("nothing")

    def with_cards(self, change: Callable[[Card], Card]) -> Self:
        """With every card changed, in decks and scenarios too."""
        return replace(
            self,
            cards=tuple(map(change, self.cards)),
            decks=tuple(with_cards(deck, change) for deck in self.decks),
            scenarios=tuple(with_cards(scenario, change) for scenario in self.scenarios),
        )

    def faults(self) -> Iterator[str]:
        """What no editor would save. A deck or scenario that is only unfinished has none."""
        yield from label_faults(self.decks, self.maps, self.scenarios)
        for card in dict.fromkeys(self.every_card):
            yield from (labelled(described(card), fault) for fault in card.faults())
        names: dict[tuple[str, str], Card] = {}
        for card in self.cards:
            if names.setdefault(key_of(card), card) != card:
                yield tr("two cards have the name {name}", name=quote(card.name))
        for deck in self.decks:
            if any(entry.copies < 1 for entry in deck.cards):
                yield labelled(described(deck), tr("each card needs at least one copy"))
        for game_map in self.maps:
            yield from (labelled(described(game_map), fault) for fault in game_map.faults())
        maps = {game_map.id for game_map in (*self.maps, *stock().maps)}
        for scenario in self.scenarios:
            missing = (
                []
                if scenario.map in maps
                else [tr("there is no map {map}", map=quote(scenario.map))]
            )
            for fault in (*scenario.form_faults(), *missing, *_objective_faults(scenario)):
                yield labelled(described(scenario), fault)


def _objective_faults(scenario: Scenario) -> Iterator[str]:
    """What an objective names may still be missing, but an editor must be able to show it."""
    for objective in scenario.every_objective:
        for name in (*astuple(objective), *zones_of(objective)):
            if isinstance(name, str) and len(name) > NAME_LIMIT:
                yield tr(
                    "an objective names {name}, which is over {most} characters",
                    name=quote(name),
                    most=NAME_LIMIT,
                )


def with_cards(thing: ThingT, change: Callable[[Card], Card]) -> ThingT:
    """A starting unit stays as it is where its card would turn into an effect."""
    if isinstance(thing, Deck):
        return replace(thing, cards=tuple(replace(e, card=change(e.card)) for e in thing.cards))
    if isinstance(thing, Scenario):

        def placed(each: Any) -> Any:
            card = change(each.card) if hasattr(each, "card") else None
            return replace(each, card=card) if isinstance(card, Character) else each

        rules = tuple(replace(rule, then=tuple(map(placed, rule.then))) for rule in thing.rules)
        units, survivors = (tuple(map(placed, each)) for each in (thing.units, thing.survivors))
        later = tuple(replace(each, gifts=tuple(map(change, each.gifts))) for each in thing.next)
        return replace(thing, units=units, rules=rules, survivors=survivors, next=later)
    return thing


def stock_pack() -> Pack:
    held = stock()
    return Pack.of(*cards_in(held.decks, held.scenarios), *held.decks, *held.maps, *held.scenarios)


def _unheard(problem: str) -> None:
    """For a file that this program wrote."""


def _unusable(place: object, cause: str) -> FileError:
    return FileError(tr("{file}: not a usable pack: {cause}", file=place, cause=cause))


def load(path: Path, warn: Warn = _unheard) -> Pack:
    """Pictures get ids from their bytes, so that no name in the file is ever trusted."""
    pack = parse(path, files.read_text(path, SIZE_LIMIT), warn)
    if not pack.things:
        raise _unusable(path, tr("it has no cards, decks, maps or scenarios"))
    for card in pack.every_card:
        if card.picture in pack.pictures and not photos.looks_like_one(pack.pictures[card.picture]):
            raise _unusable(
                path, tr("the picture of {card} is not a PNG or JPEG", card=described(card))
            )
    shown = {card.picture: card for card in pack.every_card if card.picture}
    for name in sorted(shown.keys() ^ pack.pictures.keys()):
        cause = tr("the pack does not hold it") if name in shown else tr("no card shows it")
        warn(unused(tr("{file}, picture {name}", file=path, name=quote(name)), cause))
    ids = {name: photos.name_of(photo) for name, photo in pack.pictures.items()}
    pack = pack.with_cards(lambda card: replace(card, picture=ids.get(card.picture, "")))
    named = {ids[name]: photo for name, photo in pack.pictures.items()}
    return replace(pack, pictures=pictures_of(pack.every_card, named))


def parse(path: Path, text: str, warn: Warn = _unheard) -> Pack:
    try:
        fields = read_fields(text)
        pack = _checked(_tidied(_converted(fields)))
    except (BoardgamesError, msgspec.DecodeError) as error:
        place = f"{path}{files.line_of(error, text)}"
        raise _unusable(place, files.brief(error)) from None
    content = {key: value for key, value in fields.items() if key not in ("format", "game")}
    unknown = _unknown_keys(content, pack, "$")
    for key, place in islice(unknown, _MOST_NAMED):
        where = tr("{file}, key {key} at {place}", file=path, key=quote(key), place=place)
        warn(unused(where, tr("a pack has no such key there")))
    if more := sum(1 for _ in unknown):
        warn(
            labelled(
                path,
                plural("{n:,} more unknown key not used", "{n:,} more unknown keys not used", more),
            )
        )
    return pack


def _unknown_keys(given: object, read: object, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(given, dict) and isinstance(read, Struct):
        for key, value in given.items():
            if key in read.__struct_fields__:
                yield from _unknown_keys(value, getattr(read, key), f"{place}.{key}")
            elif key != read.__struct_config__.tag_field:
                yield key, place
    elif isinstance(given, list) and isinstance(read, tuple):
        for number, (item, made) in enumerate(zip(given, read, strict=False)):
            yield from _unknown_keys(item, made, f"{place}[{number}]")
    elif isinstance(given, dict) and isinstance(read, dict):
        for key in filter(read.__contains__, given):
            yield from _unknown_keys(given[key], read[key], f"{place}[{quote(key)}]")


def _converted(fields: dict[str, Any]) -> Pack:
    _check_kind(fields)
    return msgspec.convert(fields, Pack, strict=False)


def _tidied(pack: Pack) -> Pack:
    """Text editors leave accents apart from their letters, and odd kinds of space."""

    def line(text: str) -> str:
        too_long = len(text) > 4 * TEXT_LIMIT  # to be mended, so not worth the time
        return text if too_long else re.sub(r"\s", " ", unicodedata.normalize("NFC", text))

    def lines(text: str) -> str:
        return "\n".join(map(line, text.replace("\r\n", "\n").split("\n", FLAVOUR_LINES - 1)))

    def relabelled(thing: Labelled) -> Labelled:
        return replace(thing, title=line(thing.title), about=line(thing.about))

    return replace(
        pack,
        decks=tuple(map(relabelled, pack.decks)),
        maps=tuple(map(relabelled, pack.maps)),
        scenarios=tuple(map(relabelled, pack.scenarios)),
    ).with_cards(lambda card: replace(card, name=line(card.name), flavour=lines(card.flavour)))


def _checked(pack: Pack) -> Pack:
    for fault in pack.faults():
        raise FileError(fault)
    return pack


def read_fields(text: str) -> dict[str, Any]:
    """The JSON object of a pack or a draft, if its format is one that this version reads."""
    if not text.lstrip().startswith("{"):
        raise FileError(tr("it is not a JSON object") if text.strip() else tr("the file is empty"))
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise FileError(tr("it has more than the limit of {most:,} values", most=MOST_VALUES))
    fields = files.read_object(text)
    files.check_format(fields, NEWEST_FORMAT)
    return fields


def _check_kind(fields: dict[str, Any]) -> None:
    if "options" in fields:
        raise FileError(tr("it holds house rules or a record"))
    if str(fields.get("game", GAME_ID)).strip().lower() != GAME_ID:
        raise FileError(tr("it is for the game {game}", game=quote(fields["game"])))


def encode(pack: Pack) -> bytes:
    """Refuses what could not be opened again, which the sender would otherwise never learn."""
    if max(len(pack.cards), len(pack.pictures)) > MOST_CARDS or any(
        len(held) > MOST_OF_A_KIND for held in (pack.decks, pack.maps, pack.scenarios)
    ):
        raise FileError(
            tr(
                "a pack or a workshop holds at most {cards:,} cards, and {others} each of decks, "
                "maps and scenarios",
                cards=MOST_CARDS,
                others=MOST_OF_A_KIND,
            )
        )
    version = format_for(pack.every_card, pack.maps, pack.scenarios)
    fields = {"format": version, "game": GAME_ID, **msgspec.to_builtins(pack)}
    data = msgspec.json.format(msgspec.json.encode(fields), indent=1) + b"\n"
    try:
        if len(data) > SIZE_LIMIT:
            raise FileError(
                tr("it is larger than the limit of {most:,} kB", most=SIZE_LIMIT // 1024)
            )
        _checked(_converted(read_fields(data.decode())))
    except (BoardgamesError, msgspec.DecodeError) as error:
        raise FileError(tr("this cannot be saved: {cause}", cause=files.brief(error))) from None
    return data


def file_name(things: Sequence[Thing], suffix: str = SUFFIX) -> str:
    return files.safe_name(title_of(things[0]) if len(things) == 1 else "workshop") + suffix
