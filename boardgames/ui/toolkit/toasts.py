"""Warnings that float over whatever screen is open."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from boardgames.core.language import said
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, inset

_SECONDS = 12.0
_MOST = 3
_MOST_LINES = 6
_WIDTH = 640
_ABOVE_BUTTONS = 76  # so that a page's main buttons stay in reach
_STYLE = theme.NOTE.tinted(theme.TEXT)


@dataclass
class _Toast:
    text: str
    seconds_left: float = _SECONDS
    rect: FRect | None = None


class Toasts:
    def __init__(self) -> None:
        self._shown: list[_Toast] = []

    @property
    def texts(self) -> list[str]:
        return [said(toast.text) for toast in self._shown]

    def add(self, text: str) -> None:
        others = [toast for toast in self._shown if toast.text != text]
        self._shown = [*others, _Toast(text)][-_MOST:]

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a toast has gone."""
        for toast in self._shown:
            toast.seconds_left -= seconds
        return self._keep([toast for toast in self._shown if toast.seconds_left > 0])

    def dismiss_at(self, point: Vector2) -> bool:
        return self._keep([t for t in self._shown if not (t.rect and t.rect.collidepoint(point))])

    def dismiss_all(self) -> bool:
        return self._keep([])

    def _keep(self, toasts: list[_Toast]) -> bool:
        changed, self._shown = len(toasts) != len(self._shown), toasts
        return changed

    def draw(self, canvas: Canvas) -> None:
        bottom, width = canvas.area.bottom - _ABOVE_BUTTONS, min(_WIDTH, canvas.area.width - 24)
        for toast in reversed(self._shown):
            lines = min(_MOST_LINES, len(canvas.lines(toast.text, width - 88, _STYLE)))
            toast.rect = FRect(0, 0, width, lines * _STYLE.line_height + 24)
            toast.rect.midbottom = canvas.area.centerx, bottom
            bottom = toast.rect.top - theme.GAP
            canvas.box(toast.rect, "#2b2415", theme.WARNING)
            row = inset(toast.rect, 14, 12)
            canvas.sprite("icons/warning", cut_left(row, 22, 12).center, 22, theme.WARNING)
            canvas.sprite("icons/close", cut_right(row, 16, 10).center, 16, theme.MUTED)
            canvas.paragraph(toast.text, row, _STYLE)
