"""What to print and what to take out, so that a box comes to hold a kit."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from boardgames.core.text import counted, listing
from boardgames.paper.changes.tracing import items_of, kind_of, sheet_starts
from boardgames.paper.parts import Job, Part, Sides
from boardgames.storage.user.printed import Item, Kind

_NOUNS: dict[Kind, str] = {
    "cards": "card",
    "pieces": "piece",
    "sheets": "sheet",
    "rules": "rules page",
}


@dataclass(frozen=True)
class Difference:
    parts: Sequence[Part]  # cut down to what is new
    new: Sequence[Item]
    gone: Sequence[Item]
    box: Sequence[Item]  # all that it holds afterwards

    def __bool__(self) -> bool:
        return bool(self.new or self.gone)


def amounts(items: Iterable[Item]) -> str:
    """`2 cards and 1 rules page`."""
    counts = Counter(item.kind for item in items)
    return listing(counted(counts[kind], noun) for kind, noun in _NOUNS.items() if counts[kind])


def compare(
    job: Job[Any], parts: Sequence[Part], held: Sequence[Item], kinds: Collection[Kind]
) -> Difference:
    """Things of other `kinds` stay as they are."""
    listed = [(part, items_of(job, part)) for part in parts if kind_of(part) in kinds]
    wanted = {(at, n): each for at, (_, items) in enumerate(listed) for n, each in enumerate(items)}
    missing, gone = wanted, dict(enumerate(item for item in held if item.kind in kinds))
    # A copy is first matched in its own deck, so that the extra one is printed for the right deck.
    keys: list[Callable[[Item], Hashable]] = [lambda item: item, lambda item: item.look]
    for key in keys:
        missing, gone = _unmatched(missing, gone, key), _unmatched(gone, missing, key)
    cut = [
        _only(part, numbers)
        for at, (part, items) in enumerate(listed)
        if (numbers := [n for n in range(len(items)) if (at, n) in missing])
    ]
    box = [*wanted.values(), *(item for item in held if item.kind not in kinds)]
    return Difference(cut, list(missing.values()), list(gone.values()), box)


def _unmatched(
    items: dict[Any, Item], others: dict[Any, Item], key: Callable[[Item], Hashable]
) -> dict[Any, Item]:
    spare, left = Counter(map(key, others.values())), {}
    for index, item in items.items():
        spare[key(item)] -= 1
        if spare[key(item)] < 0:
            left[index] = item
    return left


def _only(part: Part, numbers: Sequence[int]) -> Part:
    if part.loose:
        return part.loose.only(numbers)
    starts = sheet_starts(part)
    pages = [
        replace(part.pages[index], heading=part.heading(index))
        for number in numbers
        for index in range(starts[number], starts[number] + starts.step)
    ]
    # A page of rules gets a sheet of its own, so that it can be replaced in its turn.
    return replace(part, pages=pages, sides=Sides.ONE if part.sides is Sides.READ else part.sides)
