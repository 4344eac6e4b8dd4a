"""How often one bot beats another, and how long it thinks, in CPU time.

python -m benchmarks.strength red strong normal --games 1000
python -m benchmarks.strength corridor strong forward --set survivor=0 --seat 0
"""

import argparse
import multiprocessing
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from time import process_time

from boardgames.bots.choosing import play_out
from boardgames.cli.flags import setting as read_setting
from boardgames.core.chance import SEED_LIMIT, seeded_number
from boardgames.core.errors import BoardgamesError, OptionError
from boardgames.core.game import Action, Bot
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.stats import wilson_interval


@dataclass(frozen=True)
class Duel:
    game_id: str
    options: Mapping[str, object]
    bot: str
    opponent: str
    seed: int
    seat: int | None = None  # the bot's; each in turn if None


@dataclass
class Stopwatch:
    """The CPU seconds that each of a bot's decisions took."""

    laps: list[float] = field(default_factory=list)

    def timing(self, bot: Bot) -> Bot:
        def choose(view: object, actions: Sequence[Action], rng: Random) -> Action:
            started = process_time()
            action = bot.choose(view, actions, rng)
            self.laps.append(process_time() - started)
            return action

        return replace(bot, choose=choose)


@dataclass(frozen=True)
class Result:
    """One game, from the side of the bot under test."""

    seat: int
    role: str
    verdict: str  # won, lost or undecided
    bot_laps: list[float]
    opponent_laps: list[float]


def play(duel: Duel, number: int) -> Result:
    """The bot takes one seat; the opponent takes all the others."""
    game = find_game(duel.game_id)
    match = Match(game, duel.options, seed=seeded_number(duel.seed, "game", number) % SEED_LIMIT)
    seat = number % len(match.seats) if duel.seat is None else duel.seat
    if not 0 <= seat < len(match.seats):
        raise OptionError(f"there is no seat {seat}; seats are 0-{len(match.seats) - 1}")
    ours, theirs = Stopwatch(), Stopwatch()
    bots = [theirs.timing(game.bot(duel.opponent))] * len(match.seats)
    bots[seat] = ours.timing(game.bot(duel.bot))
    outcome = play_out(match, bots)
    verdict = "won" if seat in outcome.winners else "lost" if outcome.winners else "undecided"
    return Result(seat, outcome.roles[seat], verdict, ours.laps, theirs.laps)


def play_all(duel: Duel, games: int, jobs: int) -> list[Result]:
    if jobs == 1:
        return [play(duel, number) for number in range(games)]
    with multiprocessing.get_context("spawn").Pool(min(jobs, games)) as pool:
        return pool.map(partial(play, duel), range(games))


def report(duel: Duel, results: Sequence[Result]) -> None:
    print(f"{duel.game_id}: {duel.bot} v {duel.opponent}, {len(results):,} games, seed {duel.seed}")
    for seat in sorted({result.seat for result in results}):
        print(f"seat {seat}: {_score([result for result in results if result.seat == seat])}")
    for role in sorted({result.role for result in results}):
        print(f"as {role}: {_score([result for result in results if result.role == role])}")
    print(f"in all: {_score(results)}")
    print(f"{duel.bot} {_thinking([lap for r in results for lap in r.bot_laps])}")
    print(f"{duel.opponent} {_thinking([lap for r in results for lap in r.opponent_laps])}")


def _score(results: Sequence[Result]) -> str:
    verdicts = Counter(result.verdict for result in results)
    won, decided = verdicts["won"], verdicts["won"] + verdicts["lost"]
    counts = f"won {won}, lost {verdicts['lost']}, undecided {verdicts['undecided']}"
    if not decided:
        return counts
    low, high = wilson_interval(won, decided)
    return f"{counts}; {won / decided:.1%} of decided games (95%: {low:.1%} to {high:.1%})"


def _thinking(laps: Sequence[float]) -> str:
    if not laps:
        return "never moved"
    return (
        f"thinks {1000 * sum(laps) / len(laps):.1f} ms a move, at worst {1000 * max(laps):.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bot")
    parser.add_argument("opponent")
    parser.add_argument("--games", type=int, default=1000, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    parser.add_argument("--seat", type=int, metavar="N", help="the bot's; else each in turn")
    parser.add_argument(
        "--set", type=read_setting, action="append", default=[], metavar="NAME=VALUE"
    )
    args = parser.parse_args()
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    duel = Duel(args.game, dict(args.set), args.bot, args.opponent, args.seed, args.seat)
    try:
        results = play_all(duel, args.games, args.jobs)
    except BoardgamesError as error:
        parser.error(str(error))
    report(duel, results)


if __name__ == "__main__":
    main()
