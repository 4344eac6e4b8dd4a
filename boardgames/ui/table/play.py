"""The table during a game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from boardgames.engine.errors import IllegalStepError
from boardgames.engine.game import Action, Outcome
from boardgames.engine.match import Match
from boardgames.engine.saves import Autosave
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.dialog import Choice, Dialog
from boardgames.ui.layout import columns, cut_left, cut_top, inset
from boardgames.ui.motion import Cue, Script
from boardgames.ui.table.board import BOARD_GROUP, Prompt
from boardgames.ui.table.frame import TableFrame, result_title, tool
from boardgames.ui.table.replay import ReplayScene
from boardgames.ui.table.session import Session, rematch
from boardgames.ui.widgets import Button, Icon, Label, Panel, Widget


def open_table(app: App, match: Match, path: Path | None = None) -> None:
    """Play `match` in place of whatever is open. `path` is its save, if it has one."""
    app.switch(PlayScene(app, match, path))


def open_replay(app: App, match: Match, step: int | None = None, viewer: int | None = None) -> None:
    app.push(ReplayScene(app, match, step, partial(open_table, app), viewer))


class PlayScene(TableFrame):
    def __init__(self, app: App, match: Match, path: Path | None) -> None:
        super().__init__(app, match)
        self.session = Session(match, Autosave(app.saves_folder, path), app.runner, app.warn)
        self._shown_steps = len(match.history)
        self.jump()

    @property
    def viewer(self) -> int | None:
        return self.session.viewer

    def actions(self) -> Sequence[Action]:
        chooser = self.session.chooser
        return () if chooser is None else self.match.legal_actions(chooser)

    def close(self) -> None:
        self.session.close()

    def present(self) -> None:
        super().present()
        if self.match.outcome:
            self.focus_id = ""  # so that a last Space does not sweep the result away
        elif self.session.thrower is not None:
            self.focus_id = "throw"
        elif self.session.chooser is not None:
            focused = self.focused
            if focused is None or focused.group == BOARD_GROUP:
                self.focus_id = self.board.first_spot()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.timeline.running:
            return
        hint_was_wanted = self.session.hint_wanted
        self.session.update(seconds, self.app.settings.bot_pause)
        if not self._follow_match() and hint_was_wanted and not self.session.hint_wanted:
            self._show_hint()

    def _follow_match(self) -> bool:
        """Start to play out any new steps, and say whether there were some."""
        shown, self._shown_steps = self._shown_steps, len(self.match.history)
        if shown != self._shown_steps:
            self.animate_from(shown)
        return shown != self._shown_steps

    def finale(self) -> Script:
        if outcome := self.match.outcome:
            people = self.session.people
            won = set(outcome.winners) & set(people) if people else outcome.winners
            yield Cue("win" if won else "lose")

    def submit(self, action: Action) -> None:
        try:
            self.session.play(action)
        except IllegalStepError as error:
            self.refuse(str(error))
        self._follow_match()

    def refuse_out_of_turn(self) -> None:
        if self.match.outcome:
            self.refuse("the game is over")
        elif self.session.thrower is not None:
            self.refuse("throw the dice first: click Throw, or press Space")
        else:
            self.refuse("wait a moment: it is not your turn")

    def _throw(self) -> None:
        self.session.roll()
        self._follow_match()

    def _ask_hint(self) -> None:
        self.session.ask_hint()
        self.notice = "Looking for a good move…", theme.MUTED

    def _show_hint(self) -> None:
        hint, seat = self.session.hint, self.session.chooser
        self.notice = None
        if hint and seat is not None:
            self.notice = hint.reason, theme.GOOD
            self.focus_id = self.board.suggest(self.match.state.read_action(seat, hint.action))
        self.refresh()

    def _travel(self, move: Callable[[], None]) -> None:
        """Undo or redo."""
        was_practice = self.match.practice
        self.timeline.skip()
        move()
        self.match = self.session.match
        self._shown_steps = len(self.match.history)
        self.jump()
        if self.match.practice and not was_practice:
            text = "You went back past a throw or a secret, so this is now a practice game."
            self.notice = f"{text} The same dice will come again.", theme.WARNING

    def back(self) -> None:
        if self.board.cancel():
            self.notice = None
            self.refresh()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        app, session = self.app, self.session
        choices = [
            Choice("Resume", icon="play", kind="primary"),
            Choice("Settings", lambda: app.push(app.links.settings_screen(app)), "settings"),
        ]
        seat = session.viewer if session.thrower is None else session.thrower
        if seat is not None and not self.match.outcome:
            choices.append(Choice("Give up", partial(self._ask_to_give_up, seat), "flag"))
        choices.append(Choice("Leave the table", app.switch, "home"))
        text = (
            "The game is saved after every step. You can leave, and continue it later."
            if session.saved
            else "This game could not be saved. If you leave, its last steps are lost."
        )
        app.push(Dialog(app, "Paused", text, choices))

    def _ask_to_give_up(self, seat: int) -> None:
        def give_up() -> None:
            self.session.forfeit(seat)
            self._follow_match()

        choices = [Choice("Keep playing"), Choice("Give up", give_up, "flag", "danger")]
        text = f"The game ends as a loss for {self.names[seat]}."
        self.app.push(Dialog(self.app, "Give up?", text, choices))

    def prompt(self) -> Prompt:
        prompt, session = super().prompt(), self.session
        movers = self.match.to_move
        if movers and session.chooser is None and not self.timeline.running:
            return Prompt(f"{self.names[movers[0]]} is thinking…")
        return prompt

    def badges(self) -> list[tuple[str, str]]:
        return super().badges() + ([] if self.session.saved else [("Not saved", theme.DANGER)])

    def tools(self) -> Sequence[Button]:
        session = self.session
        undo, redo = partial(self._travel, session.undo), partial(self._travel, session.redo)
        can_undo, can_hint = session.undo_point is not None, session.chooser is not None
        return (
            tool("undo", "Undo", undo, ("u", "ctrl+z"), "Take back your last move (U)", can_undo),
            tool(
                "redo", "Redo", redo, ("y", "ctrl+y", "ctrl+shift+z"), "Redo (Y)", session.can_redo
            ),
            tool("hint", "Hint", self._ask_hint, ("h",), "The strong bot's move (H)", can_hint),
            self.rules_tool(),
            tool("menu", "Menu", self._open_menu, ("m",), "Pause, settings, leave (Esc)"),
        )

    def tray_button(self, rect: FRect) -> Widget | None:
        if self.session.thrower is None or self.timeline.running:
            return None
        keys = ("t", "space")
        return Button(rect, "throw", "Throw", self._throw, icon="dice", kind="primary", keys=keys)

    def centrepiece(self, side: FRect) -> Iterable[Widget]:
        outcome = self.match.outcome
        if outcome is None or self.timeline.running:
            return super().centrepiece(side)
        return self._result_card(cut_top(side, 152, theme.GAP), outcome)

    def _result_card(self, rect: FRect, outcome: Outcome) -> Iterator[Widget]:
        app, match = self.app, self.match
        colour = theme.FOCUS if outcome.winners else theme.DANGER
        yield Panel(rect, theme.PANEL, colour)
        space = inset(rect, 12)
        title = cut_top(space, 34, 8)
        yield Icon(
            cut_left(title, 28, 10), "icons/cup" if outcome.winners else "icons/flag", colour
        )
        yield Label(title, result_title(match, outcome), theme.HEADING.tinted(colour))
        yield Button(
            cut_top(space, 40, 8),
            "rematch",
            "Rematch, sides swapped",
            lambda: open_table(app, rematch(match)),
            icon="swap",
            kind="primary",
            keys=("n",),
            tip="N",
        )
        replay, home = columns(space, 2)
        yield Button(replay, "replay", "Replay", lambda: open_replay(app, match, 0), icon="replay")
        yield Button(home, "home", "Home", app.switch, icon="home")
