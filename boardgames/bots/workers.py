"""A helper process with a pipe to it, which never outlives the process that started it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from boardgames.core.language import Language, speak, spoken


class Worker:
    """Runs `serve(pipe, *arguments)`. If it cannot start, `pipe` is found closed."""

    context = multiprocessing.get_context("spawn")

    def __init__(
        self, serve: Callable[..., None], *arguments: object, has_children: bool = False
    ) -> None:
        self.pipe, theirs = self.context.Pipe()
        self.language = spoken()  # which it speaks too
        self._process = self.context.Process(
            target=_run, args=(serve, theirs, self.language, *arguments), daemon=not has_children
        )
        with suppress(OSError):
            self._process.start()
        theirs.close()

    @property
    def is_paused(self) -> bool:
        """Whether a signal has stopped it, as far as the system tells."""
        if sys.platform == "linux" and self._process.pid and self._process.is_alive():
            with suppress(ChildProcessError):
                peek = os.WSTOPPED | os.WNOHANG | os.WNOWAIT
                return os.waitid(os.P_PID, self._process.pid, peek) is not None
        return False

    def stop(self) -> None:
        if self._process.pid is not None:
            self._process.kill()
            self._process.join()
        self.pipe.close()


def _run(
    serve: Callable[..., None], pipe: Connection, language: Language, *arguments: object
) -> None:
    speak(language)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        serve(pipe, *arguments)


def _follow_parent() -> None:
    """A parent that is killed cannot stop its workers, and a busy one does not watch its pipe."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
