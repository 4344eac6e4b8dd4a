"""One run through a user's turn: who answers what it asks.

A turn is written straight down, and cannot be copied half-way. So to make a step, it is run again
from a copy of its start, with the answers so far, until it asks something new.
"""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, NoReturn

from boardgames.core.game import Event
from boardgames.core.language import later, tr
from boardgames.sdk.signals import End, Misuse, Pause, Signal
from boardgames.sdk.values.grids import Cell

CHOICE, TOGETHER, THROW, DEAL, ROLL = "choice", "together", "throw", "deal", "roll"
MOST_IN_A_TURN = 1000  # steps; each runs the whole turn again
MARK = "__game_file__"  # among the globals of a user's file
DIFFERS = later(
    "with the same choices and dice, this turn went another way the second time. Something here "
    "depends on more than what is kept on self"
)

_WRITTEN_APART = (int, str, Cell)  # values that differ have names that differ

_LUCK = [each.random() for each in [Random(0)] * 8192]

Seen = tuple[int, ...] | None


class Answer(NamedTuple):
    kind: str
    seat: int | None
    text: str
    place: int = 0  # among the options or cards
    seen_by: Seen = None
    line: int = 0
    label: str = ""


class Asking(NamedTuple):
    """How a choice is put."""

    prompt: str = ""
    secret: bool | None = None
    label: Callable[[Any], object] | None = None


class Question(NamedTuple):
    kind: str
    offers: dict[Any, Sequence[Any]]  # by seat; or by the owner, the cards or a die's faces
    line: int = 0
    asking: Asking = Asking()
    seen_by: Seen = None
    dice: int = 0


def asking_line() -> int:
    """The line of the user's file that is being run."""
    frame: Any = sys._getframe(3)
    while frame and MARK not in frame.f_globals:
        frame = frame.f_back
    return int(frame.f_lineno) if frame else 0


class Run:
    """Gives the `answers`, and then pauses with the `question` that comes next."""

    question: Question | None = None
    outcome: tuple[tuple[int, ...], str] | None = None
    tells = True
    is_real = False  # so that what the user prints is shown

    def __init__(self, players: int, answers: Sequence[Answer] = ()) -> None:
        self.players, self.answers, self.asked = players, answers, 0
        self.is_new = not answers  # whether what happens now has not been told before
        self.events: list[Event] = []

    def next_turn(self) -> None:
        if self.question or self.outcome:  # the user's code has swallowed the signal
            raise End if self.outcome else Pause
        if self.asked < len(self.answers):
            raise Misuse(DIFFERS, "differs")
        self.answers, self.asked = (), 0

    def seat(self, seat: Any) -> int:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise Misuse(
                tr(
                    "{seat} is no seat; the seats are 0 to {last}",
                    seat=repr(seat),
                    last=self.players - 1,
                )
            )
        return seat

    def end(self, winners: tuple[int, ...], reason: str) -> NoReturn:
        self.next_turn()
        self.outcome = winners, reason
        raise End

    def choose(self, seat: int, options: list[Any], asking: Asking) -> int:
        if self.asked < len(self.answers):
            return self._recall(CHOICE, options)
        raise self._pause(Question(CHOICE, {seat: options}, asking_line(), asking))

    def together(self, offers: dict[int, Any], asking: Asking) -> dict[int, int]:
        if self.asked < len(self.answers):
            return {seat: self._recall(TOGETHER, options) for seat, options in offers.items()}
        raise self._pause(Question(TOGETHER, offers, asking_line(), asking))

    def throw(self, faces: tuple[str, ...], dice: int) -> list[int]:
        if self.asked >= len(self.answers):
            raise self._pause(Question(THROW, {None: faces}, dice=dice))
        thrown = self._next(THROW).text.split()
        if len(thrown) != dice or not set(thrown) <= set(faces):
            raise Misuse(DIFFERS, "differs")
        return [faces.index(face) for face in thrown]

    def draw(self, cards: list[Any], seen_by: Seen, owner: int | None, kind: str) -> int:
        if self.asked < len(self.answers):
            return self._recall(kind, cards)
        raise self._pause(Question(kind, {owner: cards[:]}, seen_by=seen_by))

    def _next(self, kind: str) -> Answer:
        if self.asked >= len(self.answers) or self.answers[self.asked].kind != kind:
            raise Misuse(DIFFERS, "differs")
        self.asked += 1
        self.is_new = self.tells and self.asked == len(self.answers)
        return self.answers[self.asked - 1]

    def _recall(self, kind: str, options: Sequence[Any]) -> int:
        answer = self._next(kind)
        if answer.place >= len(options) or str(options[answer.place]) != answer.text:
            raise Misuse(DIFFERS, "differs")
        return answer.place

    def _pause(self, question: Question) -> Signal:
        if self.outcome:
            return End()
        self.count(0)
        self.question = self.question or question
        return Pause()

    def count(self, steps: int) -> None:
        self.asked += steps
        if self.asked >= MOST_IN_A_TURN:
            cause = tr(
                "one turn has taken {most:,} steps, which is the limit. Does a loop here ever end?",
                most=MOST_IN_A_TURN,
            )
            raise Misuse(cause, "endless")


class Playout(Run):
    """After the `answers`, it answers at random, and tells nothing.

    Each turn has its own luck, so two runs with one seed stay alike after a turn that differs.
    """

    tells = False

    def __init__(self, players: int, answers: Sequence[Answer], rng: Random, turn: int = 0) -> None:
        super().__init__(players, answers)
        self.steps, self.is_new = 0, False
        self._stride, self._step = rng.getrandbits(13) | 1, rng.getrandbits(13) | 1
        self._base = rng.getrandbits(13) + turn * self._stride

    def next_turn(self) -> None:
        super().next_turn()
        self._base += self._stride

    def _any(self, options: Sequence[Any], die: int = 0) -> int:
        if not die:
            self.steps += 1
            self.count(1)
        return int(_LUCK[(self._base + self.asked * self._step + 127 * die) % 8192] * len(options))

    def choose(self, seat: int, options: list[Any], asking: Asking) -> int:
        if self.asked < len(self.answers):
            return self._recall(CHOICE, options)
        return self._any(options)

    def together(self, offers: dict[int, Any], asking: Asking) -> dict[int, int]:
        return {
            seat: self._recall(TOGETHER, each)
            if self.asked < len(self.answers)
            else self._any(each)
            for seat, each in offers.items()
        }

    def throw(self, faces: tuple[str, ...], dice: int) -> list[int]:
        if self.asked < len(self.answers):
            return super().throw(faces, dice)
        return [self._any(faces, die) for die in range(dice)]

    def draw(self, cards: list[Any], seen_by: Seen, owner: int | None, kind: str) -> int:
        return self._recall(kind, cards) if self.asked < len(self.answers) else self._any(cards)


class Seeded(Run):
    """Answers at once, just as a match's dice and `random` bots would with these numbers."""

    tells = False

    def __init__(
        self, players: int, chances: Iterator[int], seats: Sequence[Iterator[int]]
    ) -> None:
        super().__init__(players)
        self.steps, self._chances, self._seats, self.is_new = 0, chances, seats, False

    def _number(self, stream: Iterator[int]) -> int:
        self.steps += 1
        self.count(1)
        return next(stream)

    def choose(self, seat: int, options: list[Any], asking: Asking) -> int:
        number = self._number(self._seats[seat])
        if (
            type(options[0]) in _WRITTEN_APART
            and len({*map(type, options)}) == 1
            and len({*options}) == len(options)
        ):
            return number % len(options)
        names = [*map(str, options)]
        unlike = [*dict.fromkeys(names)]
        return names.index(unlike[number % len(unlike)])

    def together(self, offers: dict[int, Any], asking: Asking) -> dict[int, int]:
        return {seat: self.choose(seat, each, asking) for seat, each in offers.items()}

    def throw(self, faces: tuple[str, ...], dice: int) -> list[int]:
        number, thrown = self._number(self._chances), []
        for _ in range(dice):
            number, side = divmod(number, len(faces))
            thrown.append(faces.index(faces[side]))
        return thrown

    def draw(self, cards: list[Any], seen_by: Seen, owner: int | None, kind: str) -> int:
        names, place = [*map(str, cards)], self._number(self._chances) % len(cards)
        if len({*names}) == len(names):
            return place
        return names.index([*Counter(names).elements()][place])
