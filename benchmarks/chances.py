"""Fit the chances that the review of decisions shows, and check them on other games.

python -m benchmarks.chances fit village --games 4000
python -m benchmarks.chances check village --games 1000 --seed 4018
"""

import argparse
from collections.abc import Iterator, Mapping
from importlib import import_module
from itertools import permutations
from random import Random
from statistics import fmean

from benchmarks.fit_red import logistic_fit
from boardgames.bots.choosing import play_out
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.game import Game
from boardgames.core.match import Match, Move
from boardgames.games.infinite.content.library import stock
from boardgames.games.registry import find_game
from boardgames.games.village.rules.options import QUICK
from boardgames.lab.review.playing_on import chance_in
from boardgames.lab.stats import wilson_interval

_RULES: dict[str, list[Mapping[str, object]]] = {
    "village": [{}, QUICK.options],
    "infinite": [
        {"scenario": scenario.id, "decks": f"{first.id},{second.id}"}
        for first, second in permutations(stock().decks, 2)
        for scenario in stock().scenarios
    ],
}
_FITTED_A_GAME = 6  # positions
_BINS = 5


def decisions(game: Game, args: argparse.Namespace, each: int) -> Iterator[tuple[Match, int, bool]]:
    """The match before some decisions of each game, whose it is, and whether that seat won."""
    rules, rng = _RULES[game.id], Random(args.seed)
    for number in range(args.games):
        seed = seeded_number(args.seed, "game", number) % SEED_LIMIT
        match = Match(game, rules[number % len(rules)], seed=seed)
        winners = play_out(match, [game.bot(args.bot)] * 2).winners
        moves = [(n, p.step.seat) for n, p in enumerate(match.history) if isinstance(p.step, Move)]
        for step, seat in rng.choices(moves, k=each):
            yield match.until(step), seat, seat in winners


def fit(game: Game, args: argparse.Namespace) -> None:
    signs, rows, wins = import_module(f"boardgames.games.{game.id}.judge").signs, [], []
    for match, seat, won in decisions(game, args, _FITTED_A_GAME):
        own, other = signs(match.state, seat), signs(match.state, 1 - seat)
        rows.append([a - b for a, b in zip(own, other, strict=True)])
        wins.append(won)
    print(f"WEIGHTS = {logistic_fit(rows, wins)}")


def check(game: Game, args: argparse.Namespace) -> None:
    """One decision a game, so that the intervals hold."""
    said = [(chance_in(game, m.view(seat)), won) for m, seat, won in decisions(game, args, 1)]
    for low in range(_BINS):
        if held := [(p, won) for p, won in said if min(_BINS - 1, int(p * _BINS)) == low]:
            wins = sum(won for _, won in held)
            least, most = wilson_interval(wins, len(held))
            print(
                f"said {fmean(p for p, _ in held):.1%}, won {wins / len(held):.1%} "
                f"({least:.1%}-{most:.1%}) of {len(held)}"
            )
    print(f"Brier score {fmean((p - won) ** 2 for p, won in said):.3f}; a coin's is 0.250")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chances", description=__doc__)
    parser.add_argument("job", choices=["fit", "check"])
    parser.add_argument("game", choices=list(_RULES))
    parser.add_argument("--games", type=int, default=4000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--bot", default="normal", help="who plays the games")
    args = parser.parse_args()
    (fit if args.job == "fit" else check)(find_game(args.game), args)


if __name__ == "__main__":
    main()
