"""Time at the table: how long a step was waited for, and what is left of the game's wall clock."""

from boardgames.core.deadline import clock_deadline
from boardgames.core.match import Match
from boardgames.session.authority import Tick


class TableClock:
    def __init__(self, match: Match) -> None:
        self.timed = True
        self.waited = 0.0
        self._turn = 0.0  # what has been used of a clock that each person gets in full
        self._match, self._clock = match, match.state.clock
        self._deadline = clock_deadline(match)

    @property
    def is_running(self) -> bool:
        return self._deadline is not None

    @property
    def seconds_left(self) -> float | None:
        clock = self._clock
        if clock is None or self._deadline is None or not self.timed:
            return None
        left = (
            clock.seconds - self._turn if clock.per_seat else self._deadline - self._match.elapsed
        )
        return max(0.0, round(left, 2))

    def run(self, tick: Tick) -> None:
        """The game's time runs on through animations, but a person's own does not."""
        self.timed = tick.timed
        if not (tick.held or self._match.outcome):
            self._match.elapsed += tick.seconds
            self._turn += 0 if tick.busy else tick.seconds
        if not tick.busy:
            self.waited += tick.seconds

    def restart_turn(self) -> None:
        self.waited = self._turn = 0.0

    def follow(self, match: Match, *, same_wait: bool) -> None:
        """After a step, an undo or a redo."""
        self._match, self._deadline = match, clock_deadline(match)
        self.waited = self.waited if same_wait else 0.0
        if self._clock != match.state.clock:
            self._clock, self._turn = match.state.clock, 0.0
