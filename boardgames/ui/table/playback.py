"""Shows snapshots on a game's board, with the dice tray and the log, and plays out their events."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from pygame import FRect

from boardgames.core.chance import Throw
from boardgames.core.edits import tell
from boardgames.core.game import Action, Event, Rolled
from boardgames.core.options import Options
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import sentence, shortened
from boardgames.lab.reports import summary
from boardgames.ui.controls.widgets import Picture
from boardgames.ui.drawing.motion import Script, Timeline, Tween
from boardgames.ui.table.board import Prompt, presentation_of
from boardgames.ui.table.log import Log
from boardgames.ui.table.tray import Tray
from boardgames.ui.toolkit.scene import Scene

_LONGEST_NAME = 20
_BEAT = 0.03
_AMBIENT_SECONDS = 1.5  # how long ambient motion runs on after a step, before the table rests


class Message(NamedTuple):
    """It stands in place of the prompt's detail. A warning goes with the next click or key."""

    text: str
    kind: Literal["warning", "waiting", "hint", "note"]


class Moves(NamedTuple):
    """Where a board's choices go."""

    submit: Callable[[Action], None]
    delegate: Callable[[Callable[[Any], bool]], None]
    why_not: Callable[[], str]  # the board takes no choice now


class Playback:
    """The `Table` that a board is given. `on_rest` is called whenever motion has ended."""

    def __init__(
        self, scene: Scene, seen: Snapshot, moves: Moves, on_rest: Callable[[], None]
    ) -> None:
        self._scene, self.app, self._on_rest = scene, scene.app, on_rest
        self.submit, self.delegate, self._why_not = moves
        self.play_sound = scene.app.play_sound
        self.on_told: Callable[[Event], None] = lambda event: None
        self.seen = seen
        self.actions: Sequence[Action] = ()
        self.options: Options = seen.options
        self.clock = self._ambient_left = 0.0
        self.message: Message | None = None
        self._told, self.header_rect = Prompt(""), FRect()
        self.presentation = presentation_of(seen.game)
        self.tray = Tray(self.presentation.face_sprite, seen.game.text.dice, self.app.redraw)
        self.log = Log(apart=self.presentation.wings or self.presentation.marks_log)
        self.timeline = Timeline(self.play_sound)
        self.board = self.presentation.board(self)
        self.board.names_places = seen.details.own_dice

    @property
    def names(self) -> Sequence[str]:
        """Short enough to leave room for the words around them."""
        return [shortened(name, _LONGEST_NAME) for name in self.seen.names]

    @property
    def pointed_id(self) -> str:
        return self._scene.pointed_id

    @property
    def pointed_event(self) -> Event | None:
        return self.log.event_of(self.pointed_id)

    @property
    def focus_id(self) -> str:
        return self._scene.focus_id

    @focus_id.setter
    def focus_id(self, control_id: str) -> None:
        self._scene.focus_id = control_id

    def refuse(self, reason: str) -> None:
        self.message = Message(sentence(reason), "warning")
        self.play_sound("refuse")
        self._scene.refresh()

    def refuse_out_of_turn(self) -> None:
        self.refuse(self._why_not())

    def prompt(self) -> Prompt:
        """While events play out it tells them, so as not to run ahead."""
        if not self.timeline.running:
            record = self.seen.record
            self._told = (
                Prompt(summary.result_title(record), summary.result_detail(record))
                if record
                else self.board.prompt()
            )
        return self._told

    def present(self) -> None:
        """Show the snapshot as it stands, with nothing moving."""
        self.board.show(self.seen.view, self.actions)
        self._show_dice()
        self._ambient_left = _AMBIENT_SECONDS
        self._scene.refresh()
        self._on_rest()

    def _show_dice(self) -> None:
        view, waiting = self.seen.view, self.seen.waiting
        rolls = (e for e in reversed(view.events) if isinstance(e, Rolled) and e.tumbles)
        awaited = waiting if isinstance(waiting, Throw) and not waiting.automatic else None
        self.tray.show(next(rolls, None), awaited)

    def retell(self) -> None:
        """In another language. The board is left alone, so that a half-made choice stands."""
        self.skip()
        self.rewind(self.seen.steps)
        self._show_dice()

    def rewind(self, steps: int) -> None:
        """Write the log anew up to there, for a snapshot that does not follow from the last."""
        self.timeline.skip()
        self.message, self._told = None, Prompt("")
        self.log.clear()
        seen, names, logged = self.seen, self.names, 0
        for note in (*(note for note in seen.details.notes if note.step <= steps), None):
            until = note.step if note else steps
            for event in seen.events(logged, until):
                self.log.add(tell(seen.game, event, names), event)
            if note:
                self.log.add_note(note.text)
            logged = until

    def jump(self) -> None:
        if self.seen.options != self.options:  # a board may lay itself out once, by the rules
            old, self.options = self.board, self.seen.options
            self.board = self.presentation.board(self)
            self.board.names_places, self.board.has_rivals = old.names_places, old.has_rivals
        self.rewind(self.seen.steps)
        self.present()

    def animate(self, since: int) -> None:
        """Play out what has happened after the first `since` steps, and then present."""
        if self.seen.edited_after(since):  # no event says all that an edit has changed
            self.jump()
            return
        self.message = None
        self.timeline.play(self._script(self.seen, since))
        self._scene.refresh()

    def _script(self, seen: Snapshot, since: int) -> Script:
        for event in seen.events(since):
            if isinstance(event, Rolled) and event.tumbles:
                yield Tween(_BEAT)  # the frame that takes the button away is costly enough
                yield from self.tray.throw(event, tumble=not seen.details.own_dice)
            if not event.told_late:
                self._tell(event)
            self._scene.refresh()
            yield from self.board.animate(event)
            if event.told_late:
                self._tell(event)
        for note in seen.details.notes:
            if note.step > since:
                self.log.add_note(note.text)
        self.app.redraw()
        yield from self.board.settle(seen.view)

    def _tell(self, event: Event) -> None:
        self.on_told(event)
        if text := tell(self.seen.game, event, self.names):
            self.log.add(text, event)
            self._told = Prompt(text)

    def skip(self) -> bool:
        """End a running animation, and say whether there was one."""
        if running := self.timeline.running:
            self.timeline.skip()
            self.present()
        return running

    def update(self, seconds: float) -> None:
        settings, moved = self.app.settings, self.timeline.running
        if moved:
            self.timeline.advance(seconds, settings.animation_speed * self.board.haste)
            self._ambient_left = _AMBIENT_SECONDS
            if not self.timeline.running:
                self.present()
        if self._ambient_left > 0 and settings.motion != "off":
            self.clock += seconds * min(1.0, self._ambient_left)
            self._ambient_left, moved = self._ambient_left - seconds, True
        live = (w.rect for w in self._scene.widgets if isinstance(w, Picture) and w.live)
        if parts := [self.tray.rect] if self.tray.tumbling else list(live) if moved else []:
            self.app.display.moving = moving = parts[0].unionall(parts)
            self.app.redraw(moving)  # only what moves is drawn
