"""Users' games: speed beside OpenSpiel's, and the bots' strength."""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from time import process_time
from typing import Any

from benchmarks.speed import TURNS, Stopwatch, playout_of
from boardgames.bots import choosing
from boardgames.bots.playout import quick_play
from boardgames.core.game import EVERYTHING, Game
from boardgames.core.match import Match
from boardgames.games.registry import open_game
from boardgames.lab import stats
from boardgames.storage.user.own_games import examples


def example(name: str) -> Game:
    return open_game(examples().get(name, name))


def speed(seconds: float) -> None:
    import pyspiel
    from open_spiel.python.games import tic_tac_toe  # noqa: F401 - it registers itself

    theirs, ours, rng = pyspiel.load_game("python_tic_tac_toe"), example("tic_tac_toe"), Random(0)
    opening: Any = ours.start(ours.options.read({}))

    def open_spiel(seed: int) -> int:
        state = theirs.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return len(state.history())

    def stepwise(seed: int) -> int:
        state = opening
        while state.question:
            seat = state.waiting.seats[0]
            state, _ = state.after_action(seat, rng.choice(state.legal_actions(seat)))
        return int(state.steps)

    watches = {
        "OpenSpiel's Python game": Stopwatch(open_spiel),
        "ours, as `sim` plays it": Stopwatch(playout_of(ours, "random")),
        "ours, keeping each state": Stopwatch(stepwise),
    }
    for watch in [*watches.values()] * TURNS:
        watch.run_for(seconds / TURNS)
    base = next(iter(watches.values())).steps_a_second
    for name, watch in watches.items():
        print(
            f"{name}: {watch.steps_a_second:,.0f} steps a second, {watch.steps_a_second / base:.2f}"
        )


def duel(name: str, first: str, second: str, games: int, seed: int) -> None:
    """`first` takes each seat in turn, against `second` in all the others."""
    game, results, began = example(name), Counter[str](), process_time()
    options = game.options.read({})
    seats = len(game.start(options).roles)
    for number in range(games):
        bots = [game.bot(first if seat == number % seats else second) for seat in range(seats)]
        winners = quick_play(game, options, bots, seed * 10**6 + number).outcome.winners
        results["won" if number % seats in winners else "lost" if winners else "drawn"] += 1
    won, low, high = stats.share(results["won"], games)
    print(
        f"{name}, {first} against {second}: won {won:.1%} ({low:.1%} to {high:.1%}), "
        f"{dict(results)}, {(process_time() - began) / games:.2f} s a game"
    )


def never_loses(seed: int) -> None:
    """`strong` at tic-tac-toe, from both seats, against every line of play."""
    game, ends = example("tic_tac_toe"), Counter[str]()
    known: dict[tuple[int, str], Any] = {}

    def explore(match: Match, own: int) -> None:
        if outcome := match.outcome:
            ends["won" if own in outcome.winners else "lost" if outcome.winners else "drawn"] += 1
            return
        seat = match.to_move[0]
        key = own, str(match.view(EVERYTHING).packed)
        if seat == own and key not in known:
            known[key] = choosing.ask(match, seat, game.bot("strong"))
        for action in [known[key]] if seat == own else match.legal_actions(seat):
            (onward := match.until(len(match.history))).play(seat, action)
            explore(onward, own)

    for own in (0, 1):
        explore(Match(game, seed=seed), own)
    print(f"seed {seed}: {dict(ends)}, in {len(known)} positions")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "lines", "duel"))
    parser.add_argument("--game", default="four_in_a_row", help="an example, or a file")
    parser.add_argument("--bots", nargs=2, default=("strong", "random"))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.what == "speed":
        speed(seconds=10)
    elif given.what == "lines":
        never_loses(given.seed)
    else:
        duel(given.game, given.bots[0], given.bots[1], given.games, given.seed)


if __name__ == "__main__":
    main()
