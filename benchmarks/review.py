"""Whether the review's chances come true, what cutting playouts short costs, and how long it takes.

python -m benchmarks.review calibration red --games 2000 --set size=7
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, median, variance

from boardgames.bots.choosing import play_out
from boardgames.core.evaluator import Evaluator
from boardgames.core.game import Bot, Game
from boardgames.core.match import ChanceStep, Match
from boardgames.games.registry import find_game
from boardgames.lab.review.analysis import Account, review
from boardgames.lab.review.playouts import Start, play_round, result_of
from boardgames.lab.run.pool import Pool, all_cores

_BINS = 5
_ROUNDS = 6  # far fewer than a review has, so this errs on the hard side
_TAIL_ROUNDS = 40


def games(game: Game, evaluator: Evaluator, options: dict[str, str], count: int) -> Iterator[Match]:
    """Between the review's own bots."""
    bot = Bot(
        lambda view, actions, rng: rng.choice(evaluator.favourites(view.sample(rng), view.seat)), ""
    )
    for seed in range(count):
        match = Match(game, options, seed=2026_000 + seed)
        play_out(match, [bot] * len(match.seats))
        yield match


def calibration(evaluator: Evaluator, matches: Iterator[Match]) -> None:
    """One position a game, so that they are independent.

    Its step is drawn from an earlier game's length: this game's own would give away its future.
    """
    rng, lengths = Random(1), list[int]()
    bins: dict[tuple[str, int], list[tuple[float, float]]] = {}
    for match in matches:
        assert match.outcome is not None
        states = [played.state for played in match.history[:-1] if all(played.state.roles)]
        step = rng.randrange(rng.choice(lengths) if lengths else 1)
        lengths.append(max(1, len(states)))
        if step >= len(states):
            continue
        start = [Start(states[step], 0)]
        samples = [
            play_round(evaluator, start, rng.getrandbits(48)).samples[0] for _ in range(_ROUNDS)
        ]
        for n, won in enumerate(result_of(evaluator, match.outcome)[:-1]):
            given = min(1, max(0, fmean(sample[n] for sample in samples)))
            key = evaluator.sides[n].title, min(_BINS - 1, int(given * _BINS))
            bins.setdefault(key, []).append((given, won))
    print("| side | positions | given % | came true % | standard errors out |")
    for (title, _), pairs in sorted(bins.items()):
        given, won = (fmean(column) for column in zip(*pairs, strict=True))
        out = (won - given) / sqrt(max(1e-9, given * (1 - given)) / len(pairs))
        print(f"| {title} | {len(pairs)} | {100 * given:.1f} | {100 * won:.1f} | {out:+.1f} |")


def horizon(evaluator: Evaluator, matches: Iterator[Match]) -> None:
    """The gap to playouts that go to the end, less what their own noise accounts for."""
    rng, whole = Random(1), evaluator._replace(horizon=lambda state: None)
    squares: dict[str, list[float]] = {"a position": [], "a choice": []}
    for match in matches:
        steps = [n for n, each in enumerate(match.history) if not isinstance(each.step, ChanceStep)]
        before = match.until(rng.choice(steps))
        seat, state = before.to_move[0], before.state
        actions = (
            rng.choice(evaluator.favourites(state, seat)),
            rng.choice(state.legal_actions(seat)),
        )
        starts = [Start(state.after_action(seat, action)[0], 0) for action in actions]
        gaps = []
        for seed in [rng.getrandbits(48) for _ in range(_TAIL_ROUNDS)]:
            cut, full = (play_round(each, starts, seed).samples for each in (evaluator, whole))
            first, second = (a[0] - b[0] for a, b in zip(cut, full, strict=True))
            gaps.append((first, first - second))
        for found, column in zip(squares.values(), zip(*gaps, strict=True), strict=True):
            found.append(fmean(column) ** 2 - variance(column) / len(column))
    for name, found in squares.items():
        mean, doubt = fmean(found), 2 * sqrt(variance(found) / len(found))
        low, middle, high = (100 * sqrt(max(0, mean + n * doubt)) for n in (-1, 0, 1))
        print(f"{name}: {middle:.1f} points out, root mean square ({low:.1f}-{high:.1f})")


def fairness(game: Game, options: dict[str, str], count: int, bots: list[str]) -> None:
    """Whoever plays, luck must come to nothing on average, and leave their skill to choice."""
    assert game.evaluator is not None
    hasty = replace(game, evaluator=game.evaluator._replace(effort=1))
    accounts: dict[str, list[Account]] = {bot: [] for bot in bots}
    for seed in range(count):
        match, seated = Match(hasty, options, seed=2027_000 + seed), bots[:: (-1) ** seed]
        play_out(match, [game.bot(bot) for bot in seated])
        *_, last = review(match, Pool(0), seed)
        for bot, account in zip(seated, last.accounts, strict=True):
            accounts[bot].append(account)
    for (bot, found), part in product(accounts.items(), ("luck", "own_choices")):
        points = [100 * getattr(account, part).value for account in found]
        print(f"{bot}, {part}: {fmean(points):+.1f} ± {2 * sqrt(variance(points) / count):.1f}")


def speed(evaluator: Evaluator, matches: Iterator[Match]) -> None:
    rows = []
    for match in matches:
        began = time.process_time()
        *_, last = review(match, Pool(0))
        work, began = time.process_time() - began, time.perf_counter()
        with Pool(all_cores()) as pool:
            waits = [time.perf_counter() - began for _ in review(match, pool)]
        rows.append((work, waits[0], waits[-1], last.playouts, 100 * last.margin))
    names = "CPU seconds", "first graph after", "finished after", "playouts", "margin"
    for name, column in zip(names, zip(*rows, strict=True), strict=True):
        print(f"{name}: {median(column):.1f} ({min(column):.1f}-{max(column):.1f})")


def main() -> None:
    checks = {check.__name__: check for check in (calibration, horizon, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=[*checks, "fairness"])
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--bots", default="normal,random", help="who plays, for fairness")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE")
    asked = parser.parse_args()
    game, options = find_game(asked.game), dict(each.split("=", 1) for each in asked.set)
    if game.evaluator is None:
        parser.error(f"{game.title} has no review")
    if asked.check == "fairness":
        fairness(game, options, asked.games, asked.bots.split(","))
    else:
        checks[asked.check](game.evaluator, games(game, game.evaluator, options, asked.games))


if __name__ == "__main__":
    main()
