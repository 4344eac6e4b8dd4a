"""A box over the current screen with a question or a menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from boardgames.core.language import said, tr
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Button, ButtonKind, Label, Panel, Widget, flowed
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_bottom, cut_right, cut_top, grid, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Popup, Scene

_WIDTH, _WIDE = 400, 680
_LONG_TEXT = 240  # characters
_PADDING = 24


class Choice(NamedTuple):
    text: str
    act: Callable[[], object] | None = None  # None only closes the dialog
    icon: str = ""
    kind: ButtonKind = "plain"


class Dialog(Popup):
    """A long text gets a wider box, and scrolls."""

    is_wide = False  # whatever its text

    def __init__(self, app: App, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self.title, self._text, self._choices = title, text, choices
        self.focus_id, self._is_long = choices[0].text, len(said(text)) > _LONG_TEXT

    def body(self, space: FRect) -> Iterator[Widget]:
        yield flowed(
            self.app.canvas, space, self._text, theme.BODY if self._is_long else theme.NOTE
        )

    def build(self, area: FRect) -> Iterator[Widget]:
        canvas, room = self.app.canvas, inset(area, theme.GAP)
        width = min(_WIDE if self.is_wide or self._is_long else _WIDTH, room.width)
        trial = FRect(0, 0, width - 2 * _PADDING, 0)
        text_height = max(widget.rect.bottom for widget in self.body(trial))
        # Where the window is low, the buttons stand two abreast.
        pitch = theme.CONTROL_HEIGHT + theme.GAP
        abreast = 1 + (len(self._choices) * pitch + 2 * _PADDING + 84 > room.height)
        width = max(width, min(_WIDE, room.width) * (abreast - 1))
        buttons_height = -(-len(self._choices) // abreast) * pitch
        heading = canvas.fitted(self.title, width - 2 * _PADDING, theme.HEADING)
        title_height = max(28, canvas.paragraph_height(self.title, width - 2 * _PADDING, heading))
        height = 2 * _PADDING + title_height + 16 + text_height + buttons_height
        self.box = centred(room, width, height)
        yield Panel(self.box)
        space = inset(self.box, _PADDING)
        yield Label(cut_top(space, title_height, 8), self.title, heading)
        buttons = cut_bottom(space, buttons_height - theme.GAP, 15)
        yield from self.scrolled("text", space, list(self.body(space.copy())))
        places = grid(
            buttons,
            len(self._choices),
            buttons.width / abreast - theme.GAP - 1,
            theme.CONTROL_HEIGHT,
        )
        for choice, rect in zip(self._choices, places, strict=True):
            choose = partial(self.choose, choice)
            yield Button(rect, choice.text, choice.text, choose, icon=choice.icon, kind=choice.kind)

    def choose(self, choice: Choice) -> None:
        """Close the dialog and act, as the choice's button does."""
        self.app.pop()
        if choice.act:
            choice.act()


class Field(NamedTuple):
    label: str
    limit: int
    text: str = ""


class TextDialog(Scene):
    """Asks for a line of text in each field. The first must not be empty."""

    overlay = True
    dimming = 0.55

    def __init__(
        self, app: App, title: str, fields: Sequence[Field], keep: Callable[..., object]
    ) -> None:
        super().__init__(app)
        self._title, self._fields, self._keep = title, fields, keep
        self._texts = [field.text for field in fields]
        self.focus_id = "field:0"

    def build(self, area: FRect) -> Iterator[Widget]:
        box = centred(inset(area, theme.GAP), 640, 2 * _PADDING + 84 + 76 * len(self._fields))
        yield Panel(box)
        space = inset(box, _PADDING)
        yield Label(cut_top(space, 28, 8), self._title, theme.HEADING)
        for index, field in enumerate(self._fields):
            yield Label(cut_top(space, 20, 6), field.label, theme.NOTE)
            yield TextField(
                cut_top(space, theme.CONTROL_HEIGHT, 12),
                f"field:{index}",
                self._texts[index],
                partial(self._texts.__setitem__, index),
                limit=field.limit,
                on_enter=self._finish if field is self._fields[-1] else None,
            )
        row = cut_bottom(space, theme.CONTROL_HEIGHT)
        ready = bool(self._texts[0].strip())
        yield Button(
            cut_right(row, 120, 8), "keep", tr("Save"), self._finish, kind="primary", enabled=ready
        )
        yield Button(cut_right(row, 120), "cancel", tr("Cancel"), self.back)

    def _finish(self) -> None:
        if self._texts[0].strip():
            self.app.pop()
            self._keep(*(text.strip() for text in self._texts))
