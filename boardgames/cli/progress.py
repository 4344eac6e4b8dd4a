"""A progress bar on standard error, where that is a terminal."""

import shutil
import sys
import time
from typing import Self

from boardgames.lab.run.pace import time_left

_SHOWN_EVERY = 0.1  # seconds
_BAR = 24


class Progress:
    def __init__(self, total: int) -> None:
        self.total = total
        self._began = self._shown_at = time.monotonic()
        self._width = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._width:
            self._write("")

    def show(self, done: int) -> None:
        now = time.monotonic()
        if now - self._shown_at >= _SHOWN_EVERY and sys.stderr.isatty():
            self._shown_at, filled = now, _BAR * done // max(1, self.total)
            left = time_left(done, self.total, now - self._began)
            self._write(f"[{'#' * filled:-<{_BAR}}] {done:,} of {self.total:,}  {left}")

    def _write(self, line: str) -> None:
        line = line[: shutil.get_terminal_size().columns - 1]
        # Two more blanks, for the ^C that a terminal echoes.
        print(f"\r{line:<{self._width + 2}}\r{line}", end="", file=sys.stderr, flush=True)
        self._width = len(line)
