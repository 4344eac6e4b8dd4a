"""What `why` may change in RED: its house rules, the faces of its dice, and a drawn board."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment, Experiments, on_options
from boardgames.core.text import counted
from boardgames.games.red.rules.design import RedDesign, reshaped
from boardgames.games.red.rules.options import RedOptions

_COLOURS = ("white", "black", "red")  # as the option counts them


def _repainted(old: int, new: int, faces: int, options: RedOptions) -> RedOptions:
    """Each face is taken from the die that has most of that colour."""
    dice = [list(map(int, die)) for die in options.dice.split(",")]
    for _ in range(faces):
        die = max(dice, key=lambda die: die[old])
        die[old], die[new] = die[old] - 1, die[new] + 1
    return replace(options, dice=",".join("".join(map(str, die)) for die in dice))


def _redrawn(change: Callable[[RedDesign], RedDesign], options: RedOptions) -> RedOptions:
    return replace(options, content=change(options.content))


def _without_holes(design: RedDesign) -> RedDesign:
    outline = design.opening.board.outline
    return design.starting_as(
        reshaped(design.opening, outline._replace(cells=outline.cells | outline.holes))
    )


def _core_in_middle(design: RedDesign) -> RedDesign:
    outline = design.opening.board.outline
    return design.starting_as(reshaped(design.opening, outline._replace(core=outline.middle)))


_REDRAWINGS: dict[str, Callable[[RedDesign], RedDesign]] = {
    "Board: no red stones at the start": lambda design: replace(design, red=()),
    "Board: no empty nodes at the start": lambda design: replace(design, empty=()),
    "Board: no stone on the other colour’s node": lambda old: replace(old, white=(), black=()),
    "Board: the holes filled": _without_holes,
    "Board: the core in the middle": _core_in_middle,
}


def _on_design(design: RedDesign) -> Iterator[Experiment]:
    """Each takes out one thing that the designer put in."""
    for words, change in _REDRAWINGS.items():
        if change(design).opening != design.opening:
            changes = [Change(words, partial(_redrawn, change))]
            yield Experiment("rule", words, changes, (), "The board’s shape and starting stones.")


def _experiments(options: RedOptions) -> Iterator[Experiment]:
    yield from on_options(options, but=() if options.is_standard else ("size",))
    yield from _on_design(options.content)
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
