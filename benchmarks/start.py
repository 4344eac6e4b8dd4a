"""Time from starting a program to its first frame on the screen. Needs Linux and an empty display.

xvfb-run -s "-screen 0 1366x768x24" python -m benchmarks.start dist/boardgames [ARGUMENT]...
"""

import ctypes
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

STARTS = 9
_PATIENCE, _POLL = 30, 0.01  # seconds
_FEWEST_COLOURS = 8  # a window that is still blank has fewer
_ALL_PLANES, _Z_PIXMAP = 0xFFFFFF, 2


class Screen:
    """Asks the X server directly: a screenshot program would cost more than is being measured."""

    def __init__(self) -> None:
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = x.XGetImage.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(x.XOpenDisplay(None))
        if not self._display:
            sys.exit(__doc__)
        self._root = ctypes.c_ulong(x.XDefaultRootWindow(self._display))
        self._size = x.XDisplayWidth(self._display, 0), x.XDisplayHeight(self._display, 0)

    def shows_a_frame(self) -> bool:
        x, (width, height) = self._x, self._size
        across = self._display, self._root, 0, height // 3, width, 1
        line = ctypes.c_void_p(x.XGetImage(*across, _ALL_PLANES, _Z_PIXMAP))
        colours = {x.XGetPixel(line, column, 0) for column in range(0, width, 8)}
        x.XDestroyImage(line)
        return len(colours) >= _FEWEST_COLOURS


def main_threads(pid: int | str) -> Iterator[Path]:
    """Of a process and its descendants: the one-file form unpacks itself, then starts a child."""
    yield (thread := Path(f"/proc/{pid}/task/{pid}"))
    for child in (thread / "children").read_text().split():
        yield from main_threads(child)


def start(command: list[str], screen: Screen) -> tuple[float, float, float]:
    """Seconds on the clock, on a core, and waiting for a core."""
    time.sleep(0.3)  # for the last window to go
    if screen.shows_a_frame():
        sys.exit("The display is not empty.")
    with tempfile.TemporaryDirectory() as home:
        began = time.monotonic()
        with subprocess.Popen(command, env={**os.environ, "BOARDGAMES_HOME": home}) as process:
            try:
                while not screen.shows_a_frame():
                    if process.poll() is not None or time.monotonic() > began + _PATIENCE:
                        sys.exit("No frame was drawn.")
                    time.sleep(_POLL)
                wall = time.monotonic() - began
                times = [(t / "schedstat").read_text().split() for t in main_threads(process.pid)]
            finally:
                process.terminate()
    return wall, sum(int(t[0]) for t in times) / 1e9, sum(int(t[1]) for t in times) / 1e9


def main() -> None:
    if not (command := sys.argv[1:]):
        sys.exit(__doc__)
    screen = Screen()
    columns = zip(*(start(command, screen) for _ in range(STARTS)), strict=True)
    print(f"first frame, {STARTS} starts; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    for name, seconds in zip(("wall", "CPU", "waiting for a core"), columns, strict=True):
        median = statistics.median(seconds)
        print(f"  {name}: median {median:.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")


if __name__ == "__main__":
    main()
