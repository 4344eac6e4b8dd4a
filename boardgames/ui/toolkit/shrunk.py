"""Showing widgets smaller than they were laid out, so that a board fits beside very large text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import partial

from pygame import FRect, Vector2

from boardgames.ui.controls.widgets import Control, Picture, Widget
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.toolkit.dropdown import Dropdown


def scaled(rect: FRect, factor: float) -> FRect:
    return FRect(*(side * factor for side in rect))


def shrunk(widgets: Iterable[Widget], factor: float) -> Iterator[Widget]:
    for widget in widgets:
        rect = scaled(widget.rect, factor)
        if isinstance(widget, Dropdown):
            widget.anchor = rect  # its list has the full size
        if isinstance(widget, Control):
            shared = {each.name: getattr(widget, each.name) for each in fields(Control)}
            shared["rect"] = rect
            yield _Shrunk(**shared, inner=widget, factor=factor)
        else:
            live = isinstance(widget, Picture) and widget.live
            yield Picture(rect, partial(_paint, widget, factor), live=live)


def _paint(widget: Widget, factor: float, canvas: Canvas, rect: FRect) -> None:
    widget.draw(canvas.zoomed(factor), False)


@dataclass(eq=False, kw_only=True)
class _Shrunk(Control):
    inner: Control
    factor: float

    def __post_init__(self) -> None:
        self.draggable, self.takes_focus = self.inner.draggable, self.inner.takes_focus

    @property
    def purpose(self) -> str:
        return self.inner.purpose

    def contains(self, point: Vector2) -> bool:
        return self.inner.contains(point / self.factor)

    def press(self, point: Vector2 | None) -> None:
        self.inner.press(None if point is None else point / self.factor)

    def drag(self, point: Vector2) -> None:
        self.inner.drag(point / self.factor)

    def drop(self, over: Control | None) -> None:
        self.inner.drop(over)

    def on_key(self, key: str) -> bool:
        return self.inner.on_key(key)

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self.inner.draw(canvas.zoomed(self.factor), hovered)

    def draw_focus(self, canvas: Canvas) -> None:
        self.inner.draw_focus(canvas.zoomed(self.factor))
