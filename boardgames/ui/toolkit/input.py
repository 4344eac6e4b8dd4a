"""Where each key, click and typed letter goes: to a shortcut, a toast, a field or the top scene."""

from collections import deque
from collections.abc import Callable, Mapping

import pygame

from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.keys import key_name
from boardgames.ui.controls.scrolling import panes
from boardgames.ui.toolkit.display import Display
from boardgames.ui.toolkit.editor import TextEditor
from boardgames.ui.toolkit.layer import Layer
from boardgames.ui.toolkit.stack import SceneStack

_UNREPEATED_KEYS = ("space", "return")  # held down, they would play whole turns
_WHEEL_STEP = 56


class Input:
    def __init__(
        self, stack: SceneStack, display: Display, shortcuts: Mapping[str, Callable[[], None]]
    ) -> None:
        self._stack, self._display, self._shortcuts = stack, display, shortcuts
        self.editor = TextEditor(display)
        self.recent: deque[str] = deque(maxlen=12)  # for the report of an error
        self.using_keys = False  # focus rings show only while the keyboard is in use
        self.has_focus = True  # the window, among those on the desktop
        self._key_was_spent = False  # a shortcut that opens a field must not also type into it
        self._held_key: int | None = None
        self._clicked: tuple[Layer, str] | None = None  # by the first of a run of quick clicks
        self._point = pygame.Vector2(-1, -1)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._on_key(event)
        elif (
            event.type == pygame.TEXTINPUT and not self._key_was_spent
        ) or event.type == pygame.TEXTEDITING:
            self._edit(event)
        elif event.type == pygame.KEYUP:
            self._key_was_spent, self._held_key = False, None
        elif event.type == pygame.MOUSEWHEEL:
            self._on_wheel(event)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._on_mouse(event)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
            if not self.has_focus:  # the button will come up in another window
                self._stack.top.end_drag()
            self._stack.top.refresh()

    def update(self, seconds: float) -> None:
        self.editor.update(self._field, seconds)

    def reach(self, control_id: str, *, and_press: bool) -> None:
        """For a screen reader, which moves over a screen by itself."""
        scene = self._stack.top
        if scene.control(control_id):
            scene.focus_id, self.using_keys = control_id, True
            scene.refresh()
            if and_press and scene.focused and not self._field():
                scene.on_key("return")

    def _on_wheel(self, event: pygame.Event) -> None:
        scene = self._stack.top
        control = scene.control_at(self._point)
        if control and control.on_wheel(event.y):
            scene.refresh()
        elif (field := self._field()) and field is control and field.multiline:
            self._edit(event)
        else:
            for pane in panes(scene.widgets):
                if pane.viewport.union(pane.rect).collidepoint(self._point):
                    pane.scroll(-event.y * _WHEEL_STEP)

    def _on_mouse(self, event: pygame.Event) -> None:
        scene, display = self._stack.top, self._display
        self._point = display.canvas.to_units(event.pos)
        scene.on_move(self._point)
        is_click = event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT
        edited = self._field()
        if is_click or edited or self.using_keys:
            display.redraw()
        self.using_keys = False
        if not is_click:
            return
        if event.type == pygame.MOUSEBUTTONUP:
            scene.end_drag(scene.control(scene.pointer.hover_id))
        elif self._is_echo(getattr(event, "clicks", 1)):
            return
        elif display.toasts.dismiss_at(self._point):
            self._clicked = None
        else:
            display.fade = 0.0
            scene.on_click(self._point)
        # The click that enters a one-line field leaves its text selected.
        if (field := self._field()) and (edited or field.multiline):
            self._edit(event)

    def _is_echo(self, clicks: int) -> bool:
        """Whether a click only completes a double click. `clicks` counts the quick run so far.

        A run never reaches what its first click brought up. Where it stays on one control,
        each pair is one press, unless that control `repeats`.
        """
        control = self._stack.top.control_at(self._point)
        target = (self._stack.top, control.id) if control else None
        if clicks <= 1:
            self._clicked = target
            return False
        if control is None or target != self._clicked:
            return True
        return clicks % 2 == 0 and not (control.repeats or control.takes_text)

    def _on_key(self, event: pygame.Event) -> None:
        key, scene, field = key_name(event), self._stack.top, self._field()
        if key in _UNREPEATED_KEYS and event.key == self._held_key and not field:
            return
        self._held_key, self._key_was_spent = event.key, not field
        self.using_keys, self._display.fade = True, 0.0
        self._display.redraw()
        if not field:  # what is typed stays private
            self.recent.append(f"{key} on {type(scene).__name__}")
        if key in self._shortcuts:
            self._shortcuts[key]()
        elif key == "escape" and self._display.toasts.dismiss_all():
            pass
        elif field and field.takes_key(key):
            self._edit(event)
        elif field and key == "return" and field.on_enter:
            field.on_enter()
        else:
            scene.on_key("tab" if field and key == "return" else key)

    def _field(self) -> TextField | None:
        focused = self._stack.top.focused if self._stack.scenes else None
        return focused if isinstance(focused, TextField) else None

    def _edit(self, event: pygame.Event) -> None:
        if field := self._field():
            self.editor.handle(field, event)
            self._stack.top.refresh()
