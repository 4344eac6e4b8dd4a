"""How each style of Hearts and Minds fares against plain `strong`, and what it does differently."""

from argparse import ArgumentParser
from collections import Counter

from boardgames.bots.playout import quick_play
from boardgames.games.village.game import GAME
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import BLUE, RED, SIDES
from boardgames.lab.stats import wilson_interval

HABITS = ("Patrol tows", "Diggers captured", "carriers captured", "IEDs planted")


def habit_shown_by(event: object) -> str:
    match event:
        case events.RanDry(piece="patrol"):
            return "Patrol tows"
        case events.Captured(piece="digger"):
            return "Diggers captured"
        case events.Captured():
            return "carriers captured"
        case events.Finished(action="plant"):
            return "IEDs planted"
    return ""


def table_row(style: str, seat: int, seeds: range) -> str:
    bots = [GAME.bot(style if each == seat else "strong") for each in (BLUE, RED)]
    options, won = GAME.options.read({}), 0
    habits: Counter[str] = Counter()
    for seed in seeds:
        ending = quick_play(GAME, options, bots, seed, with_events=True)
        won += seat in ending.outcome.winners
        habits.update(map(habit_shown_by, ending.events))
    low, high = wilson_interval(won, len(seeds))
    wins = f"{100 * won / len(seeds):.0f} ({100 * low:.0f}-{100 * high:.0f})"
    counts = (f"{habits[habit] / len(seeds):.1f}" for habit in HABITS)
    return f"| {' | '.join((SIDES[seat].title(), f'`{style}`', wins, *counts))} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, metavar="N", help="for each row")
    parser.add_argument("--seed", type=int, default=50_000, metavar="N", help="of the first game")
    given = parser.parse_args()
    if given.games < 1:
        parser.error("--games must be at least 1")
    print(f"| side | style | wins, % | {' | '.join(HABITS)} |")
    print("|---" * (3 + len(HABITS)) + "|")
    for seat in (BLUE, RED):
        for style in GAME.styles:
            print(table_row(style, seat, range(given.seed, given.seed + given.games)), flush=True)


if __name__ == "__main__":
    main()
