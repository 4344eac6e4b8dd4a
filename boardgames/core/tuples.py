"""Changing one item of frozen content."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def replaced(items: Sequence[T], place: int, *new: T) -> tuple[T, ...]:
    """With no `new`, it takes that item out."""
    return (*items[:place], *new, *items[place + 1 :])
