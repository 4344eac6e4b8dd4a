"""The list of what has happened, newest at the bottom."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import cut_right, cut_top, inset
from boardgames.ui.toolkit.widgets import Button, Control, Label, Panel, Widget

LEAST_HEIGHT = 76
_PAGE = 4  # entries


class Log:
    def __init__(self) -> None:
        self.entries: list[str] = []
        self.hidden = 0  # how many of the newest are scrolled out of sight

    def add(self, text: str) -> None:
        if text:
            self.entries.append(text)
            self.hidden = 0

    def add_note(self, text: str) -> None:
        self.add(f"Note: {text}")

    def clear(self) -> None:
        self.entries, self.hidden = [], 0

    def scroll(self, entries: int) -> None:
        self.hidden = max(0, min(len(self.entries) - 1, self.hidden + entries))

    def build(self, rect: FRect) -> Iterator[Widget]:
        if rect.height < LEAST_HEIGHT:
            return
        yield Panel(rect)
        space = inset(rect, 12, 8)
        header = cut_top(space, 22, 2)
        newer, older = cut_right(header, 26, 4), cut_right(header, 26)
        yield Label(header, "LOG", theme.CAPTION)
        for place, name, step, key in (
            (older, "up", _PAGE, "page up"),
            (newer, "down", -_PAGE, "page down"),
        ):
            scroll = partial(self.scroll, step)
            yield Button(
                place,
                f"log:{name}",
                "",
                scroll,
                icon=name,
                keys=(key,),
                tip=f"Scroll the log {name} ({key.title()})",
            )
        yield _Lines(space, "log", self)


@dataclass(eq=False)
class _Lines(Control):
    log: Log

    def on_key(self, key: str) -> bool:
        if key in ("up", "down"):
            self.log.scroll(1 if key == "up" else -1)
        return key in ("up", "down")

    def on_wheel(self, notches: float) -> bool:
        self.log.scroll(round(notches))
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        entries, line_height = self.log.entries, theme.NOTE.line_height
        room = int(self.rect.height // line_height)
        rows: list[tuple[str, theme.Style]] = []
        for index in reversed(range(len(entries) - self.log.hidden)):
            if len(rows) >= room:
                break
            style = theme.NOTE.tinted(theme.TEXT) if index == len(entries) - 1 else theme.NOTE
            rows[:0] = [(line, style) for line in canvas.lines(entries[index], self.rect.w, style)]
        rows = rows or [("Nothing has happened yet.", theme.NOTE)]
        space = self.rect.copy()
        for line, style in rows[-room:]:
            canvas.text(line, cut_top(space, line_height), style)
