"""The table while a finished or saved game is looked through."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from boardgames.engine.match import Match
from boardgames.engine.sheet import Note
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas, square
from boardgames.ui.layout import cut_bottom, cut_left, cut_right, inset
from boardgames.ui.motion import Script
from boardgames.ui.table.board import Fact, clock_fact
from boardgames.ui.table.frame import TableFrame, tool
from boardgames.ui.table.session import branch
from boardgames.ui.table.summary_page import SummaryPage
from boardgames.ui.widgets import Button, Hotspot, Label, Panel, Slider, Widget


class ReplayScene(TableFrame):
    def __init__(
        self,
        app: App,
        whole: Match,
        step: int | None,
        play_on: Callable[[Match], None],
        viewer: int | None,
    ) -> None:
        self._whole, self._play_on, self._viewer = whole, play_on, viewer
        self._last = len(whole.history)
        self._notes = whole.sheet.notes_within(self._last)
        self._playing = False
        self._paused_for = 0.0
        super().__init__(app, whole.until(self._last if step is None else step))
        self.focus_id = "play"
        self.jump()

    @property
    def viewer(self) -> int | None:
        return self._viewer

    @property
    def step(self) -> int:
        return len(self.match.history)

    def go_to(self, step: int) -> None:
        self._playing = False
        if step != self.step and 0 <= step <= self._last:
            self.match = self._whole.until(step)
            self.jump()

    def _step_forward(self) -> None:
        if self.step < self._last:
            self.match = self._whole.until(self.step + 1)
            self.animate_from(self.step - 1)

    def _step_by_hand(self) -> None:
        self._playing = False
        self._step_forward()

    def _toggle_playing(self) -> None:
        playing = not self._playing
        if playing and self.step == self._last:
            self.go_to(0)
        self._playing = playing

    def on_key(self, key: str) -> None:
        if key == "space" and self._playing:
            self.skip()  # or else the press would be spent on skipping, and never pause
        super().on_key(key)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._playing or self.timeline.running:
            return
        self._paused_for += seconds
        if self.step == self._last:
            self._playing = False
            self.refresh()
        elif self._paused_for >= self.app.settings.bot_pause:
            self._paused_for = 0.0
            self._step_forward()

    def facts(self) -> list[Fact]:
        facts = [*super().facts(), Fact("Replay", theme.ACCENT)]
        if (deadline := self.match.clock_deadline()) is not None:
            facts.insert(0, clock_fact(max(0, ceil(deadline - self.match.elapsed))))
        return facts

    def notes(self) -> Sequence[Note]:
        return [note for note in self._notes if note.step <= self.step]

    def present(self) -> None:
        super().present()
        if here := [note.text for note in self._notes if note.step == self.step]:
            self.notice = f"Note: {' / '.join(here)}", theme.FOCUS

    def finale(self) -> Script:
        for note in self._notes:
            if note.step == self.step:
                self.log.add_note(note.text)
        yield from ()

    def tools(self) -> Sequence[Button]:
        def play_on() -> None:
            self._play_on(branch(self._whole, self.step))

        tip = "Play on from here, as a new saved game (Ctrl+Enter)"
        return (
            tool("branch", "Play on", play_on, ("ctrl+return",), tip, not self.match.outcome),
            tool("summary", "Summary", self._open_summary, ("s",), "Result, dice and notes (S)"),
            self.rules_tool(),
            tool("close", "Close", self.back, (), "Esc"),
        )

    def _open_summary(self) -> None:
        self.app.push(SummaryPage(self.app, self._whole, None))

    def footer(self, area: FRect) -> Iterator[Widget]:
        bar = cut_bottom(area, 52, theme.GAP)
        yield Panel(bar)
        space = inset(bar, 8)
        for name, icon, act, key, tip in (
            ("first", "first", partial(self.go_to, 0), "home", "To the start (Home)"),
            ("previous", "back", partial(self.go_to, self.step - 1), "left", "One step back (←)"),
            ("play", "pause" if self._playing else "play", self._toggle_playing, "space", "Space"),
            ("next", "next", self._step_by_hand, "right", "One step on (→)"),
            ("last", "last", partial(self.go_to, self._last), "end", "To the end (End)"),
        ):
            yield Button(cut_left(space, 40, 4), name, "", act, icon=icon, keys=(key,), tip=tip)
        count = f"Step {self.step} of {self._last}"
        yield Label(cut_right(space, 128, 4), count, theme.NOTE, "centre")
        slider = Slider(inset(space, 0, 7), "scrub", self.step, self._last, self.go_to)
        yield slider
        yield from self._note_marks(slider)

    def _note_marks(self, slider: Slider) -> Iterator[Widget]:
        """A pin above the bar for each step with notes. Comma and full stop go between them."""
        texts: dict[int, list[str]] = {}
        for note in self._notes:
            texts.setdefault(note.step, []).append(note.text)
        before = max((step for step in texts if step < self.step), default=None)
        after = min((step for step in texts if step > self.step), default=None)
        for step, notes in texts.items():
            rect = square((slider.x_of(step), slider.rect.top - 8), 16)
            keys = {before: (",",), after: (".",)}.get(step, ())
            go, tip = partial(self.go_to, step), "\n".join(notes)
            yield Hotspot(rect, f"note:{step}", _paint_pin, go, keys=keys, tip=tip, group="notes")


def _paint_pin(canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.sprite("icons/pin", rect.center, 20 if hovered else 16, theme.FOCUS)
