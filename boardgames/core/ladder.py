"""A game's rivals: bots with a character, in rising order of strength."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from boardgames.core.game import Bot, Game

Occasion = Literal["hello", "gain", "loss", "twist", "won", "lost"]
"""As the rival sees it. A twist is what the game has besides gains and losses."""


class Lines(NamedTuple):
    hello: Sequence[str]
    gain: Sequence[str]
    loss: Sequence[str]
    twist: Sequence[str]
    won: Sequence[str]
    lost: Sequence[str]


@dataclass(frozen=True)
class Rival:
    id: str  # also of its portrait in `sprites/rivals`
    name: str
    weakness: str  # how to beat the style that its bot's summary tells of
    bot: Bot
    lines: Lines
    options: Mapping[str, object] = field(default_factory=dict)  # beside the ladder's

    @property
    def bot_name(self) -> str:
        return f"rival:{self.id}"


@dataclass(frozen=True)
class Ladder:
    rivals: Sequence[Rival]
    terms: str  # the rules of its games, in a sentence
    options: Mapping[str, object]
    occasion: Callable[[Any, int], Occasion | None]  # of an event, for the rival in that seat
    ratings: Mapping[str, int]  # of bots, from `python -m benchmarks.ladder`

    @property
    def bots(self) -> dict[str, Bot]:
        return {rival.bot_name: rival.bot for rival in self.rivals}

    def rival(self, bot: str | None) -> Rival | None:
        return next((each for each in self.rivals if each.bot_name == bot), None)

    def options_for(self, rival: Rival) -> dict[str, object]:
        return {**self.options, **rival.options}


def ladder_of(game: Game) -> Ladder | None:
    found: Ladder | None = game.part("rivals") if "rivals" in game.parts else None
    return found
