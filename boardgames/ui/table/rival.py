"""A rival at the table: its portrait, and what it says to what has just happened."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from boardgames.core.game import Event, Outcome
from boardgames.core.ladder import Occasion, Rival, ladder_of
from boardgames.core.language import tr_stored
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import quoted
from boardgames.lab.progress.bouts import rival_among
from boardgames.ui.controls.widgets import Control, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, cut_left, cut_top, inset

_HEIGHT = 62


class Voice:
    """It hears only the events that the table shows, so it gives no secret away."""

    def __init__(self, seen: Snapshot, seat: int, rival: Rival) -> None:
        ladder = ladder_of(seen.game)
        assert ladder is not None
        self.rival, self._seat, self._occasion_of = rival, seat, ladder.occasion
        self._said, self._last = Counter[Occasion](), ""
        self.line = self._next("hello")

    def _next(self, occasion: Occasion) -> str:
        lines: list[str] = getattr(self.rival.lines, occasion)
        self._said[occasion] += 1
        self._last = occasion
        return lines[(self._said[occasion] - 1) % len(lines)]

    def hear(self, event: Event) -> None:
        """The same thing twice running gets no second remark."""
        if occasion := self._occasion_of(event, self._seat):
            self.line, self._last = (
                ("", "") if occasion == self._last else (self._next(occasion), occasion)
            )

    def last_word(self, outcome: Outcome) -> str:
        lines = self.rival.lines
        return (
            lines.won
            if self._seat in outcome.winners
            else lines.lost
            if outcome.winners
            else lines.twist
        )[0]

    def build(self, side: FRect, outcome: Outcome | None) -> Iterator[Widget]:
        rect, line = (
            cut_top(side, _HEIGHT, theme.GAP),
            self.last_word(outcome) if outcome else self.line,
        )
        yield Picture(rect, partial(paint_remark, self.rival, line))
        tip = f"{self.rival.bot.summary}\n{self.rival.weakness}"
        yield Control(rect.copy(), "rival", tip=tip, group="statuses")


def voice_at(seen: Snapshot) -> Voice | None:
    found = rival_among(seen.game, seen.seats)
    return Voice(seen, *found) if found else None


def paint_remark(rival: Rival, line: str, canvas: Canvas, rect: FRect) -> None:
    space = rect.copy()
    canvas.sprite(f"rivals/{rival.id}", cut_left(space, rect.height, 6).center, rect.height)
    canvas.box(space, theme.RAISED if line else theme.PANEL, theme.FAINT if line else theme.EDGE)
    space, style = inset(space, 10, 3), theme.NOTE.tinted(theme.TEXT if line else theme.MUTED)
    text = quoted(line) if line else tr_stored(rival.name)
    while (height := canvas.paragraph_height(text, space.width, style)) > space.height:
        style = style._replace(size=style.size - 0.5)
    canvas.paragraph(text, centred(space, space.width, height), style)
