"""Mine a game's stock challenges from games between bots, and write them into the source.

python -m benchmarks.challenges red --games 150

Players' stars go by the position, so a released challenge should stay as it is.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from math import log
from typing import NamedTuple

from boardgames.core.chance import seeded_number
from boardgames.core.game import Game
from boardgames.core.goals import goals_of
from boardgames.core.match import Match
from boardgames.games.registry import find_game
from boardgames.lab.challenges.mining import Find, bots_game, finds_in
from boardgames.storage import files
from boardgames.storage.user import challenges

# For each goal, the names of its challenges from the easiest to the hardest.
NAMES = {
    "red": {
        "win": ["Last link", "Short circuit", "Handshake", "Either way"],
        "sweep": ["One loose screw", "Landslide", "Blackout"],
        "set_back": ["Pull the plug", "Dead end", "No carrier"],
        "leap": ["Shortcut", "Backdoor"],
        "sabotage": ["If I can’t have it", "Open the cage"],
    },
    "corridor": {
        "door": ["So near", "Home straight"],
        "last": ["Hot breath", "Less haste", "Count his hand"],
        "catch": ["Small steps", "Nowhere to land", "Lying in wait"],
    },
    "village": {
        "home": ["The road home", "Wait for me"],
        "deliver": ["Already there", "The other road", "Get the Convoy through", "Minesweeper"],
        "hand_over": ["Under their noses", "Patience", "The long way round"],
        "plant": ["A quiet road", "Out of reach", "While they talk", "Night work"],
    },
    "infinite": {
        "fell": ["Finish the job", "The weak link", "Within reach", "Count the guns"],
        "shelter": ["Human shield", "Out of range", "Keep your head down"],
        "snipe": ["Outranged", "Blind spot", "The only cell"],
        "gang_up": ["Make room", "Crossfire"],
    },
}
_TRIED_A_GAME = 10  # positions, for each goal
_LONGEST = 900  # steps of a record
_LEAST_CHANCE, _LEAST_GAP = 0.25, 0.12


class Candidate(NamedTuple):
    difficulty: float
    game: int  # that it came from
    position: Match
    find: Find


def difficulty(find: Find) -> float:
    """It grows with the moves to sift, and with how far each must be thought through."""
    moves = len(find.chances)
    return log(moves / len(find.solutions)) + log(find.steps / moves) / 2


def candidates(game: Game, games: int, seed: int) -> Iterator[Candidate]:
    for number in range(games):
        match, places = bots_game(game, seeded_number(seed, "game", number))
        positions = [(match.until(step), seat) for step, seat in places if step <= _LONGEST]
        for kind in goals_of(game).kinds:
            fitting = [(p, seat) for p, seat in positions if list(kind.targets(p.state, seat))]
            for position, seat in fitting[:_TRIED_A_GAME]:
                for find in finds_in(position, seat, [kind]):
                    gap = find.best - find.chances[find.obvious]
                    if find.is_a_puzzle and find.best >= _LEAST_CHANCE and gap >= _LEAST_GAP:
                        yield Candidate(difficulty(find), number, position, find)


def chosen(game: Game, found: list[Candidate]) -> list[tuple[str, Candidate]]:
    """Spread over each goal's range of difficulty. No two share a game or a solution."""
    by_kind, used, picks = defaultdict(list), set(), []
    for each in sorted(found, key=lambda each: each.difficulty):
        by_kind[each.find.goal.kind].append(each)
    for kind, names in sorted(NAMES[game.id].items(), key=lambda item: len(by_kind[item[0]])):
        print(f"{kind}: {len(by_kind[kind])} found")
        solutions = set[str]()
        for place, name in enumerate(names):
            fresh = (each for each in by_kind[kind] if str(each.find.solutions[0]) not in solutions)
            if left := [each for each in fresh if each.game not in used]:
                pick = left[round((len(left) - 1) * place / max(1, len(names) - 1))]
                used.add(pick.game)
                solutions.add(str(pick.find.solutions[0]))
                picks.append((place / len(names), list(NAMES[game.id]).index(kind), name, pick))
    return [each[2:] for each in sorted(picks, key=lambda each: each[:2])]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.challenges", description=__doc__)
    parser.add_argument("game", choices=list(NAMES))
    parser.add_argument("--games", type=int, default=150, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    args = parser.parse_args()
    game = find_game(args.game)
    picks, made = chosen(game, list(candidates(game, args.games, args.seed))), []
    for place, (name, (hardness, _, position, find)) in enumerate(picks):
        made.append(
            find.challenge(position, name, 1 + len(challenges.LEVELS) * place // len(picks))
        )
        odds = f"{find.best:.0%} against {find.chances[find.obvious]:.0%}"
        print(f"{hardness:4.1f} {name}: {find.goal.task}; {find.solutions[0]}, {odds}")
    files.write_atomically(challenges.stock_path(game.id), challenges.encode(made))


if __name__ == "__main__":
    main()
