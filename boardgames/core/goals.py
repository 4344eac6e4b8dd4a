"""What a challenge can ask for. A game lists its kinds as `GOALS` in its `goals` module."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from boardgames.core.game import Action, AnyState, Game

StateT = TypeVar("StateT", bound=AnyState)


class Goal(ABC, Generic[StateT]):
    """Something for `seat` to bring about soon after `start`, whatever the others do."""

    kind: ClassVar[str]  # as files name it
    has_secrets: ClassVar[bool] = False  # then it must be met in every world that fits the view

    subject: int | None = None  # the number of a piece for the board to single out

    def __init__(self, start: StateT, seat: int, target: str) -> None:
        self.start, self.seat, self.target = start, seat, target

    @classmethod
    @abstractmethod
    def targets(cls, state: StateT, seat: int) -> Iterable[str]:
        """What it could be about in this position, such as a unit or a number of turns."""

    @property
    @abstractmethod
    def task(self) -> str:
        """As in "win on this throw"."""

    @property
    @abstractmethod
    def hint(self) -> str: ...

    @abstractmethod
    def result(self, state: StateT) -> bool | None:
        """None while it is open."""

    @abstractmethod
    def obvious(self) -> Sequence[Action]:
        """What a player would try first."""

    @abstractmethod
    def reason(self, action: Any, end: StateT) -> str:
        """Why a first move works, given one way in which it does."""

    def failure(self, end: StateT) -> str:
        """What has gone wrong there."""
        return ""

    @property
    def terms(self) -> str:
        """What else the player must know."""
        return ""

    def choices(self, state: StateT, seat: int) -> Sequence[Action]:
        """One of each that can make a difference."""
        return state.legal_actions(seat)

    def essence(self, action: Any) -> Action:
        """The one of `choices` that stands for it."""
        same: Action = action
        return same

    def key(self, state: StateT) -> Hashable | None:
        """Equal for states with the same future, in a game where many ways lead to one."""
        return None

    def seen(self, state: StateT) -> Hashable:
        """With secrets: equal for states that the seat cannot tell apart."""
        raise NotImplementedError


AnyGoal = Goal[Any]


class Goals(NamedTuple):
    kinds: Sequence[type[AnyGoal]]
    seams: Sequence[Mapping[str, object]]  # the options of the games that challenges are mined from


def goals_of(game: Game) -> Goals:
    found: Goals = game.part("goals")
    return found
