"""What has moved between two positions. A user's rules tell of no moves, so they are matched up."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from boardgames.games.own.scene.layout import Item
from boardgames.games.own.table.tokens import BACK


class Move(NamedTuple):
    old: Item | None  # None if it has appeared
    new: Item | None  # None if it has gone

    @property
    def is_still(self) -> bool:
        old, new = self
        return bool(old and new and (old.token, old.rect) == (new.token, new.rect))


def _is_card(item: Item) -> bool:
    return item.zone.kind == "cards"


# From the surest sign that two items are one thing, to the weakest. None matches nothing.
_SIGNS: tuple[Callable[[Item], Hashable], ...] = (
    lambda item: (item.spot, item.token),
    lambda item: (item.zone.id, item.token) if _travels(item) else None,
    lambda item: (_is_card(item), item.token.text) if _travels(item) else None,
)


def _travels(item: Item) -> bool:
    """A number on a board is a count, which changes where it stands."""
    return _is_card(item) or item.token.is_disc or bool(item.token.picture)


def moves(before: Sequence[Item], after: Sequence[Item]) -> list[Move]:
    """In the order in which to draw them."""
    left, came_from = list(before), dict[int, Item]()
    for sign in _SIGNS:
        waiting = defaultdict(list)
        for item in left:
            waiting[sign(item)].append(item)
        for number, item in enumerate(after):
            if number not in came_from and (key := sign(item)) and waiting[key]:
                came_from[number] = waiting[key].pop(0)
        left = [item for items in waiting.values() for item in items]
    for number, item in enumerate(after):  # a card that is turned over as it goes
        turned = (
            old for old in reversed(left) if _is_card(old) and BACK in (old.token, item.token)
        )
        if number not in came_from and _is_card(item) and (old := next(turned, None)):
            came_from[number] = old
            left.remove(old)
    found = [Move(came_from.get(number), item) for number, item in enumerate(after)]
    found.sort(
        key=lambda move: bool(move.old and move.new and move.old.zone.id != move.new.zone.id)
    )
    return [*(Move(item, None) for item in left), *found]


def sound_of(found: Sequence[Move]) -> str:
    changed = [move for move in found if not move.is_still]
    if any(item and _is_card(item) for move in changed for item in move):
        return "deal"
    if any(move.new is None and _travels(move.old) for move in changed if move.old):
        return "capture"
    return "slide" if any(all(move) for move in changed) else "hop" if changed else ""
