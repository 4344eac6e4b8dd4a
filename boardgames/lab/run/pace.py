"""How long a job will still take."""

from math import ceil

from boardgames.core.language import tr

_SETTLES_AFTER = 1.0  # seconds, most of which go on starting the workers


def time_left(done: int, total: int, seconds: float) -> str:
    if not done or seconds < _SETTLES_AFTER:
        return ""
    left = ceil(seconds * (total - done) / done)
    if left < 100:
        return tr("about {seconds} s left", seconds=left)
    return tr("about {minutes:,} min left", minutes=round(left / 60))
