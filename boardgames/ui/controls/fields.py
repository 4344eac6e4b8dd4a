"""Controls that hold a value."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Generic, TypeVar

from pygame import FRect, Vector2

from boardgames.core.language import said, tr
from boardgames.core.text import listing
from boardgames.ui.controls.widgets import Control, write
from boardgames.ui.drawing import theme, typeset
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import centred, columns_for, inset
from boardgames.ui.drawing.theme import Style
from boardgames.ui.drawing.typeface import typeface

T = TypeVar("T")
SEGMENT_STYLE = Style(14, theme.SEMIBOLD)
_KEYS_OF_THE_SCENE = (  # even while a text field has the focus
    *("escape", "page up", "page down", "f2", "f5", "f6"),
    *("ctrl+z", "ctrl+shift+z", "ctrl+y", "ctrl+s", "ctrl+p"),
)


@dataclass(eq=False)
class Segments(Control, Generic[T]):
    """One of a few values, all on show. Left and right change it; Enter takes the next."""

    captions: Mapping[T, str]
    value: T
    on_change: Callable[[T], object]
    role = "list"

    @property
    def value_in_words(self) -> str:
        return said(self.captions.get(self.value, ""))

    @property
    def purpose(self) -> str:
        return super().purpose or listing(self.captions.values(), "or")

    def _cells(self) -> list[tuple[T, FRect]]:
        font = typeface(SEGMENT_STYLE.font, round(SEGMENT_STYLE.size))
        needs = [typeset.width(said(caption), font) + 8 for caption in self.captions.values()]
        return list(zip(self.captions, columns_for(inset(self.rect, 3), needs, 0), strict=True))

    def press(self, point: Vector2 | None) -> None:
        if point is None:
            values = list(self.captions)
            self.on_change(values[(values.index(self.value) + 1) % len(values)])
        else:
            cells = self._cells()
            self.on_change(next((v for v, cell in cells if point.x < cell.right), cells[-1][0]))

    def on_key(self, key: str) -> bool:
        if key not in ("left", "right"):
            return False
        values = list(self.captions)
        index = values.index(self.value) + (1 if key == "right" else -1)
        if 0 <= index < len(values):
            self.on_change(values[index])
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, theme.BACKGROUND, theme.MUTED if hovered else theme.FAINT)
        for value, cell in self._cells():
            chosen = value == self.value
            if chosen:
                canvas.box(cell, theme.ACCENT, radius=theme.RADIUS - 3)
            style = SEGMENT_STYLE.tinted(theme.INK if chosen else theme.MUTED)
            caption = self.captions[value]
            write(canvas, caption, cell, canvas.fitted(caption, cell.width, style), "centre")


@dataclass(eq=False)
class TextField(Control):
    """A line of text, or paragraphs. While it has the focus, `editor.TextEditor` edits it."""

    text: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    placeholder: str = ""
    limit: int = 200
    multiline: bool = False
    on_enter: Callable[[], object] | None = None  # of a single line; or else Enter is Tab
    takes_text = True
    role = "field"

    @property
    def value_in_words(self) -> str:
        return self.text

    @property
    def purpose(self) -> str:
        kind = tr("Number", context="a field") if self.text.isdecimal() else tr("Text")
        return said(self.name or self.placeholder) or kind

    @property
    def text_rect(self) -> FRect:
        return inset(self.rect, 12, 8 if self.multiline else 4)

    def takes_key(self, key: str) -> bool:
        if key in ("up", "down", "return"):
            return self.multiline
        return not key.endswith("tab") and key not in _KEYS_OF_THE_SCENE

    def _write(self, canvas: Canvas, rect: FRect) -> None:
        text, style = self.text or self.placeholder, theme.BODY
        style = style if self.text else style.tinted(theme.FAINT)
        if self.multiline:
            lines = canvas.lines(text, rect.width, style)[: int(rect.height // style.line_height)]
            canvas.paragraph("\n".join(lines), rect, style)
        else:
            canvas.text(canvas.shortened(text, rect.width, style), rect, style)

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.box(self.rect, theme.BACKGROUND, theme.MUTED if hovered else theme.FAINT)
        self._write(canvas, self.text_rect)

    def draw_focus(self, canvas: Canvas) -> None:
        super().draw_focus(canvas)
        if not self.text:
            self._write(canvas, self.text_rect.move(3, 0))


@dataclass(eq=False)
class Slider(Control):
    """A whole number from 0 to `top`."""

    value: int
    top: int
    on_change: Callable[[int], object]
    takes_focus = False
    draggable = True
    role = "slider"

    @property
    def value_in_words(self) -> str:
        return tr("{number} of {total}", number=self.value, total=self.top)

    def __post_init__(self) -> None:
        self.repeats = True

    @property
    def track(self) -> FRect:
        return centred(self.rect, self.rect.width - 20, 6)

    def x_of(self, value: int) -> float:
        return self.track.left + self.track.width * value / max(1, self.top)

    def press(self, point: Vector2 | None) -> None:
        if point is not None:
            share = (point.x - self.track.left) / self.track.width
            self.on_change(min(self.top, max(0, round(share * self.top))))

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        track, x = self.track, self.x_of(self.value)
        canvas.box(track, theme.HOVER, radius=3)
        canvas.box(FRect(track.topleft, (x - track.left, track.height)), theme.ACCENT, radius=3)
        knob = square((x, track.centery), 18)
        canvas.box(knob, theme.ACCENT_HOVER if hovered else theme.TEXT, radius=9)
