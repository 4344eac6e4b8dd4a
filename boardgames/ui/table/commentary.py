"""What a screen reader hears of a table. It comes from the snapshot on show, and the log."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from boardgames.core.language import said
from boardgames.core.words import words_of
from boardgames.ui.table.board import Prompt
from boardgames.ui.table.playback import Message, Playback
from boardgames.ui.toolkit.layer import Topic

_MOST_LINES = 40  # of the log at once


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) |(?<=[\u3002\uff01\uff1f])", text)


class Commentary:
    def __init__(
        self, table: Playback, prompt: Callable[[], Prompt], aside: Callable[[], Sequence[str]]
    ) -> None:
        self._table, self._prompt, self._aside = table, prompt, aside
        # By viewer: the log as it was last read to them, and what was new in it then.
        self._heard: dict[int | None, list[str]] = {}
        self._latest: dict[int | None, list[str]] = {}
        self._beside: Sequence[str] = ()
        self._asked = Prompt("")
        self._message: Message | None = None
        self._details: set[str] = set()

    @property
    def _viewer(self) -> int | None:
        seen = self._table.seen
        return seen.seat if seen.game.has_secrets else None

    def _current(self) -> Prompt:
        prompt, message = self._prompt(), self._table.message
        return Prompt(said(prompt.text), said(message.text if message else prompt.detail))

    def catch_up(self) -> None:
        """The log was written anew in another language, which is no news."""
        entries, viewer = self._table.log.entries, self._viewer
        self._heard[viewer] = entries[: len(self._heard.get(viewer, ()))]
        self._latest[viewer] = entries[len(entries) - len(self._latest.get(viewer, ())) :]

    def news(self, *, is_opening: bool) -> list[str]:
        table, prompt = self._table, self._current()
        entries = table.log.entries
        viewer = self._viewer
        same = takewhile(bool, map(str.__eq__, self._heard.get(viewer, ()), entries))
        fresh = entries[sum(same) :][-_MOST_LINES:]
        self._heard[viewer], self._latest[viewer] = list(entries), fresh or self.about("last") or []
        before, self._beside = self._beside, self._aside()
        news = [
            *fresh,
            *(each for each in self._beside if each not in before),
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
            return [each for each in (*self._aside(), *self._current()) if each]
        if topic == "last":
            return self._latest.get(self._viewer, [])
        if "words" not in seen.game.parts:
            return None
        words = words_of(seen.game)
        standing = list(words.standing(seen.view, seen.names)) if topic == "standing" else []
        return standing or list(words.position(seen.view, seen.names))
