"""When a game's wall clock runs out."""

from boardgames.core.game import Clock
from boardgames.core.match import Match


def clock_deadline(match: Match) -> float | None:
    """The `elapsed` at which the game's wall clock runs out, if it has one now."""
    clock = match.state.clock
    if clock is None:
        return None
    if _is_same(match.opening.clock, clock) and not match.is_edited:
        return clock.seconds
    started = match.elapsed
    for played in reversed(match.history):
        if not _is_same(played.state.clock, clock):
            return started + clock.seconds
        started = played.at
    return (0 if _is_same(match.opening.clock, clock) else started) + clock.seconds


def _is_same(earlier: Clock | None, clock: Clock) -> bool:
    """A referee may have changed its length since."""
    return earlier is not None and earlier.name == clock.name
