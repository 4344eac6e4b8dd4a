"""Try every stock card, and measure how an army's points bear on its chance to win."""

from math import log
from random import Random
from statistics import fmean
from time import process_time

from boardgames.games.infinite.content.packs import stock_pack
from boardgames.games.infinite.trial import fights
from boardgames.games.infinite.trial.armies import Armies, mixed

FIGHTS = 1000


def share_with(factor: float) -> float:
    """Of a stock army with `factor` times the points of another."""
    card = stock_pack().cards[0]  # a character, which adds nothing to the armies given

    def fight(number: int) -> float:
        rng = Random(number)
        points = rng.randint(50, 70)
        armies = Armies(mixed(round(points * factor), rng), mixed(points, rng), points)
        return fights.play_out(card, armies, number % 2, rng)

    return fmean(map(fight, range(FIGHTS)))


def main() -> None:
    for card in stock_pack().cards:
        start = process_time()
        verdict = fights.run(card)
        seconds = process_time() - start
        print(f"{card.name:16}{card.cost:3}{verdict.share:6.0%}{seconds:5.1f} s", verdict.headline)
    for factor in (0.8, 1.0, 1.25):
        share = share_with(factor)
        slope = "" if factor == 1 else f", slope {log(share / (1 - share)) / log(factor):.1f}"
        print(f"{factor} times the points wins {share:.0%}{slope}")


if __name__ == "__main__":
    main()
