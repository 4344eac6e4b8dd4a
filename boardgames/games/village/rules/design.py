"""A map as a document: its places, their links, and what stands on it at first."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Annotated, Literal

from msgspec import Meta, Struct

from boardgames.core.designs import Design, id_of
from boardgames.core.language import later, plural, said, tr
from boardgames.core.options import Value
from boardgames.core.text import capital, listing, quote
from boardgames.games.village.rules.land import Kind, Land, Post
from boardgames.games.village.rules.titles import THE, place_title

MOST_PLACES, MOST_LINKS, MOST_MINES, NAME_LIMIT = 16, 5, 6, 12
VILLAGES = range(2, 5)
APART = 12  # per cent of the sheet, across or down

_NAME = re.compile(r"[^\W_]+( [^\W_]+)* ?")
_FAR = 4  # moves from the base, from where the usual tank does not last there and back
# As records of the standard map have them.
FIRST_IDS = {f"{name}_village": name for name in ("west", "east")} | {
    f"{name}_road": name for name in ("ridge", "market", "valley", "river", "quarry")
}

Share = Annotated[int, Meta(ge=0, le=100)]
PieceName = Literal["patrol", "convoy", "uav", "financier", "smuggler", "digger"]


class Place(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: Kind
    x: Share
    y: Share
    name: str = ""  # the base and the border post have none
    links: Annotated[tuple[str, ...], Meta(max_length=MOST_PLACES)] = ()  # ids; one end may say it

    @property
    def id(self) -> str:
        if self.kind in ("base", "border"):
            return self.kind
        whole = f"{id_of(self.name)}_{'village' if self.kind == 'village' else 'road'}"
        return FIRST_IDS.get(whole, whole)

    def crowds(self, other: "Place") -> bool:
        return max(abs(self.x - other.x), abs(self.y - other.y)) < APART


class Start(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    piece: PieceName
    place: str = ""  # or else its home
    loaded: bool = False


class VillageDesign(Design, frozen=True, kw_only=True, dict=True):
    places: Annotated[tuple[Place, ...], Meta(max_length=MOST_PLACES)]
    starts: Annotated[tuple[Start, ...], Meta(max_length=6)] = ()
    mined: Annotated[tuple[str, ...], Meta(max_length=MOST_MINES)] = ()  # both sides know of these

    @cached_property
    def land(self) -> Land:
        """Of a faulty design, enough to draw it."""
        return _land(self)

    @property
    def house_rules(self) -> Mapping[str, Value]:
        """Each village takes as long to win as one of the standard two."""
        count = len(self.land.villages)
        funds = {"aid_start": 400 * count, "bank_start": 600 * count}
        return {"turn_limit": 35 * count, "strength_floor": max(0, 100 - 25 * count), **funds}

    def own_faults(self) -> Iterator[str]:
        for check in self._place_faults, self._link_faults, self._way_faults, self._start_faults:
            if found := list(check()):
                yield from found
                return

    def _place_faults(self) -> Iterator[str]:
        kinds = Counter(place.kind for place in self.places)
        if (kinds["base"], kinds["border"]) != (1, 1):
            yield tr("A map has one base and one border post.")
        if kinds["village"] not in VILLAGES:
            yield tr(
                "A map has {least} to {most} villages, not {count}.",
                least=VILLAGES[0],
                most=VILLAGES[-1],
                count=kinds["village"],
            )
        for place in self.places:
            if not (is_name(place.name) or place.id == place.kind):
                yield tr(
                    "A place is called {name}, but a name has 1 to {limit} letters, digits and "
                    "spaces.",
                    name=quote(place.name),
                    limit=NAME_LIMIT,
                )
        for name, times in Counter(place.id for place in self.places).items():
            if times > 1 and name not in kinds:
                yield plural(
                    "There is {n} place called {name}.",
                    "There are {n} places called {name}.",
                    times,
                    name=place_title(name),
                )
        for one, other in combinations(self.places, 2):
            if one.crowds(other):
                yield tr(
                    "{one} and {other} lie too close together.",
                    one=place_title(one.id),
                    other=place_title(other.id),
                )

    def _link_faults(self) -> Iterator[str]:
        land = self.land
        for place in self.places:
            for end in place.links:
                if end not in land.kinds or end == place.id:
                    yield tr(
                        "{place} has a link to {end}: no other place.",
                        place=place_title(place.id),
                        end=quote(end),
                    )
            if len(land.links[place.id]) > MOST_LINKS:
                yield tr(
                    "{place} has more than {most} links.",
                    place=place_title(place.id),
                    most=MOST_LINKS,
                )
        if any(end not in land.roads for end in land.links["base"]):
            yield tr("Only roads lead to the base.")
        if any(land.kinds[end] != "trail" for end in land.links["border"]):
            yield tr("Only trails lead to the border post.")

    def _way_faults(self) -> Iterator[str]:
        land = self.land
        for piece, start, words in (
            ("patrol", "base", later("Vehicles cannot get from the base to {places}.")),
            (
                "digger",
                "border",
                later("Agents, who never enter the base, cannot get to {places}."),
            ),
            (
                "smuggler",
                "border",
                later("The Smuggler keeps to trails and villages, and cannot get to {places}."),
            ),
        ):
            ends = (place for place in land.links if land.may_enter(piece, place))
            if cut_off := [place_title(end) for end in ends if land.way(piece, start, end) is None]:
                yield words.format(places=listing(cut_off))
                return

    def _start_faults(self) -> Iterator[str]:
        land = self.land
        for piece, place, loaded in ((each.piece, each.place, each.loaded) for each in self.starts):
            if place and not (place in land.kinds and land.may_enter(piece, place)):
                yield capital(
                    tr(
                        "{piece} cannot start in {place}.",
                        piece=THE[piece],
                        place=quote(said(place_title(place))),
                    )
                )
            if loaded and piece in ("patrol", "uav"):
                yield capital(tr("{piece} carries nothing.", piece=THE[piece]))
        if len({each.piece for each in self.starts}) < len(self.starts):
            yield tr("A piece has two starts.")
        for road in self.mined:
            if road not in land.roads:
                yield tr(
                    "An IED lies in {place}, which is no road.",
                    place=quote(said(place_title(road))),
                )

    def warnings(self) -> Iterator[str]:
        land = self.land
        if far := [v for v in land.villages if land.distance("patrol", "base", v) > _FAR]:
            yield tr(
                "The usual tanks do not last to {villages} and back.",
                villages=listing(map(place_title, far)),
            )
        if len(land.links["base"]) == 1:
            yield tr("Only one road leaves the base, so Red knows where to dig.")


def is_name(text: str) -> bool:
    return len(text) <= NAME_LIMIT and bool(_NAME.fullmatch(text))


@lru_cache(maxsize=32)
def _land(design: VillageDesign) -> Land:
    places = {place.id: place for place in design.places}
    links = {
        name: tuple(
            end
            for end in dict.fromkeys(
                (*place.links, *(n for n in places if name in places[n].links))
            )
            if end in places and end != name
        )
        for name, place in places.items()
    }
    return Land(
        {name: place.kind for name, place in places.items()},
        links,
        {name: (place.x / 100, place.y / 100) for name, place in places.items()},
        {start.piece: Post(start.place, start.loaded) for start in design.starts},
        design.mined,
    )
