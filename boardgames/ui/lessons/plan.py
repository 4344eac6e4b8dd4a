"""What a game writes down to teach itself: `LESSON` in its `lesson` module, one or several."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from boardgames.core.game import Game
from boardgames.core.language import later

NEXT = "lesson:next"


class Click(NamedTuple):
    """A control that the learner is to press, and the words that ask for it.

    `then` is what follows in the record's notation: dice, cards and the coach's moves.
    """

    control: str
    say: str
    then: Sequence[str] = ()
    also: Sequence[str] = ()  # controls that stand for the same thing


def read_on(*then: str) -> Click:
    return Click(NEXT, later("Read the lesson, then click Next"), then)


def throw(*then: str) -> Click:
    """The first of `then` is what the learner's dice show."""
    return Click("throw", later("Click Throw"), then)


class Step(NamedTuple):
    """One idea. `shows` are the controls that its text speaks of."""

    title: str
    text: str
    clicks: Sequence[Click] = (read_on(),)
    shows: Sequence[str] = ()


class Lesson(NamedTuple):
    """A game for two that the learner wins with the last step."""

    options: Mapping[str, object]
    steps: Sequence[Step]
    farewell: str  # how a real game differs
    opening: Sequence[str] = ()  # the chance steps that come before the first click
    seat: int = 0  # the learner's
    name: str = ""  # of the side that it teaches, where a game has several lessons
    about: str = ""  # a sentence to choose it by


def lessons_of(game: Game) -> Sequence[Lesson]:
    found: Lesson | Sequence[Lesson] = game.part("lesson")
    return [found] if isinstance(found, Lesson) else found


def lesson_of(game: Game) -> Lesson:
    """The one to begin with."""
    return lessons_of(game)[0]
