"""The contract between a game and everything else.

A game is a pure state machine: no clock, no random numbers and no I/O.
"""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Struct, json

from boardgames.core.chance import Chance, Die, Result
from boardgames.core.content import ContentFinder
from boardgames.core.errors import BoardgamesError, OptionError
from boardgames.core.evaluator import Evaluator
from boardgames.core.language import plural, tr
from boardgames.core.measures import Measure
from boardgames.core.options import Options, Value
from boardgames.core.parts import PARTS, Parts
from boardgames.core.refusals import RefusedError, Wording
from boardgames.core.text import listing, quote

FORFEIT = "forfeit"
EVERYTHING = -1  # in place of a seat: the view that hides nothing, for when a game is over
PLAYERS = "players"  # the option of a game that has no fixed number of seats


class Decision(Struct, frozen=True, tag=True):
    """The game waits for these seats; several of them choose at the same time."""

    seats: tuple[int, ...]
    private: bool = False  # made with secrets on the screen, so behind the cover


class Outcome(Struct, frozen=True, tag=True):
    """The game is over. `roles` has an entry for every seat."""

    winners: tuple[int, ...]
    roles: tuple[str, ...]
    reason: str


class Clock(Struct, frozen=True):
    """A wall clock that a state asks for. It runs from the first state that has this `name`.

    A clock `per_seat` gives each person the full time instead, from when they see the position.
    """

    name: str
    seconds: int
    per_seat: bool = False


Waiting = Decision | Chance | Outcome


class Action(Struct, frozen=True, tag=True):
    """A seat's choice. `str(action)` is its notation."""


class Event(Struct, frozen=True, tag=True, kw_only=True):
    """Something that happened. Only the seats in `seen_by` learn of it; None means everyone."""

    seen_by: tuple[int, ...] | None = None
    reveals: ClassVar[bool] = False  # undoing past a revealed secret makes the game practice
    told_late: ClassVar[bool] = False  # its words would give away what its animation builds up to


class Rolled(Event, frozen=True):
    """Base of the events that the dice tray shows."""

    owner: int | None
    dice: tuple[Die, ...]
    faces: Result
    tumbles: ClassVar[bool] = True  # false for a roll that the board shows together with others


class View(Struct, frozen=True):
    """All that one seat knows; `seat` None is an onlooker.

    A subclass lists what may be known, and narrows `events` to the game's own event types.
    """

    seat: int | None
    events: tuple[Any, ...]

    @abstractmethod
    def sample(self, rng: Random) -> "AnyState":
        """A full state that fits this view, for looking ahead."""

    def samples(self, rng: Random, count: int) -> "Sequence[AnyState]":
        """Up to so many."""
        return [self.sample(rng) for _ in range(count)]


class CannotImagineError(BoardgamesError):
    """No state was found that fits a view."""


class PlayedOn(NamedTuple):
    """Where random play has led."""

    steps: int
    winners: tuple[int, ...] | None  # None if the game goes on
    leads: Sequence[float] = ()  # then, how each seat stands: from -1 to 1


ActionT = TypeVar("ActionT", bound=Action)
ViewT = TypeVar("ViewT", bound=View)


class State(Struct, Generic[ActionT, ViewT], frozen=True):
    """One moment of a game. Each `after_` method returns the next state and what happened."""

    @property
    @abstractmethod
    def waiting(self) -> Waiting: ...

    @property
    @abstractmethod
    def roles(self) -> tuple[str, ...]:
        """What each seat plays; empty text while that is undecided."""

    @property
    def teams(self) -> tuple[int, ...]:
        """Each seat's team."""
        return tuple(range(len(self.roles)))

    @property
    @abstractmethod
    def length(self) -> int:
        """How long the game has run, in `Game.length_unit`."""

    @abstractmethod
    def legal_actions(self, seat: int) -> Sequence[ActionT]:
        """The choices of a seat that the game waits for, in a fixed order."""

    def automatic_action(self, seat: int) -> ActionT | None:
        """What an awaited seat submits without being asked, where it has nothing to choose."""
        return None

    @abstractmethod
    def read_action(self, seat: int, text: str) -> ActionT:
        """Parse notation, or raise `MalformedStepError`."""

    @abstractmethod
    def after_action(self, seat: int, action: ActionT) -> tuple[Self, Sequence[Event]]:
        """Apply an awaited seat's action, or raise `RefusedError`."""

    @abstractmethod
    def after_chance(self, result: Result) -> tuple[Self, Sequence[Event]]:
        """Apply a possible result of the awaited chance step."""

    @property
    def chance_matters(self) -> bool:
        """If the awaited chance step cannot affect the game, a real table is not asked for it."""
        return True

    @property
    def clock(self) -> Clock | None:
        return None

    def after_timeout(self) -> tuple[Self, Sequence[Event]]:
        raise RefusedError("no_clock")

    @abstractmethod
    def view(self, seat: int | None, events: tuple[Any, ...]) -> ViewT:
        """What `seat` knows, given the past events that it saw."""

    def knowledge(self, seat: int, events: tuple[Any, ...]) -> Hashable:
        """Equal for the states of one look-ahead that `seat` cannot tell apart."""
        return json.encode(self.view(seat, events))

    def play_blind(
        self, chances: Iterator[int], seats: Sequence[Iterator[int]]
    ) -> tuple[Self, int] | None:
        """The end and the steps to it, as these seeds give them with `random` in every seat.

        None if the game has no quicker way than step by step; the seeds may then have been used.
        """
        return None

    def play_on(self, rng: Random, steps: int) -> PlayedOn | None:
        """About so many random steps, if the game has a quicker way than one by one."""
        return None


AnyState = State[Any, Any]


@dataclass(frozen=True)
class Bot:
    """A way to choose. Its work is bounded by counting, never by a clock."""

    choose: Callable[[Any, Sequence[Any], Random], Action]
    summary: str
    needs_view: bool = True  # building views is most of the cost of a blind bot's game
    slow: bool = False  # it searches, so its games take seconds each and suit no large batch


class RuleSet(Struct, frozen=True):
    """House rules with a name, and a line on why they were changed."""

    game: str
    name: str
    why: str
    options: Mapping[str, Value]


class Text(NamedTuple):
    """All of a game's words for what its rules report: `TEXT` in its `text` package."""

    event: Callable[[Any, Sequence[str]], str]  # given the seats' names; empty for no line
    dice: Callable[[Any], str]  # a few words to stand under the dice of a `Rolled`
    refusals: Mapping[str, Wording]  # by the kind of a `RefusedError`


class Gift(NamedTuple):
    card: Any  # which the game's `Presentation.chapters` draws
    options: Options  # with it in the first seat's deck


class Sequel(NamedTuple):
    """The game that follows from a finished one, with the same players in the same seats."""

    title: str
    options: Options
    gifts: Sequence[Gift] = ()  # to pick one from

    def options_with(self, gift: int) -> Options:
        """With that one of its gifts, if it offers any."""
        return self.gifts[gift].options if self.gifts else self.options


def _same_options(options: Options, outcome: Outcome) -> Options:
    return options


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    tagline: str
    designer: str  # empty if the source names none
    players: tuple[int, int]  # fewest and most
    minutes: int
    length_unit: Literal["round", "throw", "turn"]
    endings: Mapping[str, str]  # reason -> what it means, in a sentence
    options: type[Options]
    start: Callable[[Any], AnyState]
    view_type: type[View]
    action_type: Any  # the union of the game's actions, for reading them from JSON
    bots: Mapping[str, Bot]
    explain: Callable[[Any, Any], str]  # (view, action) -> why that action is good
    text: Text
    parts: Parts = field(default_factory=dict)  # of `PARTS`
    levels: Sequence[str] = ("random", "easy", "normal", "strong")  # bots, the weakest first
    styles: Sequence[str] = ()  # bots such as `strong:rush`: one bot's settings, for any seat
    default_bot: str = "normal"  # it fills empty seats, stands in, and plays the lab's games
    hint_bot: str = "strong"
    has_secrets: bool = False
    presets: Sequence[RuleSet] = ()
    for_newcomers: RuleSet | None = None  # the preset that is picked for a first game
    # The options under which sides are swapped once everyone has moved one seat on.
    for_rematch: Callable[[Any, Outcome], Options] = _same_options
    sequel: Callable[[Any, Any], Sequel | None] = lambda options, final_state: None
    finder: type[ContentFinder] = ContentFinder
    measures: Sequence[Measure] = ()
    evaluator: Evaluator | None = None  # with one, its games can be reviewed

    source: str = ""  # the hash of its file, if it is a user's own
    for_guests: Callable[[Any], bytes] | None = None  # of such a game: its outline, or a match
    is_remote: bool = False  # only its host has the rules

    @property
    def ref(self) -> str:
        """What `FindGame` finds just this version by."""
        return f"{self.id}@{self.source}" if self.source else self.id

    @property
    def typed(self) -> str:
        """What stands for it on a command line."""
        return f"{self.id}.py" if self.source else self.id

    def bot(self, name: str) -> Bot:
        if name not in self.bots:
            raise OptionError(
                tr(
                    "unknown bot {name}; {title} has {bots}",
                    name=quote(name),
                    title=self.title,
                    bots=listing(self.bots),
                )
            )
        return self.bots[name]

    def part(self, name: str) -> Any:
        """Load one of its `parts`. Each part's contract has a typed accessor beside it."""
        if name not in self.parts:
            raise OptionError(tr("{title} has no {part}", title=self.title, part=PARTS[name]))
        return self.parts[name]()

    def lasting(self, length: int) -> str:
        """A length in its unit: `12 rounds`."""
        if self.length_unit == "round":
            return plural("{n:,} round", "{n:,} rounds", length)
        if self.length_unit == "throw":
            return plural("{n:,} throw", "{n:,} throws", length)
        return plural("{n:,} turn", "{n:,} turns", length)

    def ending(self, reason: str) -> str:
        return (
            tr("A player gave up or forfeited the game.")
            if reason == FORFEIT
            else self.endings[reason]
        )


FindGame = Callable[[str], Game]
"""Looks a game up by its `ref`, or raises `OptionError`. Shared code is handed one."""
