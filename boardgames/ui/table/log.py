"""The list of what has happened, newest at the bottom."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from operator import itemgetter

from pygame import FRect

from boardgames.core.game import Event
from boardgames.core.language import said, tr
from boardgames.ui.controls.widgets import Button, Control, Label, Panel, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, cut_top, inset

LEAST_HEIGHT = 76
_PAGE = 4  # entries


class Log:
    """Entries that stand `apart` are banded, and each can be pointed at."""

    def __init__(self, apart: bool) -> None:
        self._apart = apart
        self.entries: list[str] = []
        self._events: dict[str, Event | None] = {}  # by the id of the entry's control
        self.hidden = 0  # how many of the newest are scrolled out of sight

    def add(self, text: str, event: Event | None = None) -> None:
        if text:
            self._events[f"log:{len(self.entries)}"] = event
            self.entries.append(said(text))
            self.hidden = 0

    def add_note(self, text: str) -> None:
        self.add(tr("Note: {note}", note=text))

    def clear(self) -> None:
        self.entries, self._events, self.hidden = [], {}, 0

    def event_of(self, control_id: str) -> Event | None:
        return self._events.get(control_id)

    @property
    def _in_sight(self) -> str:
        """The newest entry that is not scrolled away."""
        return (
            tr("Log: {entry}", entry=self.entries[-1 - self.hidden]) if self.entries else tr("Log")
        )

    def _rows(self, canvas: Canvas, rect: FRect) -> list[tuple[int, str]]:
        """The lines that fit, each with the number of its entry."""
        room, rows = int(rect.height // theme.NOTE.line_height), list[tuple[int, str]]()
        for index in reversed(range(len(self.entries) - self.hidden)):
            if len(rows) >= room:
                break
            lines = canvas.lines(self.entries[index], rect.width, theme.NOTE)
            rows[:0] = [(index, line) for line in lines]
        return rows[-room:]

    def scroll(self, entries: int) -> None:
        self.hidden = max(0, min(len(self.entries) - 1, self.hidden + entries))

    def build(self, canvas: Canvas, rect: FRect) -> Iterator[Widget]:
        if rect.height < LEAST_HEIGHT:
            return
        yield Panel(rect)
        space = inset(rect, 12, 8)
        header = cut_top(space, 22, 2)
        newer, older = cut_right(header, 26, 4), cut_right(header, 26)
        yield Label(header, tr("Log").upper(), theme.CAPTION)
        for place, name, step, key, tip in (
            (older, "up", _PAGE, "page up", tr("Scroll the log up (Page Up)")),
            (newer, "down", -_PAGE, "page down", tr("Scroll the log down (Page Down)")),
        ):
            scroll = partial(self.scroll, step)
            yield Button(place, f"log:{name}", "", scroll, icon=name, keys=(key,), tip=tip)
        lines = Picture(space.copy(), self._paint, words="")
        if not self._apart:
            yield from (lines, _Lines(space, "log", self, name=self._in_sight))
            return
        entries = []
        for index, rows in groupby(self._rows(canvas, space), key=itemgetter(0)):
            place = cut_top(space, len(list(rows)) * theme.NOTE.line_height).inflate(12, 0)
            entries.append(
                _Entry(place.copy(), f"log:{index}", self, group="log", name=self.entries[index])
            )
            if index % 2:
                yield Picture(place, _paint_band)
        yield from (lines, *entries)

    def _paint(self, canvas: Canvas, rect: FRect) -> None:
        space, newest = rect.copy(), len(self.entries) - 1
        for index, line in self._rows(canvas, space) or [(0, tr("Nothing has happened yet."))]:
            style = theme.NOTE.tinted(theme.TEXT) if index == newest else theme.NOTE
            canvas.text(line, cut_top(space, style.line_height), style)


def _paint_band(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.RAISED, radius=4)


@dataclass(eq=False)
class _Lines(Control):
    log: Log
    role = "note"

    def on_key(self, key: str) -> bool:
        if key in ("up", "down"):
            self.log.scroll(1 if key == "up" else -1)
        return key in ("up", "down")

    def on_wheel(self, notches: float) -> bool:
        self.log.scroll(round(notches))
        return True


class _Entry(_Lines):
    def on_key(self, key: str) -> bool:
        return False  # the arrows go from entry to entry

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        if hovered:
            canvas.box(self.rect, None, theme.ACCENT, radius=4)
