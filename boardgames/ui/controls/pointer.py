"""What the mouse is over and what it holds in one scene, and the tooltip that resting brings."""

from pygame import FRect

from boardgames.ui.controls.widgets import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset

_TIP_DELAY = 0.45
_TIP_WIDTH = 300


class Pointer:
    def __init__(self) -> None:
        self.hover_id = self.dragged_id = ""
        self.rested_for = 0.0  # seconds

    def rest(self, seconds: float) -> bool:
        """Let time pass, and say whether a tip has just become due."""
        self.rested_for += seconds
        return self.rested_for - seconds < _TIP_DELAY <= self.rested_for

    def draw_tip(self, canvas: Canvas, control: Control | None, kept_clear: FRect) -> None:
        if not (control and control.tip and self.rested_for >= _TIP_DELAY):
            return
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
