"""Hearts and Minds' computer players. Each plays either side."""

from collections.abc import Sequence
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.core.game import Bot
from boardgames.games.village.bots.blue import Blue
from boardgames.games.village.bots.red import Red
from boardgames.games.village.bots.sly_red import SlyRed
from boardgames.games.village.bots.wary_blue import WaryBlue
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.state import VillageView

_EASY_ATTENTION = 0.9  # the share of its turns that `easy` thinks about


def _easy(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return _normal(view, actions, rng) if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return (Blue if view.seat == BLUE else Red)(view, rng).orders()


def _strong(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return (WaryBlue if view.seat == BLUE else SlyRed)(view, rng).orders()


BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, "Knows the job, but its pieces sometimes stray."),
    "normal": Bot(_normal, "Sticks to a sound routine, and dodges what it sees."),
    "strong": Bot(_strong, "Works out what it cannot see, and varies its play."),
}
