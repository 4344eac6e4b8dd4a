"""What `why` may change in RED: its house rules, and the faces of its dice."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment, Experiments, on_options
from boardgames.core.text import counted
from boardgames.games.red.rules.options import RedOptions

_COLOURS = ("white", "black", "red")  # as the option counts them


def _repainted(old: int, new: int, faces: int, options: RedOptions) -> RedOptions:
    """Each face is taken from the die that has most of that colour."""
    dice = [list(map(int, die)) for die in options.dice.split(",")]
    for _ in range(faces):
        die = max(dice, key=lambda die: die[old])
        die[old], die[new] = die[old] - 1, die[new] + 1
    return replace(options, dice=",".join("".join(map(str, die)) for die in dice))


def _experiments(options: RedOptions) -> Iterator[Experiment]:
    yield from on_options(options)
    for old, new in permutations(range(len(_COLOURS)), 2):
        one, *more = (
            Change(
                f"Dice: {counted(faces, f'{_COLOURS[old]} face')} → {_COLOURS[new]}",
                partial(_repainted, old, new, faces),
            )
            for faces in (1, 2, 3)
        )
        yield Experiment("rule", "Dice", [one], more, "The faces of the three dice.")


EXPERIMENTS: Experiments = _experiments
