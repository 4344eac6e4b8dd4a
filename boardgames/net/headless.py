"""Hosting and joining with no window, for bots."""

import time
from collections.abc import Callable

from boardgames.session.authority import Tick
from boardgames.session.session import Session
from boardgames.session.wakeup import Wakeup

_PROCESS_POLL = 0.002  # seconds; a bot file wakes nobody
_IDLE_POLL = 0.1


def play(session: Session, wakeup: Wakeup, until: Callable[[], object]) -> None:
    before = time.monotonic()
    while not until():
        now, stood = time.monotonic(), session.state.seen
        session.update(Tick(now - before))
        before = now
        if session.state.seen is stood:
            wakeup.wait(_PROCESS_POLL if session.seats.bot_files else _IDLE_POLL)
