"""Standard streams for a bot file, on which it can neither spoil our output nor wait for keys."""

import io
import os
import sys
from contextlib import suppress
from typing import Any

_MOST_A_GAME = 20_000  # bytes
_MOST_IN_ALL = 200_000


class Printer(io.RawIOBase):
    """Passes prints on to standard error, each line under the bot's label, up to a limit."""

    name = "<stderr>"

    def __init__(self) -> None:
        self._label = b""
        self._left, self._left_in_all = 0, _MOST_IN_ALL
        self._in_a_line = False

    def install(self, label: str) -> None:
        """Give a new game its own streams: the last one may have closed or replaced them."""
        self._label, self._left = f"[{label}] ".encode(), min(_MOST_A_GAME, self._left_in_all)
        stream = io.TextIOWrapper(self, "utf-8", "replace", newline="\n", line_buffering=True)
        sys.stdout = sys.stderr = stream
        sys.stdin = _EmptyLines()
        sys.breakpointhook = lambda *arguments, **named: None

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """It outlives each game's streams."""

    def write(self, data: Any) -> int:
        if self._left > 0:
            shown = b""
            for line in bytes(data)[: self._left].splitlines(keepends=True):
                shown += line if self._in_a_line else self._label + line
                self._in_a_line = not line.endswith(b"\n")
            self._left -= len(shown)
            self._left_in_all -= len(shown)
            if self._left <= 0:
                shown += b"\n" * self._in_a_line + self._label + b"(more prints are left out)\n"
                self._in_a_line = False
            with suppress(OSError):  # a windowed executable has no standard error
                os.write(2, shown)
        return len(data)

    def end_line(self) -> None:
        with suppress(Exception):  # the bot may have put anything there
            sys.stdout.flush()
        if self._in_a_line:
            self.write(b"\n")


class _EmptyLines(io.StringIO):
    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        return "\n"


def detach() -> int:
    """Cut standard input and output off below Python too. Returns a descriptor to nowhere."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1):
        os.dup2(nowhere, descriptor)
    return nowhere
