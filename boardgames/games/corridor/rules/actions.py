"""The decisions in Dorm Escape, and their notation."""

import re

from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Action
from boardgames.core.text import quote


class Move(Action, frozen=True):
    square: int

    def __str__(self) -> str:
        return f"move {self.square}"


class Keep(Action, frozen=True):
    def __str__(self) -> str:
        return "keep"


class Reroll(Action, frozen=True):
    def __str__(self) -> str:
        return "reroll"


CorridorAction = Move | Keep | Reroll


def read_action(text: str) -> CorridorAction:
    words = " ".join(text.lower().split())
    if found := re.fullmatch(r"move ([0-9]{1,4})", words):
        return Move(int(found[1]))
    if words in ("keep", "reroll"):
        return Keep() if words == "keep" else Reroll()
    raise MalformedStepError(
        f"an action is written 'move 24', 'keep' or 'reroll', not {quote(text)}"
    )
