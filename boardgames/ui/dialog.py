"""A box over the current screen with a question or a menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.layout import centred, cut_top, inset
from boardgames.ui.scene import Scene
from boardgames.ui.widgets import Button, Label, Panel, Widget, flowed

_WIDTH = 400
_PADDING = 24


class Choice(NamedTuple):
    text: str
    act: Callable[[], object] | None = None  # None only closes the dialog
    icon: str = ""
    kind: Literal["plain", "primary", "danger"] = "plain"


class Dialog(Scene):
    overlay = True

    def __init__(self, app: App, title: str, text: str, choices: Sequence[Choice]) -> None:
        super().__init__(app)
        self._title, self._text, self._choices = title, text, choices
        self._box = FRect()
        self.focus_id = choices[0].text

    def build(self, area: FRect) -> Iterator[Widget]:
        canvas = self.app.canvas
        text_height = canvas.paragraph_height(self._text, _WIDTH - 2 * _PADDING, theme.NOTE)
        buttons_height = len(self._choices) * (theme.CONTROL_HEIGHT + theme.GAP)
        self._box = centred(area, _WIDTH, 2 * _PADDING + 44 + text_height + buttons_height)
        yield Panel(self._box)
        space = inset(self._box, _PADDING)
        yield Label(cut_top(space, 28, 8), self._title, theme.HEADING)
        yield flowed(canvas, space, self._text, theme.NOTE, gap=16)
        for choice in self._choices:
            rect = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP)
            choose = partial(self._choose, choice)
            yield Button(rect, choice.text, choice.text, choose, icon=choice.icon, kind=choice.kind)

    def on_click(self, point: Vector2) -> None:
        if self.widgets and not self._box.collidepoint(point):
            self.back()
        else:
            super().on_click(point)

    def _choose(self, choice: Choice) -> None:
        self.app.pop()
        if choice.act:
            choice.act()
