"""One screen or dialog: builds its widgets, and routes pointer and keys to them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.toolkit import focus
from boardgames.ui.toolkit.widgets import Control, Pane, Widget

if TYPE_CHECKING:
    from boardgames.ui.toolkit.app import App

_TIP_DELAY = 0.45
_TIP_WIDTH = 300
_WHEEL_STEP = 56


class Scene(ABC):
    overlay = False  # whether the scene below shows through; any other must paint every pixel
    pauses = True  # whether the scene below stands still meanwhile
    dimming = 0.72  # of the scene below an overlay
    runs_on = False  # under any other scene, since people elsewhere do not stand still
    stays = False  # under a table, so that leaving the table comes back to it
    kept_clear = FRect()  # of tooltips

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus_id = ""
        self._hover_id = ""
        self._dragged_id = ""
        self._pointed_for = 0.0
        self._offsets: dict[str, float] = {}
        self._widgets: list[Widget] | None = None
        self._controls: list[Control] = []
        self._by_id: dict[str, Control] = {}

    @abstractmethod
    def build(self, area: FRect) -> Iterable[Widget]:
        """The widgets, back to front and in Tab order."""

    def update(self, seconds: float) -> None:
        """Called on every tick while this scene is on top."""
        waited, self._pointed_for = self._pointed_for, self._pointed_for + seconds
        if waited < _TIP_DELAY <= self._pointed_for:
            self.app.redraw()

    def resume(self) -> None:
        """Called when this scene comes to the top, the first time too."""
        self._hover_id = self._dragged_id = ""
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

    def rescue(self, error: Exception) -> bool:
        """Deal with an unexpected error that this scene can explain, and say whether it did."""
        return False

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def refresh(self, changed: FRect | None = None) -> None:
        """Build the widgets again before they are next used; `changed` is all that will differ."""
        self._widgets = None
        self.app.redraw(changed)

    @property
    def widgets(self) -> list[Widget]:
        return self.lay_out()

    def lay_out(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self.build(self.app.canvas.area.copy()))
            self._controls = [w for w in self._widgets if isinstance(w, Control) and w.enabled]
            self._by_id = {control.id: control for control in self._controls}
        return self._widgets

    @property
    def controls(self) -> list[Control]:
        self.lay_out()
        return self._controls

    def control(self, control_id: str) -> Control | None:
        self.lay_out()
        return self._by_id.get(control_id)

    @property
    def focused(self) -> Control | None:
        control = self.control(self.focus_id)
        return None if control is None or control.skipped else control

    @property
    def pointed_id(self) -> str:
        """The control that previews and tips are about: under the mouse, or the keys' focus."""
        return self.focus_id if self.app.using_keys else self._hover_id

    def scrolled(
        self, pane_id: str, viewport: FRect, content: Iterable[Widget]
    ) -> Iterator[Widget]:
        """Show widgets that are laid out from the top of `viewport` down, scrolling if need be."""
        widgets = list(content)
        overflow = max((w.rect.bottom for w in widgets), default=0) - viewport.bottom
        if overflow < 1:
            yield from widgets
            return
        offset = min(overflow, self._offsets.get(pane_id, 0))
        bar = FRect(viewport.right + 2, viewport.top, 14, viewport.height)
        pane = Pane(bar, pane_id, viewport, offset, overflow, partial(self.scroll_to, pane_id))
        for widget in widgets:
            widget.rect, widget.pane = widget.rect.move(0, -offset), pane
        yield from widgets
        yield pane

    def scroll_to(self, pane_id: str, offset: float) -> None:
        self._offsets[pane_id] = offset
        self.refresh()

    def control_at(self, point: Vector2) -> Control | None:
        for control in reversed(self.controls):
            in_view = control.pane is None or control.pane.viewport.collidepoint(point)
            if in_view and control.contains(point):
                return control
        return None

    def on_move(self, point: Vector2) -> None:
        if dragged := self.control(self._dragged_id):
            dragged.drag(point)
            self.app.redraw()
        control = self.control_at(point)
        if self._hover_id != (hover_id := control.id if control else ""):
            self._hover_id, self._pointed_for = hover_id, 0
            self.app.redraw()

    def on_click(self, point: Vector2) -> None:
        if control := self.control_at(point):
            if control.takes_focus and not control.skipped:
                self.focus_id = control.id
            elif self.focused and self.focused.takes_text:
                self.focus_id = ""
            self._dragged_id = control.id if control.draggable else ""
            self._press(control, point)
        elif self.focused and self.focused.takes_text:
            self.focus_id = ""

    def on_release(self) -> None:
        self.end_drag(self.control(self._hover_id))

    def end_drag(self, over: Control | None = None) -> None:
        held, self._dragged_id = self._dragged_id, ""
        if held and (dragged := self.control(held)):
            dragged.drop(over)
            self.refresh()

    def on_wheel(self, point: Vector2, notches: float) -> None:
        control = self.control_at(point)
        if control and control.on_wheel(notches):
            self.refresh()
            return
        for pane in self._panes():
            if pane.viewport.union(pane.rect).collidepoint(point):
                pane.scroll(-notches * _WHEEL_STEP)

    def on_drop(self, path: Path) -> bool:
        """Take a file that was dropped on the window, and say whether it was of use here."""
        return False

    def on_text(self, text: str) -> None:
        if self.focused and self.focused.on_text(text):
            self.refresh()

    def on_key(self, key: str) -> None:
        focused, controls = self.focused, [c for c in self.controls if not c.skipped]
        if focused and focused.on_key(key):
            self.refresh()
        elif key in ("return", "space") and focused:
            self._press(focused, None)
        elif shortcut := next((control for control in controls if key in control.keys), None):
            self._press(shortcut, None)
        elif key == "escape":
            self.back()
        elif key in ("tab", "shift+tab") and controls:
            self.move_focus(focus.after_tab(controls, focused, 1 if key == "tab" else -1))
        elif key in ("ctrl+tab", "ctrl+shift+tab") and controls:
            place = controls.index(focused) if focused else -1
            self.move_focus(controls[(place + (1 if key == "ctrl+tab" else -1)) % len(controls)])
        elif key in focus.ARROWS and controls:
            self.move_focus(focus.after_arrow(controls, focused, key) if focused else controls[0])
        elif pane := (focused and focused.pane) or next(self._panes(), None):
            pane.on_key(key)

    def move_focus(self, control: Control) -> None:
        self.focus_id, self._pointed_for = control.id, 0
        if pane := control.pane:
            wanted = control.rect.inflate(0, 4 * theme.MARGIN)
            pane.scroll(wanted.top - wanted.clamp(pane.viewport).top)

    def _press(self, control: Control, point: Vector2 | None) -> None:
        self._pointed_for = 0
        self.app.last_inputs.append(f"pressed {control.id!r} on {type(self).__name__}")
        control.press(point)
        self.refresh()

    def _panes(self) -> Iterator[Pane]:
        return (widget for widget in self.widgets if isinstance(widget, Pane))

    def draw(self, canvas: Canvas) -> None:
        on_top = self is self.app.scene
        hover_id = self._hover_id if on_top and not self.app.using_keys else ""
        visible = canvas.visible
        for widget in self.widgets:
            if not widget.rect.colliderect(visible):
                continue
            if widget.pane is None:
                widget.draw(canvas, isinstance(widget, Control) and widget.id == hover_id)
            elif widget.rect.colliderect(widget.pane.viewport):
                with canvas.clipped(widget.pane.viewport):
                    widget.draw(canvas, isinstance(widget, Control) and widget.id == hover_id)
        if not on_top:
            return
        focused = self.focused
        if focused and (self.app.using_keys or focused.takes_text):
            pane = focused.pane
            with canvas.clipped(pane.viewport.inflate(8, 8)) if pane else nullcontext():
                self.app.draw_editor()
                focused.draw_focus(canvas)
        pointed = self.control(self.pointed_id)
        if pointed and pointed.tip and self._pointed_for >= _TIP_DELAY:
            _draw_tip(canvas, pointed, self.kept_clear)


class Popup(Scene):
    """An overlay in a `box`. A click outside closes it."""

    overlay = True
    box = FRect()

    def on_click(self, point: Vector2) -> None:
        if self.widgets and not self.box.collidepoint(point):
            self.back()
        else:
            super().on_click(point)


def _draw_tip(canvas: Canvas, control: Control, kept_clear: FRect) -> None:
    style = theme.NOTE.tinted(theme.TEXT)
    lines = canvas.lines(control.tip, _TIP_WIDTH, style)
    width = max(canvas.text_width(line, style) for line in lines)
    box = FRect(0, 0, width + 22, len(lines) * style.line_height + 14)
    box.midtop = control.rect.centerx, control.rect.bottom + 8
    if box.bottom > canvas.area.bottom - 4:
        box.bottom = control.rect.top - 8
    box.clamp_ip(inset(canvas.area, 4))
    if box.colliderect(kept_clear):
        box.bottom = min(control.rect.top, kept_clear.top) - 8
        box.clamp_ip(inset(canvas.area, 4))
    canvas.box(box, theme.HOVER, theme.FAINT, radius=7)
    canvas.paragraph("\n".join(lines), inset(box, 10, 7), style)
