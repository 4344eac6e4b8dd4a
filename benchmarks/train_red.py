"""Trains the network of RED's `expert` by self-play, and writes `weights.py`.

Each generation plays with the last one's network, one throw ahead, and then learns what its
positions came to. The luck of each later throw, as that network judges it, is taken out.
Run it once, and then once with `--refine`, which goes on from the weights in the source with
better, dearer play. It needs numpy, whose sums differ a little between machines;
so will the weights.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, NamedTuple

import numpy as np

from boardgames.core.chance import Throw
from boardgames.games.red.bots import network
from boardgames.games.red.bots.network import SCALE, Network
from boardgames.games.red.bots.search import Method, Search
from boardgames.games.red.bots.signs import ONE, signs
from boardgames.games.red.bots.weights import UNITS
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import WHITE
from boardgames.games.red.rules.state import RedState

Array = Any
Lesson = tuple[list[int], float]  # signs, and the value for the player to move

_USUAL = RedOptions()
_RULES = (
    *(_USUAL, RedOptions(size=3), _USUAL, RedOptions(goal="crossed"), _USUAL, RedOptions(size=7)),
    *(_USUAL, RedOptions(red_stones=4), _USUAL, RedOptions(size=3, goal="crossed"), _USUAL),
    *(_USUAL, RedOptions(size=3), _USUAL, _USUAL, _USUAL, RedOptions(size=9)),
)
_UNITS = 32
_WANDERING = 0.12  # the share of moves made at random among those, to see more kinds of position
_REMEMBERED = 4  # generations
_BATCH, _DECAY = 256, 0.02


class Course(NamedTuple):
    games: Sequence[int]  # in each generation
    tried: int  # actions at each decision
    sifts: bool
    carried: float  # how much of a later surprise is credited to the position before it
    updates: int
    rate: float


_FIRST = Course((167,) * 3 + (500,) * 5, 8, sifts=False, carried=0.8, updates=8_000, rate=0.004)
_REFINING = Course((300,) * 3, 4, sifts=True, carried=0.6, updates=2_500, rate=0.002)


def lessons(options: RedOptions, method: Method, carried: float, rng: Random) -> Iterator[Lesson]:
    state, seen = RedState.opening(options), []
    while not state.outcome:
        if isinstance(waiting := state.waiting, Throw):
            state, _ = state.after_chance(waiting.pick(rng.getrandbits(64)))
            continue
        seat = state.turn if state.capturer is None else state.capturer
        search, actions = Search(state, method), list(state.legal_actions(seat))
        rng.shuffle(actions)
        tried = search.in_order(state, seat, actions, {})[: method.widths[0]]
        costs = {action: search.cost(state, seat, 0, action) for action in tried}
        best = min(tried, key=costs.__getitem__)
        if state.capturer is None:
            sign = 1 if seat == WHITE else -1
            seen.append((signs(state), sign, method.judge(state), -sign * costs[best]))
        state, _ = state.after_action(
            seat, rng.choice(tried) if rng.random() < _WANDERING else best
        )
    surprise = 0.0
    for row, sign, judged, searched in reversed(seen):
        target = searched + carried * surprise
        surprise = target - judged
        yield row, sign * target


def learn(weights: list[Array], rows: Array, targets: Array, course: Course, lots: Any) -> float:
    """Least squares by Adam, in place. Gives the error that is left."""
    inner, outer = weights
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    for update in range(1, course.updates + 1):
        batch = lots.integers(len(rows), size=_BATCH)
        hidden = np.maximum(rows[batch] @ inner, 0)
        lead = hidden @ outer
        root = np.sqrt(1 + lead * lead)
        error = (lead / root - targets[batch]) / root**3
        slopes = rows[batch].T @ (np.outer(error, outer) * (hidden > 0)), hidden.T @ error
        rate = course.rate * min(update / 200, 1 - update / course.updates)
        for each, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            each[:] -= rate * (mean / (np.sqrt(square) + 1e-6) + _DECAY * each)
    lead = np.maximum(rows @ inner, 0) @ outer
    return float(np.std(lead / np.sqrt(1 + lead * lead) - targets))


def whole(weights: list[Array]) -> list[list[int]]:
    inner, outer = weights
    return [[round(SCALE * each) for each in unit] for unit in np.vstack([outer, inner]).T]


def source(units: list[list[int]]) -> str:
    rows = "".join(f"{' '.join(map(str, unit))}\n" for unit in units)
    return (
        '"""The hidden units of `expert`\'s network, from `python -m benchmarks.train_red`."""\n\n'
        f'# ruff: noqa: E501\n_ROWS = """\\\n{rows}"""\n'
        "UNITS = [[int(word) for word in row.split()] for row in _ROWS.splitlines()]\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.train_red", description=__doc__)
    parser.add_argument("--refine", action="store_true")
    refine = parser.parse_args().refine
    course, seed = (_REFINING, 2) if refine else (_FIRST, 1)
    rng, lots = Random(seed), np.random.default_rng(seed)
    if refine:
        known = np.array(UNITS).T / SCALE
        weights = [known[1:], known[0]]
    else:
        count = len(signs(RedState.opening(_USUAL)))
        weights = [lots.normal(0, 0.15, (count, _UNITS)), np.zeros(_UNITS)]
    past: list[list[Lesson]] = []
    for generation, games in enumerate(course.games):
        judge = Network(whole(weights)).value
        method = Method(judge, (course.tried,), 0, follows_passes=True, sifts=course.sifts)
        rules = islice(cycle(_RULES), games)
        past.append([each for rule in rules for each in lessons(rule, method, course.carried, rng)])
        # The games of a network that knew next to nothing are soon stale.
        kept = past if refine else past[-min(_REMEMBERED, 1 + generation // 2) :]
        rows, targets = zip(*(each for lot in kept for each in lot), strict=True)
        error = learn(weights, np.array(rows) / ONE, np.array(targets), course, lots)
        print(f"{len(rows):,} positions, error {error:.4f}, {process_time():.0f} s", flush=True)
    Path(network.__file__).with_name("weights.py").write_text(source(whole(weights)), "utf-8")


if __name__ == "__main__":
    main()
