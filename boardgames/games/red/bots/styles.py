"""The tastes that `strong` can be given. Each adds to the value of some actions, and no more."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from boardgames.games.red.bots.evaluation import prospects
from boardgames.games.red.rules.actions import RedAction, Take
from boardgames.games.red.rules.needs import reds_needed
from boardgames.games.red.rules.state import RedState


class Style(NamedTuple):
    """What it gives up, in its chance to win minus the opponent's, for an action that stakes:"""

    advance: float = 0  # a stone on its own shortest way
    hinder: float = 0  # an end of the opponent's shortest ways
    shelter: float = 0  # no stone on the opponent's shortest way
    feed_red: float = 0  # a stone of its own that, turned red, brings RED nearer to escape


def likings(
    style: Style, state: RedState, seat: int, actions: Sequence[RedAction]
) -> dict[RedAction, float]:
    if not any(style):
        return {}
    position = state.position
    both = prospects(position, state.options.goal)
    own, other = both[seat], both[1 - seat]
    ends, reds = sum(set(other.anchors)), reds_needed(position)

    @cache
    def feeds_red(node: int) -> bool:
        return bool(style.feed_red) and reds_needed(position.turned_red(1 << node)) < reds

    def liking(action: RedAction) -> float:
        stakes = 1 << action.node if isinstance(action, Take) else action.nodes
        return (
            style.advance * bool(stakes & own.targets)
            + style.hinder * bool(stakes & ends)
            + style.shelter * (not stakes & other.targets)
            + style.feed_red * (not isinstance(action, Take) and feeds_red(action.stone_of(seat)))
        )

    return {action: liking(action) for action in actions}
