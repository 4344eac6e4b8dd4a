"""RED for the review: a bot that is quick enough for thousands of playouts, and a guess."""

from collections.abc import Sequence
from functools import lru_cache

from boardgames.engine.pundit import Chances, Pundit, Side
from boardgames.games.red.actions import RedAction, Take
from boardgames.games.red.dice import WAYS, ways
from boardgames.games.red.evaluation import appraise
from boardgames.games.red.honeycomb import nodes_in
from boardgames.games.red.needs import Prospect, reds_needed
from boardgames.games.red.position import WHITE
from boardgames.games.red.rules import RedState

_TARGET, _LONE_ANCHOR = 8, 5  # what a stone is worth; each reserve that it is part of adds 1
_NOBODY_WINS = {1: 0.42, 2: 0.24, 3: 0.16, 4: 0.13}  # by the stones that RED needs
_FAR_OFF = 0.11
_SECOND_CAPTURE = 0.3  # the share of the way to a win that it is guessed to go

# The bot asks about a position that has just been guessed at.
_appraise = lru_cache(maxsize=4096)(appraise)
_reds_needed = lru_cache(maxsize=4096)(reds_needed)


def _favourites(state: RedState, seat: int) -> Sequence[RedAction]:
    """Those that put most of the opponent's at stake, and least of the seat's own."""
    prospects = _appraise(state.position, state.options.goal).prospects
    own, other = prospects[seat], prospects[1 - seat]
    worth = [0] * (state.position.board.count + 1)
    _price(worth, own, other, 1)
    _price(worth, other, own, -1)
    actions = state.legal_actions(seat)
    scores = [
        worth[each.node] if isinstance(each, Take) else worth[each.white] + worth[each.black]
        for each in actions
    ]
    best = max(scores)
    return [action for action, score in zip(actions, scores, strict=True) if score == best]


def _price(worth: list[int], capturer: Prospect, victim: Prospect, sign: int) -> None:
    prizes = (capturer.targets, _TARGET), (victim.lone_anchors, _LONE_ANCHOR)
    for stones, prize in (*prizes, *[(stones, 1) for stones in victim.reserves]):
        for node in nodes_in(stones):
            worth[node] += sign * prize


def _branches(state: RedState) -> list[tuple[float, RedState]]:
    rolls = ways(state.options.dice).items()
    return [(count / WAYS, state.after_roll(roll)[0]) for roll, count in rolls if count]


def _guess(state: RedState) -> Chances:
    lead = _appraise(state.position, state.options.goal).values[state.turn]
    if state.capturer is not None:
        lead += _SECOND_CAPTURE * ((1 if state.capturer == WHITE else -1) - lead)
    nobody = _NOBODY_WINS.get(_reds_needed(state.position), _FAR_OFF) * (1 - lead * lead)
    return (1 - nobody + lead) / 2, nobody, (1 - nobody - lead) / 2


def _wording(action: RedAction) -> str:
    if isinstance(action, Take):
        return f"taking {action.node}"
    return f"pairing {action.white} and {action.black}"


PUNDIT = Pundit(
    sides=(
        Side("white", "White", "#dfe7f3"),
        Side("", "RED, or nobody", "#ff5d6c"),
        Side("black", "Black", "#6f8fd6"),
    ),
    bot="a quick bot of about Normal’s strength",
    favourites=_favourites,
    branches=_branches,
    guess=_guess,
    wording=_wording,
    effort=16_000,
)
