"""One game in progress: the authority that checks, applies and remembers every step."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from itertools import accumulate, chain
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.chance import CHANCE_STREAM, Chance, Result, new_seed, seeded_number
from boardgames.core.details import Details, Feedback
from boardgames.core.editing import carry_out
from boardgames.core.errors import OptionError
from boardgames.core.game import (
    EVERYTHING,
    FORFEIT,
    Action,
    AnyState,
    Decision,
    Event,
    Game,
    Outcome,
    Waiting,
)
from boardgames.core.language import ENGLISH, plural, speaking, tr, tr_stored
from boardgames.core.options import Options
from boardgames.core.refusals import RefusedError

NAME_LIMIT = 40
GUEST = "guest"  # in place of a bot's name, while a game across laptops is set up
NO_NAME = re.compile(r"(Player [0-9])?")  # as `named` leaves a person who gave none


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who plays a seat: a person, or the named bot."""

    name: str = ""
    bot: str | None = None


def bot_name(bot: str) -> str:
    """Its id, such as `strong:rush`, for reading. A game marks its styles' ids as `stored`."""
    return ":".join(map(tr_stored, bot.split(":")))


def bot_title(bot: str) -> str:
    """One with a style goes by its style."""
    return tr("{kind} bot", kind=bot_name(bot).rpartition(":")[2].capitalize())


def _name(seat: Seat, number: int) -> str:
    if seat.bot and seat.bot != GUEST:
        return tr_stored(seat.name) or bot_title(seat.bot)  # a rival has a name
    if NO_NAME.fullmatch(seat.name):
        number = int(seat.name[-1]) if seat.name else number
        return tr("Guest") if seat.bot and not seat.name else tr("Player {number}", number=number)
    return seat.name


def seat_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    """What to call each seat. Namesakes are told apart by their seats' numbers."""
    plain = [_name(seat, number) for number, seat in enumerate(seats, start=1)]
    return tuple(
        f"{name} {number}" if plain.count(name) > 1 else name
        for number, name in enumerate(plain, start=1)
    )


def named(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with every person's name written out, so that it follows them to another seat."""
    with speaking(ENGLISH):
        names = seat_names(seats)
    return [seat if seat.bot else Seat(name) for seat, name in zip(seats, names, strict=True)]


class Move(Struct, frozen=True):
    seat: int
    action: Action


class ChanceStep(Struct, frozen=True):
    chance: Chance
    result: Result


class Timeout(Struct, frozen=True):
    pass


class Forfeit(Struct, frozen=True):
    seat: int


class Edit(Struct, frozen=True):
    text: str
    options: Options  # in force after it


Step = Move | ChanceStep | Timeout | Forfeit | Edit


class Played(Struct, frozen=True):
    """A step, how long the table waited for it, and what it led to."""

    step: Step
    seconds: float
    at: float  # the match's `elapsed` when it was made
    events: Sequence[Event]
    state: AnyState
    waiting: Waiting


class Match:
    """A game with its options, seats and steps. A refused step changes nothing."""

    def __init__(
        self,
        game: Game,
        options: Mapping[str, object] | None = None,
        seats: Sequence[Seat] | None = None,
        seed: int | None = None,
    ) -> None:
        self.game = game
        self.first_options = game.options.read(options or {})
        self.options: Options = self.first_options  # in force now: a referee may change them
        self.is_edited = False
        self.seed = new_seed() if seed is None else seed
        self.details = Details()
        self.elapsed = 0.0  # seconds at the table, without pauses; whoever has a clock moves it on
        self.history: list[Played] = []
        self.attempted: Step | None = None  # the last, made or not: for the report of an error
        self.opening = game.start(self.options)
        self.state: AnyState = self.opening
        self.waiting: Waiting = self.opening.waiting
        self._foreseen: list[ChanceStep] = []
        self._take_stock()

        needed = len(self.opening.roles)
        self.seats = (Seat(),) * needed if seats is None else tuple(seats)
        if len(self.seats) != needed:
            raise OptionError(
                plural(
                    "{game} has {n} seat with these options, not {given}",
                    "{game} has {n} seats with these options, not {given}",
                    needed,
                    game=game.title,
                    given=len(self.seats),
                )
            )

    @property
    def outcome(self) -> Outcome | None:
        return self.waiting if isinstance(self.waiting, Outcome) else None

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats whose decision is awaited: none at a chance step or at the end."""
        return self.waiting.seats if isinstance(self.waiting, Decision) else ()

    @property
    def length(self) -> int:
        return self.state.length

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.seats)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return self.state.legal_actions(seat) if seat in self.to_move else ()

    def view(self, seat: int | None) -> Any:
        """What `seat` knows. None is an onlooker, and `EVERYTHING` sees all."""
        if seat is not None and seat != EVERYTHING:
            self._check_seat(seat)
        return self.state.view(seat, self._seen_by(seat)[1])

    def marks(self, seat: int | None) -> tuple[int, ...]:
        """How many events `seat` had seen after 0, 1, 2... steps."""
        return self._seen_by(seat)[0]

    def _seen_by(self, seat: int | None) -> tuple[tuple[int, ...], tuple[Event, ...]]:
        marks, seen = self._seen.get(seat, ((0,), ()))
        news = [self.events(seat, n, n + 1) for n in range(len(marks) - 1, len(self.history))]
        marks = marks[:-1] + tuple(accumulate(map(len, news), initial=len(seen)))
        self._seen[seat] = marks, seen + tuple(chain.from_iterable(news))
        return self._seen[seat]

    def events(
        self, seat: int | None, since: int = 0, until: int | None = None
    ) -> tuple[Event, ...]:
        """What `seat` saw happen in the steps from `since` up to `until`."""
        return tuple(
            event
            for played in self.history[since:until]
            for event in played.events
            if event.seen_by is None or seat in event.seen_by or seat == EVERYTHING
        )

    def amend(self, **changes: object) -> None:
        """Change fields of the details."""
        self.details = replace(self.details, **changes)

    def give_feedback(self, given: Feedback) -> None:
        """Replace what that seat has said of the game."""
        if given.seat is not None:
            self._check_seat(given.seat)
        others = tuple(other for other in self.details.feedback if other.seat != given.seat)
        self.amend(feedback=(*others, given) if given.rating or given.comment else others)

    def waiting_before(self, step: int) -> Waiting:
        """What the step at this index of the history answered."""
        return self.history[step - 1].waiting if step else self.opening.waiting

    def decisions_by(self, seat: int) -> int:
        return self._decisions[seat]

    def play(self, seat: int, action: Action | str, *, seconds: float = 0.0) -> None:
        """Apply a seat's action, given as an object or in notation."""
        if seat not in self.to_move:
            self._check_seat(seat)
            raise self.not_due(tr("seat {seat} cannot move", seat=seat))
        try:
            chosen = self.state.read_action(seat, action) if isinstance(action, str) else action
            self.attempted = step = Move(seat, chosen)
            self._append(step, seconds, *self.state.after_action(seat, chosen))
        except RefusedError as error:
            error.wordings = self.game.text.refusals
            raise
        self._decisions[seat] += 1

    def roll(self, result: str | None = None, *, seconds: float = 0.0) -> None:
        """Settle the awaited chance step: with `result` in notation, or else from the seed."""
        chance = self.waiting
        if isinstance(chance, Decision | Outcome):
            raise self.not_due(tr("no chance step is due"))
        step = ChanceStep(chance, self._seeded(chance) if result is None else chance.read(result))
        self.attempted = step
        self._append(step, seconds, *self.state.after_chance(step.result))
        self._chances += 1

    def time_out(self, *, seconds: float = 0.0) -> None:
        self._check_running()
        try:
            self._append(Timeout(), seconds, *self.state.after_timeout())
        except RefusedError as error:
            error.wordings = self.game.text.refusals
            raise

    def edit(self, text: str, *, seconds: float = 0.0) -> None:
        """Make a referee's edit, given in the game's notation."""
        self._check_running()
        try:
            done = carry_out(self.game, self.options, self.state, text)
        except RefusedError as error:
            error.wordings = self.game.text.refusals
            raise
        self.attempted = step = Edit(done.text, done.options)
        self._append(step, seconds, done.state, done.events)
        self.options, self.is_edited = done.options, True

    def forfeit(self, seat: int, *, seconds: float = 0.0) -> None:
        """End the game as a loss for that seat's team."""
        self._check_seat(seat)
        self._check_running()
        teams = self.state.teams
        winners = tuple(other for other, team in enumerate(teams) if team != teams[seat])
        self.waiting = Outcome(winners, self.state.roles, FORFEIT)
        self.history.append(
            Played(Forfeit(seat), seconds, self.elapsed, (), self.state, self.waiting)
        )

    def until(self, steps: int) -> Self:
        """A copy as it stood after `steps` steps. The same dice will come again."""
        earlier = copy(self)
        earlier.history = self.history[:steps]
        earlier.elapsed = earlier.history[-1].at if earlier.history else 0.0
        earlier._take_stock()
        chances = [played.step for played in self.history if isinstance(played.step, ChanceStep)]
        earlier._foreseen = chances + self._foreseen[len(chances) :]
        return earlier

    def not_due(self, preface: str = "") -> RefusedError:
        """The refusal of any step but the awaited one. It says what the game waits for."""
        if isinstance(self.waiting, Outcome):
            error = RefusedError("game_over", reason=self.waiting.reason)
        elif isinstance(self.waiting, Decision):
            error = RefusedError("others_to_move", seats=list(self.waiting.seats))
        else:
            error = RefusedError("chance_is_due", purpose=self.waiting.purpose)
        error.preface = preface and f"{preface}: "
        return error

    def _seeded(self, chance: Chance) -> Result:
        # Dice that were typed in or imported do not follow the seed, so they are remembered.
        if self._chances < len(self._foreseen):
            foreseen = self._foreseen[self._chances]
            if foreseen.chance.pool == chance.pool:
                return foreseen.result
        return chance.pick(seeded_number(self.seed, CHANCE_STREAM, self._chances))

    def _append(self, step: Step, seconds: float, state: AnyState, events: Sequence[Event]) -> None:
        self.state = state
        self.waiting = state.waiting
        self.history.append(Played(step, seconds, self.elapsed, events, state, self.waiting))

    def _take_stock(self) -> None:
        """Derive from the history all that steps otherwise keep up to date."""
        last = self.history[-1] if self.history else None
        self.state = last.state if last else self.opening
        self.waiting = last.waiting if last else self.opening.waiting
        self._seen: dict[int | None, tuple[tuple[int, ...], tuple[Event, ...]]] = {}
        self._chances = sum(isinstance(played.step, ChanceStep) for played in self.history)
        self._decisions = [0] * len(self.opening.roles)
        self.options, self.is_edited = self.first_options, False
        for played in self.history:
            if isinstance(played.step, Move):
                self._decisions[played.step.seat] += 1
            elif isinstance(played.step, Edit):
                self.options, self.is_edited = played.step.options, True

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise RefusedError("no_such_seat", seat=seat, last=len(self.seats) - 1)

    def _check_running(self) -> None:
        if self.outcome:
            raise self.not_due()
