"""A game's campaign: `CAMPAIGN` in its `campaign` module. The player has the first seat."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from boardgames.core.game import Game, Sequel

Army = dict[str, Any]
"""What the player takes from one mission to the next, as JSON values."""


class Mission(NamedTuple):
    id: str
    title: str
    idea: str
    story: str


class Campaign(NamedTuple):
    title: str
    enemy: str  # the name of the other seat
    missions: Sequence[Mission]
    epilogue: str
    pack: Path  # all of it, for the workshop
    mission_of: Callable[[Any], str]  # the id that some options stand for, if any
    army_after: Callable[[Any, Any], Army]  # (options, the final state) of a mission that was won
    start: Callable[[int, Army], Sequel]  # a mission by its place; an empty army is the usual one


def campaign_of(game: Game) -> Campaign | None:
    found: Campaign | None = game.part("campaign") if "campaign" in game.parts else None
    return found
