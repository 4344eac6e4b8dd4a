"""Keeps a playback in step with a live session, and passes the board's choices on to it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pygame import FRect

from boardgames.core.errors import IllegalStepError
from boardgames.core.game import Action
from boardgames.core.language import later, tr
from boardgames.core.refusals import RefusedError, reason_of
from boardgames.session.authority import Tick
from boardgames.session.commands import Command, Roll
from boardgames.session.session import Session, TableState
from boardgames.ui.controls.widgets import Button, Widget
from boardgames.ui.table.panels import sidebar
from boardgames.ui.table.playback import Message, Moves, Playback
from boardgames.ui.toolkit.scene import Scene

_NOW_PRACTICE = later(
    "You went back past a throw, a secret or a time-out: this is now practice. The same dice will "
    "come again."
)


class Follower:
    """`state` is what the table shows. `submit` may stand between the board and `play`."""

    def __init__(
        self, scene: Scene, session: Session, submit: Callable[[Action], None] | None = None
    ) -> None:
        self._scene, self.session, self.state = scene, session, session.state
        moves = Moves(submit or self.play, self._delegate, self._why_not)
        self.playback = Playback(scene, self.state.seen, moves, self._place_focus)
        self.playback.actions = self.state.actions
        self.playback.board.has_rivals = len(self.state.people) > 1 or bool(self.state.away)
        self._opened_at = self.state.seen.steps
        self._shown_to: dict[int | None, int] = {}  # how many steps each viewer has been shown
        for person in session.seats.people.values():
            person.draft = lambda: self.playback.board.draft()

    def play(self, action: Action) -> None:
        self.attempt(partial(self.session.play, action))

    def send(self, command: Command) -> None:
        self.attempt(partial(self.session.send, command))

    def attempt(self, act: Callable[[], object]) -> None:
        """Do something to the session, and show what came of it."""
        try:
            act()
        except IllegalStepError as error:
            self.playback.refuse(reason_of(error))
        self._follow()

    def update(self, seconds: float, *, held: bool = False) -> None:
        table, settings = self.playback, self._scene.app.settings
        pause = settings.bot_pause * table.presentation.pause_share / table.board.haste
        tick = Tick(seconds, pause, table.timeline.running, held, settings.clocks)
        refusal = self.session.update(tick)
        self._follow()
        if refusal:
            table.refuse(reason_of(refusal))
        elif self.state.actions and not (held or table.timeline.running):
            self._play_standing_action()

    def _play_standing_action(self) -> None:
        board, steps = self.playback.board, self.state.seen.steps
        if (action := board.standing_action()) is not None:
            self.play(action)
            if self.state.seen.steps == steps:  # refused, as it would be on every tick
                board.interrupt()

    def _follow(self) -> None:
        before, now, table = self.state, self.session.state, self.playback
        if now == before:
            return
        was, seen = before.seen, now.seen
        stepped = seen.steps > was.steps
        if stepped and now.away and not seen.events(was.steps) and _same_choice(before, now):
            stepped = False  # the other side's secret orders leave half-made ones alone
        self.state, table.seen, table.actions = now, seen, now.actions
        if seen.undos != was.undos or seen.steps < was.steps:
            self._scene.app.stack.close_lists_above(self._scene)
            self._shown_to = {seat: min(n, seen.steps) for seat, n in self._shown_to.items()}
            table.jump()
            if seen.details.practice and not was.details.practice:
                table.message = Message(_NOW_PRACTICE, "warning")
        elif stepped:
            self._scene.app.stack.close_lists_above(self._scene)
            self._play_out(was.steps, new_viewer=seen.seat != was.seat)
        elif now.holder != before.holder and seen.game.has_secrets:
            shown = max(self._shown_to.get(each, self._opened_at) for each in (seen.seat, None))
            self._play_out(min(seen.steps, shown), new_viewer=True)
        elif (now.chooser, now.thrower) != (before.chooser, before.thrower):
            if not table.timeline.running and (now.awaits_person or not now.away):
                table.present()
        elif (now.seeking_hint, now.hint) != (before.seeking_hint, before.hint):
            self._show_hint()
        ticked = before._replace(
            status=before.status._replace(seconds_left=now.status.seconds_left)
        )
        self._scene.refresh(table.header_rect if now == ticked else None)

    def _play_out(self, since: int, *, new_viewer: bool) -> None:
        now, table = self.state, self.playback
        if new_viewer and now.seen.game.has_secrets:  # from how things stood for this viewer
            table.rewind(since)
            table.board.show(self.session.authority.snapshot(now.seen.seat, since).view, ())
        table.animate(since)
        if not now.covered:
            self._shown_to[now.seen.seat] = now.seen.steps

    def _show_hint(self) -> None:
        table, hint = self.playback, self.state.hint
        searching = Message(tr("Looking for a good move…"), "waiting")
        table.message = searching if self.state.seeking_hint else None
        if hint:
            table.message = Message(hint.reason, "hint")
            table.focus_id = table.board.suggest(hint.action)

    def _place_focus(self) -> None:
        state, scene = self.state, self._scene
        if state.seen.outcome or state.seen.typed:
            scene.focus_id = ""  # so that one Space too many presses nothing
        elif state.thrower is not None:
            scene.focus_id = "throw"
        elif state.chooser is not None and (scene.focused is None or scene.focused.group):
            scene.focus_id = self.playback.board.first_spot()

    def _delegate(self, lasts: Callable[[Any], bool]) -> None:
        self.attempt(partial(self.session.delegate, lasts))
        self.playback.present()

    def _why_not(self) -> str:
        if self.state.seen.outcome:
            return tr("the game is over")
        if self.state.status.in_recess:
            return reason_of(RefusedError("in_recess"))
        if self.state.seen.typed:
            return tr("first enter what came up")
        if self.state.thrower is not None:
            return tr("throw the dice first: click Throw, or press Space")
        return tr("wait a moment: it is not your turn")

    def tray(self, side: FRect) -> Iterable[Widget]:
        """The dice tray, with the button that throws them or the board's own choices."""

        def buttons(rect: FRect) -> Iterable[Widget]:
            if self.playback.timeline.running:
                return ()
            if self.state.thrower is None:
                return self.playback.board.tray_buttons(rect)
            throw, keys = partial(self.send, Roll()), ("t", "space")
            return [
                Button(
                    rect,
                    "throw",
                    tr("Throw", context="button"),
                    throw,
                    icon="dice",
                    kind="primary",
                    keys=keys,
                )
            ]

        return sidebar.tray(self.playback, side, buttons)


def _same_choice(before: TableState, now: TableState) -> bool:
    same = before.chooser == now.chooser and before.seen.clock == now.seen.clock
    return same and bool(now.actions) and list(before.actions) == list(now.actions)
