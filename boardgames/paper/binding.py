"""Putting the parts' pages in order, so that the whole file can be printed on both sides."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.language import tr
from boardgames.core.text import series
from boardgames.paper.parts import Page, Part, Sides


class Leaf(NamedTuple):
    """One page of the file."""

    number: int
    part: Part
    page: Page | None  # None is a back that stays blank


def bind(parts: Sequence[Part], first: int = 2) -> list[Leaf]:
    """The pages from `first` on: what is read, then what has two sides, then what has one.

    So a printer that does one side at a time needs just three ranges of pages.
    """
    order = (Sides.READ, Sides.BOTH, Sides.ONE)
    leaves: list[Leaf] = []

    def add(part: Part, page: Page | None) -> None:
        leaves.append(Leaf(len(leaves) + first, part, page))

    for part in sorted(parts, key=lambda part: order.index(part.sides)):
        for index, page in enumerate(part.pages):
            front = part.sides is Sides.ONE or (part.sides is Sides.BOTH and index % 2 == 0)
            if front and (len(leaves) + first) % 2 == 0:
                add(leaves[-1].part if leaves else part, None)
            add(part, page)
    # The last back too, or the second of two copies might start on it.
    if leaves and (len(leaves) + first) % 2 == 0:
        add(leaves[-1].part, None)
    return leaves


def numbers(leaves: Sequence[Leaf], *sides: Sides) -> list[int]:
    return [leaf.number for leaf in leaves if leaf.page and leaf.part.sides in sides]


def span(pages: Sequence[int]) -> str:
    """`3`, `3–6`, `3, 5`, or `3–9, odd`."""
    if len(pages) == 1:
        return str(pages[0])
    if pages[1] - pages[0] == 1:
        return f"{pages[0]}–{pages[-1]}"
    if len(pages) == 2:
        return series(pages)
    return tr("{first}–{last}, odd", first=pages[0], last=pages[-1])
