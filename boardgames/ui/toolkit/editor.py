"""Text editing (caret, selection, clipboard) by pygame_gui, laid over the focused field.

Imported only when a field is first focused, since pygame_gui is slow to load.
"""

import json
from typing import Any

import i18n  # type: ignore[import-untyped]
import pygame
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine, ui_text_entry_line

from boardgames.core.text import clean
from boardgames.storage import resources
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.keys import latin_key
from boardgames.ui.toolkit.widgets import TextField

# pygame_gui looks text up as a translation key, and crashes on pasted invisible characters.
i18n.t = lambda key, **_: key
_raw_paste = vars(ui_text_entry_line)["clipboard_paste"]
vars(ui_text_entry_line)["clipboard_paste"] = lambda: clean(_raw_paste() or "")


def _theme(pixels: int) -> dict[str, Any]:
    font = str(resources.ROOT / "fonts" / theme.BODY.font)
    return {
        "text_entry_line": {
            "font": {"name": "inter", "size": str(pixels), "regular_path": font},
            "colours": {
                "dark_bg": theme.BACKGROUND,
                "normal_text": theme.TEXT,
                "text_cursor": theme.TEXT,
                "selected_bg": theme.ACCENT,
                "selected_text": theme.INK,
            },
            "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
        }
    }


class LineEditor:
    """There is one for the whole app: pygame_gui leaks memory with every further manager."""

    def __init__(self, canvas: Canvas) -> None:
        self._pixels = self._font_pixels(canvas)
        self._manager = UIManager(canvas.surface.size, _theme(self._pixels), False)
        self._entry: UITextEntryLine | None = None
        self._field_id = ""

    @staticmethod
    def _font_pixels(canvas: Canvas) -> int:
        return max(8, round(theme.BODY.size * canvas.scale))

    def follow(self, field: TextField | None, canvas: Canvas) -> None:
        """Edit `field`, keeping the caret if it is the same one as before; None stops editing."""
        if field and self._entry:
            shown = self._field_id, self._entry.rect, self._entry.get_text()
            if shown == (field.id, canvas.to_pixels(field.text_rect), field.text):
                return
        if self._entry:
            self._entry.kill()  # type: ignore[no-untyped-call]
            self._entry = None
        if field is None:
            return
        if self._pixels != self._font_pixels(canvas):
            self._pixels = self._font_pixels(canvas)
            self._manager.get_theme().update_theming(json.dumps(_theme(self._pixels)))
        self._manager.set_window_resolution(canvas.surface.size)
        self._manager.update(0)
        self._field_id = field.id
        self._entry = UITextEntryLine(canvas.to_pixels(field.text_rect), self._manager)
        self._entry.set_text(field.text)
        self._entry.set_text_length_limit(field.limit)
        repeat = pygame.key.get_repeat()
        self._entry.focus()  # type: ignore[no-untyped-call]
        pygame.key.set_repeat(*repeat)
        self._entry.select_range = [0, len(field.text)]

    def handle(self, event: pygame.Event, field: TextField) -> None:
        assert self._entry is not None
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(pygame.TEXTINPUT, text=clean(event.text))
        elif event.type == pygame.KEYDOWN:  # for Ctrl+A, C, V and X
            event = pygame.Event(pygame.KEYDOWN, {**event.dict, "key": latin_key(event)})
        self._entry.process_event(event)
        if self._entry.get_text() != field.text:
            field.on_change(self._entry.get_text())

    def update(self, seconds: float) -> bool:
        """Let the caret blink, and say whether there is something new to draw."""
        if self._entry is None:
            return False
        before = self._entry.cursor_on
        self._manager.update(seconds)
        return self._entry.cursor_on != before

    def draw(self, canvas: Canvas) -> None:
        if self._entry and self._entry.image:
            self._manager.update(0)
            canvas.surface.blit(self._entry.image, self._entry.rect)
