"""What a screen reader hears of a table. It comes from the snapshot on show, and the log."""

import re
from collections.abc import Callable
from itertools import takewhile

from boardgames.core.words import words_of
from boardgames.ui.table.board import Prompt
from boardgames.ui.table.playback import Message, Playback
from boardgames.ui.toolkit.layer import Topic

_MOST_LINES = 40  # of the log at once


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)


class Commentary:
    def __init__(self, table: Playback, prompt: Callable[[], Prompt]) -> None:
        self._table, self._prompt = table, prompt
        self._heard: list[str] = []  # the log, as it was last read
        self._latest: list[str] = []
        self._asked = Prompt("")
        self._message: Message | None = None
        self._details: set[str] = set()

    def _current(self) -> Prompt:
        prompt, message = self._prompt(), self._table.message
        return Prompt(prompt.text, message.text if message else prompt.detail)

    def news(self, *, is_opening: bool) -> list[str]:
        table, prompt = self._table, self._current()
        entries = table.log.entries
        same = takewhile(bool, map(str.__eq__, self._heard, entries))  # an undo shortens it
        fresh = entries[sum(same) :][-_MOST_LINES:]
        self._heard, self._latest = list(entries), fresh or self._latest
        news = [
            *fresh,
            *[prompt.text] * bool(is_opening or fresh or prompt.text != self._asked.text),
        ]
        # What teaches is said once; what a move of the focus brings up is said each time.
        old = self._details if news else set(_sentences(self._asked.detail))
        told = _sentences(prompt.detail)
        if table.message and table.message is not self._message:
            old = set()
        news += (each for each in told if each not in old)
        self._asked, self._message = prompt, table.message
        self._details.update(told)
        return [each for each in news if each]

    def about(self, topic: Topic) -> list[str] | None:
        seen = self._table.seen
        if topic == "prompt":
            return [each for each in self._current() if each]
        if topic == "last":
            return self._latest
        if "words" not in seen.game.parts:
            return None
        words = words_of(seen.game)
        standing = list(words.standing(seen.view, seen.names)) if topic == "standing" else []
        return standing or list(words.position(seen.view, seen.names))
