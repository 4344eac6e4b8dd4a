"""The places and pieces that a referee can point at, marked on the board."""

from dataclasses import dataclass

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Tile

_DOT = 8
_ROUND = 1.2  # anything longer for its width, such as a card, gets a frame and not a ring
MOST_RINGED = 30  # more rings than this would hide the board


@dataclass(eq=False)
class Mark(Tile):
    picked: bool = False
    ringed: bool = False

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        short, long = sorted(self.rect.size)
        radius = short / 2 if long < _ROUND * short else short / 10
        if self.picked or hovered:
            colour = theme.FOCUS if self.picked else theme.ACCENT_HOVER
            canvas.box(self.rect.inflate(4, 4), None, theme.INK, radius=radius + 2, edge_width=7)
            canvas.box(self.rect, None, colour, radius=radius, edge_width=3)
        elif self.ringed:
            canvas.box(self.rect.inflate(2, 2), None, theme.INK, radius=radius + 1, edge_width=4)
            canvas.box(self.rect, None, theme.ACCENT, radius=radius, edge_width=2)
        else:  # below the middle, where a place has its number
            dot = self.rect.inflate(_DOT - self.rect.width, _DOT - self.rect.height)
            canvas.box(
                dot.move(0, 0.32 * self.rect.height), theme.ACCENT, theme.INK, radius=_DOT / 2
            )
