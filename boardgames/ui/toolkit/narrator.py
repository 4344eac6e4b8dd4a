"""What a screen reader is to say unasked, and when a key asks. It needs no reader to run."""

from typing import NamedTuple

from boardgames.core.language import said, tr
from boardgames.core.text import prose, stopped
from boardgames.ui.toolkit.display import Display
from boardgames.ui.toolkit.layer import Layer, Topic
from boardgames.ui.toolkit.outline import STOPS, Item, items_of
from boardgames.ui.toolkit.stack import SceneStack

KEYS: dict[str, Topic] = {"f7": "prompt", "f8": "last", "f9": "standing", "shift+f9": "position"}
_OPENING = 300  # characters that are read when a screen opens


class Reading(NamedTuple):
    items: list[Item]
    focus: str
    news: str  # to be said before the focus
    number: int  # of the news: the same words may be due twice


class Narrator:
    def __init__(self, stack: SceneStack, display: Display) -> None:
        self._stack, self._display = stack, display
        self.is_on = False
        self._scene: Layer | None = None
        self._asked: Topic | None = None
        self._toasts: list[str] = []
        self._last = Reading([], "", "", 0)

    def ask(self, topic: Topic) -> None:
        self._asked = topic if self.is_on else None

    def read(self) -> Reading:
        """The same as before, while the screen is in mid-change."""
        scene, last = self._stack.top, self._last
        if scene.is_changing and not self._asked and scene is self._scene:
            return last
        items = list(items_of(scene, self._display.canvas))
        focus = scene.focus_id if scene.control(scene.focus_id) else ""
        texts = [item.name for item in items if item.role == "text"]
        toasts, self._toasts = self._toasts, self._display.toasts.texts
        news = [toast for toast in self._toasts if toast not in toasts]
        unasked = scene.news(is_opening=scene is not self._scene)
        if self._asked:
            news += (
                texts if (told := scene.read_out(self._asked)) is None else told or [tr("Nothing.")]
            )
        elif unasked is not None:
            news += unasked
        elif scene is not self._scene:
            news += _opening(texts)
        else:  # a press may have changed some words, such as an error's
            before = {item.name for item in last.items}
            news += _opening([text for text in texts if text not in before]) * scene.was_pressed
        self._scene, self._asked, scene.was_pressed = scene, None, False
        focused, before_focused = (
            next((item.gist for item in each if item.id == focus), None)
            for each in (items, last.items)
        )
        if news := [
            each for each in map(said, news) if each and not (focused and each in focused.name)
        ]:
            self._last = Reading(items, focus, prose(*map(_stopped, news)), last.number + 1)
        else:
            is_same = focus == last.focus and focused == before_focused
            self._last = Reading(items, focus, last.news * is_same, last.number)
        return self._last


def _stopped(text: str) -> str:
    return text if text[-1] in STOPS else stopped(text)


def _opening(texts: list[str]) -> list[str]:
    """As many as are quickly heard, and one at least."""
    return [text for n, text in enumerate(texts) if sum(map(len, texts[:n])) < _OPENING]
