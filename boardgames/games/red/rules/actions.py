"""A player's two decisions, and their notation."""

import re
from typing import ClassVar

from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Action
from boardgames.core.language import tr
from boardgames.core.text import quote


class Pair(Action, frozen=True):
    kind: ClassVar[str] = "pair"
    white: int
    black: int

    def __str__(self) -> str:
        return f"pair {self.white} {self.black}"

    @property
    def nodes(self) -> int:
        return 1 << self.white | 1 << self.black

    def stone_of(self, seat: int) -> int:
        return (self.white, self.black)[seat]


class Take(Action, frozen=True):
    kind: ClassVar[str] = "take"
    node: int

    def __str__(self) -> str:
        return f"take {self.node}"


RedAction = Pair | Take


def read_action(text: str) -> RedAction:
    words = " ".join(text.lower().replace(",", " ").split())
    if found := re.fullmatch(r"pair ([0-9]{1,4}) ([0-9]{1,4})", words):
        return Pair(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"take ([0-9]{1,4})", words):
        return Take(int(found[1]))
    raise MalformedStepError(
        tr("an action is written 'pair 27 33' or 'take 21', not {given}", given=quote(text))
    )
