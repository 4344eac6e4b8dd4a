"""How often each rival beats the one below, and the ratings that fit all the bots' results.

python -m benchmarks.ladder red --games 400 --seed 4018
"""

import argparse
from collections.abc import Iterator, Mapping
from itertools import pairwise

from benchmarks.strength import Duel, play_all
from boardgames.core.game import Game
from boardgames.core.ladder import Ladder, ladder_of
from boardgames.games.registry import find_game
from boardgames.lab.stats import wilson_interval

_NORMAL = 1200  # the rating that the others are measured from


def duels(game: Game, ladder: Ladder, seed: int) -> Iterator[Duel]:
    """Rungs play under the higher one's rules. The levels tie the ladder to `normal`."""
    rivals = ladder.rivals
    yield Duel(game.id, ladder.options_for(rivals[0]), "easy", rivals[0].bot_name, seed)
    for lower, higher in pairwise(rivals):
        yield Duel(game.id, ladder.options_for(higher), higher.bot_name, lower.bot_name, seed)
    for bot, other in (
        ("normal", "easy"),
        (rivals[2].bot_name, "normal"),
        ("strong", "normal"),
        ("strong", rivals[-2].bot_name),
    ):
        yield Duel(game.id, ladder.options, bot, other, seed)


def fitted(scores: Mapping[tuple[str, str], tuple[int, int]]) -> dict[str, int]:
    """Elo ratings by gradient ascent on the likelihood."""
    ratings = {bot: 0.0 for pair in scores for bot in pair}
    for _ in range(5000):
        for (bot, other), (won, decided) in scores.items():
            expected = 1 / (1 + 10 ** ((ratings[other] - ratings[bot]) / 400))
            surprise = 10 * (won / decided - expected)
            ratings[bot] += surprise
            ratings[other] -= surprise
    return {bot: round(_NORMAL + each - ratings["normal"]) for bot, each in ratings.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ladder", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    args = parser.parse_args()
    game, scores = find_game(args.game), {}
    if (ladder := ladder_of(game)) is None:
        parser.error(f"{game.title} has no rivals")
    for duel in duels(game, ladder, args.seed):
        verdicts = [result.verdict for result in play_all(duel, args.games, args.jobs)]
        won, decided = verdicts.count("won"), args.games - verdicts.count("undecided")
        scores[duel.bot, duel.opponent] = won, decided
        low, high = wilson_interval(won, decided)
        share = f"{won / decided:.1%} ({low:.1%}-{high:.1%}) of {decided} decided"
        print(f"{duel.bot} v {duel.opponent}: {share}", flush=True)
    print(dict(sorted(fitted(scores).items(), key=lambda item: item[1])))


if __name__ == "__main__":
    main()
