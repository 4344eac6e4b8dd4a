"""Infinite Strategy's computer players."""

from collections.abc import Sequence
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.core.game import Bot
from boardgames.games.infinite.bots import combat, deployment, greedy, movement
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.rules.view import InfiniteView

_EASY_ATTENTION = 0.75  # the share of its decisions that `easy` thinks about


def _easy(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    attentive = rng.random() < _EASY_ATTENTION
    return greedy.choose(view, actions, rng) if attentive else rng.choice(actions)


def _strong(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    position = view.position
    if position.phase is Phase.DEPLOY:
        return deployment.choose(position, view.cards[position.seats[0]].hand, actions)
    if position.phase is Phase.MOVE:
        return movement.choose(position, actions, rng)
    return combat.choose(position, actions)


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, "Knows the aim, but its units sometimes wander."),
    "normal": Bot(greedy.choose, "Spends its points, heads for the goal and attacks."),
    "strong": Bot(_strong, "Weighs the odds, gangs up and keeps out of reach."),
}
