"""Looking ahead through the dice (expectimax).

A value is White's chance to win minus Black's, so a game that nobody wins is worth 0.
"""

from collections.abc import Sequence
from functools import cache, partial

from boardgames.games.red.bots.evaluation import appraise, promises
from boardgames.games.red.rules.actions import RedAction
from boardgames.games.red.rules.dice import WAYS, Roll, ways
from boardgames.games.red.rules.position import WHITE
from boardgames.games.red.rules.state import RedState

_GLANCED = 24  # actions that are followed for one throw
_STUDIED = 5  # the best of those, followed for a second throw
_REPLIES = 3  # pairs tried for that second throw
_LIKELY = WAYS // 10  # rarer rolls get no second throw


def best_action(state: RedState, seat: int, actions: Sequence[RedAction]) -> RedAction:
    """The most promising action; of equals, the earliest in `actions`."""
    search = _Search(state)
    shortlist = search.likeliest(state, seat, actions)
    for depth, width in enumerate((_GLANCED, _STUDIED)):
        shortlist = sorted(shortlist[:width], key=partial(search.cost, state, seat, depth))
    return shortlist[0]


class _Search:
    """One decision's look-ahead. `depth` counts the pairs still to be declared."""

    def __init__(self, root: RedState) -> None:
        self._ways = {roll: count for roll, count in ways(root.options.dice).items() if count}
        self._appraise = cache(partial(appraise, goal=root.options.goal))

    def likeliest(
        self, state: RedState, seat: int, actions: Sequence[RedAction]
    ) -> list[RedAction]:
        """The actions, best first by a guess that needs no look-ahead."""
        scores = promises(self._appraise(state.position).prospects, seat, actions)
        return sorted(
            actions, key=dict(zip(actions, scores, strict=True)).__getitem__, reverse=True
        )

    def cost(self, state: RedState, seat: int, depth: int, action: RedAction) -> float:
        """An action's value, signed so that lower is better for `seat`."""
        value = self._value(state.after_action(seat, action)[0], depth)
        return -value if seat == WHITE else value

    def _value(self, state: RedState, depth: int) -> float:
        if state.outcome:
            winners = state.outcome.winners
            return (1.0 if WHITE in winners else -1.0) if winners else 0.0
        if state.capturer is not None:
            return self._decide(state, state.capturer, 1, depth)
        if state.pair:
            return self._throw(state, depth, follow_pass=depth > 0)
        if depth:
            return self._decide(state, state.turn, _REPLIES, depth - 1)
        return self._appraise(state.position).values[state.turn]

    def _decide(self, state: RedState, seat: int, width: int, depth: int) -> float:
        tried = self.likeliest(state, seat, state.legal_actions(seat))[:width]
        cost = min(self.cost(state, seat, depth, action) for action in tried)
        return -cost if seat == WHITE else cost

    def _throw(self, state: RedState, depth: int, follow_pass: bool) -> float:
        """A pass that is not followed counts as the same throw made again."""
        total, counted = 0.0, 0
        for roll, count in self._ways.items():
            passes = roll is Roll.ONE_OF_EACH
            if follow_pass or not passes:
                after, _ = state.after_roll(roll)
                total += count * self._value(after, depth if count >= _LIKELY and not passes else 0)
                counted += count
        return total / counted
