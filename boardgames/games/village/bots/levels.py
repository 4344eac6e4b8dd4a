"""Hearts and Minds' computer players. Each plays either side."""

from collections.abc import Sequence
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.games.village.bots.normal_blue import NormalBlue
from boardgames.games.village.bots.normal_red import NormalRed
from boardgames.games.village.bots.strong_blue import StrongBlue
from boardgames.games.village.bots.strong_red import StrongRed
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.view import VillageView

_EASY_ATTENTION = 0.9  # the share of its turns that `easy` thinks about


def _easy(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return _normal(view, actions, rng) if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return (NormalBlue if view.seat == BLUE else NormalRed)(view, rng).orders()


def _strong(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return (StrongBlue if view.seat == BLUE else StrongRed)(view, rng).orders()


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, "Knows the job, but its pieces sometimes stray."),
    "normal": Bot(_normal, "Sticks to a sound routine, and dodges what it sees."),
    "strong": Bot(_strong, "Works out what it cannot see, and varies its play."),
    "search": SEARCH,
}
