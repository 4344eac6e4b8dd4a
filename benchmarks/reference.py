"""Our bots' statistics beside the reference figures that came with each game's rules.

python -m benchmarks.reference red
"""

import argparse
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple

from boardgames.games.registry import find_game
from boardgames.lab.run.batch import Batch, run
from boardgames.lab.run.tally import Tally

TOLERANCE = 3.0
"""In standard errors. Chance alone puts one figure in 370 further out."""


@dataclass(frozen=True)
class Pairing:
    """A row of a reference table. Shares are in per cent."""

    bots: tuple[str, ...]
    games: int
    wins: Mapping[str, float]  # by role
    endings: Mapping[str, float] = field(default_factory=dict)
    length: float | None = None
    length_sd: float | None = None  # ours stands in where the reference gives none
    over_by: Mapping[int, float] = field(default_factory=dict)  # games no longer than this
    options: Mapping[str, object] = field(default_factory=dict)


REFERENCE = {
    "red": (
        Pairing(
            ("random", "random"),
            10_000,
            {"white": 38.6, "black": 39.7},
            {"escaped": 21.3, "deadlock": 0.5, "overrun": 0.03},
            length=28.4,
            length_sd=7.5,
        ),
        Pairing(("normal", "random"), 600, {"white": 80, "black": 8}),
        Pairing(("normal", "normal"), 600, {"white": 46, "black": 44}, {"escaped": 9}, length=22.8),
    ),
    "corridor": (
        Pairing(
            ("random",) * 2,
            200_000,
            {"survivor": 0.89},
            {
                "door": 0.08,
                "pipe": 0.82,
                "caught": 45.27,
                "failed_escape": 38.31,
                "third_overtake": 12.7,
                "infected": 2.82,
                "timeout": 0,
            },
            length=3.937,
            length_sd=2.672,
            over_by={2: 35.67},
            options={"players": 2},
        ),
        Pairing(
            ("random",) * 3,
            200_000,
            {"survivor": 1.81},
            {
                "door": 1.07,
                "pipe": 0.74,
                "caught": 52.25,
                "failed_escape": 34.66,
                "third_overtake": 8.9,
                "infected": 2.38,
                "timeout": 0,
            },
            length=3.345,
            length_sd=2.245,
            over_by={2: 45.23},
            options={"players": 3},
        ),
        Pairing(
            ("forward",) * 2,
            200_000,
            {"survivor": 50.25},
            {
                "door": 45.93,
                "pipe": 4.32,
                "caught": 24.79,
                "failed_escape": 12.88,
                "third_overtake": 0.42,
                "infected": 11.66,
                "timeout": 0,
            },
            length=9.768,
            length_sd=4.531,
            over_by={2: 5.07},
            options={"players": 2},
        ),
        Pairing(
            ("forward",) * 3,
            300_000,
            {"survivor": 48.74},
            {
                "door": 45.94,
                "pipe": 2.8,
                "caught": 28.89,
                "failed_escape": 13.85,
                "third_overtake": 0.19,
                "infected": 8.33,
                "timeout": 0,
            },
            length=6.735,
            length_sd=2.662,
            over_by={2: 6.98},
            options={"players": 3},
        ),
    ),
    "village": (
        Pairing(
            ("random", "random"),
            4000,
            {"blue": 0.03},
            {"strength": 0, "sentiment": 0, "aid_short": 0, "bankrupt": 0.03, "turn_limit": 99.97},
            length=70.0,
            length_sd=0.05,
        ),
        Pairing(
            ("random", "random"),
            2000,
            {"blue": 59.2},
            {
                "strength": 24.8,
                "sentiment": 22.5,
                "aid_short": 0,
                "bankrupt": 36.7,
                "turn_limit": 16.0,
            },
            length=139.5,
            length_sd=43.9,
            options={
                "turn_limit": 200,
                "sentiment_start": 60,
                "strength_floor": 85,
                "bank_start": 800,
            },
        ),
    ),
}


class Figure(NamedTuple):
    name: str
    ours: float
    reference: float
    error: float  # the standard error of the difference; both sides are samples

    @property
    def deviation(self) -> float:
        return (self.ours - self.reference) / self.error if self.error else 0.0

    @property
    def agrees(self) -> bool:
        return abs(self.ours - self.reference) <= TOLERANCE * self.error


def figures(pairing: Pairing, tally: Tally) -> Iterator[Figure]:
    def share(name: str, hits: int, percent: float) -> Figure:
        pooled = (hits + percent / 100 * pairing.games) / (tally.games + pairing.games)
        error = sqrt(pooled * (1 - pooled) * (1 / tally.games + 1 / pairing.games))
        return Figure(f"{name} %", 100 * hits / tally.games, percent, 100 * error)

    for role, percent in pairing.wins.items():
        yield share(f"{role} wins", tally.role_wins[role], percent)
    for reason, percent in pairing.endings.items():
        yield share(reason, tally.reasons[reason], percent)
    if pairing.length is not None:
        their_sd = pairing.length_sd or tally.sd_length
        error = sqrt(tally.sd_length**2 / tally.games + their_sd**2 / pairing.games)
        yield Figure("mean length", tally.mean_length, pairing.length, error)
    if pairing.length_sd is not None:
        error = _spread_of_sd(tally) * sqrt(1 / tally.games + 1 / pairing.games)
        # If all our games are equally long, their spread says nothing about its own error.
        error = error or 1 / sqrt(tally.games)
        yield Figure("sd of length", tally.sd_length, pairing.length_sd, error)
    for limit, percent in pairing.over_by.items():
        short = sum(games for length, games in tally.lengths.items() if length <= limit)
        yield share(f"over by {limit}", short, percent)


def _spread_of_sd(tally: Tally) -> float:
    """The standard error of the sd, times the root of the games. Lengths are far from normal."""
    mean, sd = tally.mean_length, tally.sd_length
    fourth = sum((length - mean) ** 4 * games for length, games in tally.lengths.items())
    return sqrt(max(0.0, fourth / tally.games - sd**4)) / (2 * sd) if sd else 0.0


def compare(game_id: str, pairing: Pairing, seed: int, jobs: int) -> bool:
    """Play as many games as the reference did, print both, and say whether they agree."""
    batch = Batch(find_game, game_id, pairing.options, pairing.bots, seed)
    found = list(figures(pairing, run(batch, pairing.games, jobs)))
    print(f"{game_id}: {' v '.join(pairing.bots)}, {pairing.games:,} games")
    print(f"  {'':20}{'ours':>8}{'reference':>11}{'std errors':>12}")
    for figure in found:
        print(
            f"  {figure.name:20}{figure.ours:8.2f}{figure.reference:11.2f}{figure.deviation:+12.1f}"
            + ("" if figure.agrees else "  DISAGREES")
        )
    return all(figure.agrees for figure in found)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.reference", description=__doc__)
    parser.add_argument("game", nargs="?", choices=REFERENCE, help="all games if left out")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    args = parser.parse_args()
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    agreed = [
        compare(game_id, pairing, args.seed, args.jobs)
        for game_id in ([args.game] if args.game else REFERENCE)
        for pairing in REFERENCE[game_id]
    ]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
