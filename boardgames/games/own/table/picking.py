"""A choice that is made a click at a time: a card and then a cell, say, or several dice."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.language import later
from boardgames.games.own.table.parts import Finder, Part
from boardgames.games.own.table.tokens import spoken
from boardgames.sdk.events import Pick

_MOST_WHOLE = 12  # options of several words that get a button each
_DONE = Part(word=later("Done", context="picking"))


class _Way(NamedTuple):
    action: Pick
    left: tuple[Part, ...]

    @property
    def next(self) -> tuple[Part, ...]:
        if self.left and self.left[0].is_loose:
            return tuple(part for part in self.left if part.is_loose)
        return self.left[:1] or (_DONE,)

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
            if words and (spots or action.label or wordy <= _MOST_WHOLE):
                whole = ", ".join(p.word for p in words) if words[1:] else words[0].word
                words = [Part(word=spoken(action.label) or whole)]
            way = (*spots, *words)
            ways[(Part(word=f"“{action}”"),) if way in ways else way] = action
        self._all = self._ways = [_Way(action, parts) for parts, action in ways.items()]
        self.picked: list[tuple[Part, str]] = []  # each with the spot that it was picked on

    @property
    def open(self) -> list[Part]:
        return list(dict.fromkeys(part for way in self._ways for part in way.next))

    @property
    def held(self) -> set[str]:
        return {spot for _, spot in self.picked if spot}

    def at(self, spot: str) -> Part | None:
        """Of two equal cards, each is picked by itself."""
        parts = (part for part in self.open if spot in part.spots)
        return next((part for part in parts if not (part.is_loose and spot in self.held)), None)

    def pick(self, part: Part, spot: str = "") -> Pick | None:
        """The action, once nothing is left to say."""
        finishing = [way for way in self._ways if not way.left and part == _DONE]
        self._ways = finishing or [way.after(part) for way in self._ways if part in way.next]
        self.picked.append((part, spot))
        first, *others = self._ways
        is_clear = not others and not any(each.spots for each in first.left)
        if is_clear or not any(way.left for way in self._ways):
            self.cancel()
            return first.action
        return None

    def put_back(self, spot: str) -> None:
        """The others stay picked, as far as they make sense without it."""
        kept = [each for each in self.picked if each[1] != spot]
        self.cancel()
        for part, its_spot in kept:
            if part.is_loose and part in self.open:
                self._ways = [way.after(part) for way in self._ways if part in way.next]
                self.picked.append((part, its_spot))

    def cancel(self) -> bool:
        had_picked, self.picked, self._ways = bool(self.picked), [], self._all
        return had_picked

    def parts_of(self, action: Pick) -> tuple[Part, ...]:
        """All that is to be picked for it."""
        parts = next((way.left for way in self._all if way.action.text == action.text), ())
        longer = (way.left for way in self._all if len(way.left) > len(parts))
        goes_on = any(not Counter(parts) - Counter(left) for left in longer)
        return (*parts, *[_DONE] * (goes_on and bool(parts[-1:] and parts[-1].spots)))


def spots_for(parts: Sequence[Part]) -> list[str]:
    """Of equal cards, only as many as are needed."""
    spots: list[str] = []
    for part in parts:
        free = sorted(part.spots.difference(spots))
        spots += free[:1] if part.is_loose else free
    return spots
