"""Infinite Strategy's bots: their strength and thinking time, and the balance of the stock content.

python -m benchmarks.infinite duel strong normal --games 400
python -m benchmarks.infinite balance strong --games 400
python -m benchmarks.infinite crowd strong --games 10
python -m benchmarks.infinite decks --games 400
python -m benchmarks.infinite scenarios --games 320
"""

import argparse
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from random import Random
from statistics import mean
from time import perf_counter

from boardgames.bots.choosing import play_out
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.game import Action, Bot
from boardgames.core.match import Match, Move
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.game import GAME
from boardgames.games.infinite.rules import actions
from boardgames.games.infinite.rules.view import InfiniteView
from boardgames.lab.stats import wilson_interval

DECKS = [deck.id for deck in stock().decks]
PAIRS = list(product(DECKS, repeat=2))
ENDINGS = ("objective", "last_standing", "round_limit")

# The figures that the rules were balanced with. They come from another bot.
REFERENCE_DECKS = dict(zip(combinations(DECKS, 2), (60, 50, 42, 49, 57, 51), strict=True))
REFERENCE_SCENARIOS = {  # seat 0's wins, rounds, unit moves, then each of ENDINGS
    "all_out_war": (51, 14.8, 177, 0, 98, 2),
    "king_of_the_hill": (51, 11.5, 159, 59, 8, 33),
    "escort": (52, 9.7, 138, 94, 6, 0),
    "bank_robbery": (49, 9.3, 123, 76, 24, 0),
    "capture_the_flag": (51, 13.2, 166, 27, 49, 24),
    "last_stand": (52, 8.6, 81, 0, 67, 33),
}


@dataclass
class Stopwatch:
    """The seconds of each decision, and of each round over all the seats that it times."""

    decisions: list[float] = field(default_factory=list)
    rounds: dict[tuple[object, int], float] = field(default_factory=dict)

    def timing(self, bot: Bot, game: object) -> Bot:
        def choose(view: InfiniteView, legal: Sequence[Action], rng: Random) -> Action:
            started = perf_counter()
            action = bot.choose(view, legal, rng)
            lap, key = perf_counter() - started, (game, view.position.round)
            self.decisions.append(lap)
            self.rounds[key] = self.rounds.get(key, 0) + lap
            return action

        return replace(bot, choose=choose, needs_view=True)

    def __str__(self) -> str:
        return "; ".join(
            f"{1000 * mean(laps):.2f} ms a {what}, at worst {1000 * max(laps):.0f} ms"
            for what, laps in (("decision", self.decisions), ("round", [*self.rounds.values()]))
        )


def play(options: Mapping[str, object], bots: Sequence[Bot], seed: int, number: int) -> Match:
    match = Match(GAME, options, seed=seeded_number(seed, str(options), number) % SEED_LIMIT)
    play_out(match, bots)
    return match


def winners(match: Match) -> tuple[int, ...]:
    assert match.outcome
    return match.outcome.winners


def share(won: int, games: int) -> str:
    low, high = wilson_interval(won, games)
    return f"{100 * won / games:.1f}% ({100 * low:.1f}-{100 * high:.1f})"


def duel(args: argparse.Namespace) -> None:
    """Each ordered pair of decks in turn, with the bot in either seat. A draw is not a win."""
    watch, chosen, wins = Stopwatch(), args.scenario or REFERENCE_SCENARIOS, 0
    for scenario in chosen:
        won, drawn, started = [0, 0], 0, perf_counter()
        for number in range(args.games):
            seat, decks = number % 2, PAIRS[number // 2 % len(PAIRS)]
            bots = [GAME.bot(args.opponent)] * 2
            bots[seat] = watch.timing(GAME.bot(args.bot), (scenario, number))
            options = {"scenario": scenario, "decks": ",".join(decks)}
            best = winners(play(options, bots, args.seed, number))
            won[seat] += seat in best
            drawn += not best
        wins += sum(won)
        print(
            f"{scenario}: {args.bot} beats {args.opponent} in {share(sum(won), args.games)} "
            f"of {args.games} games ({won[0]} in seat 0, {won[1]} in seat 1), {drawn} drawn, "
            f"in {perf_counter() - started:.0f} s",
            flush=True,
        )
    print(f"in all: {share(wins, args.games * len(chosen))}; {args.bot} thinks {watch}")


def balance(args: argparse.Namespace) -> None:
    """One bot in both seats, with the decks that each scenario deals. Draws are left out."""
    for scenario in args.scenario or REFERENCE_SCENARIOS:
        sums: Counter[str] = Counter()
        for number in range(args.games):
            match = play({"scenario": scenario}, [GAME.bot(args.bot)] * 2, args.seed, number)
            sums += _figures(match) + Counter(drawn=not winners(match))
        won, decided = sums["seat 0 %"] // 100, args.games - sums["drawn"]
        endings = ", ".join(f"{ending} {sums[ending] / args.games:.0f}%" for ending in ENDINGS)
        print(f"{scenario}: seat 0 wins {share(won, decided)} of {decided}; {endings}", flush=True)


def crowd(args: argparse.Namespace) -> None:
    """Six seats of one bot, at the default income and at the highest."""
    for income in (20, 60):
        watch, options = Stopwatch(), {"players": 6, "points_per_turn": income}
        for number in range(args.games):
            play(options, [watch.timing(GAME.bot(args.bot), number)] * 6, args.seed, number)
        print(f"six seats of {args.bot}, income {income}, together think {watch}")


def decks(args: argparse.Namespace) -> None:
    """The first deck's wins under `normal`, with seats swapped."""
    for pair, reference in REFERENCE_DECKS.items():
        won = 0
        for number in range(args.games):
            seat = number % 2
            options = {"decks": ",".join(reversed(pair) if seat else pair)}
            won += seat in winners(play(options, [GAME.bot("normal")] * 2, args.seed, number))
        print(f"{pair[0]} v {pair[1]}: {share(won, args.games)}, reference {reference}%")


def _figures(match: Match) -> Counter[str]:
    assert match.outcome
    steps = (played.step for played in match.history)
    moves = sum(
        isinstance(step, Move)
        and isinstance(step.action, actions.Move | actions.Stay | actions.Vanish)
        for step in steps
    )
    won = 0 in winners(match)
    return Counter(
        {"seat 0 %": 100 * won, "rounds": match.length, "moves": moves, match.outcome.reason: 100}
    )


def scenarios(args: argparse.Namespace) -> None:
    """Two seats of `normal`, over the ordered pairs of decks; the reference is in brackets."""
    columns = ("seat 0 %", "rounds", "moves", *ENDINGS)
    print("scenario", *columns, sep=" | ")
    for scenario, reference in REFERENCE_SCENARIOS.items():
        sums: Counter[str] = Counter()
        for number in range(args.games):
            options = {"scenario": scenario, "decks": ",".join(PAIRS[number % len(PAIRS)])}
            sums += _figures(play(options, [GAME.bot("normal")] * 2, args.seed, number))
        cells = (
            f"{sums[column] / args.games:.{1 if column == 'rounds' else 0}f} ({figure})"
            for column, figure in zip(columns, reference, strict=True)
        )
        print(scenario, *cells, sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.infinite", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run, games in ((duel, 400), (balance, 400), (crowd, 10), (decks, 400), (scenarios, 320)):
        command = commands.add_parser(run.__name__, help=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument("--games", type=int, default=games, metavar="N")
        command.add_argument("--seed", type=int, default=2026, metavar="N")
        if run in (duel, balance, crowd):
            command.add_argument("bot", choices=GAME.bots)
        if run is duel:
            command.add_argument("opponent", choices=GAME.bots)
        if run in (duel, balance):
            command.add_argument("--scenario", choices=REFERENCE_SCENARIOS, action="append")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    args.run(args)


if __name__ == "__main__":
    main()
