"""The page that hides the table while the laptop changes hands."""

from collections.abc import Callable, Iterator

from pygame import FRect

from boardgames.core.language import tr
from boardgames.ui.controls.widgets import Button, Icon, Label, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import centred, cut_top
from boardgames.ui.toolkit.page import paint_backdrop


def cover(area: FRect, title: str, detail: str, lift: Callable[[], None]) -> Iterator[Widget]:
    yield Picture(area, paint_backdrop)
    space = centred(area, area.width - 40, 290)
    yield Icon(cut_top(space, 96, 20), "icons/hidden", theme.ACCENT)
    yield Label(cut_top(space, 44, 4), title, theme.TITLE, "centre")
    yield Label(cut_top(space, 26, 30), detail, theme.BODY.tinted(theme.MUTED), "centre")
    button = centred(cut_top(space, 48), 240, 48)
    yield Button(
        button, "uncover", tr("Ready (Space)"), lift, kind="primary", keys=("space", "return")
    )
