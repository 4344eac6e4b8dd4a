"""The reference heuristic: count the captures that each player needs, one capture ahead."""

from collections.abc import Sequence
from functools import cache, lru_cache

from boardgames.games.red.bots.evaluation import prospects
from boardgames.games.red.rules.actions import RedAction, Take
from boardgames.games.red.rules.needs import captures_needed
from boardgames.games.red.rules.position import Position
from boardgames.games.red.rules.state import RedState


def greedy_scores(state: RedState, seat: int, actions: Sequence[RedAction]) -> list[int]:
    """For each action, the seat's lead after each single capture that it can bring, summed.

    A lead is the captures that the opponent needs minus those that the seat needs.
    """
    position, options = state.position, state.options
    both = prospects(position, options.goal)

    def need_without(fallen: int, player: int) -> int:
        before = both[player]
        # An empty node serves a chain as well as its own stone, except at the chain's two ends.
        if fallen.bit_count() > 1 or fallen & before.lone_anchors:
            return captures_needed(position.without(fallen), options.goal, player)
        return before.need - bool(fallen & before.targets)

    @cache
    def lead_without(node: int) -> int:
        fallen = falling(position, node, options.cut_off)
        return need_without(fallen, 1 - seat) - need_without(fallen, seat)

    return [
        lead_without(action.node)
        if isinstance(action, Take)
        else lead_without(action.white) + lead_without(action.black)
        for action in actions
    ]


@lru_cache(maxsize=256)  # the look for wins has just asked the same
def falling(position: Position, node: int, cut_off: bool) -> int:
    """A stone, and all that its capture cuts off."""
    stone = 1 << node
    return stone | position.without(stone).cut_off() if cut_off else stone
