"""The table while a finished or saved game is looked through."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from boardgames.core.game import EVERYTHING
from boardgames.core.language import later, tr
from boardgames.core.match import Match
from boardgames.core.rewind import branch
from boardgames.session.replay import Replay
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_top
from boardgames.ui.table.arrangement import Panels
from boardgames.ui.table.board import Fact, clock_fact
from boardgames.ui.table.ending.aftermath import Aftermath
from boardgames.ui.table.ending.story import StoryPage
from boardgames.ui.table.pages.review import ReviewPage, has_review
from boardgames.ui.table.pages.summary import SummaryPage
from boardgames.ui.table.panels import replay_bar, sidebar
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.table.playback import Message, Moves, Playback
from boardgames.ui.table.scene import TableScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dropdown import Dropdown, Item

_NO_MOVES = later("this is a replay: choose Play on to make moves from here")


class ReplayScene(TableScene):
    def __init__(self, app: App, replay: Replay, play_on: Callable[[Match], None]) -> None:
        def refuse(wish: object) -> None:
            self.playback.refuse_out_of_turn()

        super().__init__(app)
        self.replay, self._play_on, self.focus_id = replay, play_on, "play"
        self._playing, self._paused_for = False, 0.0
        moves = Moves(refuse, refuse, lambda: _NO_MOVES)
        self.playback = Playback(self, replay.snapshot, moves, self._show_notes)
        self.playback.jump()

    def go_to(self, step: int) -> None:
        self._playing = False
        if step != self.replay.step and 0 <= step <= self.replay.last:
            self.replay.go_to(step)
            self._look_as(self.replay.viewer)

    def _look_as(self, viewer: int | None) -> None:
        self.replay.viewer = viewer
        self.playback.seen = self.replay.snapshot
        self.playback.jump()

    def _step_on(self, *, keep_playing: bool = False) -> None:
        start, self._playing = self.replay.step, keep_playing
        if (end := self.replay.next_stop()) > start:
            self.replay.go_to(end)
            self.playback.seen = self.replay.snapshot
            self.playback.animate(start)

    def _toggle_playing(self) -> None:
        playing = not self._playing
        if playing and self.replay.step == self.replay.last:
            self.go_to(0)
        self._playing = playing

    def _show_notes(self) -> None:
        if here := [note.text for note in self.replay.notes if note.step == self.replay.step]:
            self.playback.message = Message(tr("Note: {note}", note=" / ".join(here)), "note")

    def retell(self) -> None:
        super().retell()
        self._show_notes()

    def on_key(self, key: str) -> None:
        if key == "space" and self._playing:
            self.playback.skip()  # or else the press would be spent on skipping, and never pause
        super().on_key(key)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._playing or self.playback.timeline.running:
            return
        self._paused_for += seconds
        if self.replay.step == self.replay.last:
            self._playing = False
            self.refresh()
        elif (
            self._paused_for >= self.app.settings.bot_pause * self.playback.presentation.pause_share
        ):
            self._paused_for = 0.0
            self._step_on(keep_playing=True)

    def panels(self) -> Panels:
        clock, left = self.playback.seen.clock, self.replay.seconds_left
        time = [clock_fact(left, clock.seconds)] if clock and left is not None else []
        header = Header(self.playback.prompt, time, [Fact(tr("Replay"), theme.ACCENT)])
        moves = self.go_to, self._toggle_playing, self._step_on
        bar = partial(replay_bar.build, self.replay, self._playing, *moves)
        return Panels(header, self._tools(), self._centrepiece, bar)

    def _centrepiece(self, side: FRect) -> Iterator[Widget]:
        whole, viewer = self.replay.whole, self.replay.viewer
        if whole.game.has_secrets and whole.outcome:
            captions = {EVERYTHING: tr("Showing everything")} | {
                seat: tr(
                    "Seen by {name} ({role})",
                    name=name,
                    role=whole.options.role_name(whole.state.roles[seat]),
                )
                for seat, name in enumerate(self.playback.names)
            }
            items = [Item(text, partial(self._look_as, seat)) for seat, text in captions.items()]
            place, shown = (
                cut_top(side, 36, theme.GAP),
                captions[EVERYTHING if viewer is None else viewer],
            )
            yield Dropdown(place, "viewer", self.app, shown, items, keys=("v",))
        yield from sidebar.tray(self.playback, side)

    def _tools(self) -> Sequence[Button]:
        app, whole, can_go_on = self.app, self.replay.whole, not self.playback.seen.outcome

        def play_from(step: int) -> None:
            self._play_on(branch(whole, step))

        def show(step: int) -> None:
            app.close_above(self)
            self.go_to(step)

        def summary() -> None:
            app.push(SummaryPage(app, whole, None))

        def review() -> None:
            app.push(ReviewPage(app, whole, show))

        def story() -> None:
            people = [seat for seat, sitter in enumerate(whole.seats) if not sitter.bot]
            app.push(StoryPage(app, Aftermath(whole, people, None, summary, show, play_from)))

        play_on = partial(play_from, self.replay.step)
        tip = tr("Play on from here, as a new saved game (Ctrl+Enter)")
        reviews = tool(
            "review",
            tr("Review", context="tool bar"),
            review,
            ("w",),
            tr("Chances and turning points (W)"),
        )
        tells = tool(
            "story",
            tr("Story", context="tool bar"),
            story,
            ("w",),
            tr("The three moments that decided it (W)"),
        )
        make = partial(app.links.make_challenge, app, whole, self.replay.step, self.replay.viewer)
        makes = tool(
            "puzzle",
            tr("Set", context="tool bar"),
            make,
            ("f6",),
            tr("Set this position as a challenge (F6)"),
        )
        return (
            tool(
                "branch",
                tr("Play on", context="tool bar"),
                play_on,
                ("ctrl+return",),
                tip,
                can_go_on,
            ),
            tool(
                "summary",
                tr("Result", context="tool bar"),
                summary,
                ("s",),
                tr("Summary, dice and notes (S)"),
            ),
            *([tells] if whole.outcome else [reviews] * has_review(whole.game)),
            *[makes] * ("goals" in whole.game.parts and app.progress.is_on),
            sidebar.rules_tool(self.playback),
            tool("close", tr("Close", context="tool bar"), self.back, (), "Esc"),
        )
