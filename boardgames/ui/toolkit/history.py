"""Undo and redo over immutable values."""

from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")
MOST_STEPS = 500


class History(Generic[T]):
    def __init__(self, present: T) -> None:
        self.present = present
        self.past: deque[T] = deque(maxlen=MOST_STEPS)
        self.future: list[T] = []
        self._run = ""

    def change(self, new: T, run: str = "") -> None:
        """Changes that follow each other in one `run`, such as typing a name, undo as one."""
        if new == self.present:
            return
        if not run or run != self._run:
            self.past.append(self.present)
        self.present, self._run = new, run
        self.future.clear()

    def end_run(self) -> None:
        self._run = ""

    def undo(self) -> None:
        if self.past:
            self.future.append(self.present)
            self.present, self._run = self.past.pop(), ""

    def redo(self) -> None:
        if self.future:
            self.past.append(self.present)
            self.present, self._run = self.future.pop(), ""
