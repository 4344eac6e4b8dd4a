"""A search with no tree, for a small budget: each action is tried in the same random games.

It suits games that have a quick `play_on`. The same luck for every action shows their differences
in far fewer games.
"""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from boardgames.bots.lookahead import worth
from boardgames.core.game import Action, AnyState, Outcome, PlayedOn

_HORIZON = 60  # steps
_LEAST_EACH = 8  # steps of the budget for each action that is tried


def ranking(
    samples: Sequence[AnyState], seat: int, actions: Sequence[Action], budget: int, rng: Random
) -> list[int]:
    """The numbers of all the actions, the best first. The worse half is dropped at half time."""
    order = rng.sample(range(len(actions)), len(actions))
    running, luck = order[: max(2, budget // _LEAST_EACH)], Random()
    totals, tries = dict.fromkeys(running, 0.0), dict.fromkeys(running, 0)
    after: dict[tuple[int, int], AnyState] = {}
    spent, cut_at = 0, budget / 2
    for place in cycle(range(len(samples))):
        seed = rng.getrandbits(32)
        for number in running:
            if (place, number) not in after:
                after[place, number], _ = samples[place].after_action(seat, actions[number])
            state = after[place, number]
            luck.seed(seed)
            end = state.waiting
            played = (
                PlayedOn(0, end.winners)
                if isinstance(end, Outcome)
                else state.play_on(luck, _HORIZON)
            )
            assert played is not None
            totals[number] += worth(state, played, seat, played.steps)
            tries[number], spent = tries[number] + 1, spent + played.steps + 2
        running.sort(key=lambda number: -totals[number])
        if spent >= budget:
            break
        if spent >= cut_at:
            running, cut_at = running[: max(2, len(running) // 2)], (cut_at + budget) / 2
    tried = sorted(totals, key=lambda number: (-tries[number], -totals[number]))
    return tried + [number for number in order if number not in totals]
