"""Infinite Strategy's computer players."""

from collections.abc import Sequence
from random import Random

from boardgames.engine.bots import RANDOM
from boardgames.engine.game import Bot
from boardgames.games.infinite.bots import greedy
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.state import InfiniteView

_EASY_ATTENTION = 0.6  # the share of its decisions that `easy` thinks about


def _easy(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    attentive = rng.random() < _EASY_ATTENTION
    return greedy.choose(view, actions, rng) if attentive else rng.choice(actions)


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, "Knows the aim, but its units often wander."),
    "normal": Bot(greedy.choose, "Spends its points, heads for the goal and attacks."),
    "strong": Bot(greedy.choose, "Weighs the odds, gangs up and keeps out of reach."),
}
