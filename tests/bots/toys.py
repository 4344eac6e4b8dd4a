"""Tiny games with known answers, each written as a function of the steps made so far."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from boardgames.core.chance import Throw
from boardgames.core.game import Decision, Outcome, State, View

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


class Ask(NamedTuple):
    seat: int | None  # None for a die with these faces
    options: str  # a letter each
    secret: bool = False  # only that seat sees the answer, and nobody the die
    along_with: tuple[int, ...] = ()


class Toy(State, frozen=True):
    rules: Callable  # the steps so far -> an `Ask`, or the winners
    sides: tuple[int, ...] = (0, 1)
    past: str = ""

    @property
    def waiting(self):
        ask = self.rules(self.past)
        if not isinstance(ask, Ask):
            return Outcome(ask, self.roles, "over")
        if ask.seat is None:
            return Throw("luck", None, (tuple(ask.options),))
        return Decision((ask.seat, *ask.along_with))

    @property
    def teams(self):
        return self.sides

    @property
    def roles(self):
        return tuple(map(str, self.sides))

    def legal_actions(self, seat):
        return self.rules(self.past).options

    def after_action(self, seat, action):
        return Toy(self.rules, self.sides, self.past + action), ()

    def after_chance(self, result):
        return self.after_action(None, result[0])

    def view(self, seat, events):
        seen = self.past
        if self.rules is not tic_tac_toe:
            asks = [self.rules(seen[:n]) for n in range(len(seen))]
            hidden = [ask.secret and ask.seat != seat for ask in asks]
            seen = "".join("?" if hide else step for step, hide in zip(seen, hidden, strict=True))
        return ToyView(seat, events, self.rules.__name__, self.sides, seen)


class ToyView(View, frozen=True):
    rules: str
    sides: tuple[int, ...]
    seen: str

    def sample(self, rng):
        state = Toy(globals()[self.rules], self.sides)
        for step in self.seen:
            guess = rng.choice(state.legal_actions(None)) if step == "?" else step
            state = replace(state, past=state.past + guess)
        return state


def tic_tac_toe(past):
    last = (len(past) - 1) % 2
    marks = set(past[last::2])
    if len(past) > 4 and any(map(marks.issuperset, LINES)):
        return (last,)
    free = "".join([cell for cell in "012345678" if cell not in past])
    return Ask(1 - last, free) if free else ()


def shell_game(past):
    """A pea is under a, b or c. A guess wins 1 in 3, and the die 2 in 3."""
    if not past:
        return Ask(None, "abc", secret=True)
    if len(past) == 1:
        return Ask(0, "wd")  # wager, or die
    if len(past) == 2:
        return Ask(0, "abc") if past[1] == "w" else Ask(None, "yyn")
    return (0,) if past[2] in (past[0], "y") else (1,)


def paid_look(past):
    """The same pea. A look costs the game 1 time in 6, and shows where the pea is."""
    if not past:
        return Ask(None, "abc", secret=True)
    if len(past) == 1:
        return Ask(0, "lg")  # look, or guess
    if len(past) == 2:
        return Ask(None, past[0] * 5 + "x" if past[1] == "l" else "-")
    if len(past) == 3 and past[2] != "x":
        return Ask(0, "abc")
    return (0,) if past[-1] == past[0] else (1,)


def _hiding(past, along_with):
    """Hiding in a, b or c from one guess wins 2 in 3, and the die 1 in 3."""
    if not past:
        return Ask(0, "abcd", secret=True, along_with=along_with)
    if len(past) == 1:
        return Ask(1, "abc")
    if past[0] == "d":
        return Ask(None, "ynn") if len(past) == 2 else (int(past[2] == "n"),)
    return (int(past[0] == past[1]),)


def hide_together(past):
    return _hiding(past, (1,))


def hide_first(past):
    return _hiding(past, ())


def relay(past):
    """Seat 0 hands the game to one of five others, who says which team wins."""
    if not past:
        return Ask(0, "12345")
    if len(past) == 1:
        return Ask(int(past), "eo")
    return (0, 4) if past[1] == "e" else (1, 2, 3, 5)


def patience(past):
    """For one seat: the better die wins 5 in 6, and otherwise nobody does."""
    if not past:
        return Ask(0, "pq")
    return Ask(None, "yyyyyn" if past == "q" else "yn") if len(past) == 1 else (0,) * ("y" in past)


def truce(past):
    """An end with no winner, or a fight that is won 1 time in 6."""
    if not past:
        return Ask(0, "ft")
    if past == "f":
        return Ask(None, "ynnnnn")
    return () if past == "t" else (int(past[1] == "n"),)


def endless(past):
    """It goes on for ever, unless a seat says x and then x again, or hands over the game by !."""
    mover = len(past) % 2
    if past.endswith("!"):
        return (mover,)
    if past[:3:2] == "xx":
        return (0,)
    return Ask(mover, "abcdefgx!" if len(past) < 3 else "ab")
