from typing import Annotated, ClassVar

from boardgames.core.designs import DesignedOptions, design_option
from boardgames.core.errors import OptionError
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.options import Content, OneOf, Switch, Text, Whole
from boardgames.core.text import quote
from boardgames.games.red.rules.board import SIZES
from boardgames.games.red.rules.design import USUAL_BOX, RedDesign, race_faults
from boardgames.games.red.rules.dice import WAYS, Roll, tidy_dice, ways
from boardgames.games.red.rules.position import Position
from boardgames.games.red.rules.stock import STANDARD, STOCK

_USUAL_SIZE = 5


class RedOptions(DesignedOptions, frozen=True):
    stock: ClassVar = STOCK

    size: Annotated[
        int,
        OneOf(
            later("Board"),
            later("Hexagons along a side of the standard board."),
            {n: f"{n} × {n}" for n in SIZES},
        ),
    ] = _USUAL_SIZE
    red_stones: Annotated[
        int,
        Whole(
            later("Red stones"), later("If RED needs more than the box holds, nobody wins."), 1, 99
        ),
    ] = USUAL_BOX
    goal: Annotated[
        str,
        OneOf(
            later("Goal", context="red"),
            later("Facing: both join top and bottom. Crossed: Black joins left and right."),
            {"facing": later("Facing", context="red"), "crossed": later("Crossed", context="red")},
        ),
    ] = "facing"
    pass_keeps_pair: Annotated[
        bool,
        Switch(
            later("A pass keeps the pair"),
            later("Off: after one of each, the opponent picks a new pair."),
        ),
    ] = True
    cut_off: Annotated[
        bool,
        Switch(
            later("Cut-off stones fall"), later("Off: stones that lose their link to the rim stay.")
        ),
    ] = True
    dice: Annotated[
        str,
        Text(
            later("Dice"),
            later("The white, black and red faces of each of the three dice."),
            later("three dice whose white, black and red faces add up to 6, such as 231,321,222"),
            tidy_dice,
        ),
    ] = "231,321,222"
    design: Annotated[
        str,
        design_option(
            later("Shape", context="red"),
            later("The board’s hexagons, and the stones that start on it."),
            STOCK,
        ),
    ] = STANDARD.id
    content: Annotated[
        RedDesign,
        Content(later("Design", context="red"), later("The board that is named."), RedDesign),
    ] = STANDARD

    @property
    def opening(self) -> Position:
        return Position.opening(self.size) if self.is_standard else self.content.opening

    def check(self) -> None:
        if ways(self.dice)[Roll.ONE_OF_EACH] == WAYS:
            raise OptionError(
                tr(
                    "option dice: {dice} always shows one of each, so the game would never end",
                    dice=self.dice,
                )
            )
        if not self.is_standard:
            self._check_design()

    def _check_design(self) -> None:
        """The design has no faults of its own, but may not suit these rules."""
        title, reds = quote(tr_stored(self.content.title)), len(self.content.red)
        if self.size != _USUAL_SIZE:
            raise OptionError(
                tr(
                    "option size is for the standard board, and {board} has a shape of its own",
                    board=title,
                )
            )
        if reds > self.red_stones:
            raise OptionError(
                plural(
                    "option red_stones: {board} starts with {n} red stone, and the box would hold "
                    "only {most}",
                    "option red_stones: {board} starts with {n} red stones, and the box would "
                    "hold only {most}",
                    reds,
                    board=title,
                    most=self.red_stones,
                )
            )
        for fault in race_faults(self.opening, self.goal):
            raise OptionError(
                tr(
                    "option goal: {goal} does not suit {board}. {fault}",
                    goal=self.goal,
                    board=title,
                    fault=fault,
                )
            )
