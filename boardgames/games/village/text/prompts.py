"""What the prompt line says: whose turn it is and what to do, and a quieter line that teaches."""

from collections.abc import Sequence

from boardgames.core.language import later, tr
from boardgames.core.text import prose
from boardgames.games.village.rules.titles import THE
from boardgames.games.village.text.names import title

SITES = (
    later("The hidden sites are drawn"),
    later("The Bomb Maker is in one village, and the Bank in the other."),
)
RUNNING = later("Running until something happens…"), later("Any click or key stops it.")


def both_sides(turn: int) -> tuple[str, str]:
    return tr("Both sides give their orders for turn {turn}", turn=turn), ""


def nothing_to_order(name: str) -> tuple[str, str]:
    return tr("{name}: no piece can take an order", name=name), tr("The turn passes by itself.")


def pick_a_place(name: str, piece: str, about_place: str) -> tuple[str, str]:
    how = tr("It goes there, and does its job. J changes that: only move, or repeat.")
    return tr("{name}: pick a place for {piece}", name=name, piece=THE[piece]), about_place or how


def may_not_enter(piece: str, place: str) -> str:
    return tr("{piece} may not enter the {place}", piece=THE[piece], place=title(place))


def stopped(reasons: Sequence[str]) -> tuple[str, str]:
    rest = prose(*reasons[1:3]) or tr("Change any orders, and then Run again (G).")
    return tr("Stopped: {reason}", context="village", reason=reasons[0]), rest


def give_orders(name: str, can_run: bool) -> tuple[str, str]:
    how = tr("Click a piece (1, 2, 3) and then any place, or use its list (Q, W, E).")
    if can_run:
        return tr("{name}: give your orders, then Run", name=name), prose(
            how, tr("G runs on; Space plays one turn.")
        )
    return tr("{name}: give your orders, then Submit", name=name), prose(how, tr("Space submits."))
