from typing import Annotated

from boardgames.core.errors import OptionError
from boardgames.core.options import OneOf, Options, Switch, Text, Whole
from boardgames.games.red.rules.dice import WAYS, Roll, tidy_dice, ways


class RedOptions(Options, frozen=True):
    size: Annotated[
        int,
        OneOf("Board", "Hexagons along a side.", {n: f"{n} × {n}" for n in (3, 5, 7, 9)}),
    ] = 5
    red_stones: Annotated[
        int, Whole("Red stones", "If RED needs more than the box holds, nobody wins.", 1, 99)
    ] = 20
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

    def check(self) -> None:
        if ways(self.dice)[Roll.ONE_OF_EACH] == WAYS:
            raise OptionError(
                f"option dice: {self.dice} always shows one of each, so the game would never end"
            )
