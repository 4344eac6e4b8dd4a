"""The shape of every full screen away from the table: a title, a way back, and content."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator

from pygame import FRect

from boardgames.ui import assets, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.layout import centred, cut_left, cut_top, inset
from boardgames.ui.scene import Scene
from boardgames.ui.widgets import Button, Label, Panel, Picture, Widget


def paint_backdrop(canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        layer.fill(theme.BACKGROUND)
        width, height = layer.area.size
        glow = (
            '<linearGradient id="g" x1="0" y1="0" x2="0" y2="100%">'
            '<stop offset="0" stop-color="#17233a"/>'
            f'<stop offset="0.7" stop-color="{theme.BACKGROUND}"/></linearGradient>'
            f'<rect width="{width}" height="{height}" fill="url(#g)"/>'
        )
        layer.drawing("glow", lambda: assets.svg(width, height, glow), layer.area.inflate(4, 4))

    canvas.layer("page", rect, paint)


class Page(Scene):
    title = ""
    widest = 1200

    @abstractmethod
    def content(self, area: FRect) -> Iterable[Widget]: ...

    def panel(
        self, name: str, rect: FRect, *sections: Callable[[FRect], Iterable[Widget]]
    ) -> Iterator[Widget]:
        """A scrolling panel. Each section cuts what it needs from the top of the space left."""
        yield Panel(rect)
        viewport = inset(rect, 24, 16)
        space = viewport.copy()
        yield from self.scrolled(name, viewport, [w for part in sections for w in part(space)])

    def build(self, area: FRect) -> Iterator[Widget]:
        yield Picture(area.copy(), paint_backdrop)
        space = centred(inset(area, 28, 20), self.widest, area.height)
        header = cut_top(space, theme.CONTROL_HEIGHT, theme.MARGIN)
        back = cut_left(header, 96, 20)
        yield Label(header, self.title, theme.TITLE)
        yield from self.content(space)
        yield Button(back, "back", "Back", self.back, icon="back", tip="Esc")
