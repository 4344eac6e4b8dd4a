"""The table while a finished or saved game is looked through."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from boardgames.core.details import Note
from boardgames.core.game import EVERYTHING
from boardgames.core.match import Match
from boardgames.core.rewind import branch
from boardgames.session.session import is_batched
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.motion import Script
from boardgames.ui.table.board import Fact, clock_fact
from boardgames.ui.table.frame import TableFrame
from boardgames.ui.table.pages.review import ReviewPage, has_review
from boardgames.ui.table.pages.summary import SummaryPage
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item
from boardgames.ui.toolkit.widgets import Button, Hotspot, Label, Panel, Slider, Widget


def _widest_view(match: Match) -> int | None:
    """An unfinished game keeps its secrets, but for those of the only person in it."""
    people = [seat for seat, sitter in enumerate(match.seats) if not sitter.bot]
    if not match.game.has_secrets:
        return None
    if match.outcome:
        return EVERYTHING
    return people[0] if len(people) == 1 else None


class ReplayScene(TableFrame):
    def __init__(
        self,
        app: App,
        whole: Match,
        step: int | None,
        play_on: Callable[[Match], None],
        viewer: int | None,
    ) -> None:
        self._whole, self._play_on = whole, play_on
        self._viewer = _widest_view(whole) if viewer is None else viewer
        self._last = len(whole.history)
        self._notes = whole.notes(self._viewer)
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
        """On to the next step that shows something: a secret order shows nothing."""
        start = end = self.step
        while end < self._last and (
            self._in_batch(start, end) or not self._whole.events(self.viewer, start, end)
        ):
            end += 1
            if any(note.step == end for note in self._notes):
                break
        if end > start:
            self.match = self._whole.until(end)
            self.animate_from(start)

    def _in_batch(self, start: int, step: int) -> bool:
        return all(is_batched(self._whole.waiting_before(index)) for index in (start, step))

    def _look_as(self, viewer: int) -> None:
        self._viewer = viewer
        self.jump()

    def centrepiece(self, side: FRect) -> Iterator[Widget]:
        if self._whole.game.has_secrets and self._whole.outcome:
            roles = self._whole.state.roles
            captions = {EVERYTHING: "Showing everything"}
            captions |= {
                n: f"Seen by {name} ({self.options.role_name(roles[n])})"
                for n, name in enumerate(self.names)
            }
            items = [Item(text, partial(self._look_as, seat)) for seat, text in captions.items()]
            shown = captions[EVERYTHING if self.viewer is None else self.viewer]
            yield Dropdown(
                cut_top(side, 36, theme.GAP), "viewer", self.app, shown, items, keys=("v",)
            )
        yield from super().centrepiece(side)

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
        elif self._paused_for >= self.app.settings.bot_pause * self.presentation.pause_share:
            self._paused_for = 0.0
            self._step_forward()

    def facts(self) -> list[Fact]:
        facts = [*super().facts(), Fact("Replay", theme.ACCENT)]
        clock, deadline = self.match.state.clock, self.match.clock_deadline()
        if clock and not clock.per_seat and deadline is not None:
            facts.insert(0, clock_fact(max(0, ceil(deadline - self.match.elapsed)), clock.seconds))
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
            *[tool("review", "Review", self._open_review, ("w",), "Chances and turning points (W)")]
            * has_review(self._whole.game),
            self.rules_tool(),
            tool("close", "Close", self.back, (), "Esc"),
        )

    def _open_review(self) -> None:
        def show(step: int) -> None:
            self.app.close_above(self)
            self.go_to(step)

        self.app.push(ReviewPage(self.app, self._whole, show))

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
