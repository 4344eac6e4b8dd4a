"""Why Hearts and Minds refuses orders."""

from collections.abc import Sequence
from functools import partial

from boardgames.core.language import later, tr
from boardgames.core.refusals import RefusedError, Wording
from boardgames.core.text import listing, quote
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import title

_NEEDS = {
    "out_of_bounds": later("{piece} may not enter the {place}"),
    "not_linked": later("{piece} can move to {moves}"),
    "not_its_action": later("{piece} cannot {order}"),
    "no_ied": later("it carries no IED"),
    "no_aid": later("it carries no aid"),
    "no_money": later("it carries no money"),
    "no_supplies": later("it carries no supplies"),
    "loaded": later("it is already loaded"),
    "not_at_bank": later("it must be at the Bank"),
    "not_at_maker": later("it must be at the Bomb Maker"),
    "not_at_base": later("it must be at the base"),
    "not_at_border": later("it must be at the border post"),
    "not_in_village": later("it must be in a village"),
    "not_on_road": later("it must be on a road"),
    "tank_full": later("its tank is full"),
    "stock_low": later("too little aid is left"),
    "balance_low": later("too little money is left"),
    "village_wants_talks": later("this village wants talks"),
    "village_wants_aid": later("this village wants aid"),
    "village_won": later("this village is won"),
    "maker_wants_money": later("the Bomb Maker wants money"),
    "maker_wants_supplies": later("the Bomb Maker wants supplies"),
    "maker_building": later("the Bomb Maker is building"),
    "maker_ready": later("the Bomb Maker has an IED ready"),
}
_NOT_ACTIVE = {
    "busy": later("{piece} is busy, and takes no order"),
    "dry": later("{piece} is dry, and takes no order"),
    "disabled": later("{piece} is disabled, and takes no order"),
    "captured": later("{piece} is captured, and takes no order"),
}


def _need(kind: str, piece: str, order: str, moves: Sequence[str]) -> str:
    linked = listing(moves, "or")
    return _NEEDS[kind].format(piece=THE[piece], place=title(order), moves=linked, order=order)


def _impossible(kind: str, piece: str, order: str, moves: Sequence[str]) -> str:
    reason = _need(kind, piece, order, moves)
    return tr("{order} is not possible: {reason}", order=f"{piece}:{order}", reason=reason)


def why_not(refusal: RefusedError | None) -> str:
    """One of `legal.refusal`'s answers, for a screen that shows the order already."""
    return Wording(partial(_need, refusal.kind)).fill(refusal.values) if refusal else ""


REFUSALS = {
    "two_orders": Wording(later("a piece is given two orders"), "V3"),
    "ordered_twice": Wording(later("{piece} is given two orders"), "V3"),
    "no_such_piece": Wording(
        lambda piece: tr("there is no piece {piece}", context="village", piece=quote(piece)), "V3"
    ),
    "other_side": Wording(later("{piece} belongs to the other side", context="village"), "V3"),
    "not_active": Wording(lambda piece, status: _NOT_ACTIVE[status].format(piece=piece), "V3"),
    "no_clock": Wording(later("no clock is running"), "V4"),
    "no_sites_yet": Wording(later("the Bomb Maker’s village must be drawn first"), "V2"),
    "too_many_ieds": Wording(later("there are {most} IEDs already")),
    "village_is_won": Wording(later("that village is won, and wants nothing: lower its sentiment")),
    **{kind: Wording(partial(_impossible, kind), "V5") for kind in _NEEDS},
}
