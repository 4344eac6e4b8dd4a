"""Time that a process has lived through, without that for which it slept or was stopped."""

import time

LOOKS_EVERY = 0.1  # seconds
_LONGEST_LAP = 0.3  # a longer wait between two looks is a break


class Stopwatch:
    """Its owner looks every `LOOKS_EVERY`. Of a break, only the processor's work counts.

    No clock of the system's will do: the processor's stands still while a bot waits for ever,
    and the monotonic one runs on while a process is stopped and, on some systems, asleep.
    """

    def __init__(self) -> None:
        self._wall, self._work = time.monotonic(), time.process_time()

    def lap(self) -> float:
        """The seconds since the last look."""
        wall, work = time.monotonic(), time.process_time()
        passed, worked = wall - self._wall, work - self._work
        self._wall, self._work = wall, work
        return passed if passed <= _LONGEST_LAP else min(passed, max(worked, LOOKS_EVERY))
