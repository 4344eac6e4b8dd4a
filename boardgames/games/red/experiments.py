"""What `why` may change in RED: its house rules, the faces of its dice, and a drawn board."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from boardgames.core.experiments import Change, Experiment, Experiments, on_options
from boardgames.core.language import later, plural, said, tr
from boardgames.games.red.rules.design import RedDesign, reshaped
from boardgames.games.red.rules.options import RedOptions


def _repainted(old: int, new: int, faces: int, options: RedOptions) -> RedOptions:
    """Each face is taken from the die that has most of that colour."""
    dice = [list(map(int, die)) for die in options.dice.split(",")]
    for _ in range(faces):
        die = max(dice, key=lambda die: die[old])
        die[old], die[new] = die[old] - 1, die[new] + 1
    return replace(options, dice=",".join("".join(map(str, die)) for die in dice))


def _repainting(old: int, new: int, faces: int) -> str:
    """Colours are numbered as the option counts them."""
    repainted = (
        plural("{n} white face", "{n} white faces", faces),
        plural("{n} black face", "{n} black faces", faces),
        plural("{n} red face", "{n} red faces", faces),
    )
    colours = tr("white", context="face"), tr("black", context="face"), tr("red", context="face")
    return tr("Dice: {faces} → {colour}", faces=repainted[old], colour=colours[new])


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
    later("Board: no red stones at the start"): lambda design: replace(design, red=()),
    later("Board: no empty nodes at the start"): lambda design: replace(design, empty=()),
    later("Board: no stone on the other colour’s node"): lambda old: replace(
        old, white=(), black=()
    ),
    later("Board: the holes filled"): _without_holes,
    later("Board: the core in the middle"): _core_in_middle,
}


def _on_design(design: RedDesign) -> Iterator[Experiment]:
    """Each takes out one thing that the designer put in."""
    for label, change in _REDRAWINGS.items():
        if change(design).opening != design.opening:
            words = said(label)
            changes = [Change(words, partial(_redrawn, change))]
            yield Experiment(
                "rule", words, changes, (), tr("The board’s shape and starting stones.")
            )


def _experiments(options: RedOptions) -> Iterator[Experiment]:
    yield from on_options(options, but=() if options.is_standard else ("size",))
    yield from _on_design(options.content)
    for old, new in permutations(range(3), 2):
        one, *more = (
            Change(
                _repainting(old, new, faces),
                partial(_repainted, old, new, faces),
            )
            for faces in (1, 2, 3)
        )
        yield Experiment("rule", tr("Dice"), [one], more, tr("The faces of the three dice."))


EXPERIMENTS: Experiments = _experiments
