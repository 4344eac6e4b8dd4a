"""Infinite Strategy's computer players."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.core.language import later
from boardgames.games.infinite.bots import combat, deployment, greedy, movement
from boardgames.games.infinite.bots.expert import search
from boardgames.games.infinite.bots.styles import ALL_ROUND, STYLES, Style
from boardgames.games.infinite.bots.wins import towards_a_win
from boardgames.games.infinite.rules.actions import InfiniteAction
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.rules.view import InfiniteView

Script = Callable[[InfiniteView, Sequence[InfiniteAction], Random], InfiniteAction]

_EASY_ATTENTION = 0.75  # the share of its decisions that `easy` thinks about


def _easy(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    attentive = rng.random() < _EASY_ATTENTION
    return greedy.choose(view, actions, rng) if attentive else rng.choice(actions)


def _strong(
    style: Style, view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random
) -> InfiniteAction:
    position = view.position
    if position.phase is Phase.DEPLOY:
        return deployment.choose(position, view.cards[position.seats[0]].hand, actions)
    if position.phase is Phase.MOVE:
        return movement.choose(position, actions, rng, style)
    return combat.choose(position, actions)


def _expert(view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random) -> InfiniteAction:
    position = view.position
    if position.phase is Phase.DEPLOY:
        return _strong(ALL_ROUND, view, actions, rng)
    if position.phase is Phase.MOVE:
        return search.move(position, actions, rng)
    return search.target(position, actions)


def _taking_wins(script: Script) -> Script:
    def choose(
        view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random
    ) -> InfiniteAction:
        left = towards_a_win(view, actions)
        return left[0] if len(left) == 1 else script(view, left, rng)

    return choose


def _strong_with(style: Style) -> Bot:
    return Bot(_taking_wins(partial(_strong, style)), style.summary)


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, later("Knows the aim, but its units sometimes wander.")),
    "normal": Bot(
        _taking_wins(greedy.choose), later("Spends its points, heads for the goal and attacks.")
    ),
    "strong": _strong_with(ALL_ROUND),
    "expert": Bot(
        _taking_wins(_expert), later("Plays each round out in its head before it moves."), slow=True
    ),
    **{f"strong:{name}": _strong_with(style) for name, style in STYLES.items()},
    "search": SEARCH,
}
