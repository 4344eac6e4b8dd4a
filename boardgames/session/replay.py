"""Looking through a game step by step, as one seat saw it."""

from math import ceil

from boardgames.core.deadline import clock_deadline
from boardgames.core.details import Note
from boardgames.core.game import EVERYTHING
from boardgames.core.match import Match
from boardgames.core.rewind import is_batched
from boardgames.core.snapshot import Snapshot, notes_for, snapshot_of


class Replay:
    """Without a `viewer`, it shows all that those at the laptop may see."""

    def __init__(self, whole: Match, step: int | None = None, viewer: int | None = None) -> None:
        self.whole, self.last = whole, len(whole.history)
        self.viewer = _widest_view(whole) if viewer is None else viewer
        self.notes: list[Note] = notes_for(whole, self.viewer)
        self.go_to(self.last if step is None else step)

    def go_to(self, step: int) -> None:
        self.step, self.match = step, self.whole.until(step)
        readable = (Note(note.step, note.text) for note in self.notes if note.step <= step)
        self.match.amend(notes=tuple(readable))

    @property
    def snapshot(self) -> Snapshot:
        return snapshot_of(self.match, self.viewer)

    @property
    def seconds_left(self) -> int | None:
        """On a clock that runs for the whole table."""
        clock, deadline = self.match.state.clock, clock_deadline(self.match)
        if clock is None or clock.per_seat or deadline is None:
            return None
        return max(0, ceil(deadline - self.match.elapsed))

    def next_stop(self) -> int:
        """The next step that shows something: a secret order shows nothing."""
        start = end = self.step
        while end < self.last and (
            all(is_batched(self.whole.waiting_before(step)) for step in (start, end))
            or not self.whole.events(self.viewer, start, end)
        ):
            end += 1
            if any(note.step == end for note in self.notes):
                break
        return end


def _widest_view(match: Match) -> int | None:
    """An unfinished game keeps its secrets, but for those of the only person in it."""
    people = [seat for seat, sitter in enumerate(match.seats) if not sitter.bot]
    if not match.game.has_secrets:
        return None
    if match.outcome:
        return EVERYTHING
    return people[0] if len(people) == 1 else None
