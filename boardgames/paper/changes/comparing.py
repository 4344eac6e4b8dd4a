"""What to print and what to take out, so that a box comes to hold a kit."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from boardgames.core.language import ENGLISH, plural, said, spoken, tr_stored
from boardgames.core.text import labelled, listing
from boardgames.paper.changes.tracing import Traced, sheet_starts
from boardgames.paper.parts import Part, Sides
from boardgames.storage.user.printed import Item, Kind


@dataclass(frozen=True)
class Difference:
    parts: Sequence[Part]  # cut down to what is new
    new: Sequence[Item]
    gone: Sequence[Item]
    box: Sequence[Item]  # all that it holds afterwards, in English

    def __bool__(self) -> bool:
        return bool(self.new or self.gone)


def amounts(items: Iterable[Item]) -> str:
    """`2 cards and 1 rules page`."""
    counts = Counter(item.kind for item in items)
    phrases: dict[Kind, str] = {
        "cards": plural("{n:,} card", "{n:,} cards", counts["cards"]),
        "pieces": plural("{n:,} piece", "{n:,} pieces", counts["pieces"], context="kit"),
        "sheets": plural("{n:,} sheet", "{n:,} sheets", counts["sheets"], context="kit"),
        "rules": plural("{n:,} rules page", "{n:,} rules pages", counts["rules"]),
    }
    return listing(phrase for kind, phrase in phrases.items() if counts[kind])


def compare(
    kit: Sequence[Traced], held: Sequence[Item], kinds: Collection[Kind], earlier: Sequence[Traced]
) -> Difference:
    """Things of other `kinds` stay as they are. `earlier` may name what is no longer in the kit."""
    wanted = {(at, n): item for at, each in enumerate(kit) for n, item in enumerate(each.english)}
    had = dict(enumerate(item for item in held if item.kind in kinds))
    missing, gone = wanted, had
    # A copy is first matched in its own deck, so that the extra one is printed for the right deck.
    keys: list[Callable[[Item], Hashable]] = [lambda item: item, lambda item: item.look]
    for key in keys:
        missing, gone = _unmatched(missing, gone, key), _unmatched(gone, missing, key)
    cut, new, out = [], [], list(gone.values())
    for at, each in enumerate(kit):
        numbers = [n for n in range(len(each.english)) if (at, n) in missing]
        if numbers and each.reflows:  # so all its pages are replaced
            numbers, place = list(range(len(each.items))), each.english[0].place
            if any(item.place == place for item in had.values()):
                out = [*(item for item in out if item.place != place), *each.items]
        if numbers:
            cut.append(_only(each.part, numbers))
            new += [each.items[number] for number in numbers]
    box = [*wanted.values(), *(item for item in held if item.kind not in kinds)]
    return Difference(cut, new, _translated(out, [*earlier, *kit]), box)


def _translated(items: Sequence[Item], known: Iterable[Traced]) -> list[Item]:
    """Stored things, in the words of their namesakes."""
    if spoken() is ENGLISH:
        return list(items)
    words: dict[str, str] = {}
    for each in known:
        for english, own in zip(each.english, each.items, strict=False):
            title = english.place.partition(": ")[0]
            words |= {
                title: said(each.part.title),
                english.place: own.place,
                english.name: own.name,
            }

    def word(text: str) -> str:
        title, _, group = text.partition(": ")
        if text not in words and title in words:
            return labelled(words[title], word(group))
        return words.get(text) or tr_stored(text)

    return [Item(item.kind, word(item.name), word(item.place), item.look) for item in items]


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
