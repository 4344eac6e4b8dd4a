"""How long a job will still take."""

from math import ceil

_SETTLES_AFTER = 1.0  # seconds, most of which go on starting the workers


def time_left(done: int, total: int, seconds: float) -> str:
    if not done or seconds < _SETTLES_AFTER:
        return ""
    left = ceil(seconds * (total - done) / done)
    return f"about {left} s left" if left < 100 else f"about {round(left / 60):,} min left"
