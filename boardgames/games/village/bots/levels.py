"""Hearts and Minds' computer players. Each plays either side."""

from collections.abc import Sequence
from functools import partial
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.core.language import later, stored
from boardgames.games.village.bots.expert import ExpertBlue, ExpertRed, best_orders
from boardgames.games.village.bots.finish_blue import keep_blues_win
from boardgames.games.village.bots.finish_red import keep_reds_win
from boardgames.games.village.bots.normal_blue import NormalBlue
from boardgames.games.village.bots.normal_red import NormalRed
from boardgames.games.village.bots.strong_blue import StrongBlue
from boardgames.games.village.bots.strong_red import StrongRed
from boardgames.games.village.bots.styles import ALL_ROUND, HOLD, RAID, RUSH, Style
from boardgames.games.village.rules.actions import Orders
from boardgames.games.village.rules.board import BLUE
from boardgames.games.village.rules.view import VillageView

Player = NormalBlue | NormalRed

_EASY_ATTENTION = 0.9  # the share of its turns that `easy` thinks about


def _routine(view: VillageView, rng: Random) -> Player:
    return (NormalBlue if view.seat == BLUE else NormalRed)(view, rng)


def _keeping_a_win(player: Player, orders: Orders) -> Orders:
    if isinstance(player, NormalBlue):
        return keep_blues_win(player.view, orders, player.risks)
    return keep_reds_win(player.view, orders, player.rng)


def _easy(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    return _routine(view, rng).orders() if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    player = _routine(view, rng)
    return _keeping_a_win(player, player.orders())


def _strong(style: Style, view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    player = (StrongBlue if view.seat == BLUE else StrongRed)(view, rng, style)
    return _keeping_a_win(player, player.orders())


def _expert(view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    player = (ExpertBlue if view.seat == BLUE else ExpertRed)(view, rng)
    return _keeping_a_win(player, best_orders(player))


def unsearched(style: Style, view: VillageView, actions: Sequence[Orders], rng: Random) -> Orders:
    """What `expert` believes and would do, before it tries other orders out."""
    player = (ExpertBlue if view.seat == BLUE else ExpertRed)(view, rng)
    player.style = style
    return _keeping_a_win(player, player.orders())


def _styled(style: Style, summary: str) -> Bot:
    return Bot(partial(_strong, style), summary)


STYLES = {
    "strong": _styled(ALL_ROUND, later("Works out what it cannot see, and varies its play.")),
    "strong:rush": _styled(RUSH, later("Blue never waits for a tow. Red mines the nearest road.")),
    "strong:hold": _styled(
        HOLD, later("Blue guards the Bomb Maker. Red shuns all risk of capture.")
    ),
    "strong:raid": _styled(RAID, later("Blue chases the Digger. Red risks capture to save time.")),
}
STYLE_NAMES = stored("rush"), stored("hold"), stored("raid")  # for `bot_name`
BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, later("Knows the job, but its pieces sometimes stray.")),
    "normal": Bot(_normal, later("Sticks to a sound routine, and dodges what it sees.")),
    **STYLES,
    "expert": Bot(_expert, later("Plays its plans out in many imagined games."), slow=True),
    "search": SEARCH,
}
