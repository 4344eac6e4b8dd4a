"""What the app asks of each scene on its stack. `Scene` adds the app itself, and the input."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from pygame import FRect, Vector2

from boardgames.ui.controls.pointer import Pointer
from boardgames.ui.controls.widgets import Control, Widget
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.display import Display

Topic = Literal["prompt", "last", "standing", "position"]


class Layer(ABC):
    overlay = False  # whether the scene below shows through; any other must paint every pixel
    pauses = True  # whether the scene below stands still meanwhile
    dimming = 0.72  # of the scene below an overlay
    runs_on = False  # under any other scene, since people elsewhere do not stand still
    music = ""  # the game whose music plays while it is open
    stays = False  # under a table, so that leaving the table comes back to it

    def __init__(self, display: Display) -> None:
        self.focus_id = ""
        self.was_pressed = False  # since a screen reader last read it
        self.pointer = Pointer()
        self._display = display
        self._widgets: list[Widget] | None = None
        self._controls: list[Control] = []
        self._by_id: dict[str, Control] = {}

    @abstractmethod
    def build(self, area: FRect) -> Iterable[Widget]:
        """The widgets, back to front and in Tab order."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def back(self) -> None: ...

    @abstractmethod
    def on_key(self, key: str) -> None: ...

    @abstractmethod
    def on_click(self, point: Vector2) -> None: ...

    @abstractmethod
    def on_move(self, point: Vector2) -> None: ...

    def on_drop(self, path: Path) -> bool:
        """Take a file that was dropped on the window, and say whether it was of use here."""
        return False

    def update(self, seconds: float) -> None:
        """Called on every tick while this scene is on top."""
        if self.pointer.rest(seconds):
            self._display.redraw()

    def resume(self) -> None:
        """Called when this scene comes to the top, the first time too."""
        self.pointer.hover_id = self.pointer.dragged_id = ""
        self.refresh()

    def pause(self) -> None:
        """Called when another scene opens over this one."""
        self.end_drag()
        self.refresh()

    def close(self) -> None:  # noqa: B027 - most scenes have nothing to let go of
        """Called when this scene leaves the stack."""

    def other_keys(self) -> Sequence[tuple[str, str]]:
        """Keys that no control declares, with what they do."""
        return ()

    @property
    def is_changing(self) -> bool:
        """A screen reader waits meanwhile, or each new word would cut the last one off."""
        return False

    def news(self, *, is_opening: bool) -> Sequence[str] | None:
        """What a screen reader has yet to hear. None leaves it to the words on show."""
        return None

    def read_out(self, topic: Topic) -> Sequence[str] | None:
        """What a screen reader's key asks for. None is all the words on show."""
        return None

    def name_of(self, control: Control) -> str:
        """For a screen reader, if the scene knows better than the control."""
        return ""

    def rescue(self, error: Exception) -> bool:
        """Deal with an unexpected error that this scene can explain, and say whether it did."""
        return False

    def refresh(self, changed: FRect | None = None) -> None:
        """Build the widgets again before they are next used; `changed` is all that will differ."""
        self._widgets = None
        self._display.redraw(changed)

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self.build(self._display.canvas.area.copy()))
            self._controls = [w for w in self._widgets if isinstance(w, Control) and w.enabled]
            self._by_id = {control.id: control for control in self._controls}
        return self._widgets

    @property
    def controls(self) -> list[Control]:
        return self._controls if self.widgets else []

    def control(self, control_id: str) -> Control | None:
        return self._by_id.get(control_id) if self.widgets else None

    @property
    def focused(self) -> Control | None:
        control = self.control(self.focus_id)
        return None if control is None or control.skipped else control

    def control_at(self, point: Vector2) -> Control | None:
        for control in reversed(self.controls):
            in_view = control.pane is None or control.pane.viewport.collidepoint(point)
            if in_view and control.contains(point):
                return control
        return None

    def end_drag(self, over: Control | None = None) -> None:
        held, self.pointer.dragged_id = self.pointer.dragged_id, ""
        if held and (dragged := self.control(held)):
            dragged.drop(over)
            self.refresh()
