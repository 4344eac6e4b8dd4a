"""When a game's wall clock runs out."""

from boardgames.core.match import Match


def clock_deadline(match: Match) -> float | None:
    """The `elapsed` at which the game's wall clock runs out, if it has one now."""
    clock = match.state.clock
    if clock is None:
        return None
    if match.opening.clock == clock:
        return clock.seconds
    started = match.elapsed
    for played in reversed(match.history):
        if played.state.clock != clock:
            break
        started = played.at
    return started + clock.seconds
