"""Worker processes that give their results in order, and can be stopped at any moment.

The standard pools can neither stop a task that is under way, nor let it start a process itself.
"""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, Self, TypeVar

from boardgames.bots.workers import Worker
from boardgames.core.errors import BoardgamesError
from boardgames.core.language import tr

T = TypeVar("T")
R = TypeVar("R")

_LOOKS_UP_EVERY = 0.05  # seconds, to see whether it was cancelled
_AHEAD = 8  # results a job that may wait for an earlier one, which keeps memory flat
_MOST_ON_WINDOWS = 61  # as for the standard pools: one wait there takes at most 63 handles


class CancelledError(Exception):
    pass


def all_cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else multiprocessing.cpu_count()


class Pool:
    """With no `jobs`, the work is done in this process."""

    def __init__(self, jobs: int) -> None:
        self.jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._idle: list[Worker] = []
        self._busy: dict[Connection, tuple[Worker, int]] = {}
        self._cancelled = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._stop_busy()
        while self._idle:
            self._idle.pop().stop()

    def cancel(self) -> None:
        """Make `map` raise `CancelledError`. Any thread may call it."""
        self._cancelled.set()

    def map(self, work: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
        if not self.jobs:
            for task in tasks:
                self.check()
                yield work(task)
            return
        self._stop_busy()  # with what an abandoned map had asked for
        numbered, finished = enumerate(tasks), dict[int, R]()
        due = 0
        while True:
            while len(self._busy) < self.jobs and len(finished) < _AHEAD * self.jobs:
                if (following := next(numbered, None)) is None:
                    break
                self._hand_out(work, *following)
            if due in finished:
                yield finished.pop(due)
                due += 1
            elif self._busy:
                finished.update(self._collect())
            else:
                return

    def check(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError

    def _hand_out(self, work: Callable[[T], R], number: int, task: T) -> None:
        worker = self._idle.pop() if self._idle else Worker(_serve, has_children=True)
        self._busy[worker.pipe] = worker, number
        with suppress(OSError):  # `_collect` finds the pipe closed
            worker.pipe.send((work, task))

    def _collect(self) -> Iterator[tuple[int, Any]]:
        self.check()
        ready = wait(list(self._busy), _LOOKS_UP_EVERY)
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                raise BoardgamesError(tr("a worker process stopped, or could not start")) from None
            if isinstance(result, Exception):
                raise result
            worker, number = self._busy.pop(pipe)
            self._idle.append(worker)
            yield number, result

    def _stop_busy(self) -> None:
        while self._busy:
            self._busy.popitem()[1][0].stop()


def _serve(pipe: Connection) -> None:
    while True:
        work, task = pipe.recv()
        try:
            result = work(task)
        except Exception as error:
            result = error
        pipe.send(result)
