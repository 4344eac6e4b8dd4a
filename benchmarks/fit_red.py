"""Makes the weights in RED's `chances.py` and `evaluation.py`, and fails if those hold others.

Both are fitted to games between the review's bots. Those use neither set of weights, so the
result depends on the seed alone.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from math import sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from boardgames.core.game import Decision
from boardgames.games.red.bots import chances, evaluation
from boardgames.games.red.bots.evaluation import Weights
from boardgames.games.red.bots.evaluator import EVALUATOR
from boardgames.games.red.rules.dice import ways
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import WHITE
from boardgames.games.red.rules.state import RedState

Vector = Sequence[float]

_SIZES = (5, 3, 5, 5, 7, 5)  # taken in turn; `evaluation` is fitted to the default
_KEPT = 0.2  # of a game's positions, since neighbours tell much the same
_RIDGE = 1.0  # holds the weights that the games leave open, such as those of a blocked side
_NUDGE, _SETTLED = 1e-6, 1e-3
_ASSETS = len(chances.MOVER)


class Sample(NamedTuple):
    state: RedState
    winner: int | None


def samples(games: int, seed: int) -> Iterator[Sample]:
    """Positions after a throw or a second capture, with how their game ended."""
    rng = Random(seed)
    for size in islice(cycle(_SIZES), games):
        state, kept = RedState.opening(RedOptions(size=size)), []
        rolls, counts = zip(*ways(state.options.dice).items(), strict=True)
        while not state.outcome:
            if isinstance(waiting := state.waiting, Decision):
                if rng.random() < _KEPT:
                    kept.append(state)
                seat = waiting.seats[0]
                state = state.after_action(seat, rng.choice(EVALUATOR.favourites(state, seat)))[0]
            else:
                state = state.after_roll(rng.choices(rolls, counts)[0])[0]
                if state.pair and not state.outcome and rng.random() < _KEPT:
                    kept.append(state)
        winner = next(iter(state.outcome.winners), None)
        yield from (Sample(each, winner) for each in kept)


def dot(a: Vector, b: Vector) -> float:
    return float(sum(map(mul, a, b)))


def solve(rows: list[list[float]]) -> Vector:
    """Gauss-Jordan on a positive definite system, whose last column is the right-hand side."""
    for n in range(len(rows)):
        pivot = [each / rows[n][n] for each in rows[n]]
        rows = [[a - row[n] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[n] = pivot
    return [row[-1] for row in rows]


def settle(start: Vector, linearised: Callable[[Vector], tuple[list[Vector], Vector]]) -> Vector:
    """Gauss-Newton. `linearised` gives the model's slopes by each weight, and its errors."""
    weights = start
    for _ in range(50):
        slopes, errors = linearised(weights)
        lower = [[dot(a, b) for b in slopes[: n + 1]] for n, a in enumerate(slopes)]
        rows = [
            [lower[max(n, m)][min(n, m)] + _RIDGE * (n == m) for m in range(len(slopes))]
            + [dot(slope, errors) - _RIDGE * (weights[n] - start[n])]
            for n, slope in enumerate(slopes)
        ]
        step = solve(rows)
        weights = [a + b for a, b in zip(weights, step, strict=True)]
        if max(map(abs, step)) < _SETTLED:
            return tuple(round(weight, 2) + 0.0 for weight in weights)
    raise ArithmeticError("the fit does not settle; play more games")


def logistic_fit(rows: Sequence[Vector], hits: Sequence[bool]) -> Vector:
    columns = list(zip(*rows, strict=True))

    def linearised(weights: Vector) -> tuple[list[Vector], Vector]:
        given = [chances.logistic(dot(weights, row)) for row in rows]
        spreads = [sqrt(each * (1 - each)) + 1e-9 for each in given]
        errors = [(hit - p) / spread for hit, p, spread in zip(hits, given, spreads, strict=True)]
        return [list(map(mul, column, spreads)) for column in columns], errors

    return settle([0.0] * len(columns), linearised)


def fit_chances(found: Sequence[Sample]) -> dict[str, Vector]:
    seen = [(chances.signs_in(state), winner) for state, winner in found]
    nobody = logistic_fit([s.threats for s, _ in seen], [winner is None for _, winner in seen])

    def padded(assets: Vector, scale: float) -> list[float]:
        return [each / scale for each in assets] + [0.0] * (_ASSETS - len(assets))

    decided = [(signs, winner) for signs, winner in seen if winner is not None]
    lead = logistic_fit(
        [padded(s.of_mover, s.spread) + padded(s.of_waiter, -s.spread) for s, _ in decided],
        [winner == signs.mover for signs, winner in decided],
    )
    return {"MOVER": lead[:_ASSETS], "WAITER": lead[_ASSETS:], "NOBODY": nobody}


def fit_evaluation(found: Sequence[Sample]) -> Vector:
    """Least squares, on the positions that the search stops at."""
    races, results = [], []
    for state, winner in found:
        if state.options == RedOptions() and not state.pair and state.capturer is None:
            races.append((evaluation.race_in(state.position, state.options.goal), state.turn))
            results.append(0 if winner is None else 1 if winner == WHITE else -1)

    def values(weights: Vector, nudged: int | None = None) -> Vector:
        tried = Weights(*(each + _NUDGE * (n == nudged) for n, each in enumerate(weights)))
        return [evaluation.values(race, tried)[turn] for race, turn in races]

    def linearised(weights: Vector) -> tuple[list[Vector], Vector]:
        given = values(weights)
        slopes: list[Vector] = [
            [(b - a) / _NUDGE for a, b in zip(given, values(weights, n), strict=True)]
            for n in range(len(weights))
        ]
        return slopes, [result - value for result, value in zip(results, given, strict=True)]

    return settle(Weights(0, 0, 0, 0, 0, 0, 0, steepness=0.7, one_red=1, two_reds=1), linearised)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_red", description=__doc__)
    parser.add_argument("--games", type=int, default=9_000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    asked = parser.parse_args()
    found = list(samples(asked.games, asked.seed))
    print(f"{len(found):,} positions from {asked.games:,} games", flush=True)
    stale = []
    for module, fitted in (
        (evaluation, {"WEIGHTS": fit_evaluation(found)}),
        (chances, fit_chances(found)),
    ):
        for name, weights in fitted.items():
            print(f"{module.__name__}.{name} = {weights}")
            if weights != getattr(module, name):
                stale.append(name)
    if stale:
        sys.exit(f"The source holds other weights for {', '.join(stale)}.")


if __name__ == "__main__":
    main()
