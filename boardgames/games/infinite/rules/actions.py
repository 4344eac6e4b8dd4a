"""The decisions in Infinite Strategy, and their notation. A bot file tells them apart by `kind`."""

import re
from collections.abc import Iterable
from typing import ClassVar

from boardgames.core.errors import MalformedStepError
from boardgames.core.game import Action
from boardgames.core.language import tr
from boardgames.core.text import listing, quote
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell


class Play(Action, frozen=True):
    kind: ClassVar[str] = "play"
    card: str
    slot: int

    def __str__(self) -> str:
        return f"play {self.card} {self.slot}"


class Equip(Action, frozen=True):
    kind: ClassVar[str] = "equip"
    card: str
    unit: int

    def __str__(self) -> str:
        return f"equip {self.card} #{self.unit}"


class Done(Action, frozen=True):
    kind: ClassVar[str] = "done"
    card: str = ""  # to go under the deck

    def __str__(self) -> str:
        return f"done {self.card}".rstrip()


class Move(Action, frozen=True):
    kind: ClassVar[str] = "move"
    unit: int
    cell: Cell

    def __str__(self) -> str:
        return f"move #{self.unit} {board.name(self.cell)}"


class Stay(Action, frozen=True):
    kind: ClassVar[str] = "stay"
    unit: int

    def __str__(self) -> str:
        return f"stay #{self.unit}"


class Vanish(Action, frozen=True):
    kind: ClassVar[str] = "vanish"
    unit: int

    def __str__(self) -> str:
        return f"vanish #{self.unit}"


class Heal(Action, frozen=True):
    kind: ClassVar[str] = "heal"
    unit: int
    target: int

    def __str__(self) -> str:
        return f"heal #{self.unit} #{self.target}"


class Pass(Action, frozen=True):
    kind: ClassVar[str] = "pass"
    unit: int

    def __str__(self) -> str:
        return f"pass #{self.unit}"


class Attack(Action, frozen=True):
    kind: ClassVar[str] = "attack"
    unit: int
    target: int

    def __str__(self) -> str:
        return f"attack #{self.unit} #{self.target}"


InfiniteAction = Play | Equip | Done | Move | Stay | Vanish | Heal | Pass | Attack

_UNIT, _NUMBER = "#?([0-9]{1,4})", "(-?[0-9]{1,3})"
_ALONE: dict[str, type[Stay | Vanish | Pass]] = {"stay": Stay, "vanish": Vanish, "pass": Pass}
_AIMED: dict[str, type[Heal | Attack]] = {"heal": Heal, "attack": Attack}
_EXAMPLES = (
    *("'play Knight 3'", "'equip Runeblade #7'", "'done'", "'move #7 2,-3'", "'stay #7'"),
    *("'vanish #7'", "'heal #4 #7'", "'pass #4'", "'attack #7 #9'"),
)


def read_action(text: str, card_names: Iterable[str]) -> InfiniteAction:
    verb, _, rest = " ".join(text.split()).partition(" ")
    verb, spellings = verb.lower(), {name.casefold(): name for name in card_names}

    def card(typed: str) -> str:
        return spellings.get(typed.casefold(), typed)

    if verb == "done":
        return Done(card(rest))
    if verb in ("play", "equip") and (found := re.fullmatch(f"(.+) {_UNIT}", rest)):
        return (Play if verb == "play" else Equip)(card(found[1]), int(found[2]))
    if verb == "move" and (found := re.fullmatch(f"{_UNIT} {_NUMBER} ?, ?{_NUMBER}", rest)):
        return Move(int(found[1]), (int(found[2]), int(found[3])))
    if verb in _ALONE and (found := re.fullmatch(_UNIT, rest)):
        return _ALONE[verb](int(found[1]))
    if verb in _AIMED and (found := re.fullmatch(f"{_UNIT} {_UNIT}", rest)):
        return _AIMED[verb](int(found[1]), int(found[2]))
    raise MalformedStepError(
        tr(
            "an action is written like {examples}, not {text}",
            examples=listing(_EXAMPLES, "or"),
            text=quote(text),
        )
    )
