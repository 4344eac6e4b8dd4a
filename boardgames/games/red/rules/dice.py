"""RED's three dice and the seven throws that they can make."""

import re
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from itertools import product

from boardgames.core.chance import Die, Result

FACES = "WBR"
WAYS = 6**3


class Roll(StrEnum):
    THREE_WHITE = "three white"
    TWO_WHITE = "two white"
    THREE_BLACK = "three black"
    TWO_BLACK = "two black"
    ONE_OF_EACH = "one of each"
    TWO_RED = "two red"
    THREE_RED = "three red"


_BY_MAJORITY = {
    ("W", 3): Roll.THREE_WHITE,
    ("W", 2): Roll.TWO_WHITE,
    ("B", 3): Roll.THREE_BLACK,
    ("B", 2): Roll.TWO_BLACK,
    ("R", 2): Roll.TWO_RED,
    ("R", 3): Roll.THREE_RED,
}


@cache
def roll_of(faces: Result) -> Roll:
    return _BY_MAJORITY.get(Counter(faces).most_common(1)[0], Roll.ONE_OF_EACH)


def tidy_dice(text: str) -> str | None:
    """The standard spelling of the `dice` option, or None if `text` is not three dice."""
    dice = re.split(r"[\s,;/]+", text.strip())
    if len(dice) == 3 and all(re.fullmatch("[0-6]{3}", d) and sum(map(int, d)) == 6 for d in dice):
        return ",".join(dice)
    return None


@cache
def make_dice(option: str) -> tuple[Die, ...]:
    return tuple(
        tuple(face for face, count in zip(FACES, die, strict=True) for _ in range(int(count)))
        for die in option.split(",")
    )


@cache
def ways(option: str) -> Mapping[Roll, int]:
    """In how many of the 216 ways these dice make each roll."""
    counts = Counter(roll_of(faces) for faces in product(*make_dice(option)))
    return {roll: counts[roll] for roll in Roll}
