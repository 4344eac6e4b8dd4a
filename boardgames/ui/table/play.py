"""The table during a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import inf
from pathlib import Path

from pygame import FRect

from boardgames.core.details import Feedback
from boardgames.core.language import later, tr
from boardgames.core.match import Match, Seat
from boardgames.core.rewind import branch, following, sequel_of
from boardgames.core.text import listing
from boardgames.session import commands
from boardgames.session.notices import in_words
from boardgames.session.replay import Replay
from boardgames.session.session import Session, TableState, local_session
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_top
from boardgames.ui.table import menus, status
from boardgames.ui.table.arrangement import Panels
from boardgames.ui.table.board import Fact
from boardgames.ui.table.ending import progress
from boardgames.ui.table.ending.aftermath import Aftermath
from boardgames.ui.table.ending.finale import FinaleScene
from boardgames.ui.table.ending.story import StoryPage
from boardgames.ui.table.follower import Follower
from boardgames.ui.table.pages.chapter import ChapterPage
from boardgames.ui.table.pages.summary import SummaryPage
from boardgames.ui.table.panels import result, sidebar
from boardgames.ui.table.panels.cover import cover
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.table.referee.scene import call_referee
from boardgames.ui.table.replay import ReplayScene
from boardgames.ui.table.rival import voice_at
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.table_mode import TableMode
from boardgames.ui.table.venue import QuestionDialog, Venue
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Dialog
from boardgames.ui.toolkit.layer import Topic

_LAST_LOOK = 0.7  # seconds at the final position, before the ending's scene
_HELPED = Fact(
    later("Practice"), theme.WARNING, later("With a hint or an undo, it counts towards no record.")
)
_COVER_HOLDS = 0.4  # seconds, so that a double press of Submit does not show the other side


def open_table(
    app: App, match: Match, path: Path | None = None, bot_files: Mapping[str, str] | None = None
) -> None:
    """Play `match` in place of whatever is open. `path` is its save, if it has one."""
    if match.game.is_remote:
        app.warn(tr("Only the host has this game’s rules. To play it here, ask for its file."))
        return
    notify = in_words(app.warn)
    session = local_session(match, app.saves_folder, path, app.runner, notify, bot_files)
    app.switch(PlayScene(app, session, OneLaptop(app, session)))


def open_replay(app: App, match: Match, step: int | None = None, viewer: int | None = None) -> None:
    app.push(ReplayScene(app, Replay(match, step, viewer), partial(open_table, app)))


class OneLaptop(Venue):
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session

    def menu_words(self, state: TableState) -> tuple[str, str]:
        saved = tr("The game is saved after every step. You can leave, and continue it later.")
        unsaved = tr("This game could not be saved. If you leave, its last steps are lost.")
        return tr("Paused"), saved if state.status.saved else unsaved

    def rematch(self, state: TableState, gift: int = 0) -> None:
        assert state.seen.record
        match = following(state.seen.record, gift)
        open_table(self._app, match, None, self._session.seats.bot_files)


class PlayScene(TableScene):
    def __init__(self, app: App, session: Session, venue: Venue) -> None:
        super().__init__(app)
        self.session, self.venue, self.runs_on = session, venue, venue.is_shared
        self.follower = Follower(self, session)
        self.playback, self._table_mode = self.follower.playback, TableMode(self.follower)
        self._covered_for, self._read_covered = 0.0, False
        self._question: tuple[object, Dialog] | None = None
        self._finale: FinaleScene | None = None
        self._over_for = inf if self.state.seen.outcome else 0.0  # endless once the end is known
        self._news: Callable[[], str] | None = None  # until the result has been entered
        self._voice = voice_at(self.state.seen) if app.progress.is_on else None
        if self._voice:
            self.playback.on_told = self._voice.hear
        self.playback.jump()

    @property
    def state(self) -> TableState:
        return self.follower.state

    @property
    def _unattended(self) -> bool:
        """Whether the clocks are held because all who play have turned to another window."""
        return bool(self.state.people) and not (self.app.input.has_focus or self.runs_on)

    def update(self, seconds: float) -> None:
        before = self.state
        if not self.venue.goes_on(self, before, seconds):
            return
        super().update(seconds)
        self.follower.update(seconds, held=self._unattended)
        state = self.state
        covered = self._is_covered and not self.playback.timeline.running
        self._covered_for = self._covered_for + seconds if covered else 0.0
        if state.fault and not before.fault:
            self.playback.skip()  # so that the table behind the dialog shows the end
            menus.show_fault(self.app, state.fault)
        if state.seen.outcome and state.seen is not before.seen:
            self.app.scene.refresh()  # the summary shows the others' ratings as they come
        self._put_question()
        self._follow_end(seconds)

    def _follow_end(self, seconds: float) -> None:
        if self.state.seen.record is None:
            if self._finale:  # the end has been taken back, from another laptop
                self.app.dismiss(self._finale)
            self._finale, self._over_for, self._news = None, 0.0, None
            return
        if self._news is None:
            record, helped = self.state.seen.record, self.session.was_helped
            self._news = progress.enter(self.app, record, helped=helped)
        if self._over_for < inf and self.app.scene is self and not self.playback.timeline.running:
            if not self._over_for:
                self.app.speaker.prepare(FinaleScene(self.app, self.aftermath).sound)
            self._over_for += seconds
            if self._over_for >= _LAST_LOOK:
                self.show_finale()

    def show_finale(self) -> None:
        self._finale, self._over_for = FinaleScene(self.app, self.aftermath), inf
        self._finale.open()

    def resume(self) -> None:
        self.follower.attempt(lambda: None)  # the referee may have been at work
        super().resume()

    def pause(self) -> None:
        if self._over_for > 0:  # the player has gone on to something else
            self._over_for = inf
        super().pause()

    @property
    def aftermath(self) -> Aftermath:
        app, state, record = self.app, self.state, self.state.seen.record
        assert record is not None

        def rate(feedback: Feedback) -> None:
            self.follower.send(commands.Rate(feedback))

        def summary() -> None:
            app.push(SummaryPage(app, record, rate, state.away))

        def retry_from(step: int) -> None:
            again, stand_in = branch(record, step), Seat(bot=record.game.default_bot)
            again.seats = tuple(
                stand_in if n in state.away and seat.bot not in record.game.bots else seat
                for n, seat in enumerate(record.seats)
            )
            open_table(app, again, None, self.session.seats.bot_files)

        def again() -> None:
            sequel, go_on = sequel_of(record), partial(self.venue.rematch, state)
            if sequel and sequel.gifts and self.session.authority.whole():
                app.push(ChapterPage(app, record.game, sequel, go_on))
            else:
                go_on()

        voice = self._voice if app.settings.remarks else None
        return Aftermath(
            record,
            state.people,
            again,
            summary,
            partial(open_replay, app, record),
            retry_from,
            None
            if self.venue.is_shared
            else progress.onward(app, record, partial(open_table, app)),
            self._news() if self._news else "",
            (voice.rival, voice.last_word(record.outcome)) if voice and record.outcome else None,
        )

    def _put_question(self) -> None:
        undo = status.undo_question(self.state, self.follower.send)
        question = self.venue.question(self.state) or undo
        if self._question and not (question and question.about == self._question[0]):
            self.app.dismiss(self._question[1])
            self._question = None
        if question and not self._question:
            self._question = question.about, QuestionDialog(self.app, *question[1:])
            self.app.push(self._question[1])

    def rescue(self, error: Exception) -> bool:
        return self.venue.rescue(self, self.state, error)

    def close(self) -> None:
        try:
            self.session.close()
        finally:  # or the game could not be hosted again after an error
            self.venue.close()

    def takes_key(self, key: str) -> bool:
        seen, dice = self.state.seen, self._table_mode.dice
        stray = key.isdecimal() and not any(key in control.keys for control in self.controls)
        if dice and dice.on_key(key):
            self.refresh()
        elif stray and seen.details.own_dice and seen.to_move:
            name = self.playback.names[seen.to_move[0]]
            self.playback.refuse(tr("no die is due: {name} has a choice to make", name=name))
        else:
            return False
        return True

    def other_keys(self) -> Sequence[tuple[str, str]]:
        typing = [(tr("Digits, letters"), tr("Type what your dice show"))]
        return [*typing * self.state.seen.details.own_dice, *super().other_keys()]

    @property
    def _is_covered(self) -> bool:
        return bool(self.state.covered or self._table_mode.hidden_draw)

    @property
    def is_changing(self) -> bool:
        state = self.state
        is_bots_turn = state.people and not (
            state.awaits_person or state.away or state.seen.outcome
        )
        return super().is_changing or bool(is_bots_turn)

    def news(self, *, is_opening: bool) -> Sequence[str] | None:
        was_covered, self._read_covered = self._read_covered, self._is_covered
        if self._is_covered:
            return None
        return super().news(is_opening=is_opening or was_covered)

    def read_out(self, topic: Topic) -> Sequence[str] | None:
        return None if self._is_covered else super().read_out(topic)

    def back(self) -> None:
        if not self.state.covered and self.playback.board.cancel():
            self.playback.message = None
            self.refresh()
        else:
            menus.open_pause_menu(self.follower, self.venue)

    def _undo(self) -> None:
        if not ((dice := self._table_mode.dice) and dice.on_key("backspace")):
            self.follower.send(commands.Undo(self.state.holder))

    def _take_over(self) -> None:
        if self._covered_for < _COVER_HOLDS:
            return
        state, seat = self.state, self.state.chooser
        if draw := self._table_mode.draw:
            self._table_mode.uncovered_for = draw.seen_by
            seat = next((seer for seer in draw.seen_by or () if seer in state.people), None)
        if seat is not None and seat != state.holder:
            self.follower.attempt(partial(self.session.take_over, seat))

    def build(self, area: FRect) -> Iterable[Widget]:
        state, names = self.state, self.playback.names
        if state.covered and state.chooser is not None and not self.playback.timeline.running:
            role = state.seen.options.role_name(state.seen.roles[state.chooser])
            title = tr("{name}, you play {role}", name=names[state.chooser], role=role)
            return cover(
                area, title, tr("Take the laptop. Everyone else: look away."), self._take_over
            )
        if draw := self._table_mode.hidden_draw:
            title = tr("A secret draw for nobody at the table")
            if who := listing(names[seat] for seat in draw.seen_by or ()):
                title = tr("A secret draw for {names}", names=who)
            return cover(area, title, tr("Everyone else: look away."), self._take_over)
        return super().build(area)

    def panels(self) -> Panels:
        top, mode = self.app.scene, self._table_mode
        held = self._unattended or (top is not self and top.pauses and not self.runs_on)
        header = status.header(self.playback, self.state, self.venue, mode.instruction, held)
        is_helped = self.session.was_helped or self.state.seen.details.assisted
        if self._voice and is_helped and not self.state.seen.details.practice:
            header = header._replace(after=[*header.after, _HELPED])
        return Panels(header, self._tools(), self._centrepiece, over_board=mode.card_picker)

    def _tools(self) -> Sequence[Button]:
        follower, can, details = self.follower, self.state.status, self.state.seen.details
        undo_keys = "u", "ctrl+z", *["backspace"] * (details.own_dice or details.own_cards)
        redo, redo_keys = partial(follower.send, commands.Redo()), ("y", "ctrl+y", "ctrl+shift+z")
        hint, can_hint = partial(follower.attempt, self.session.ask_hint), bool(self.state.actions)
        note = partial(menus.ask_for_note, follower)
        menu = partial(menus.open_pause_menu, follower, self.venue)
        edit, tip = partial(call_referee, follower), tr("Be the referee, and change anything (F6)")
        referee = tool(
            "whistle",
            tr("Edit", context="tool bar"),
            edit,
            ("f6",),
            tip,
            "referee" in self.state.seen.game.parts,
        )
        return (
            tool(
                "undo",
                tr("Undo", context="tool bar"),
                self._undo,
                undo_keys,
                tr("Take back your last move (U)"),
                can.can_undo,
            ),
            tool(
                "redo",
                tr("Redo", context="tool bar"),
                redo,
                redo_keys,
                tr("Redo (Y)"),
                can.can_redo,
            ),
            tool(
                "hint",
                tr("Hint", context="tool bar"),
                hint,
                ("h",),
                tr("The best bot’s move. The game is then practice (H)"),
                can_hint,
            ),
            tool(
                "note",
                tr("Note", context="tool bar"),
                note,
                ("n",),
                tr("Attach a note to this step (N)"),
            ),
            *[referee] * bool(self.session.authority.whole() and not self.state.seen.outcome),
            sidebar.rules_tool(self.playback),
            tool(
                "menu",
                tr("Menu", context="tool bar"),
                menu,
                ("m",),
                tr("Pause, settings, leave (Esc)"),
            ),
        )

    def _centrepiece(self, side: FRect) -> Iterator[Widget]:
        if self._voice and self.app.settings.remarks:
            is_over = not self.playback.timeline.running
            yield from self._voice.build(side, self.state.seen.outcome if is_over else None)
        yield from self._dice_or_result(side)

    def _dice_or_result(self, side: FRect) -> Iterable[Widget]:
        app, record = self.app, self.state.seen.record
        if dice := self._table_mode.dice:
            return dice.build(cut_top(side, sidebar.tray_height(app.canvas), theme.GAP))
        if record is None or self.playback.timeline.running:
            return self.follower.tray(side)
        after = self.aftermath
        others: dict[str, result.Act] = {
            "ending": self.show_finale,
            "story": lambda: app.push(StoryPage(app, after)),
            "summary": after.summary,
            "replay": partial(after.replay_at, 0),
            "home": app.switch,
        }
        return result.card(app.canvas, side, after, others)
