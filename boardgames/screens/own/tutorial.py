"""The tutorial, to read in the window."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.language import later, tr
from boardgames.storage import tutorial
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.dialogs.exports import export
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_right
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.page import Page
from boardgames.ui.toolkit.prose import markdown


class TutorialPage(Page):
    title = later("How to make a game")
    widest = 1000

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus_id = "text"

    def tools(self, header: FRect) -> Iterator[Widget]:
        save = partial(export, self.app, "tutorial.txt", tutorial.text().encode())
        tip = tr("To copy its code from")
        yield Button(
            cut_right(header, 150, theme.GAP),
            "save",
            tr("Save as text"),
            save,
            icon="page",
            tip=tip,
        )

    def content(self, area: FRect) -> Iterator[Widget]:
        _, _, text = tutorial.text().partition("\n")
        return self.panel("text", area, partial(markdown, self.app.canvas, text))
