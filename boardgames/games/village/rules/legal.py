"""V3, V5: which orders a piece may be given, and why not the others.

Legality rests only on a `Situation`, which holds nothing that the side may not know.
"""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from boardgames.core.refusals import RefusedError
from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT, Combinations
from boardgames.games.village.rules.board import (
    LINKS,
    PIECES,
    ROADS,
    VILLAGES,
    may_enter,
    moves,
    other_village,
)
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, Village

# So that menus need not ask `_lack` about every action. The others are done in a village.
_PLACES_FOR = {"refuel": ("base",), "load": ("base",), "fetch": ("border",), "plant": ROADS}
_NEED_A_LOAD = ("deliver", "pay", "supply", "plant")


class Situation(Struct, frozen=True):
    options: VillageOptions
    villages: Mapping[str, Village]
    funds: int  # Blue's aid stock, or Red's balance
    maker_site: str = ""  # Red only
    maker: MakerState = "wants_money"


Choices = tuple[tuple[str, str], ...]  # a piece's menu, as items for `Orders`


def _spot(name: str, place: str, loaded: bool) -> tuple[Choices, tuple[str, ...]]:
    """What place and load alone allow: `wait` and the moves, and the actions to ask about."""
    return (
        tuple((name, order) for order in (WAIT, *moves(name, place))),
        tuple(
            action
            for action in ACTIONS_OF[name]
            if place in _PLACES_FOR.get(action, VILLAGES)
            and (action == "refuel" or loaded == (action in _NEED_A_LOAD))
        ),
    )


_SPOTS = {
    name: {place: (_spot(name, place, False), _spot(name, place, True)) for place in LINKS}
    for name in PIECES
}
FREE_ORDERS = {
    name: {place: frozenset((WAIT, *moves(name, place))) for place in LINKS} for name in PIECES
}


def combinations(
    situation: Situation, pieces: Mapping[str, Piece], names: Iterable[str]
) -> Combinations:
    """Every set of orders for those of the named pieces that are active."""
    menus, count = [], 1
    for name in names:
        if (piece := pieces[name]).status == "active":
            found, actions = _SPOTS[name][piece.place][piece.loaded]
            for action in actions:
                if not _lack(situation, piece, action):
                    found += ((name, action),)
            menus.append(found)
            count *= len(found)
    return Combinations(menus, count)


def menu(situation: Situation, piece: Piece) -> tuple[str, ...]:
    """`wait`, then the moves, then the legal actions."""
    actions = _SPOTS[piece.name][piece.place][piece.loaded][1]
    allowed = [action for action in actions if not _lack(situation, piece, action)]
    return (WAIT, *moves(piece.name, piece.place), *allowed)


def refusal(situation: Situation, piece: Piece, order: str) -> RefusedError | None:
    """Why an active piece cannot take this order, if it cannot."""
    if order in FREE_ORDERS[piece.name][piece.place]:
        return None
    if order in LINKS:
        kind = "not_linked" if may_enter(piece.name, order) else "out_of_bounds"
    elif order in ACTIONS_OF[piece.name]:
        kind = _lack(situation, piece, order)
    else:
        kind = "not_its_action"
    return RefusedError(kind, piece=piece.name, place=piece.place, order=order) if kind else None


def _lack(situation: Situation, piece: Piece, action: str) -> str:
    """The first need of V5 that is not met, as the kind of a refusal; empty if all are."""
    options, place, loaded = situation.options, piece.place, piece.loaded
    match action:
        case "refuel":
            if place != "base":
                return "not_at_base"
            return "tank_full" if piece.fuel == options.of(piece.name, "fuel") else ""
        case "engage":
            return _village_lack(situation, place, "wants_talks")
        case "deliver":
            return _village_lack(situation, place, "wants_aid") if loaded else "no_aid"
        case "plant":
            if not loaded:
                return "no_ied"
            return "" if place in ROADS else "not_on_road"
        case "pay":
            return _maker_lack(situation, place, "wants_money") if loaded else "no_money"
        case "supply":
            lack = _maker_lack(situation, place, "wants_supplies")
            return lack if loaded else "no_supplies"
        case _ if loaded:
            return "loaded"
        case "load":
            if place != "base":
                return "not_at_base"
            return "stock_low" if situation.funds < options.aid_load else ""
        case "withdraw":
            if place != other_village(situation.maker_site):
                return "not_at_bank"
            return "balance_low" if situation.funds < options.withdrawal else ""
        case "fetch":
            return "" if place == "border" else "not_at_border"
        case _:
            return _maker_lack(situation, place, "ready")


def _village_lack(situation: Situation, place: str, needed: str) -> str:
    village = situation.villages.get(place)
    if village is None:
        return "not_in_village"
    return "" if village.state == needed else f"village_{village.state}"


def _maker_lack(situation: Situation, place: str, needed: MakerState) -> str:
    if place != situation.maker_site:
        return "not_at_maker"
    return "" if situation.maker == needed else f"maker_{situation.maker}"
