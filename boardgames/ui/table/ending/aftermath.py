"""A finished game, and what can be done with it from any of the screens that follow."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from boardgames.core.match import Match
from boardgames.core.rewind import sequel_of
from boardgames.ui.controls.widgets import Button, ButtonKind


class Aftermath(NamedTuple):
    match: Match
    people: Collection[int]  # at this laptop
    rematch: Callable[[], object] | None  # not in a replay
    summary: Callable[[], object]
    replay_at: Callable[[int], None]
    retry_from: Callable[[int], None]


def rematch_button(rect: FRect, after: Aftermath, kind: ButtonKind) -> Button:
    assert after.rematch is not None
    text, icon, tip = "Rematch (A)", "swap", "Play again, with the sides swapped (A)"
    if sequel := sequel_of(after.match):
        text, icon, tip = "Next chapter", "next", f"Go on to {sequel.title} (A)"
    return Button(rect, "rematch", text, after.rematch, icon=icon, kind=kind, keys=("a",), tip=tip)
