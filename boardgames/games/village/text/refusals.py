"""Why Hearts and Minds refuses orders."""

from collections.abc import Sequence
from functools import partial

from boardgames.core.refusals import RefusedError, Wording
from boardgames.core.text import listing, quote
from boardgames.games.village.text.names import MAKER_WORDS, VILLAGE_WORDS, title

_NEEDS = {
    "out_of_bounds": "the {name} may not enter the {goal}",
    "not_linked": "the {name} can move to {moves}",
    "not_its_action": "the {name} cannot {order}",
    "no_ied": "it carries no IED",
    "no_aid": "it carries no aid",
    "no_money": "it carries no money",
    "no_supplies": "it carries no supplies",
    "loaded": "it is already loaded",
    "not_at_bank": "it must be at the Bank",
    "not_at_maker": "it must be at the Bomb Maker",
    "not_at_base": "it must be at the base",
    "not_at_border": "it must be at the border post",
    "not_in_village": "it must be in a village",
    "not_on_road": "it must be on a road",
    "tank_full": "its tank is full",
    "stock_low": "too little aid is left",
    "balance_low": "too little money is left",
    **{f"village_{state}": f"this village {words}" for state, words in VILLAGE_WORDS.items()},
    **{f"maker_{state}": f"the Bomb Maker {words}" for state, words in MAKER_WORDS.items()},
}


def _need(kind: str, piece: str, order: str, moves: Sequence[str]) -> str:
    linked = listing(moves, "or")
    return _NEEDS[kind].format(name=title(piece), goal=title(order), moves=linked, order=order)


def _impossible(kind: str, piece: str, order: str, moves: Sequence[str]) -> str:
    return f"{piece}:{order} is not possible: {_need(kind, piece, order, moves)}"


def why_not(refusal: RefusedError | None) -> str:
    """One of `legal.refusal`'s answers, for a screen that shows the order already."""
    return Wording(partial(_need, refusal.kind)).fill(refusal.values) if refusal else ""


REFUSALS = {
    "two_orders": Wording("a piece is given two orders", "V3"),
    "ordered_twice": Wording("{piece} is given two orders", "V3"),
    "no_such_piece": Wording(lambda piece: f"there is no piece {quote(piece)}", "V3"),
    "other_side": Wording("{piece} belongs to the other side", "V3"),
    "not_active": Wording("{piece} is {status}, and takes no order", "V3"),
    "no_clock": Wording("no clock is running", "V4"),
    "no_sites_yet": Wording("the Bomb Maker’s village must be drawn first", "V2"),
    "too_many_ieds": Wording("there are {most} IEDs already"),
    "village_is_won": Wording("that village is won, and wants nothing: lower its sentiment"),
    **{kind: Wording(partial(_impossible, kind), "V5") for kind in _NEEDS},
}
