"""A field for several paragraphs. pygame_gui's own raises when a selection is typed over."""

from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame import FRect, Vector2

from boardgames.core.text import clean
from boardgames.ui.drawing import theme, typeset
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.toolkit.widgets import Control

_STYLE = theme.BODY
_LONGEST_LINE = 400  # characters


@dataclass
class Caret:
    """What a scene keeps for a `TextArea` between builds."""

    at: int = 0
    anchor: int = 0  # the selection's other end
    first_line: int = 0


@dataclass(eq=False)
class TextArea(Control):
    canvas: Canvas
    text: str
    on_change: Callable[[str], object]
    caret: Caret
    limit: int
    placeholder: str = ""
    takes_text = True
    draggable = True

    def __post_init__(self) -> None:
        self.text = _cleaned(self.text)
        caret, end = self.caret, len(self.text)
        caret.at, caret.anchor = min(caret.at, end), min(caret.anchor, end)
        self._scroll_to(caret.first_line)

    @property
    def _inner(self) -> FRect:
        return inset(self.rect, 12, 8)

    @property
    def _shown_lines(self) -> int:
        return max(1, int(self._inner.height // _STYLE.line_height))

    @cached_property
    def _starts(self) -> list[int]:
        """Where each line begins, and where one after the last would."""
        font, width = self.canvas.font(_STYLE), int(self._inner.width * self.canvas.scale) - 3
        starts = [0]
        while starts[-1] <= len(self.text):
            rest = self.text[starts[-1] :][:_LONGEST_LINE].partition("\n")[0]
            fits = max(1, typeset.fitting(rest, font, width))
            length = len(rest) + 1 if fits >= len(rest) else rest.rfind(" ", 0, fits) + 1 or fits
            starts.append(starts[-1] + length)
        return starts

    def _line(self, number: int) -> str:
        return self.text[self._starts[number] : self._starts[number + 1]].rstrip("\n")

    def _place(self, index: int) -> tuple[int, float]:
        """The line of a place in the text, and how far along it lies."""
        line = bisect_right(self._starts, index) - 1
        before = self.text[self._starts[line] : index]
        return line, self.canvas.font(_STYLE).size(before)[0] / self.canvas.scale

    def _index(self, line: int, along: float) -> int:
        line = min(max(0, line), len(self._starts) - 2)
        width = int((along + _STYLE.size / 4) * self.canvas.scale)
        fits = typeset.fitting(self._line(line), self.canvas.font(_STYLE), width)
        return min(self._starts[line] + fits, self._starts[line + 1] - 1)

    def _scroll_to(self, line: int) -> None:
        self.caret.first_line = max(0, min(line, len(self._starts) - 1 - self._shown_lines))

    def _move(self, index: int, selecting: bool = False) -> None:
        caret = self.caret
        caret.at = min(max(0, index), len(self.text))
        caret.anchor = caret.anchor if selecting else caret.at
        line = self._place(caret.at)[0]
        self._scroll_to(min(line, max(caret.first_line, line + 1 - self._shown_lines)))

    def _under(self, point: Vector2) -> int:
        line = int((point.y - self._inner.top) // _STYLE.line_height)
        return self._index(self.caret.first_line + line, point.x - self._inner.left)

    def press(self, point: Vector2 | None) -> None:
        if point is not None:
            self._move(self._under(point))

    def drag(self, point: Vector2) -> None:
        self._move(self._under(point), selecting=True)

    def on_wheel(self, notches: float) -> bool:
        self._scroll_to(self.caret.first_line - round(3 * notches))
        return len(self._starts) - 1 > self._shown_lines

    def on_text(self, text: str) -> bool:
        start, end = sorted((self.caret.at, self.caret.anchor))
        room = self.limit - len(self.text) + end - start
        added = _cleaned(text[:room])[:room]
        self.text = self.text[:start] + added + self.text[end:]
        vars(self).pop("_starts", None)
        self._move(start + len(added))
        self.on_change(self.text)
        return True

    def on_key(self, key: str) -> bool:
        caret, plain = self.caret, key.replace("shift+", "")
        line, along = self._place(caret.at)
        moves = {
            "left": caret.at - 1,
            "right": caret.at + 1,
            "up": self._index(line - 1, along),
            "down": self._index(line + 1, along),
            "page up": self._index(line - self._shown_lines, along),
            "page down": self._index(line + self._shown_lines, along),
            "home": self._starts[line],
            "end": self._starts[line + 1] - 1,
            "ctrl+left": self.text.rfind(" ", 0, max(0, caret.at - 1)) + 1,
            "ctrl+right": self.text.find(" ", caret.at) + 1 or len(self.text),
            "ctrl+home": 0,
            "ctrl+end": len(self.text),
        }
        if plain in moves:
            self._move(moves[plain], selecting=plain != key)
        elif plain.endswith(("backspace", "delete")):
            if caret.at == caret.anchor:
                way = plain.replace("backspace", "left").replace("delete", "right")
                self._move(moves[way], selecting=True)
            self.on_text("")
        elif plain == "return":
            self.on_text("\n")
        elif key == "ctrl+a":
            caret.anchor, caret.at = 0, len(self.text)
        elif key in ("ctrl+c", "ctrl+x", "ctrl+v"):
            self._use_clipboard(key)
        else:
            return len(plain) == 1 or plain == "space"  # they come again, as text
        return True

    def _use_clipboard(self, key: str) -> None:
        start, end = sorted((self.caret.at, self.caret.anchor))
        with suppress(pygame.error):  # a system with no clipboard
            if key == "ctrl+v":
                if pasted := pygame.scrap.get_text():
                    self.on_text(pasted)
            elif start < end:
                pygame.scrap.put_text(self.text[start:end])
                if key == "ctrl+x":
                    self.on_text("")

    def _row(self, line: int) -> FRect:
        top = self._inner.top + (line - self.caret.first_line) * _STYLE.line_height
        return FRect(self._inner.left, top, self._inner.width + 8, _STYLE.line_height)

    @property
    def _lines_in_view(self) -> range:
        return range(len(self._starts) - 1)[self.caret.first_line :][: self._shown_lines]

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, theme.BACKGROUND, theme.MUTED if hovered else theme.FAINT)
        if not self.text:
            canvas.paragraph(self.placeholder, self._inner, _STYLE.tinted(theme.FAINT))
        for line in self._lines_in_view:
            canvas.text(self._line(line).rstrip(), self._row(line), _STYLE)

    def draw_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
        first, last = (self._place(index) for index in sorted((self.caret.at, self.caret.anchor)))
        for line in self._lines_in_view:
            if first[0] <= line <= last[0]:
                row = self._row(line)
                left = first[1] if line == first[0] else 0
                right = last[1] if line == last[0] else self._place(self._starts[line + 1] - 1)[1]
                mark = FRect(row.left + left, row.top, max(1.5, right - left), row.height)
                canvas.box(mark, theme.ACCENT, radius=0, opacity=1 if first == last else 0.35)


def _cleaned(text: str) -> str:
    return "\n".join(map(clean, text.replace("\r\n", "\n").split("\n")))
