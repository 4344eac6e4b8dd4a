"""Where an option is on the table: the cells and cards to pick for it, and the words left over."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from boardgames.games.own.table.tokens import NONE, is_card, plainly, spoken
from boardgames.games.own.table.zones import Place, Zone
from boardgames.sdk.values.grids import Cell


class Part(NamedTuple):
    spots: frozenset[str] = frozenset()  # any of which stands for it
    word: str = ""
    is_loose: bool = False  # a card or a die: several of them are picked in any order


def _lower(key: Any) -> Any:
    """For those who count from 1."""
    if type(key) is int:
        return key - 1
    return tuple(map(_lower, key)) if type(key) is tuple else None


# What a plain value may mean in a zone. Only trial games can tell which it is.
READINGS: dict[str, Callable[[Any, Place], bool]] = {
    "token": lambda value, place: any(each.text == str(value) for each in place.tokens),
    "key": lambda value, place: place.key == value,
    "key from 1": lambda value, place: place.key == _lower(value),
    "swapped": lambda value, place: type(value) is tuple and place.key == value[::-1],
    "column": lambda value, place: place.x == value and type(place.key) is not str,
    "column from 1": lambda value, place: place.x == _lower(value),
}
FOR_KIND = {
    "cards": ("token", "key", "key from 1"),
    "dice": ("key", "key from 1", "token"),
    "board": ("key", "key from 1", "swapped", "column", "column from 1"),
    "track": ("token", "key"),
    "sheet": (),
    "value": (),
}

Reading = tuple[str, str]  # a slot's name, and one of `READINGS`


def site(line: int, path: tuple[int, ...], value: Any) -> str:
    """Names one part of the options of one `choose`."""
    return f"{line} {path} {type(value).__name__}"


def pieces_of(value: Any, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Any]]:
    """The value, and all that it is made of."""
    yield path, value
    if type(value) in (tuple, list) and len(path) < 2:
        for number, each in enumerate(value[:8]):
            yield from pieces_of(each, (*path, number))


def within_reach(zones: Sequence[Zone], seat: int | None) -> list[Zone]:
    """The chooser's own come first."""
    return sorted(zones, key=lambda zone: (zone.seat != seat, zone.seat is not None))


def places_for(value: Any, reading: Reading, zones: Sequence[Zone]) -> list[tuple[Zone, Place]]:
    name, how = reading
    found = [
        (zone, place)
        for zone in zones
        if zone.name == name
        for place in (zone.places[-1:] if zone.is_stack else zone.places)
        if READINGS[how](value, place)
    ]
    return [each for each in found if each[0].kind == "board" or each[0].seat == found[0][0].seat]


class Finder:
    def __init__(
        self, zones: Sequence[Zone], seat: int | None, line: int, readings: Mapping[str, Reading]
    ) -> None:
        self._zones, self._line, self._readings = within_reach(zones, seat), line, readings
        self._known: dict[tuple[str, str], Part | None] = {}

    def parts(self, value: Any, path: tuple[int, ...] = ()) -> list[Part]:
        if whole := self._part(value, path):
            return [whole]
        if isinstance(value, tuple | list | frozenset | set) and value and len(path) < 2:
            return [p for n, each in enumerate(value) for p in self.parts(each, (*path, n))]
        if type(value) is str:
            verb, _, rest = value.partition(" ")
            for words in ([verb, rest], re.split(r"[ \-,>]+", value)):
                parts = [
                    self._part(word, (9,)) or Part(word=spoken(word)) for word in words if word
                ]
                if any(part.spots for part in parts):
                    return parts
        return [Part(word=plainly(str(value)) or NONE)]

    def _part(self, value: Any, path: tuple[int, ...]) -> Part | None:
        key = site(self._line, path, value), str(value)
        if key not in self._known:
            reading = self._readings.get(key[0])
            found = places_for(value, reading, self._zones) if reading else []
            found = found or self._plainly(value)
            spots = frozenset(place.spot for _, place in found)
            self._known[key] = (
                Part(spots, "", found[0][0].kind in ("cards", "dice")) if found else None
            )
        return self._known[key]

    def _plainly(self, value: Any) -> list[tuple[Zone, Place]]:
        """A cell or a card needs no trial. A bare number might be anything."""
        for zone in self._zones:
            if zone.kind == "board" and isinstance(value, Cell | str):
                named = (p for p in zone.places if type(p.key) is Cell and p.name == str(value))
                if place := next(named, None):
                    return places_for(place.key, (zone.name, "key"), self._zones)
            if zone.kind == "sheet" and (rows := places_for(value, (zone.name, "key"), [zone])):
                return rows
            is_thing = is_card(value) if zone.kind == "cards" else zone.kind == "track"
            found = places_for(value, (zone.name, "token"), [zone]) if is_thing else []
            if found and type(value) is not int:
                return found
        return []
