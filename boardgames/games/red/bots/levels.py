"""RED's computer players."""

from collections.abc import Sequence
from functools import partial
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.core.language import later, stored
from boardgames.games.red.bots.evaluation import judge
from boardgames.games.red.bots.greedy import greedy_scores
from boardgames.games.red.bots.network import Network
from boardgames.games.red.bots.search import Method, best_action
from boardgames.games.red.bots.styles import Style, likings
from boardgames.games.red.bots.weights import UNITS
from boardgames.games.red.bots.wins import worthy
from boardgames.games.red.rules.actions import RedAction
from boardgames.games.red.rules.view import RedView

_EASY_ATTENTION = 0.4  # the share of its moves that `easy` thinks about

STRONG = Method(judge, widths=(24, 5), replies=3)
EXPERT = Method(Network(UNITS).value, widths=(14, 4), replies=2, follows_passes=True, sifts=True)


def _easy(view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    return _normal(view, actions, rng) if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    assert view.seat is not None
    actions = worthy(view.state, view.seat, actions)
    scores = greedy_scores(view.state, view.seat, actions)
    best = max(scores)
    return rng.choice([a for a, score in zip(actions, scores, strict=True) if score == best])


def look_ahead(
    method: Method, style: Style, view: RedView, actions: Sequence[RedAction], rng: Random
) -> RedAction:
    state, seat = view.state, view.seat
    assert seat is not None
    actions = worthy(state, seat, rng.sample(actions, len(actions)))
    return best_action(state, seat, actions, method, likings(style, state, seat, actions))


def _strong(summary: str, **tastes: float) -> Bot:
    return Bot(partial(look_ahead, STRONG, Style(**tastes)), summary)


STYLES = {
    "strong": _strong(later("Weighs every roll of the dice, two throws ahead.")),
    "strong:" + stored("rush"): _strong(
        later("Races for its own chain, and leaves yours alone."), advance=0.2, hinder=-0.06
    ),
    "strong:" + stored("block"): _strong(
        later("Gives nothing away, and goes for the ends of your path."), hinder=0.08, shelter=0.08
    ),
    "strong:" + stored("reckless"): _strong(
        later("Plays where red dice would help RED to the rim."), feed_red=0.1
    ),
}
BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, later("Knows the goal, but often plays without thinking.")),
    "normal": Bot(_normal, later("Shortens its own path and tries not to shorten yours.")),
    **STYLES,
    "expert": Bot(
        partial(look_ahead, EXPERT, Style()),
        later("Looks ahead with judgement learnt from its own games."),
        slow=True,
    ),
    "search": SEARCH,
}
