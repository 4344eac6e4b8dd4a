"""What every table does alike: any input skips motion, and its panels have the same places."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property

from pygame import FRect, Vector2

from boardgames.core.language import spoken, tr
from boardgames.ui.controls.widgets import Control, Widget
from boardgames.ui.table.arrangement import Panels, arrange
from boardgames.ui.table.board import BOARD_GROUP
from boardgames.ui.table.commentary import Commentary
from boardgames.ui.table.playback import Playback
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.layer import Topic
from boardgames.ui.toolkit.scene import Scene


class TableScene(Scene):
    playback: Playback

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._language = spoken()

    def refresh(self, changed: FRect | None = None) -> None:
        if self._language is not spoken():
            self._language = spoken()
            self.retell()
        super().refresh(changed)

    def retell(self) -> None:
        """Replace the words that were kept in the language before."""
        self.playback.retell()
        self._commentary.catch_up()

    @abstractmethod
    def panels(self) -> Panels: ...

    def build(self, area: FRect) -> Iterable[Widget]:
        return arrange(self, self.playback, self.panels(), area)

    def resume(self) -> None:
        self.app.speaker.open()
        self.music = self.playback.seen.game.id
        super().resume()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.playback.update(seconds)

    def interrupts(self) -> bool:
        """Spend a click or a key on stopping moves that play themselves, if any do."""
        if stopped := self.playback.board.interrupt():
            self.playback.skip()
            self.refresh()
        return stopped

    def on_click(self, point: Vector2) -> None:
        if self.interrupts():
            return
        # Only what was on show may be pressed: a click that skips must not also make a move.
        control = self.control_at(point)
        if not self.playback.skip() or (control and control.group != BOARD_GROUP):
            self._drop_warning()
            super().on_click(point)

    def on_key(self, key: str) -> None:
        if self.interrupts():
            return
        if not self.playback.skip() or key not in ("return", "space", "t"):
            self._drop_warning()
            if not self.takes_key(key):
                super().on_key(key)

    def takes_key(self, key: str) -> bool:
        """Use a key before any control can, and say whether it was."""
        return False

    def other_keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Any key"), tr("Skip an animation")), *self.playback.presentation.keys]

    def aside(self) -> Sequence[str]:
        """For a screen reader: the words beside the board that say what to do there."""
        return ()

    @cached_property
    def _commentary(self) -> Commentary:
        return Commentary(self.playback, lambda: self.panels().header.prompt(), self.aside)

    @property
    def is_changing(self) -> bool:
        return self.playback.timeline.running

    def news(self, *, is_opening: bool) -> Sequence[str] | None:
        return self._commentary.news(is_opening=is_opening)

    def read_out(self, topic: Topic) -> Sequence[str] | None:
        return self._commentary.about(topic)

    def name_of(self, control: Control) -> str:
        return self.playback.board.describe(control.id.removeprefix("mark:"))

    def _drop_warning(self) -> None:
        if self.playback.message and self.playback.message.kind == "warning":
            self.playback.message = None
