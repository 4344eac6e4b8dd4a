"""How each style of RED's and Dorm Escape's `strong` fares against the plain one, and its habits.

A habit is the share of a bot's decisions of which something is true.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from boardgames.bots.playout import quick_play
from boardgames.core.game import Action, Game
from boardgames.games.corridor.rules.actions import Move, Reroll
from boardgames.games.red.bots.styles import Style, likings
from boardgames.games.registry import GAMES
from boardgames.lab.stats import wilson_interval

Habits = Callable[[Any, Any], Mapping[str, float]]


def red_habits(view: Any, action: Any) -> Mapping[str, float]:
    return {
        taste: likings(Style(**{taste: 1}), view.state, view.seat, [action])[action]
        for taste in Style._fields
    }


def corridor_habits(view: Any, action: Any) -> Mapping[str, float]:
    now = view.position
    if isinstance(action, Move):
        furthest = action.square == now.legal_squares()[-1]
        return {"furthest": furthest, "card": now.draws_on(action.square)}
    return {"reroll": isinstance(action, Reroll)}


ROLES: Sequence[tuple[str, str, Mapping[str, object], Sequence[int], Habits, int]] = (
    ("red", "either", {}, (0, 1), red_habits, 100),
    ("corridor", "survivor", {"survivor": 0}, (0,), corridor_habits, 2_000),
    ("corridor", "monster", {"survivor": 0, "monster_rerolls": 2}, (1,), corridor_habits, 2_000),
)


def row(
    game: Game, name: str, options: Any, seats: Sequence[int], habits: Habits, seeds: range
) -> str:
    bot, seen = game.bot(name), defaultdict[str, list[float]](list)

    def choose(view: Any, actions: Sequence[Action], rng: Random) -> Action:
        action = bot.choose(view, actions, rng)
        for habit, shown in habits(view, action).items():
            seen[habit].append(shown)
        return action

    won = decided = 0
    for seed in seeds:
        seat, bots = seats[seed % len(seats)], [game.bot("strong")] * 2
        bots[seat] = replace(bot, choose=choose)
        winners = quick_play(game, options, bots, seed).outcome.winners
        won, decided = won + (seat in winners), decided + bool(winners)
    low, high = wilson_interval(won, decided) if decided else (0, 1)
    shares = ", ".join(f"{habit} {sum(each) / len(each):.0%}" for habit, each in seen.items())
    return f"`{name}` | {won} of {decided} decided ({low:.0%} to {high:.0%}) | {shares}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.styles", description=__doc__)
    parser.add_argument("game", choices=("red", "corridor"))
    parser.add_argument("--games", type=int, metavar="N", help="for each style and role")
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the first game's")
    asked = parser.parse_args()
    game = GAMES[asked.game]
    for game_id, role, options, seats, habits, usual in ROLES:
        seeds = range(asked.seed, asked.seed + (asked.games or usual))
        for name in game.styles if game_id == game.id else ():
            cells = row(game, name, game.options.read(options), seats, habits, seeds)
            print(f"| {role} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
