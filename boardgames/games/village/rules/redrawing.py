"""Changes to a map that keep its links, starts and IEDs in step. Places go by their numbers."""

from itertools import count, product
from math import hypot
from typing import Any

from msgspec.structs import replace

from boardgames.core import tuples
from boardgames.core.language import later, said
from boardgames.games.village.rules.design import Place, Start, VillageDesign, is_name
from boardgames.games.village.rules.land import Kind
from boardgames.games.village.rules.titles import place_title

# What leaves room on the sheet for a place's picture and signs.
_ACROSS, _DOWN, _VILLAGES_DOWN = (10, 90), (7, 92), (26, 80)
_NAMES = {
    "village": (
        later("Mill", context="village place"),
        later("Orchard", context="village place"),
        later("Well", context="village place"),
    ),
    "road": (
        later("Ford", context="village place"),
        later("Canal", context="village place"),
        later("Field", context="village place"),
        later("Bridge", context="village place"),
    ),
    "trail": (
        later("Pass", context="village place"),
        later("Goat", context="village place"),
        later("Cliff", context="village place"),
    ),
}


def _with(design: VillageDesign, number: int, place: Place) -> VillageDesign:
    return replace(design, places=tuples.replaced(design.places, number, place))


def _renamed(design: VillageDesign, old: str, new: str) -> VillageDesign:
    """With no `new`, whatever names the old place goes."""

    def anew(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(None, (new if name == old else name for name in names)))

    return replace(
        design,
        places=tuple(replace(place, links=anew(place.links)) for place in design.places),
        starts=tuple(replace(s, place=new) if s.place == old else s for s in design.starts),
        mined=anew(design.mined),
    )


def _on_sheet(place: Place, x: int, y: int) -> Place:
    top, bottom = _VILLAGES_DOWN if place.kind == "village" else _DOWN
    return replace(place, x=min(_ACROSS[1], max(_ACROSS[0], x)), y=min(bottom, max(top, y)))


def moved(design: VillageDesign, number: int, x: int, y: int) -> VillageDesign:
    return _with(design, number, _on_sheet(design.places[number], x, y))


def replaced(design: VillageDesign, number: int, new: Place) -> VillageDesign | None:
    """None if its name cannot be taken."""
    old = design.places[number].id
    if not is_name(new.name) or (new.id != old and new.id in design.land.kinds):
        return None
    return _renamed(_with(design, number, new), old, new.id)


def removed(design: VillageDesign, number: int) -> VillageDesign:
    rest = replace(design, places=tuples.replaced(design.places, number))
    return _renamed(rest, design.places[number].id, "")


def added(design: VillageDesign, kind: Kind) -> VillageDesign:
    """Where there is most room. Its name is the user's own from now on, so in their language."""

    def room(place: Place) -> float:
        return min(hypot(place.x - other.x, place.y - other.y) for other in design.places)

    names = (f"{name} {n}".removesuffix(" 1") for n in count(1) for name in _NAMES[kind])
    places = (Place(kind, 0, 0, name) for name in names)
    taken = {said(place_title(place)) for place in design.land.kinds}
    free = (place for place in places if place.id not in design.land.kinds)
    new = next(place for place in free if said(place_title(place.id)) not in taken)
    spots = (_on_sheet(new, x, y) for x, y in product(range(20, 81, 4), range(20, 85, 4)))
    return replace(design, places=(*design.places, max(spots, key=room)))


def link_toggled(design: VillageDesign, one: int, other: int) -> VillageDesign:
    first, second = design.places[one], design.places[other]
    if one == other:
        return design
    if second.id not in design.land.links[first.id]:
        return _with(design, one, replace(first, links=(*first.links, second.id)))
    for number, place, end in (one, first, second.id), (other, second, first.id):
        design = _with(
            design, number, replace(place, links=tuple(n for n in place.links if n != end))
        )
    return design


def posted(design: VillageDesign, piece: Any, **changes: Any) -> VillageDesign:
    new = replace(Start(piece, *design.land.posts[piece]), **changes)
    others = tuple(start for start in design.starts if start.piece != piece)
    return replace(design, starts=others if new == Start(piece) else (*others, new))
