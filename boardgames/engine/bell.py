"""Waking the game's thread from another."""

import threading


class Bell:
    def __init__(self) -> None:
        self._rung = threading.Event()
        self.ring = self._rung.set

    def wait(self, seconds: float = 0.1) -> bool:
        rung = self._rung.wait(seconds)
        self._rung.clear()
        return rung
