"""Time each game's random play beside python-chess's, and its games between `normal` bots."""

from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from time import process_time

import chess

from boardgames.bots.playout import quick_play
from boardgames.core.game import Game
from boardgames.games.registry import GAMES

TURNS = 10  # the two sides take turns, so that a busy machine slows both alike


@dataclass
class Stopwatch:
    """Times whole games. `play` takes a seed, and gives the number of steps that it made."""

    play: Callable[[int], int]
    games: int = 0
    steps: int = 0
    seconds: float = 0.0

    def run_for(self, seconds: float) -> None:
        start = process_time()
        while (spent := process_time() - start) < seconds:
            self.steps += self.play(self.games)
            self.games += 1
        self.seconds += spent

    @property
    def steps_a_second(self) -> float:
        return self.steps / self.seconds


def chess_playout(seed: int) -> int:
    board, rng = chess.Board(), Random(seed)
    while not board.is_game_over():
        board.push(rng.choice(list(board.legal_moves)))
    return len(board.move_stack)


def playout_of(game: Game, bot: str) -> Callable[[int], int]:
    options = game.options.read({})
    bots = [game.bot(bot)] * len(game.start(options).roles)
    return lambda seed: quick_play(game, options, bots, seed).steps


def table_row(game: Game, seconds: float) -> str:
    ours, theirs = Stopwatch(playout_of(game, "random")), Stopwatch(chess_playout)
    for _ in range(TURNS):
        ours.run_for(seconds / TURNS)
        theirs.run_for(seconds / TURNS)
    normal = Stopwatch(playout_of(game, "normal"))
    normal.run_for(seconds)
    cells = (
        f"`{game.id}`",
        f"{ours.steps_a_second:,.0f}",
        f"{theirs.steps_a_second:,.0f}",
        f"{ours.steps_a_second / theirs.steps_a_second:.2f}",
        f"{normal.seconds / normal.games:.3g} ({normal.games:,} games)",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them by default")
    parser.add_argument("--seconds", type=float, default=1.5, help="of CPU time for each figure")
    given = parser.parse_args()
    if given.seconds <= 0 or not set(given.games) <= set(GAMES):
        parser.error(f"--seconds must be above 0, and the games are {', '.join(GAMES)}")
    print("| game | random steps/s | python-chess steps/s | ratio | s a `normal` game |")
    print("|---|---|---|---|---|")
    for name in given.games or GAMES:
        print(table_row(GAMES[name], given.seconds), flush=True)


if __name__ == "__main__":
    main()
