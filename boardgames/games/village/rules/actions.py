"""A side's orders for one turn, and their notation."""

from collections.abc import Container, Iterator, Sequence
from itertools import product
from typing import overload

from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Action
from boardgames.core.language import tr
from boardgames.core.refusals import RefusedError
from boardgames.core.text import listing, quote
from boardgames.games.village.rules.board import PIECES

WAIT = "wait"
NO_ORDERS = "-"
ACTIONS_OF = {
    "patrol": ("refuel", "engage"),
    "convoy": ("refuel", "load", "deliver"),
    "uav": ("refuel",),
    "financier": ("withdraw", "pay"),
    "smuggler": ("fetch", "supply"),
    "digger": ("collect", "plant"),
}
_STAYING = {WAIT, "", None, *(action for actions in ACTIONS_OF.values() for action in actions)}


def is_move(order: str | None) -> bool:
    return order not in _STAYING


class Orders(Action, frozen=True):
    """(piece, order) for every active piece, in piece order. A move is its destination."""

    items: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return " ".join(f"{piece}:{order}" for piece, order in self.items) or NO_ORDERS

    @property
    def by_piece(self) -> dict[str, str]:
        return dict(self.items)


def read_orders(text: str, active: Sequence[str], places: Container[str]) -> Orders:
    """Any spelling: pieces in any order, and those that wait left out."""
    words = ":".join(part.strip() for part in text.lower().split(":")).replace(",", " ").split()
    given: dict[str, str] = {}
    for word in [] if words == [NO_ORDERS] else words or [""]:
        piece, _, order = word.partition(":")
        if piece not in PIECES:
            raise MalformedStepError(
                tr(
                    "orders are written 'patrol:valley convoy:load' or '-', and the pieces are "
                    "{pieces}, not {word}",
                    pieces=listing(PIECES),
                    word=quote(word),
                )
            )
        if not order or (is_move(order) and order not in places):
            raise MalformedStepError(
                tr("{order} is not a place, an action or 'wait'", order=quote(order))
            )
        if piece in given:
            raise RefusedError("ordered_twice", piece=piece)
        given[piece] = order
    complete = dict.fromkeys(active, WAIT) | given
    return Orders(tuple((piece, complete[piece]) for piece in PIECES if piece in complete))


class Combinations(Sequence[Orders]):
    """Every way to give each piece one order from its menu, made only when asked for."""

    __slots__ = ("_count", "_menus")

    def __init__(self, menus: Sequence[Sequence[tuple[str, str]]], count: int) -> None:
        self._menus, self._count = menus, count

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Orders]:
        return map(Orders, product(*self._menus))

    @overload
    def __getitem__(self, index: int) -> Orders: ...

    @overload
    def __getitem__(self, index: slice) -> list[Orders]: ...

    def __getitem__(self, index: int | slice) -> Orders | list[Orders]:
        if isinstance(index, slice):
            return list(self)[index]
        if not -self._count <= index < self._count:
            raise IndexError(index)
        items, stride = [], self._count
        for menu in self._menus:
            size = len(menu)
            stride //= size
            items.append(menu[index // stride % size])
        return Orders(tuple(items))
