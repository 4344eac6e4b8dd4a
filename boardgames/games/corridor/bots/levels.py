"""Dorm Escape's computer players."""

from collections.abc import Sequence
from functools import partial
from random import Random

from boardgames.bots.choosing import RANDOM
from boardgames.bots.search import SEARCH
from boardgames.core.game import Bot
from boardgames.core.language import later, stored
from boardgames.games.corridor.bots import hands
from boardgames.games.corridor.bots.search import Style, best_square, should_reroll
from boardgames.games.corridor.bots.wins import or_sure_win
from boardgames.games.corridor.rules.actions import CorridorAction, Keep, Move, Reroll
from boardgames.games.corridor.rules.cards import OPPORTUNITY
from boardgames.games.corridor.rules.position import Phase, Position
from boardgames.games.corridor.rules.view import CorridorView

_EASY_ATTENTION = 0.75  # the share of its moves that `easy` thinks about
_DETOUR = 2  # the squares that `normal` gives up for a card
_GOOD_ODDS = 3  # opportunities to each punishment, for a card to be worth that
_HIGHEST_DIE = 6
_LOW_DIE = 2


def _easy(view: CorridorView, actions: Sequence[CorridorAction], rng: Random) -> CorridorAction:
    return _normal(view, actions, rng) if rng.random() < _EASY_ATTENTION else rng.choice(actions)


def _normal(view: CorridorView, actions: Sequence[CorridorAction], rng: Random) -> CorridorAction:
    if hands.is_due(view.position):
        return hands.by_rule_of_thumb(view.position)
    return or_sure_win(view.position, _rule_of_thumb(view.position, actions), actions)


def _rule_of_thumb(now: Position, actions: Sequence[CorridorAction]) -> CorridorAction:
    if now.phase is Phase.KEEP_OR_REROLL:
        falls_short = now.monster.square + now.steps < now.square
        return Reroll() if falls_short and now.steps <= _LOW_DIE else Keep()
    furthest = now.legal_squares()[-1]
    short = furthest - _DETOUR
    if Move(short) in actions and not now.draws_on(furthest) and _is_worth_a_stop(now, short):
        return Move(short)
    return Move(furthest)


def _is_worth_a_stop(now: Position, square: int) -> bool:
    """Whether `square` offers a promising card, out of the monsters' reach and far from the end."""
    if not now.draws_on(square):
        return False
    if min(square - now.leading_monster, now.options.door - square) <= _HIGHEST_DIE:
        return False
    live = [(card, n) for card, n in now.options.pool_at(square) if not now.ward_against(card)]
    good = sum(copies for card, copies in live if now.options.cards[card].kind == OPPORTUNITY)
    return good > _GOOD_ODDS * (sum(copies for _, copies in live) - good)


def _strong(
    style: Style, view: CorridorView, actions: Sequence[CorridorAction], rng: Random
) -> CorridorAction:
    now = view.position
    if hands.is_due(now):
        return hands.by_search(now)
    if now.phase is Phase.KEEP_OR_REROLL:
        return or_sure_win(now, Reroll() if should_reroll(now, style) else Keep(), actions)
    return or_sure_win(now, Move(best_square(now, style)), actions)


def _forward(view: object, actions: Sequence[CorridorAction], rng: Random) -> CorridorAction:
    return Keep() if Keep() in actions else actions[-1]


def _styled(style: Style, summary: str) -> Bot:
    return Bot(partial(_strong, style), summary)


_STYLE_IDS = (
    stored("rush"),
    stored("gamble"),
    stored("wary"),
    stored("forward"),
)  # for translators
STYLES = {
    "strong": _styled(Style(), later("Weighs the dice and cards all the way to the door.")),
    "strong:rush": _styled(
        Style(stride=10, chases=True),
        later("Runs flat out, and spends rerolls on anything under 5."),
    ),
    "strong:gamble": _styled(
        Style(card=12, thrift=0), later("Stops short for cards, and rerolls for any gain.")
    ),
    "strong:wary": _styled(
        Style(card=-12, thrift=4), later("Shuns cards, and saves rerolls for the kill.")
    ),
}
BOTS = {
    "random": RANDOM,
    "easy": Bot(_easy, later("Heads for the door, but sometimes loses its way.")),
    "normal": Bot(_normal, later("Runs, and stops short for a card when that is safe.")),
    **STYLES,
    "forward": Bot(
        _forward, later("Always runs as far as it can, and never rerolls."), needs_view=False
    ),
    "search": SEARCH,
}
