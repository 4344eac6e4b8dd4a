"""The decisions in Dorm Escape, and their notation."""

import re

from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Action
from boardgames.core.language import tr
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


class Use(Action, frozen=True):
    die: int

    def __str__(self) -> str:
        return f"use {self.die}"


CorridorAction = Move | Keep | Reroll | Use


def read_action(text: str) -> CorridorAction:
    words = " ".join(text.lower().split())
    if found := re.fullmatch(r"move ([0-9]{1,4})", words):
        return Move(int(found[1]))
    if found := re.fullmatch(r"use ([0-9])", words):
        return Use(int(found[1]))
    if words in ("keep", "reroll"):
        return Keep() if words == "keep" else Reroll()
    raise MalformedStepError(
        tr(
            "an action is written 'move 24', 'keep', 'reroll' or 'use 5', not {given}",
            given=quote(text),
        )
    )
