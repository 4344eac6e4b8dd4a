"""A game in words alone, for the terminal and for screen readers: `WORDS` in its `words` module."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from boardgames.core.game import Game


class Words(NamedTuple):
    """Each is given a view and the seats' names, so it can tell no secret. It yields lines."""

    standing: Callable[[Any, Sequence[str]], Iterable[str]]  # who is how near to winning
    position: Callable[[Any, Sequence[str]], Iterable[str]]  # what stands where
    choice: Callable[[Any, Sequence[str], Sequence[Any]], Iterable[str]]  # those actions' notation


def words_of(game: Game) -> Words:
    found: Words = game.part("words")
    return found
