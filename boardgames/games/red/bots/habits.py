"""The weak rivals' play: they look only near the last throw, and want only one thing."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgames.games.red.bots.greedy import greedy_scores
from boardgames.games.red.bots.styles import Style, likings
from boardgames.games.red.rules.actions import RedAction, Take
from boardgames.games.red.rules.events import Declared
from boardgames.games.red.rules.view import RedView


class Habits(NamedTuple):
    sight: int  # the pairs that it looks at
    style: Style  # in captures
    care: float = 0  # the weight of what each capture would do to both paths


def choose(habits: Habits, view: RedView, actions: Sequence[RedAction], rng: Random) -> RedAction:
    state, seat = view.state, view.seat
    assert seat is not None
    seen = _nearest_first(view, rng.sample(actions, len(actions)))[: habits.sight]
    liked = likings(habits.style, state, seat, seen)
    leads = dict(zip(seen, greedy_scores(state, seat, seen), strict=True))
    return max(seen, key=lambda action: liked[action] + habits.care * leads[action])


def _nearest_first(view: RedView, actions: list[RedAction]) -> list[RedAction]:
    board = view.state.position.board
    declared = (event.pair.nodes for event in reversed(view.events) if type(event) is Declared)
    rings = [next(declared, board.core)]
    while (wider := rings[-1] | board.beside(rings[-1])) != rings[-1]:
        rings.append(wider)

    def distance(action: RedAction) -> int:
        nodes = 1 << action.node if isinstance(action, Take) else action.nodes
        return sum(not nodes & ring for ring in rings)

    return sorted(actions, key=distance)
