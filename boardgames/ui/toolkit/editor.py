"""A pygame_gui text entry, laid over the focused `TextField`.

It shows the text, moves the caret, selects, copies and scrolls. Larger changes are made here:
its own crash on invisible characters, and its box raises when a selection is typed over.
"""

import html
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any

import pygame

from boardgames.core.text import clean
from boardgames.storage import fonts
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.keys import key_name, latin_key
from boardgames.ui.controls.widgets import Control
from boardgames.ui.drawing import theme
from boardgames.ui.toolkit.display import Display

_ERASING = {pygame.K_BACKSPACE: pygame.K_LEFT, pygame.K_DELETE: pygame.K_RIGHT}


def _theme(pixels: int) -> dict[str, Any]:
    font = str(fonts.FOLDER / theme.BODY.font)
    flat = {"border_width": "0", "shadow_width": "0", "padding": "0,0", "enable_arrow_buttons": "0"}
    entry = {"font": {"name": "inter", "size": str(pixels), "regular_path": font}, "misc": flat}
    colours = {
        "dark_bg": theme.BACKGROUND,
        "normal_bg": theme.FAINT,
        "normal_text": theme.TEXT,
        "text_cursor": theme.TEXT,
        "selected_bg": theme.ACCENT,
        "selected_text": theme.INK,
    }
    styled = ("text_entry_line", "text_box", "text_entry_box", "vertical_scroll_bar", "button")
    return {"defaults": {"colours": colours}} | dict.fromkeys(styled, entry)


def _cleaned(text: str, field: TextField) -> str:
    lines = text.replace("\r\n", "\n").split("\n") if field.multiline else [text]
    return "\n".join(map(clean, lines))


def _is_plain(typed: str) -> bool:
    """One letter or space, which the entry adds or erases without laying all its text out."""
    return len(typed) == 1 and typed.isprintable()


class TextEditor:
    """There is one for the whole app: pygame_gui leaks memory with every further manager."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._entry: Any = None  # a `UITextEntryLine` or a `UITextEntryBox`
        self._field_id, self._pixels = "", 0
        self._composed = ""  # by an input method, and not yet a part of the text

    @cached_property
    def _manager(self) -> Any:
        """Loaded when a field is first focused, since pygame_gui is slow to import."""
        import i18n  # type: ignore[import-untyped]
        from pygame_gui import UIManager

        i18n.t = lambda key, **_: key  # or a user's text is looked up as a translation key
        return UIManager(self._display.canvas.surface.size, None, False)

    def _take_font(self, pixels: int) -> None:
        from boardgames.ui.toolkit.entry_font import EntryFont

        looks = self._manager.get_theme()
        looks.update_theming(json.dumps(_theme(pixels)))
        looks.get_font_dictionary().find_font_resource(pixels, "inter").loaded_font = EntryFont(
            pixels
        )

    @property
    def selection(self) -> tuple[int, int]:
        """Its fixed end, and the caret."""
        if not self._entry:
            return 0, 0
        caret, ends = self._entry.edit_position, self._entry.select_range
        return (caret if ends[0] == ends[1] else ends[ends[0] == caret]), caret

    @property
    def caret(self) -> pygame.Rect | None:
        """In pixels, while a field is being edited."""
        entry = self._entry
        if not entry:
            return None
        box = getattr(entry, "text_box_layout", None)  # of a field with several lines
        layout = box or entry.drawable_shape.text_box_layout
        row, bar = layout.cursor_text_row, getattr(entry, "scroll_bar", None)
        caret = pygame.Rect(entry.rect.topleft, (2, self._pixels * 5 // 4))
        if row:
            caret.left += row.x + row.cursor_draw_width - layout.x_scroll_offset
        if box is None:
            caret.centery = entry.rect.centery
        elif row:
            scrolled = bar.start_percentage * layout.layout_rect.height if bar else 0
            caret.centery = round(entry.rect.top + row.centery - scrolled)
        return caret.clamp(entry.rect)

    def _follow(self, field: TextField) -> None:
        """Lay the entry over `field`, keeping the caret if it is the same one as before."""
        from pygame_gui.elements import UITextEntryBox, UITextEntryLine

        canvas, text = self._display.canvas, _cleaned(field.text, field)
        rect, pixels = canvas.to_pixels(field.text_rect), round(theme.BODY.size * canvas.scale)
        if self._entry:
            if (self._field_id, self._entry.rect, self._entry.get_text()) == (field.id, rect, text):
                return
            self._entry.kill()
        if self._pixels != pixels:
            self._take_font(max(8, pixels))
        self._field_id, self._pixels = field.id, pixels
        self._manager.set_window_resolution(canvas.surface.size)
        self._manager.update(0)
        kind = UITextEntryBox if field.multiline else UITextEntryLine
        self._entry, repeat = kind(rect, manager=self._manager), pygame.key.get_repeat()
        self._entry.focus()
        pygame.key.set_repeat(*repeat)
        self._show(field, text, 0 if field.multiline else len(text))
        self._entry.select_range = [0, self._entry.edit_position]

    def _show(self, field: TextField, text: str, caret: int) -> None:
        self._entry.select_range = [0, 0]
        self._entry.set_text(html.escape(text) if field.multiline else text)  # the box unescapes
        self._entry.edit_position, self._entry.cursor_has_moved_recently = caret, True
        self._manager.update(0)

    def handle(self, field: TextField, event: pygame.Event) -> None:
        self._follow(field)
        if event.type == pygame.TEXTEDITING:
            self._composed = clean(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composed = ""
            self._type(field, event.text)
        elif event.type == pygame.KEYDOWN:
            with suppress(pygame.error):  # a system with no clipboard
                self._on_key(field, event)
        else:
            self._entry.process_event(event)
            if field.multiline and self._entry.scroll_bar:
                bar = self._entry.scroll_bar
                bar.process_event(event)
                bar.sliding_button.process_event(event)

    def _on_key(self, field: TextField, event: pygame.Event) -> None:
        def press(key: int, mod: int = event.mod) -> None:
            self._entry.process_event(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=""))
            self._manager.update(0)

        name, selected = key_name(event), len(set(self._entry.select_range)) > 1
        if event.mod & pygame.KMOD_ALT:  # AltGr types letters, and may come with Ctrl
            return
        text, caret = self._entry.get_text(), self._entry.edit_position
        shorter = text[: caret - 1] + text[caret:]
        erases_one = name == "backspace" and not selected and _is_plain(text[caret - 1 : caret])
        if erases_one and shorter == _cleaned(shorter, field):
            press(event.key)
            field.on_change(self._entry.get_text())
        elif event.key in _ERASING:
            if not selected:
                press(_ERASING[event.key], event.mod | pygame.KMOD_SHIFT)
            self._type(field, "")
        elif name.endswith("return"):
            self._type(field, "\n" * field.multiline)
        elif name in ("ctrl+x", "ctrl+shift+x"):
            press(pygame.K_c)
            self._type(field, "")
        elif name in ("ctrl+v", "ctrl+shift+v"):
            if pasted := pygame.scrap.get_text():
                self._type(field, pasted)
        else:
            press(latin_key(event))

    def _type(self, field: TextField, typed: str) -> None:
        """In place of the selection, as far as the field's limit allows."""
        text, (start, end) = self._entry.get_text(), sorted(self._entry.select_range)
        if start == end:
            start = end = self._entry.edit_position
        room = max(0, field.limit - len(text) + end - start)
        # With the text before it, which a mark or a joiner belongs to.
        before = _cleaned(text[:start] + typed[: 2 * room], field)[: start + room]
        changed = _cleaned(before + text[end:], field)
        if start == end and changed == text[:start] + typed + text[end:] and _is_plain(typed):
            self._entry.process_event(pygame.Event(pygame.TEXTINPUT, text=typed))
            self._manager.update(0)  # only then does the caret that is shown move on
        if self._entry.get_text() != changed or start != end:
            self._show(field, changed, min(len(before), len(changed)))
        if changed != text:
            field.on_change(changed)

    def update(self, focused: Callable[[], TextField | None], seconds: float) -> None:
        """Let the caret blink, or take the entry away if its field has lost the focus."""
        if self._entry and (field := focused()):
            self._follow(field)
            was_on = self._entry.cursor_on
            self._manager.update(seconds)
            if self._entry.cursor_on != was_on:
                self._display.redraw()
        elif self._entry:
            self._entry.kill()
            self._entry, self._composed = None, ""

    def draw(self, focused: Control) -> None:
        if isinstance(focused, TextField):
            self._follow(focused)
            self._manager.update(0)
            self._manager.draw_ui(self._display.canvas.surface)
            if self._composed and (caret := self.caret):
                self._draw_composed(caret)

    def _draw_composed(self, caret: pygame.Rect) -> None:
        canvas = self._display.canvas
        width = canvas.text_width(self._composed, theme.BODY)
        place = pygame.FRect(canvas.to_units(caret.topleft), (width, caret.height / canvas.scale))
        place.clamp_ip(canvas.area)
        canvas.box(place, theme.HOVER, radius=0)
        canvas.text(self._composed, place, theme.BODY)
        canvas.line(place.bottomleft, place.bottomright, theme.ACCENT, 2)
