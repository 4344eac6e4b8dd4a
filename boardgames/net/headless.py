"""Hosting and joining with no window, for bots."""

import time
from collections.abc import Callable
from typing import NoReturn

from boardgames.core.errors import BoardgamesError
from boardgames.session.session import Session
from boardgames.session.wakeup import Wakeup

_PROCESS_POLL = 0.002  # seconds; a bot file rings no wakeup
_IDLE_POLL = 0.1


def _no_draft() -> NoReturn:
    raise BoardgamesError("a person cannot play without a window")


def play(session: Session, wakeup: Wakeup, until: Callable[[], object]) -> None:
    before = time.monotonic()
    while not until():
        now, stood = time.monotonic(), session.match.waiting
        session.pass_time(now - before)
        steps = len(session.match.history)
        session.update(now - before, 0, _no_draft)
        before = now
        if session.match.waiting is stood and len(session.match.history) == steps:
            wakeup.wait(_PROCESS_POLL if session.bot_files else _IDLE_POLL)
