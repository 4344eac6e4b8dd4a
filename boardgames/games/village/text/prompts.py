"""What the prompt line says: whose turn it is and what to do, and a quieter line that teaches."""

from collections.abc import Sequence

from boardgames.games.village.text.names import title

SITES = "The hidden sites are drawn", "The Bomb Maker is in one village, and the Bank in the other."
RUNNING = "Running until something happens…", "Any click or key stops it."


def both_sides(turn: int) -> tuple[str, str]:
    return f"Both sides give their orders for turn {turn}", ""


def nothing_to_order(name: str) -> tuple[str, str]:
    return f"{name}: no piece can take an order", "The turn passes by itself."


def pick_a_place(name: str, piece: str, about_place: str) -> tuple[str, str]:
    how = "It goes there, and does its job. J changes that: only move, or repeat."
    return f"{name}: pick a place for the {title(piece)}", about_place or how


def may_not_enter(piece: str, place: str) -> str:
    return f"The {title(piece)} may not enter the {title(place)}."


def stopped(reasons: Sequence[str]) -> tuple[str, str]:
    rest = " ".join(reasons[1:3]) or "Change any orders, and then Run again (G)."
    return f"Stopped: {reasons[0]}", rest


def give_orders(name: str, can_run: bool) -> tuple[str, str]:
    keys = "G runs on; Space plays one turn." if can_run else "Space submits."
    return (
        f"{name}: give your orders, then {'Run' if can_run else 'Submit'}",
        f"Click a piece (1, 2, 3) and then any place, or use its list (Q, W, E). {keys}",
    )
