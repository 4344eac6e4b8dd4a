"""How far each pane of a scene is scrolled."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from boardgames.ui.controls.widgets import Pane, Widget


class Scrolling:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._offsets: dict[str, float] = {}

    def scrolled(
        self, pane_id: str, viewport: FRect, content: Iterable[Widget]
    ) -> Iterator[Widget]:
        """Show widgets that are laid out from the top of `viewport` down, scrolling if need be."""
        widgets = list(content)
        overflow = max((w.rect.bottom for w in widgets), default=0) - viewport.bottom
        if overflow < 1:
            yield from widgets
            return
        offset = min(overflow, self._offsets.get(pane_id, 0))
        bar = FRect(viewport.right + 2, viewport.top, 14, viewport.height)
        pane = Pane(bar, pane_id, viewport, offset, overflow, partial(self.scroll_to, pane_id))
        for widget in widgets:
            widget.rect, widget.pane = widget.rect.move(0, -offset), pane
        yield from widgets
        yield pane

    def scroll_to(self, pane_id: str, offset: float) -> None:
        self._offsets[pane_id] = offset
        self._on_change()


def panes(widgets: Iterable[Widget]) -> Iterator[Pane]:
    return (widget for widget in widgets if isinstance(widget, Pane))
