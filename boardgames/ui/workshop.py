"""What a game gives the app if users can design content for it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from boardgames.core.game import Game
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene


@dataclass(frozen=True)
class Workshop:
    """`WORKSHOP` in the game's `workshop` module."""

    screen: Callable[[App], Scene]
    suffixes: Sequence[str]  # of the dropped files that its screen takes
    tour: Callable[[App], Iterator[str]]  # brings up and names each of its screens, for tests


def workshop_of(game: Game) -> Workshop:
    found: Workshop = game.part("workshop")
    return found
