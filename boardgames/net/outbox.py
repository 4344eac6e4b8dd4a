"""What a guest says of its own accord, which no later message of the host's would ask for again."""

import secrets
from collections.abc import Callable

from boardgames.core.details import NOTE_LIMIT, Feedback
from boardgames.core.text import clean
from boardgames.net.messages import FromGuest, GiveUp, Rating, Remark


class Outbox:
    """One game's. All of it is said again after a break, and the host takes each thing once."""

    def __init__(self, send: Callable[[FromGuest], None]) -> None:
        self._send = send
        self.notes: dict[str, Remark] = {}  # until the host has them
        self.rating: Rating | None = None
        self._rating_is_new = self._gives_up = False

    def note(self, text: str) -> None:
        remark = Remark(secrets.token_hex(16), clean(text)[:NOTE_LIMIT])
        self.notes[remark.serial] = remark
        self._send(remark)

    def rate(self, given: Feedback) -> None:
        """It waits for `send_rating`, since a comment changes with every key."""
        self.rating = Rating(given.rating, clean(given.comment)[:NOTE_LIMIT])
        self._rating_is_new = True

    def send_rating(self) -> None:
        if self.rating and self._rating_is_new:
            self._rating_is_new = False
            self._send(self.rating)

    def give_up(self) -> None:
        self._gives_up = True
        self._send(GiveUp())

    def repeat(self) -> None:
        for message in (*self.notes.values(), self.rating, GiveUp() if self._gives_up else None):
            if message:
                self._send(message)
