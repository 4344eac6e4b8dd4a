"""A drop-down list. pygame_gui's takes no keys, and is cut off by its container."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.ui.controls.widgets import Control, Hotspot, Panel, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Popup

_LEAST_WIDTH = 300


class Item(NamedTuple):
    text: str
    choose: Callable[[], object] | None  # None if it cannot be chosen now; `detail` says why
    detail: str = ""


@dataclass(eq=False)
class Dropdown(Control):
    app: App
    text: str
    items: Sequence[Item]
    anchor: FRect | None = None  # where it is on the screen, if that is not its `rect`

    def press(self, point: Vector2 | None) -> None:
        self.app.push(_OpenList(self))

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        ink = theme.TEXT if self.enabled else theme.FAINT
        canvas.box(self.rect, theme.BACKGROUND, theme.MUTED if hovered else theme.FAINT)
        space = inset(self.rect, 10, 0)
        canvas.sprite("icons/down", cut_right(space, 18, 2).center, 20, ink)
        canvas.text(self.text, space, canvas.fitted(self.text, space.width, theme.BODY.tinted(ink)))


class _OpenList(Popup):
    pauses = False
    dimming = 0.25

    def __init__(self, owner: Dropdown) -> None:
        super().__init__(owner.app)
        self._owner = owner
        texts = [item.text for item in owner.items]
        self.focus_id = f"item:{texts.index(owner.text) if owner.text in texts else 0}"

    def resume(self) -> None:
        super().resume()
        if self.focused:
            self.move_focus(self.focused)  # into view, in a long list

    def build(self, area: FRect) -> Iterator[Widget]:
        anchor, room = self._owner.anchor or self._owner.rect, inset(area, theme.GAP)
        width = max(_LEAST_WIDTH, anchor.width)
        heights = [self._height(item, width - 66) for item in self._owner.items]
        box = FRect(anchor.left, anchor.bottom + 4, width, min(sum(heights) + 12, room.height))
        if box.bottom > room.bottom and anchor.top - 4 - box.height >= room.top:
            box.bottom = anchor.top - 4
        self.box = box.clamp(room)
        yield Panel(self.box, theme.RAISED, theme.FAINT)
        viewport = inset(self.box, 6)
        viewport.width -= 12 * (sum(heights) > viewport.height + 1)
        space = viewport.copy()
        rows = [
            Hotspot(
                cut_top(space, height),
                f"item:{n}",
                partial(self._paint, item),
                partial(self._choose, item),
            )
            for n, (item, height) in enumerate(zip(self._owner.items, heights, strict=True))
        ]
        yield from self.scrolled("list", viewport, rows)

    def _height(self, item: Item, width: float) -> float:
        detail = self.app.canvas.paragraph_height(item.detail, width, theme.SMALL)
        return 30 + (detail if item.detail else 2)

    def _paint(self, item: Item, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        if hovered and item.choose:
            canvas.box(rect, theme.HOVER, radius=7)
        space = inset(rect, 8, 4)
        tick = cut_left(space, 18, 8)
        if item.text == self._owner.text:
            canvas.sprite("icons/tick", (tick.centerx, tick.top + 11), 18, theme.ACCENT)
        ink = theme.TEXT if item.choose else theme.FAINT
        canvas.text(item.text, cut_top(space, 22), theme.BODY.tinted(ink))
        canvas.paragraph(item.detail, space, theme.SMALL)

    def _choose(self, item: Item) -> None:
        if item.choose:
            self.app.pop()
            item.choose()
        else:
            self.app.play_sound("refuse")
