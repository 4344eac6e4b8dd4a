"""The shape of every full screen away from the table: a title, a way back, and content."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator

from pygame import Color, FRect

from boardgames.core.language import tr
from boardgames.ui.controls.widgets import Button, Label, Panel, Picture, Widget, button_width
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import CRAMPED_WIDTH, centred, cut_left, cut_top, inset
from boardgames.ui.toolkit.scene import Scene

_GLOW = "#17233a"


def paint_backdrop(canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        width, height = layer.surface.size
        for row in range(height):
            colour = Color(_GLOW).lerp(theme.BACKGROUND, min(1, row / height / 0.7))
            layer.surface.fill(colour, (0, row, width, 1))

    canvas.layer("page", rect, paint)


class Page(Scene):
    title = ""
    widest = 1200

    @abstractmethod
    def content(self, area: FRect) -> Iterable[Widget]: ...

    def tools(self, header: FRect) -> Iterable[Widget]:
        """Widgets cut from the right of the title's line."""
        return ()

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
        cramped = area.width < CRAMPED_WIDTH
        space = centred(inset(area, *((12, 10) if cramped else (28, 20))), self.widest, area.height)
        header = cut_top(space, theme.CONTROL_HEIGHT, theme.GAP if cramped else theme.MARGIN)
        label = "" if cramped else tr("Back")
        width = button_width(self.app.canvas, label, 96, icon=True)
        back = cut_left(header, 44, 10) if cramped else cut_left(header, width, 20)
        tools, content = (
            list(self.tools(header)),
            list(self.content(space)),
        )  # they may set the title
        yield Label(
            header,
            self.title,
            self.app.canvas.fitted(
                self.title, header.width, theme.HEADING if cramped else theme.TITLE
            ),
        )
        yield from content
        yield from tools
        yield Button(back, "back", label, self.back, icon="back", tip=tr("Back (Esc)"))
