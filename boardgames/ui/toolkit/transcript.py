"""Reading a screen by drawing it: what is not on show, such as a secret, cannot be in it."""

from collections.abc import Callable, Hashable
from typing import Any

from pygame import FRect, Surface
from pygame.typing import Point

from boardgames.core.language import said
from boardgames.core.text import clean
from boardgames.ui.controls.widgets import Widget
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.theme import Style


class _Transcript(Canvas):
    """Notes each text with its middle, and draws nothing."""

    def __init__(self, like: Canvas, factor: float, noted: list[tuple[Point, str]]) -> None:
        super().__init__(Surface((1, 1)), like.scale * factor, like)
        self.area, self.noted = FRect(*(side / factor for side in like.area)), noted
        self._factor: float = factor * getattr(like, "_factor", 1)

    @property
    def visible(self) -> FRect:
        return self.area

    def zoomed(self, factor: float) -> Canvas:
        return _Transcript(self, factor, self.noted)

    def shortened(self, text: str, width: float, style: Style) -> str:
        return said(text)

    def label(self, text: str, centre: Point, *look: Any, **more: Any) -> None:
        if words := clean(said(text)).strip():
            self.noted.append(((centre[0] * self._factor, centre[1] * self._factor), words))

    def text(self, text: str, rect: FRect, *look: Any, **more: Any) -> None:
        self.label(text, rect.center)

    def stamp(
        self,
        key: Hashable,
        centre: Point,
        size: Point,
        paint: Callable[[Canvas], None],
        *look: Any,
        **more: Any,
    ) -> None:
        inner = _Transcript(self, 1, [])
        inner.area = FRect((0, 0), size)
        paint(inner)
        self.label(", ".join(text for _, text in inner.noted), centre)

    def _skip(self, *given: Any, **more: Any) -> None:
        pass

    paragraph = text
    layer = box = sprite = drawing = photo = line = veil = rounded_off = _skip


def texts_of(widget: Widget, canvas: Canvas) -> list[tuple[Point, str]]:
    widget.draw(transcript := _Transcript(canvas, 1, []), False)
    return transcript.noted
