"""Each side's chances in a position, from playouts that have their own luck taken out.

At every throw or draw, a playout notes how far the result moved the evaluator's guess from its mean
over all results. That is 0 on average whatever the guess, so taking it off the playout's result
leaves the mean alone and removes most of the spread: a control variate.
"""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.bots import loop
from boardgames.core.chance import Chance, seeded_number
from boardgames.core.evaluator import Chances, Evaluator
from boardgames.core.game import AnyState, Outcome

_GRAIN = 2**53


class Start(NamedTuple):
    state: AnyState
    chance_steps: int  # so far in the real game, so that neighbours meet the same later dice


class Round(NamedTuple):
    """One playout from each start."""

    samples: list[Chances]
    effort: int


def result_of(evaluator: Evaluator, outcome: Outcome) -> Chances:
    role = outcome.roles[outcome.winners[0]] if outcome.winners else ""
    return tuple([float(side.role == role) for side in evaluator.sides])


def play_round(evaluator: Evaluator, starts: Sequence[Start], seed: int) -> Round:
    played = [_play_on(evaluator, start, seed) for start in starts]
    return Round([sample for sample, _ in played], sum(effort for _, effort in played))


def _play_on(evaluator: Evaluator, start: Start, seed: int) -> tuple[Chances, int]:
    count, luck = start.chance_steps, [0.0] * len(evaluator.sides)
    horizon = evaluator.horizon(start.state)

    def move(state: AnyState, seat: int) -> AnyState | None:
        if count - start.chance_steps == horizon:
            return None
        favourites = evaluator.favourites(state, seat)
        lot = seeded_number(seed, "review lots", count) % len(favourites)
        return state.after_action(seat, favourites[lot])[0]

    def roll(state: AnyState, _: Chance) -> AnyState | None:
        nonlocal count
        if count - start.chance_steps == horizon:
            return None
        place = seeded_number(seed, "review dice", count) % _GRAIN / _GRAIN
        count += 1
        for odds, after in evaluator.branches(state):
            guess = _guess(evaluator, after)
            for side, chance in enumerate(guess):
                luck[side] -= odds * chance
            if place >= 0:
                state, met = after, guess
            place -= odds
        for side, chance in enumerate(met):
            luck[side] += chance
        return state

    result = _guess(evaluator, loop.play(start.state, move, roll)[0])
    sample = tuple(won - lucky for won, lucky in zip(result, luck, strict=True))
    return sample, count - start.chance_steps


def _guess(evaluator: Evaluator, state: AnyState) -> Chances:
    waiting = state.waiting
    return result_of(evaluator, waiting) if isinstance(waiting, Outcome) else evaluator.guess(state)
