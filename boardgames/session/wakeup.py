"""Waking the game's thread from another."""

import threading


class Wakeup:
    def __init__(self) -> None:
        self.woken = threading.Event()
        self.wake = self.woken.set

    def wait(self, seconds: float = 0.1) -> bool:
        woken = self.woken.wait(seconds)
        self.woken.clear()
        return woken
