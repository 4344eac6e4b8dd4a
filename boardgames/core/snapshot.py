"""All that one seat may know of a match at one moment. Tables and bots are given nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from boardgames.core.chance import Chance, Draw, Throw
from boardgames.core.details import Details, Note
from boardgames.core.edits import ByReferee
from boardgames.core.game import Action, Clock, Decision, Event, Game, Outcome, Waiting
from boardgames.core.match import Match, Seat, seat_names
from boardgames.core.options import Options


@dataclass(frozen=True, eq=False)
class Snapshot:
    game: Game
    options: Options
    seats: tuple[Seat, ...]
    details: Details  # with only the notes that this seat may read
    seat: int | None
    view: Any
    marks: Sequence[int]  # how many of the view's events had happened after 0, 1, 2... steps
    waiting: Waiting
    actions: Sequence[Action]
    automatic: Action | None  # what the seat submits without being asked
    roles: tuple[str, ...]
    length: int
    clock: Clock | None
    seed: int  # with `decisions`, where a bot in this seat gets its random numbers
    decisions: int
    undos: int = 0  # while this stays the same, steps are only added
    typed: Chance | None = None  # the awaited chance step, if people are to type in its result
    record: Match | None = None  # the whole game, once it is over
    is_edited: bool = False

    @property
    def steps(self) -> int:
        return len(self.marks) - 1

    @property
    def names(self) -> tuple[str, ...]:
        return seat_names(self.seats)

    @property
    def outcome(self) -> Outcome | None:
        return self.waiting if isinstance(self.waiting, Outcome) else None

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.waiting.seats if isinstance(self.waiting, Decision) else ()

    @property
    def to_throw(self) -> int | None:
        """The seat that is to throw the app's dice by hand."""
        throw = self.waiting
        by_hand = isinstance(throw, Throw) and not (throw.automatic or self.typed)
        return throw.owner if isinstance(throw, Throw) and by_hand else None

    def events(self, since: int, until: int | None = None) -> Sequence[Event]:
        """What this seat saw happen in those steps."""
        events: Sequence[Event] = self.view.events
        return events[self.marks[since] : self.marks[-1 if until is None else until]]

    def edited_after(self, steps: int) -> bool:
        return self.is_edited and any(isinstance(each, ByReferee) for each in self.events(steps))


def snapshot_of(match: Match, seat: int | None, undos: int = 0) -> Snapshot:
    state, waiting = match.state, match.waiting
    awaited = seat if seat in match.to_move else None
    chance = waiting if isinstance(waiting, Throw | Draw) else None
    typed = chance if chance and match.details.is_typed(chance, state) else None
    return Snapshot(
        match.game,
        match.options,
        match.seats,
        replace(match.details, notes=tuple(notes_for(match, seat))),
        seat,
        match.view(seat),
        match.marks(seat),
        waiting,
        () if awaited is None else state.legal_actions(awaited),
        None if awaited is None else state.automatic_action(awaited),
        state.roles,
        state.length,
        state.clock,
        match.seed,
        0 if awaited is None else match.decisions_by(awaited),
        undos,
        typed,
        match if match.outcome else None,
        match.is_edited,
    )


def notes_for(match: Match, seat: int | None) -> list[Note]:
    """Those that `seat` may read, in order."""
    notes = match.details.notes_within(len(match.history))
    return [note for note in notes if match.outcome or note.seat in (None, seat)]
