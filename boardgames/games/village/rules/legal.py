"""V3, V5: which orders a piece may be given, and why not the others.

Legality rests only on a `Situation`, which holds nothing that the side may not know.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct

from boardgames.core.refusals import RefusedError
from boardgames.games.village.rules.actions import ACTIONS_OF, WAIT, Combinations
from boardgames.games.village.rules.board import (
    PIECES,
)
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.position import MakerState, Piece, Village

# So that menus need not ask `_lack` about every action. The others are done in a village.
_KINDS_FOR = {
    "refuel": ("base",),
    "load": ("base",),
    "fetch": ("border",),
    "plant": ("road", "trail"),
}
_NEED_A_LOAD = ("deliver", "pay", "supply", "plant")


class Situation(Struct, frozen=True):
    options: VillageOptions
    villages: Mapping[str, Village]
    funds: int  # Blue's aid stock, or Red's balance
    maker_site: str = ""  # Red only
    maker: MakerState = "wants_money"

    @property
    def land(self) -> Land:
        return self.options.content.land


Choices = tuple[tuple[str, str], ...]  # a piece's menu, as items for `Orders`


def _spot(land: Land, name: str, place: str, loaded: bool) -> tuple[Choices, tuple[str, ...]]:
    """What place and load alone allow: `wait` and the moves, and the actions to ask about."""
    return (
        tuple((name, order) for order in (WAIT, *land.moves(name, place))),
        tuple(
            action
            for action in ACTIONS_OF[name]
            if land.kinds[place] in _KINDS_FOR.get(action, ("village",))
            and (action == "refuel" or loaded == (action in _NEED_A_LOAD))
        ),
    )


@lru_cache(maxsize=8)
def _spots(land: Land) -> dict[str, dict[str, list[tuple[Choices, tuple[str, ...]]]]]:
    """[piece][place][loaded]."""
    return {
        name: {at: [_spot(land, name, at, loaded) for loaded in (False, True)] for at in land.links}
        for name in PIECES
    }


def combinations(
    situation: Situation, pieces: Mapping[str, Piece], names: Iterable[str]
) -> Combinations:
    """Every set of orders for those of the named pieces that are active."""
    menus, count, spots = [], 1, _spots(situation.options.content.land)
    for name in names:
        if (piece := pieces[name]).status == "active":
            found, actions = spots[name][piece.place][piece.loaded]
            for action in actions:
                if not _lack(situation, piece, action):
                    found += ((name, action),)
            menus.append(found)
            count *= len(found)
    return Combinations(menus, count)


def menu(situation: Situation, piece: Piece) -> tuple[str, ...]:
    """`wait`, then the moves, then the legal actions."""
    actions = _spots(situation.land)[piece.name][piece.place][piece.loaded][1]
    allowed = [action for action in actions if not _lack(situation, piece, action)]
    return (WAIT, *situation.land.moves(piece.name, piece.place), *allowed)


def refusal(situation: Situation, piece: Piece, order: str) -> RefusedError | None:
    """Why an active piece cannot take this order, if it cannot."""
    moves = situation.land.moves(piece.name, piece.place)
    if order == WAIT or order in moves:
        return None
    if order in situation.land.links:
        kind = "not_linked" if situation.land.may_enter(piece.name, order) else "out_of_bounds"
    elif order in ACTIONS_OF[piece.name]:
        kind = _lack(situation, piece, order)
    else:
        kind = "not_its_action"
    return RefusedError(kind, piece=piece.name, order=order, moves=list(moves)) if kind else None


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
            return "" if place in situation.land.roads else "not_on_road"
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
            if place != situation.land.bank_of(situation.maker_site):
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
