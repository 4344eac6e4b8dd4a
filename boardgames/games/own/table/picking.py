"""A choice that is made a click at a time: a card and then a cell, say."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.games.own.table.parts import Finder, Part
from boardgames.sdk.events import Pick

_MOST_WHOLE = 12  # options of several words that get a button each
_DONE = Part(word="Done")


class _Way(NamedTuple):
    action: Pick
    left: tuple[Part, ...]

    @property
    def next(self) -> tuple[Part, ...]:
        """Several cards may be picked in any order."""
        cards = tuple(part for part in self.left if part.is_card)
        return cards if self.left and self.left[0].is_card else self.left[:1] or (_DONE,)

    def after(self, part: Part) -> "_Way":
        place = self.left.index(part) if self.left else 0
        return self._replace(left=self.left[:place] + self.left[place + 1 :])


class Picking:
    def __init__(self, actions: Sequence[Pick], finder: Finder) -> None:
        found = {action: finder.parts(action.value) for action in actions}
        wordy = sum(not any(part.spots for part in parts) for parts in found.values())
        ways: dict[tuple[Part, ...], Pick] = {}
        for action, parts in found.items():
            spots, words = [p for p in parts if p.spots], [p for p in parts if not p.spots]
            if words and (spots or wordy <= _MOST_WHOLE):
                words = [Part(word=" ".join(part.word for part in words))]
            way = (*spots, *words)
            ways[(Part(word=f"“{action}”"),) if way in ways else way] = action
        self._all = [_Way(action, parts) for parts, action in ways.items()]
        self.picked: list[Part] = []
        self._ways = self._all

    @property
    def open(self) -> list[Part]:
        return list(dict.fromkeys(part for way in self._ways for part in way.next))

    def at(self, spot: str) -> Part | None:
        return next((part for part in self.open if spot in part.spots), None)

    def pick(self, part: Part) -> Pick | None:
        """The action, once nothing is left to say."""
        finishing = [way for way in self._ways if not way.left and part == _DONE]
        self._ways = finishing or [way.after(part) for way in self._ways if part in way.next]
        self.picked.append(part)
        first, *others = self._ways
        is_clear = not others and not any(each.spots for each in first.left)
        if is_clear or not any(way.left for way in self._ways):
            self.cancel()
            return first.action
        return None

    def cancel(self) -> bool:
        had_picked, self.picked, self._ways = bool(self.picked), [], self._all
        return had_picked

    def parts_of(self, action: Pick) -> tuple[Part, ...]:
        return next((way.left for way in self._all if way.action.text == action.text), ())
