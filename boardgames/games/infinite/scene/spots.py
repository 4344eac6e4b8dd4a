"""The ids of the places that can be pointed at, and the way back from them."""

from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell


def cell_id(cell: Cell) -> str:
    return f"cell:{board.name(cell)}"


def slot_id(seat: int, slot: int) -> str:
    return f"slot:{seat},{slot}"


def order_id(unit: int) -> str:
    return f"order:{unit}"


def pointed_unit(control_id: str) -> int:
    """Its number in the order, or 0."""
    kind, _, number = control_id.partition(":")
    return int(number) if kind == "order" else 0


def _pair(control_id: str, kind: str) -> tuple[int, int] | None:
    found, _, numbers = control_id.partition(":")
    first, _, second = numbers.partition(",")
    return (int(first), int(second)) if found == kind else None


def pointed_cell(control_id: str) -> Cell | None:
    return _pair(control_id, "cell")


def pointed_slot(control_id: str) -> tuple[int, int] | None:
    """Seat and slot."""
    return _pair(control_id, "slot")
