"""Seat 0's wins under `normal` and `strong`, for each variant of a stock scenario in a grid.

python -m benchmarks.rebalance escort b_points=0,3,6 rounds=10,12 --games 300

A key is `rounds`, `map` or `first`, or a team's `points` or `income` after `a_` or `b_`. A free
scenario has only `a_`. Check the variant that is chosen on other seeds: `benchmarks.infinite`.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product

from msgspec.structs import replace

from benchmarks.infinite import share
from boardgames.bots.playout import quick_play
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.content.scenarios import Scenario
from boardgames.games.infinite.game import GAME


def changed(scenario: Scenario, changes: dict[str, str]) -> Scenario:
    teams = list(scenario.teams)
    for key, text in changes.items():
        value, (team, _, field) = int(text) if text.isdigit() else text, key.partition("_")
        if field:
            teams["ab".index(team)] = replace(teams["ab".index(team)], **{field: value})
        else:
            scenario = replace(scenario, **{key: value})
    return replace(scenario, id="variant", teams=tuple(teams))


def row(name: str, seeds: range, changes: dict[str, str]) -> str:
    content = Library(scenarios=(changed(Library().scenario(name), changes),))
    options, cells = GAME.options.read({"scenario": "variant", "content": content}), []
    for bot in "normal", "strong":
        ends = [quick_play(GAME, options, [GAME.bot(bot)] * 2, seed).outcome for seed in seeds]
        winners = [end.winners for end in ends if end.winners]
        by_objective = sum(end.reason == "objective" for end in ends) / len(ends)
        won = share(winners.count((0,)), len(winners))
        cells.append(f"{bot} {won}, {by_objective:.0%} by objective")
    return f"{name} {changes}: {'; '.join(cells)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("grid", nargs="+", metavar="KEY=A,B")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    given = parser.parse_args()
    grid = {key: text.split(",") for key, _, text in (each.partition("=") for each in given.grid)}
    variants = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    play = partial(row, given.scenario, range(given.seed, given.seed + given.games))
    with ProcessPoolExecutor() as pool:
        for line in pool.map(play, variants):
            print(line, flush=True)


if __name__ == "__main__":
    main()
