"""Each side's chances in a position, from playouts that have their own luck taken out.

At every throw or draw, a playout notes how far the result moved the pundit's guess from its mean
over all results. That is 0 on average whatever the guess, so taking it off the playout's result
leaves the mean alone and removes most of the spread: a control variate.
"""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.engine.chance import seeded_number
from boardgames.engine.game import AnyState, Decision, Outcome
from boardgames.engine.pundit import Chances, Pundit

_GRAIN = 2**53


class Start(NamedTuple):
    state: AnyState
    chance_steps: int  # so far in the real game, so that neighbours meet the same later dice


class Round(NamedTuple):
    """One playout from each start."""

    samples: list[Chances]
    effort: int


def result_of(pundit: Pundit, outcome: Outcome) -> Chances:
    role = outcome.roles[outcome.winners[0]] if outcome.winners else ""
    return tuple([float(side.role == role) for side in pundit.sides])


def play_round(pundit: Pundit, starts: Sequence[Start], seed: int) -> Round:
    played = [_play_on(pundit, start, seed) for start in starts]
    return Round([sample for sample, _ in played], sum(effort for _, effort in played))


def _play_on(pundit: Pundit, start: Start, seed: int) -> tuple[Chances, int]:
    state, count = start
    luck = [0.0] * len(pundit.sides)
    horizon = pundit.horizon(state)
    while not isinstance(waiting := state.waiting, Outcome):
        if count - start.chance_steps == horizon:
            break
        if isinstance(waiting, Decision):
            seat = waiting.seats[0]
            favourites = pundit.favourites(state, seat)
            lot = seeded_number(seed, "review lots", count) % len(favourites)
            state = state.after_action(seat, favourites[lot])[0]
            continue
        place = seeded_number(seed, "review dice", count) % _GRAIN / _GRAIN
        count += 1
        for odds, after in pundit.branches(state):
            guess = _guess(pundit, after)
            for side, chance in enumerate(guess):
                luck[side] -= odds * chance
            if place >= 0:
                state, met = after, guess
            place -= odds
        for side, chance in enumerate(met):
            luck[side] += chance
    result = _guess(pundit, state)
    sample = tuple(won - lucky for won, lucky in zip(result, luck, strict=True))
    return sample, count - start.chance_steps


def _guess(pundit: Pundit, state: AnyState) -> Chances:
    waiting = state.waiting
    return result_of(pundit, waiting) if isinstance(waiting, Outcome) else pundit.guess(state)
