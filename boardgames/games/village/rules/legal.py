"""V3, V5: which orders a piece may be given, and why not the others.

Legality rests only on a `Situation`, which holds nothing that the side may not know.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from boardgames.core.text import listing
from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT
from boardgames.games.village.rules.board import (
    LINKS,
    ROADS,
    VILLAGES,
    may_enter,
    moves,
    other_village,
    title,
)
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, Village

MAKER_WORDS: dict[MakerState, str] = {
    "wants_money": "wants money",
    "wants_supplies": "wants supplies",
    "building": "is building",
    "ready": "has an IED ready",
}
VILLAGE_WORDS = {"wants_talks": "wants talks", "wants_aid": "wants aid", "won": "is won"}
# So that menus need not ask `_lack` about every action. The others are done in a village.
_PLACES_FOR = {"refuel": ("base",), "load": ("base",), "fetch": ("border",), "plant": ROADS}
_NEED_A_LOAD = ("deliver", "pay", "supply", "plant")


class Situation(Struct, frozen=True):
    options: VillageOptions
    villages: Mapping[str, Village]
    funds: int  # Blue's aid stock, or Red's balance
    maker_site: str = ""  # Red only
    maker: MakerState = "wants_money"


class _Spot(NamedTuple):
    """What a piece's place and load alone say about its menu."""

    free: tuple[tuple[str, str], ...]  # `wait` and the moves
    actions: tuple[str, ...]  # those that the situation may allow


@cache
def _spot(name: str, place: str, loaded: bool) -> _Spot:
    return _Spot(
        tuple((name, order) for order in (WAIT, *moves(name, place))),
        tuple(
            action
            for action in ACTIONS_OF[name]
            if place in _PLACES_FOR.get(action, VILLAGES)
            and (action == "refuel" or loaded == (action in _NEED_A_LOAD))
        ),
    )


def choices(situation: Situation, piece: Piece) -> tuple[tuple[str, str], ...]:
    """The piece's menu, as items for `Orders`."""
    found, actions = _spot(piece.name, piece.place, piece.loaded)
    for action in actions:
        if not _lack(situation, piece, action):
            found += ((piece.name, action),)
    return found


def menu(situation: Situation, piece: Piece) -> tuple[str, ...]:
    """`wait`, then the moves, then the legal actions."""
    return tuple([order for _, order in choices(situation, piece)])


def refusal(situation: Situation, piece: Piece, order: str) -> str:
    """Why an active piece cannot take this order; empty if it can."""
    name = title(piece.name)
    if order in LINKS:
        if not may_enter(piece.name, order):
            return f"the {name} may not enter the {title(order)}"
        if order not in LINKS[piece.place]:
            return f"the {name} can move to {listing(moves(piece.name, piece.place), 'or')}"
        return ""
    if order == WAIT:
        return ""
    if order not in ACTIONS_OF[piece.name]:
        return f"the {name} cannot {order}"
    return _lack(situation, piece, order)


def _lack(situation: Situation, piece: Piece, action: str) -> str:
    """The first need of V5 that is not met."""
    options, place, loaded = situation.options, piece.place, piece.loaded
    match action:
        case "refuel":
            if place != "base":
                return "it must be at the base"
            return "its tank is full" if piece.fuel == options.of(piece.name, "fuel") else ""
        case "engage":
            return _village_lack(situation, place, "wants_talks")
        case "deliver":
            return _village_lack(situation, place, "wants_aid") if loaded else "it carries no aid"
        case "plant":
            if not loaded:
                return "it carries no IED"
            return "" if place in ROADS else "it must be on a road"
        case "pay":
            return _maker_lack(situation, place, "wants_money") if loaded else "it carries no money"
        case "supply":
            lack = _maker_lack(situation, place, "wants_supplies")
            return lack if loaded else "it carries no supplies"
        case _ if loaded:
            return "it is already loaded"
        case "load":
            if place != "base":
                return "it must be at the base"
            return "too little aid is left" if situation.funds < options.aid_load else ""
        case "withdraw":
            if place != other_village(situation.maker_site):
                return "it must be at the Bank"
            return "too little money is left" if situation.funds < options.withdrawal else ""
        case "fetch":
            return "" if place == "border" else "it must be at the border post"
        case _:
            return _maker_lack(situation, place, "ready")


def _village_lack(situation: Situation, place: str, needed: str) -> str:
    village = situation.villages.get(place)
    if village is None:
        return "it must be in a village"
    return "" if village.state == needed else f"this village {VILLAGE_WORDS[village.state]}"


def _maker_lack(situation: Situation, place: str, needed: MakerState) -> str:
    if place != situation.maker_site:
        return "it must be at the Bomb Maker"
    return "" if situation.maker == needed else f"the Bomb Maker {MAKER_WORDS[situation.maker]}"
