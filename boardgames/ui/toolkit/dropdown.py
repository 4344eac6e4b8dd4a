"""A drop-down list. pygame_gui's takes no keys, and is cut off by its container."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.core.language import said, tr
from boardgames.ui.controls.fields import TextField
from boardgames.ui.controls.widgets import Control, Hotspot, Label, Panel, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_left, cut_right, cut_top, inset
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Popup

_LEAST_WIDTH, _MOST_WIDTH = 300, 560
_TRIM = 66  # an item's margins, its tick and the scroll bar
_LONG, _LONG_HEIGHT = 14, 420
_MARK_STEPS = {"up": -1, "down": 1, "page up": -10, "page down": 10}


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
    lit: bool = False
    role = "list"

    @property
    def value_in_words(self) -> str:
        return said(self.text)

    def press(self, point: Vector2 | None) -> None:
        self.app.push(_OpenList(self))

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        ink = theme.TEXT if self.enabled else theme.FAINT
        edge = theme.ACCENT if self.lit else theme.MUTED if hovered else theme.FAINT
        canvas.box(self.rect, theme.BACKGROUND, edge, edge_width=1 + self.lit)
        space = inset(self.rect, 10, 0)
        canvas.sprite("icons/down", cut_right(space, 18, 2).center, 20, ink)
        canvas.text(self.text, space, canvas.fitted(self.text, space.width, theme.BODY.tinted(ink)))


class _OpenList(Popup):
    """A long one has a field that narrows it. The arrows move a mark while typing goes on."""

    pauses = False
    dimming = 0.25

    def __init__(self, owner: Dropdown) -> None:
        super().__init__(owner.app)
        self._owner, texts = owner, [said(item.text) for item in owner.items]
        self._is_long, self._sought = len(texts) > _LONG, ""
        self._shown = list(range(len(texts)))
        self._marked = texts.index(said(owner.text)) if said(owner.text) in texts else 0
        self.focus_id = "find" if self._is_long else f"item:{self._marked}"
        longest = sorted(texts, key=len)[-_LONG:]
        widest = max((self.app.canvas.text_width(text, theme.BODY) for text in longest), default=0)
        self._width = max(_LEAST_WIDTH, owner.rect.width, min(_MOST_WIDTH, widest + _TRIM))

    def resume(self) -> None:
        super().resume()
        self._bring_mark_into_view()

    def _bring_mark_into_view(self) -> None:
        if row := self.control(f"item:{self._marked}"):
            focus_id = self.focus_id
            self.move_focus(row)
            self.focus_id = focus_id

    def _seek(self, sought: str) -> None:
        """Keep the items that hold every word, the closest first."""
        words, items = sought.casefold().split(), self._owner.items
        whole = " ".join(words)
        found = (
            (text != whole, not text.startswith(whole), n)
            for n, text in enumerate(said(item.text).casefold() for item in items)
            if all(word in text for word in words)
        )
        self._sought, self._shown = sought, [n for *_, n in sorted(found)]
        self._marked = next(iter(self._shown), -1)
        self.scroll_to("list", 0)

    def on_key(self, key: str) -> None:
        if self.focus_id == "find" and key in _MARK_STEPS and self._shown:
            place = self._shown.index(self._marked) + _MARK_STEPS[key]
            self._marked = self._shown[max(0, min(len(self._shown) - 1, place))]
            self._bring_mark_into_view()
            self.refresh()
        else:
            super().on_key(key)

    def _choose_marked(self) -> None:
        if self._shown:
            self._choose(self._owner.items[self._marked])

    def build(self, area: FRect) -> Iterator[Widget]:
        anchor, room = self._owner.anchor or self._owner.rect, inset(area, theme.GAP)
        width, items = min(self._width, room.width), self._owner.items
        heights = [self._height(item, width - _TRIM) for item in items]
        height = min(sum(heights) + 12, room.height, _LONG_HEIGHT if self._is_long else inf)
        box = FRect(anchor.left, anchor.bottom + 4, width, height)
        if box.bottom > room.bottom and anchor.top - 4 - box.height >= room.top:
            box.bottom = anchor.top - 4
        self.box = box.clamp(room)
        yield Panel(self.box, theme.RAISED, theme.FAINT)
        viewport = inset(self.box, 6)
        if self._is_long:
            yield TextField(
                inset(cut_top(viewport, 40, 4), 3),
                "find",
                self._sought,
                self._seek,
                placeholder=tr("Type to find one of {count}", count=len(items)),
                on_enter=self._choose_marked,
                name=tr("{item}. Type to find another", item=items[self._marked].text)
                if self._shown
                else "",
            )
        if not self._shown:
            yield Label(cut_top(viewport, 32), tr("Nothing fits."), theme.NOTE, "centre")
        viewport.width -= 12 * (sum(heights[n] for n in self._shown) > viewport.height + 1)
        space, marks = viewport.copy(), self.focus_id == "find" and self.app.input.using_keys
        rows = [
            Hotspot(
                cut_top(space, heights[n]),
                f"item:{n}",
                partial(self._paint, items[n], marks and n == self._marked),
                partial(self._choose, items[n]),
            )
            for n in self._shown
        ]
        yield from self.scrolled("list", viewport, rows)

    def _height(self, item: Item, width: float) -> float:
        measure = self.app.canvas.paragraph_height
        return 30 + (measure(item.detail, width, theme.SMALL) if item.detail else 2)

    def _paint(self, item: Item, marked: bool, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        if marked or (hovered and item.choose):
            canvas.box(rect, theme.HOVER, theme.FOCUS if marked else None, radius=7)
        space = inset(rect, 8, 4)
        tick = cut_left(space, 18, 8)
        if said(item.text) == said(self._owner.text):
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
