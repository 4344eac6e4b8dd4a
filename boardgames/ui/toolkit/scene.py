"""One screen or dialog: how the pointer and the keys reach its widgets, and how they are drawn."""

from contextlib import nullcontext

from pygame import FRect, Vector2

from boardgames.ui.controls import focus
from boardgames.ui.controls.scrolling import Scrolling, panes
from boardgames.ui.controls.widgets import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.layer import Layer


class Scene(Layer):
    kept_clear = FRect()  # of tooltips

    def __init__(self, app: App) -> None:
        super().__init__(app.display)
        self.app = app
        scrolling = Scrolling(self.refresh)
        self.scrolled, self.scroll_to = scrolling.scrolled, scrolling.scroll_to

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    @property
    def pointed_id(self) -> str:
        """The control that previews and tips are about: under the mouse, or the keys' focus."""
        return self.focus_id if self.app.input.using_keys else self.pointer.hover_id

    def on_move(self, point: Vector2) -> None:
        if dragged := self.control(self.pointer.dragged_id):
            dragged.drag(point)
            self.app.redraw()
        control = self.control_at(point)
        if self.pointer.hover_id != (hover_id := control.id if control else ""):
            self.pointer.hover_id, self.pointer.rested_for = hover_id, 0
            self.app.redraw()

    def on_click(self, point: Vector2) -> None:
        control = self.control_at(point)
        if control and control.takes_focus and not control.skipped:
            self.focus_id = control.id
        elif self.focused and self.focused.takes_text:
            self.focus_id = ""
        if control:
            self.pointer.dragged_id = control.id if control.draggable else ""
            self.press_control(control, point)

    def on_key(self, key: str) -> None:
        focused, controls = self.focused, [c for c in self.controls if not c.skipped]
        if focused and focused.on_key(key):
            self.refresh()
        elif key in ("return", "space") and focused:
            self.press_control(focused, None)
        elif shortcut := next((control for control in controls if key in control.keys), None):
            self.press_control(shortcut, None)
        elif key == "escape":
            self.back()
        elif controls and (target := focus.after_key(controls, focused, key)):
            self.move_focus(target)
        elif pane := (focused and focused.pane) or next(panes(self.widgets), None):
            pane.on_key(key)

    def move_focus(self, control: Control) -> None:
        self.focus_id, self.pointer.rested_for = control.id, 0
        if pane := control.pane:
            wanted = control.rect.inflate(0, 4 * theme.MARGIN)
            pane.scroll(wanted.top - wanted.clamp(pane.viewport).top)

    def press_control(self, control: Control, point: Vector2 | None) -> None:
        """Every press passes here, so a scene can hold some back. `point` is None for a key."""
        self.pointer.rested_for, self.was_pressed = 0, True
        self.app.last_inputs.append(f"pressed {control.id!r} on {type(self).__name__}")
        control.press(point)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        on_top, using_keys = self is self.app.scene, self.app.input.using_keys
        hover_id = self.pointer.hover_id if on_top and not using_keys else ""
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
        if focused and (using_keys or focused.takes_text):
            pane = focused.pane
            with canvas.clipped(pane.viewport.inflate(8, 8)) if pane else nullcontext():
                self.app.input.editor.draw(focused)
                focused.draw_focus(canvas)
        self.pointer.draw_tip(canvas, self.control(self.pointed_id), self.kept_clear)


class Popup(Scene):
    """An overlay in a `box`. A click outside closes it."""

    overlay = True
    box = FRect()

    def on_click(self, point: Vector2) -> None:
        if self.widgets and not self.box.collidepoint(point):
            self.back()
        else:
            super().on_click(point)
