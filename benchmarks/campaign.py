"""How often a bot in the player's seat wins each mission, against `normal`.

python -m benchmarks.campaign --games 400 --seed 4018

Each game starts with the army from a win of the mission before, and a gift picked at random.
"""

import argparse
from collections.abc import Sequence
from random import Random

from boardgames.bots.playout import quick_play
from boardgames.core.campaign import Army
from boardgames.core.chance import SEED_LIMIT
from boardgames.games.infinite.campaign import CAMPAIGN
from boardgames.games.infinite.game import GAME
from boardgames.lab.stats import wilson_interval


def wins(place: int, armies: Sequence[Army], bot: str, games: int, rng: Random) -> list[Army]:
    """The army after each game that is won."""
    found, bots = [], [GAME.bot(bot), GAME.bot(GAME.default_bot)]
    for _ in range(games):
        sequel = CAMPAIGN.start(place, rng.choice(armies))
        options = rng.choice(sequel.gifts).options if sequel.gifts else sequel.options
        ending = quick_play(GAME, options, bots, rng.randrange(SEED_LIMIT))
        if 0 in ending.outcome.winners:
            found.append(CAMPAIGN.army_after(options, ending.state))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.campaign", description=__doc__)
    parser.add_argument("--games", type=int, default=400, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    parser.add_argument("--bot", default="normal")
    args = parser.parse_args()
    rng, armies = Random(args.seed), [Army()]
    for place, mission in enumerate(CAMPAIGN.missions):
        won = wins(place, armies, args.bot, args.games, rng)
        low, high = wilson_interval(len(won), args.games)
        print(f"{mission.title}: {len(won) / args.games:.1%} ({low:.1%}-{high:.1%})", flush=True)
        armies = won or [Army()]


if __name__ == "__main__":
    main()
