"""What the parts of a game's career page share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import ClassVar

from pygame import FRect

from boardgames.lab.progress.standing import Standing
from boardgames.ui.controls.widgets import Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.toolkit.page import Page


class Tab(ABC):
    title: ClassVar[str]

    def __init__(self, page: Page, standing: Callable[[], Standing]) -> None:
        self.page, self.app, self._standing = page, page.app, standing
        self.game = standing().game
        self.picked = 0

    @property
    def standing(self) -> Standing:
        return self._standing()

    @abstractmethod
    def build(self, space: FRect) -> Iterator[Widget]:
        """Widgets cut from the top of `space`, which scrolls."""

    def begin(self) -> None:  # noqa: B027 - the record has nothing to play
        """Play what is picked."""

    def update(self, seconds: float) -> None:  # noqa: B027 - most have nothing under way
        pass

    def close(self) -> None:  # noqa: B027
        pass


def paint_tile(canvas: Canvas, rect: FRect, picked: bool, hovered: bool) -> None:
    fill = theme.HOVER if hovered else theme.RAISED
    canvas.box(rect, fill, theme.ACCENT if picked else theme.EDGE, edge_width=3 if picked else 1)


def paint_badge(canvas: Canvas, rect: FRect, number: int, is_done: bool) -> None:
    """In the corner of a tile: its number, or a tick."""
    badge = square((rect.left + 18, rect.top + 18), 26)
    canvas.box(badge, theme.GOOD if is_done else theme.BACKGROUND, theme.FAINT, radius=13)
    if is_done:
        canvas.sprite("icons/tick", badge.center, 17, theme.INK)
    else:
        canvas.label(str(number), badge.center, theme.LABEL)
