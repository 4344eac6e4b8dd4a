"""What a game gives for its end: `ENDING` in its `ending` module."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from boardgames.core.game import Game
from boardgames.core.match import Match
from boardgames.lab.review.moments import Lead
from boardgames.ui.drawing.sound import Tone
from boardgames.ui.table.ending.stage import Stage
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene


class Act(NamedTuple):
    """One way to end. Its picture depends on the stage's time alone, so it can be skipped."""

    paint: Callable[[Stage], None]
    sound: tuple[Tone, ...]  # up to the climax; the verdict's own tune follows
    festive: bool = True  # whether confetti befits it


class Sequel(NamedTuple):
    """A screen of the game's own, which the scene leads into."""

    caption: str
    scene: Callable[[App, Match], Scene]


@dataclass(frozen=True)
class Ending:
    acts: Mapping[str, Act]  # for each of the game's `endings`, and for `FORFEIT`
    caption: Callable[[Match], str]  # what happened, but for a forfeit
    spots: Callable[
        [Match, int], Iterable[str]
    ]  # the ids of the board's tiles that a step concerns
    lead: Callable[[Match], Lead] | None = None  # needed by a game without an evaluator
    sequel: Sequel | None = None
    lost_by_all: tuple[str, ...] = ()  # of the endings without a winner, those that are no draw


def ending_of(game: Game) -> Ending:
    found: Ending = game.part("ending")
    return found
