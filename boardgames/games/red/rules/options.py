from typing import Annotated, ClassVar

from boardgames.core.designs import DesignedOptions, design_option
from boardgames.core.errors import OptionError
from boardgames.core.options import Content, OneOf, Switch, Text, Whole
from boardgames.core.text import counted, quote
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
            "Board",
            "Hexagons along a side of the standard board.",
            {n: f"{n} × {n}" for n in SIZES},
        ),
    ] = _USUAL_SIZE
    red_stones: Annotated[
        int, Whole("Red stones", "If RED needs more than the box holds, nobody wins.", 1, 99)
    ] = USUAL_BOX
    goal: Annotated[
        str,
        OneOf(
            "Goal",
            "Facing: both join top and bottom. Crossed: Black joins left and right.",
            {"facing": "Facing", "crossed": "Crossed"},
        ),
    ] = "facing"
    pass_keeps_pair: Annotated[
        bool,
        Switch("A pass keeps the pair", "Off: after one of each, the opponent picks a new pair."),
    ] = True
    cut_off: Annotated[
        bool, Switch("Cut-off stones fall", "Off: stones that lose their link to the rim stay.")
    ] = True
    dice: Annotated[
        str,
        Text(
            "Dice",
            "The white, black and red faces of each of the three dice.",
            "three dice whose white, black and red faces add up to 6, such as 231,321,222",
            tidy_dice,
        ),
    ] = "231,321,222"
    design: Annotated[
        str, design_option("Shape", "The board’s hexagons, and the stones that start on it.", STOCK)
    ] = STANDARD.id
    content: Annotated[RedDesign, Content("Design", "The board that is named.", RedDesign)] = (
        STANDARD
    )

    @property
    def opening(self) -> Position:
        return Position.opening(self.size) if self.is_standard else self.content.opening

    def check(self) -> None:
        if ways(self.dice)[Roll.ONE_OF_EACH] == WAYS:
            raise OptionError(
                f"option dice: {self.dice} always shows one of each, so the game would never end"
            )
        if not self.is_standard:
            self._check_design()

    def _check_design(self) -> None:
        """The design has no faults of its own, but may not suit these rules."""
        title, reds = quote(self.content.title), len(self.content.red)
        if self.size != _USUAL_SIZE:
            raise OptionError(
                f"option size is for the standard board, and {title} has a shape of its own"
            )
        if reds > self.red_stones:
            raise OptionError(
                f"option red_stones: {title} starts with {counted(reds, 'red stone')}, "
                f"and the box would hold only {self.red_stones}"
            )
        for fault in race_faults(self.opening, self.goal):
            raise OptionError(f"option goal: {self.goal} does not suit {title}. {fault}")
