"""Looking ahead through the dice (expectimax).

A value is White's chance to win minus Black's, so a game that nobody wins is worth 0.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from boardgames.games.red.bots.evaluation import promises, prospects
from boardgames.games.red.rules.actions import Pair, RedAction
from boardgames.games.red.rules.dice import WAYS, Roll, ways
from boardgames.games.red.rules.position import WHITE, Position
from boardgames.games.red.rules.state import RedState

_LIKELY = WAYS // 10  # rarer rolls get no further throw
_PROMISE_A_VALUE = 100  # how many points of `promises` a liking of 1 is worth


class Method(NamedTuple):
    """How to search. The widths bound the work, whatever the board."""

    judge: Callable[[RedState], float]  # the value of a state in which a pair is to be named
    widths: Sequence[int]  # the actions followed for one throw, the best of those for two...
    replies: int  # the pairs tried for each throw after the first
    follows_passes: bool = False  # even at the last throw
    sifts: bool = False  # it picks the pairs to follow by judging every capture, not by `promises`


def best_action(
    state: RedState,
    seat: int,
    actions: Sequence[RedAction],
    method: Method,
    likings: Mapping[RedAction, float],
) -> RedAction:
    """The best action once its liking, if any, is added; of equals, the earliest in `actions`."""
    search = Search(state, method)

    def cost(depth: int, action: RedAction) -> float:
        return search.cost(state, seat, depth, action) - likings.get(action, 0)

    shortlist = search.in_order(state, seat, actions, likings)
    for depth, width in enumerate(method.widths):
        if len(shortlist) > 1:
            shortlist = sorted(shortlist[:width], key=partial(cost, depth))
    return shortlist[0]


def _likeliest(
    state: RedState,
    seat: int,
    actions: Sequence[RedAction],
    likings: Mapping[RedAction, float],
) -> list[RedAction]:
    """The actions, best first by a guess that needs no look-ahead."""
    listed = list(actions)
    scores: Sequence[float] = promises(prospects(state.position, state.options.goal), seat, listed)
    if likings:
        scores = [s + _PROMISE_A_VALUE * likings[a] for s, a in zip(scores, listed, strict=True)]
    return [listed[n] for n in sorted(range(len(listed)), key=scores.__getitem__, reverse=True)]


class Search:
    """One decision's look-ahead. `depth` counts the pairs still to be declared."""

    def __init__(self, root: RedState, method: Method) -> None:
        self._ways = {roll: count for roll, count in ways(root.options.dice).items() if count}
        self._method = method
        self._known: dict[tuple[Position, int, int], float] = {}

    def in_order(
        self,
        state: RedState,
        seat: int,
        actions: Sequence[RedAction],
        likings: Mapping[RedAction, float],
    ) -> list[RedAction]:
        """The actions, the likeliest to be best first."""
        if not self._method.sifts or state.capturer is not None:
            return _likeliest(state, seat, actions, likings)
        falls: dict[int, float] = {}  # by stone, since its capture does the same in any pair

        def cost(pair: RedAction) -> float:
            assert isinstance(pair, Pair)
            for node, roll in ((pair.black, Roll.TWO_WHITE), (pair.white, Roll.TWO_BLACK)):
                if node not in falls:
                    after, _ = state.after_action(seat, pair)[0].after_roll(roll)
                    falls[node] = self._ways.get(roll, 1) * self.value(after, 0) / WAYS
            value = falls[pair.white] + falls[pair.black]
            return (-value if seat == WHITE else value) - likings.get(pair, 0)

        return sorted(actions, key=cost)

    def cost(self, state: RedState, seat: int, depth: int, action: RedAction) -> float:
        """An action's value, signed so that lower is better for `seat`."""
        value = self.value(state.after_action(seat, action)[0], depth)
        return -value if seat == WHITE else value

    def value(self, state: RedState, depth: int) -> float:
        if state.outcome:
            winners = state.outcome.winners
            return (1.0 if WHITE in winners else -1.0) if winners else 0.0
        if state.capturer is not None:
            return self._decide(state, state.capturer, 1, depth)
        if state.pair:
            return self._throw(state, depth, depth > 0 or self._method.follows_passes)
        key = state.position, state.turn, depth
        if (value := self._known.get(key)) is None:
            value = self._known[key] = (
                self._decide(state, state.turn, self._method.replies, depth - 1)
                if depth
                else self._method.judge(state)
            )
        return value

    def _decide(self, state: RedState, seat: int, width: int, depth: int) -> float:
        tried = self.in_order(state, seat, state.legal_actions(seat), {})[:width]
        cost = min(self.cost(state, seat, depth, action) for action in tried)
        return -cost if seat == WHITE else cost

    def _throw(self, state: RedState, depth: int, follow_pass: bool) -> float:
        """A pass that is not followed counts as the same throw made again."""
        total, counted = 0.0, 0
        for roll, count in self._ways.items():
            if roll is not Roll.ONE_OF_EACH:
                value = self.value(state.after_roll(roll)[0], depth if count >= _LIKELY else 0)
            elif follow_pass:
                after, _ = state.after_roll(roll)
                value = self._throw(after, 0, False) if after.pair else self.value(after, 0)
            else:
                continue
            total += count * value
            counted += count
        return total / counted
