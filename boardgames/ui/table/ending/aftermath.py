"""A finished game, and what can be done with it from any of the screens that follow."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from boardgames.core.ladder import Rival
from boardgames.core.language import tr, tr_stored
from boardgames.core.match import Match
from boardgames.core.rewind import sequel_of
from boardgames.ui.controls.keys import with_key
from boardgames.ui.controls.widgets import Button, ButtonKind


class Onward(NamedTuple):
    text: str
    icon: str
    tip: str
    go: Callable[[], object]


class Aftermath(NamedTuple):
    match: Match
    people: Collection[int]  # at this laptop
    rematch: Callable[[], object] | None  # not in a replay
    summary: Callable[[], object]
    replay_at: Callable[[int], None]
    retry_from: Callable[[int], None]
    onward: Onward | None = None  # in place of the rematch
    news: str = ""  # of the player's progress
    last_word: tuple[Rival, str] | None = None


def rematch_button(rect: FRect, after: Aftermath, kind: ButtonKind) -> Button:
    assert after.rematch is not None
    way = Onward(tr("Rematch (A)"), "swap", tr("Play again, with the sides swapped"), after.rematch)
    if sequel := sequel_of(after.match):
        way = Onward(
            tr("Next chapter"),
            "next",
            tr("Go on to {title}", title=tr_stored(sequel.title)),
            after.rematch,
        )
    text, icon, tip, go = after.onward or way
    tip = with_key(tip, "a")
    return Button(rect, "rematch", text, go, icon=icon, kind=kind, keys=("a",), tip=tip)
