"""Starts Boardgames from a checkout or as the executable."""

import io
import os
import sys

_MOST_LINES = 40  # that a message box can show on a small screen


def nobody_reads_errors() -> bool:
    """After a double click, Windows gives no streams, and the Finder's lead nowhere."""
    from_finder = sys.platform == "darwin" and hasattr(sys, "frozen") and os.getppid() == 1
    return sys.stderr is None or from_finder


def show_box(text: str, failed: bool) -> None:
    if sys.platform == "win32":  # the system's own box works even where SDL does not
        import ctypes

        error_icon, information_icon = 0x10, 0x40
        icon = error_icon if failed else information_icon
        ctypes.windll.user32.MessageBoxW(None, text, "Boardgames", icon)
    else:
        import pygame

        pygame.display.message_box("Boardgames", text, "error" if failed else "info")


def fitted(text: str) -> str:
    lines = text.strip().splitlines()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 2 :] = ["...", "To read it all, add  > out.txt  to the command."]
    return "\n".join(lines)


def run() -> int:
    from contextlib import redirect_stderr, redirect_stdout

    from boardgames.cli import main

    if not nobody_reads_errors():
        return main()
    # What would have been printed is shown at the end. PyInstaller does so for a traceback.
    printed, errors = io.StringIO(), io.StringIO()
    with redirect_stdout(sys.stdout or printed), redirect_stderr(errors):
        try:
            status = main()
        except SystemExit as stop:  # how --help and --version end
            status = 1 if stop.code else 0
    if text := fitted(errors.getvalue() if status else printed.getvalue()):
        show_box(text, failed=status != 0)
    return status


if __name__ == "__main__":
    try:
        import multiprocessing

        multiprocessing.freeze_support()  # first, so the executable's workers never load pygame
        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)
