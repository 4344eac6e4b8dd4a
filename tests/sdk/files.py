"""Game files for tests: the examples, a zoo in other styles, and ones written on the spot."""

from pathlib import Path
from random import Random
from textwrap import dedent, indent

from boardgames import new_match
from boardgames.storage.user import own_games

ZOO = {path.stem: path for path in sorted((Path(__file__).parent / "zoo").glob("*.py"))}
FILES = {**own_games.examples(), "starter": own_games.STARTER, **ZOO}


def write(folder, turn, setup="self.score = [0, 0]", top="", name="game.py"):
    """`top` is line 2, `setup` begins on line 5, and the turn follows its `def`."""
    body = [indent(dedent(part).strip("\n"), " " * 8) for part in (setup, turn)]
    path = folder / name
    path.write_text(
        f"from boardgames import *\n{top}\nclass Game(Rules):\n    def setup(self):\n{body[0]}\n"
        f"    def turn(self, me):\n{body[1]}\n",
        encoding="utf-8",
    )
    return path


def step(match, rng):
    if match.to_move:
        seat = rng.choice(match.to_move)
        match.play(seat, rng.choice(match.legal_actions(seat)))
    else:
        match.roll()


def played(path, seed=1, steps=10**6, **options):
    match, rng = new_match(path, seed=seed, **options), Random(seed)
    while not match.outcome and len(match.history) < steps:
        step(match, rng)
    return match
