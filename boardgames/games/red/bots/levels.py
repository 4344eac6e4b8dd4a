"""RED's computer players."""

from collections.abc import Sequence
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.games.red.bots.greedy import greedy_scores
from boardgames.games.red.bots.search import best_action
from boardgames.games.red.rules.actions import RedAction
from boardgames.games.red.rules.view import RedView

_EASY_ATTENTION = 0.4  # the share of its moves that `easy` thinks about


def _easy(view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    return _normal(view, actions, rng) if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    assert view.seat is not None
    scores = greedy_scores(view.state, view.seat, actions)
    best = max(scores)
    return rng.choice([a for a, score in zip(actions, scores, strict=True) if score == best])


def _strong(view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    assert view.seat is not None
    return best_action(view.state, view.seat, rng.sample(actions, len(actions)))


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, "Knows the goal, but often plays without thinking."),
    "normal": Bot(_normal, "Shortens its own path and tries not to shorten yours."),
    "strong": Bot(_strong, "Weighs every roll of the dice, two throws ahead."),
    "search": SEARCH,
}
