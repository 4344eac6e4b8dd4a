"""A finished game, and what can be done with it from any of the screens that follow."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from boardgames.core.match import Match
from boardgames.ui.controls.widgets import Button, ButtonKind


class Aftermath(NamedTuple):
    match: Match
    people: Collection[int]  # at this laptop
    rematch: Callable[[], object] | None  # not in a replay
    summary: Callable[[], object]
    replay_at: Callable[[int], None]
    retry_from: Callable[[int], None]


def rematch_button(rect: FRect, rematch: Callable[[], object], kind: ButtonKind) -> Button:
    tip = "Play again, with the sides swapped (A)"
    return Button(
        rect, "rematch", "Rematch (A)", rematch, icon="swap", kind=kind, keys=("a",), tip=tip
    )
