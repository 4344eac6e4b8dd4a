"""The table during a game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from pygame import FRect

from boardgames.core.chance import Draw, Throw
from boardgames.core.details import NOTE_LIMIT
from boardgames.core.errors import IllegalStepError
from boardgames.core.game import Action
from boardgames.core.match import Match
from boardgames.core.rewind import rematch
from boardgames.core.text import listing
from boardgames.session.session import Session
from boardgames.storage.saves import Autosave
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.layout import cut_top
from boardgames.ui.drawing.motion import Cue, Script
from boardgames.ui.table import menus
from boardgames.ui.table.board import Fact, Prompt, clock_fact
from boardgames.ui.table.frame import TableFrame
from boardgames.ui.table.pages.review import ReviewPage, has_review
from boardgames.ui.table.pages.summary import SummaryPage
from boardgames.ui.table.panels import entry
from boardgames.ui.table.panels.cover import cover
from boardgames.ui.table.panels.sidebar import tool
from boardgames.ui.table.replay import ReplayScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog, Field, TextDialog
from boardgames.ui.toolkit.widgets import Button, Widget

_COVER_HOLDS = 0.4  # seconds, so that a double press of Submit does not show the other side


def open_table(
    app: App, match: Match, path: Path | None = None, bot_files: Mapping[str, str] | None = None
) -> None:
    """Play `match` in place of whatever is open. `path` is its save, if it has one."""
    autosave = Autosave(app.saves_folder, path)
    sit_down(PlayScene(app, Session(match, autosave, app.runner, app.warn, bot_files)))


def sit_down(table: "PlayScene") -> None:
    app, match = table.app, table.match
    app.switch(table)
    if not match.history and (story := table.presentation.story(match.options)):
        app.push(Dialog(app, story.heading, story.text, [Choice("Begin", kind="primary")]))


def open_replay(app: App, match: Match, step: int | None = None, viewer: int | None = None) -> None:
    """Without a `viewer`, it shows all that those at the laptop may see."""
    app.push(ReplayScene(app, match, step, partial(open_table, app), viewer))


class PlayScene(TableFrame):
    def __init__(self, app: App, session: Session) -> None:
        match, self.session = session.match, session
        if len(session.people) == 1:  # nobody shares the laptop, so no cover is needed
            session.take_over(session.people[0])
        super().__init__(app, match)
        self._shown_steps = self._opened_at = len(match.history)
        self._dice_entry: entry.DiceEntry | None = None
        self._has_typed = False
        self._uncovered_for: tuple[int, ...] | None = None  # whose secret draws are on show
        self._shown_to = self.viewer
        self._seen: dict[int | None, int] = {}  # how many steps each viewer has been shown
        self._covered_for = 0.0
        self.jump()

    @property
    def viewer(self) -> int | None:
        return self.session.viewer

    def actions(self) -> Sequence[Action]:
        chooser = self.session.chooser
        return () if chooser is None or self.session.covered else self.match.legal_actions(chooser)

    def close(self) -> None:
        self.session.close()

    def present(self) -> None:
        asked = self.session.asked
        self._dice_entry = None
        if not (isinstance(asked, Draw) and asked.seen_by == self._uncovered_for):
            self._uncovered_for = None
        if isinstance(asked, Throw):
            faces = self.presentation.face_sprite
            self._dice_entry = entry.DiceEntry(asked, faces, self._roll, self.refuse)
        super().present()
        if self.match.outcome or asked:
            self.focus_id = ""  # so that one Space too many presses nothing
        elif self.session.thrower is not None:
            self.focus_id = "throw"
        elif self.session.chooser is not None:
            focused = self.focused
            if focused is None or focused.group:
                self.focus_id = self.board.first_spot()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        session, shown = self.session, self._clock_shown
        session.timed = self.app.settings.clocks
        self._pass_time(0 if self._unattended else seconds)
        covered = session.covered or self._hides_a_draw
        self._covered_for = self._covered_for + seconds if covered else 0.0
        hint_was_wanted = session.hint_wanted
        if not self.timeline.running:
            pause = self.app.settings.bot_pause * self.presentation.pause_share / self.board.haste
            waited = 0 if self._unattended and session.awaits_person else seconds
            session.update(waited, pause, self.board.draft)
        if shown != self._clock_shown:
            self.refresh(self.header_rect)
        if not self._follow_match() and hint_was_wanted and not session.hint_wanted:
            self._show_hint()

    @property
    def _unattended(self) -> bool:
        """Whether the clocks are held because all who play have turned to another window."""
        return bool(self.session.people) and not (self.app.has_focus or self.runs_on)

    def _pass_time(self, seconds: float) -> None:
        self.session.pass_time(seconds)

    @property
    def _clock_shown(self) -> int | None:
        left = self.session.seconds_left
        return None if left is None else ceil(left)

    def _follow_match(self) -> bool:
        """Start to play out any new steps, and say whether there were some."""
        shown, self._shown_steps = self._shown_steps, len(self.match.history)
        if shown != self._shown_steps:
            self._dice_entry, self._covered_for = None, 0.0
            self.app.close_lists_above(self)
            self._play_out(shown)
            if self.session.fault:
                self.timeline.skip()  # so that the table behind the dialog shows the end
                self.log.add_note(self.session.fault)
                menus.show_fault(self.app, self.session.fault)
        return shown != self._shown_steps

    def _play_out(self, steps: int) -> None:
        new_viewer, self._shown_to = self._shown_to != self.viewer, self.viewer
        if new_viewer and self.match.game.has_secrets:
            self.catch_up(steps)
        else:
            self.animate_from(steps)
        if not self.session.covered:
            self._seen[self.viewer] = self._shown_steps

    def _take_over(self) -> None:
        if self._covered_for < _COVER_HOLDS:
            return
        seat, draw = self.session.chooser, self._asked_draw
        if draw:
            self._uncovered_for = draw.seen_by
            seat = next((seer for seer in draw.seen_by or () if seer in self.session.people), None)
        if seat is not None and seat != self.session.holder:
            self.session.take_over(seat)
            seen = max(self._seen.get(each, self._opened_at) for each in (self.viewer, None))
            self._play_out(min(self._shown_steps, seen))

    @property
    def _hides_a_draw(self) -> bool:
        draw, people = self._asked_draw, self.session.people
        alone = people if len(people) == 1 else None
        return draw is not None and draw.seen_by not in (None, self._uncovered_for, alone)

    def delegate(self, lasts: Callable[[Any], bool]) -> None:
        self.session.delegate(lasts)
        self.present()

    def finale(self) -> Script:
        if outcome := self.match.outcome:
            people = self.session.people
            won = set(outcome.winners) & set(people) if people else outcome.winners
            yield Cue("win" if won else "lose")

    def _attempt(self, step: Callable[[], None]) -> None:
        try:
            step()
        except IllegalStepError as error:
            self.refuse(str(error))
        self._follow_match()

    def submit(self, action: Action) -> None:
        self._attempt(partial(self.session.play, action))

    def _roll(self, result: str | None = None) -> None:
        self._has_typed = result is not None  # then the prompt need not say how any more
        self._attempt(partial(self.session.roll, result))

    def refuse_out_of_turn(self) -> None:
        if self.match.outcome:
            self.refuse("the game is over")
        elif self.session.asked:
            self.refuse("first enter what came up")
        elif self.session.thrower is not None:
            self.refuse("throw the dice first: click Throw, or press Space")
        else:
            self.refuse("wait a moment: it is not your turn")

    def take_key(self, key: str) -> None:
        if self._dice_entry and self._dice_entry.on_key(key):
            self.refresh()
        elif self.match.details.own_dice and self.match.to_move and self._is_stray_digit(key):
            self.refuse(f"no die is due: {self.names[self.match.to_move[0]]} has a choice to make")
            self.refresh()
        else:
            super().take_key(key)

    def _is_stray_digit(self, key: str) -> bool:
        return key.isdecimal() and not any(key in control.keys for control in self.controls)

    def other_keys(self) -> Sequence[tuple[str, str]]:
        typing = [("Digits, letters", "Type what your dice show")] * self.match.details.own_dice
        return [*typing, *super().other_keys()]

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

    def _undo(self) -> None:
        if not (self._dice_entry and self._dice_entry.on_key("backspace")):
            self._travel(self.session.undo)

    def _travel(self, move: Callable[[], None]) -> None:
        """Undo or redo."""
        was_practice = self.match.details.practice
        self.timeline.skip()
        move()
        self.match = self.session.match
        self._shown_steps, self._shown_to = len(self.match.history), self.viewer
        self._seen = {seat: min(seen, self._shown_steps) for seat, seen in self._seen.items()}
        self.jump()
        if self.match.details.practice and not was_practice:
            text = "You went back past a throw, a secret or a time-out: this is now practice."
            self.notice = f"{text} The same dice will come again.", theme.WARNING

    def _ask_note(self) -> None:
        def keep(text: str) -> None:
            self.session.add_note(text)
            self.log.add_note(text)

        field = Field(
            "It is kept in the record, and shown in the replay and the summary.", NOTE_LIMIT
        )
        self.app.push(
            TextDialog(self.app, f"A note on step {len(self.match.history)}", [field], keep)
        )

    def back(self) -> None:
        if not self.session.covered and self.board.cancel():
            self.notice = None
            self.refresh()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        def give_up(seat: int) -> None:
            self._attempt(partial(self.session.forfeit, seat))

        menus.open_pause_menu(self.app, self.session, give_up, *self._menu_words())

    def _menu_words(self) -> tuple[str, str]:
        if self.session.saved:
            return (
                "Paused",
                "The game is saved after every step. You can leave, and continue it later.",
            )
        return "Paused", "This game could not be saved. If you leave, its last steps are lost."

    def prompt(self) -> Prompt:
        prompt, session = super().prompt(), self.session
        if self.timeline.running:
            return prompt
        if session.fault:
            return Prompt(prompt.text, f"Forfeited by {session.fault}")
        if self._dice_entry and not self._has_typed:
            return Prompt(prompt.text, self._dice_entry.instruction)
        if self._asked_draw:
            return Prompt(prompt.text, "Draw for real, then click that card or type its number.")
        if self.match.to_move and session.chooser is None:
            return Prompt(f"{self.names[self.match.to_move[0]]} is thinking…")
        return prompt

    def facts(self) -> list[Fact]:
        facts = super().facts()
        clock, left, top = self.match.state.clock, self._clock_shown, self.app.scene
        if clock and left is not None:
            under_a_page = top is not self and top.pauses and not self.runs_on
            paused = self.session.paused or under_a_page or self._unattended
            facts.insert(0, clock_fact(left, clock.seconds, paused))
        if not self.session.saved:
            facts.append(Fact("Not saved", theme.DANGER, "The save file cannot be written."))
        return facts

    def countdown(self) -> tuple[float, str] | None:
        clock, left = self.match.state.clock, self._clock_shown
        if clock is None or left is None or not clock.per_seat:
            return None
        return left / clock.seconds, theme.WARNING if self.session.chooser is None else theme.GOOD

    def tools(self) -> Sequence[Button]:
        session = self.session
        undo, redo = self._undo, partial(self._travel, session.redo)
        can_undo, can_hint = session.can_undo, session.chooser is not None
        undo_keys = (
            "u",
            "ctrl+z",
            *(["backspace"] if self.match.details.own_dice or self.match.details.own_cards else []),
        )
        redo_keys = ("y", "ctrl+y", "ctrl+shift+z")
        return (
            tool("undo", "Undo", undo, undo_keys, "Take back your last move (U)", can_undo),
            tool("redo", "Redo", redo, redo_keys, "Redo (Y)", session.can_redo),
            tool("hint", "Hint", self._ask_hint, ("h",), "The strong bot’s move (H)", can_hint),
            tool("note", "Note", self._ask_note, ("n",), "Attach a note to this step (N)"),
            self.rules_tool(),
            tool("menu", "Menu", self._open_menu, ("m",), "Pause, settings, leave (Esc)"),
        )

    def build(self, area: FRect) -> Iterator[Widget]:
        draw, seat = self._asked_draw, self.session.chooser
        if self.session.covered and seat is not None and not self.timeline.running:
            role = self.options.role_name(self.match.state.roles[seat])
            title = f"{self.names[seat]}, you play {role}"
            return cover(area, title, "Take the laptop. Everyone else: look away.", self._take_over)
        if draw is None or not self._hides_a_draw:
            return super().build(area)
        who = listing(self.names[seat] for seat in draw.seen_by or ()) or "nobody at the table"
        return cover(area, f"A secret draw for {who}", "Everyone else: look away.", self._take_over)

    @property
    def _asked_draw(self) -> Draw | None:
        asked = self.session.asked
        return asked if isinstance(asked, Draw) and not self.timeline.running else None

    def over_board(self, area: FRect) -> Iterable[Widget]:
        draw = self._asked_draw
        return entry.card_picker(area, draw, self.board.card_face, self._roll) if draw else ()

    def tray_buttons(self, rect: FRect) -> Sequence[Widget]:
        if self.timeline.running:
            return []
        if self.session.thrower is None:
            return list(self.board.tray_buttons(rect))
        keys = ("t", "space")
        return [Button(rect, "throw", "Throw", self._roll, icon="dice", kind="primary", keys=keys)]

    def _rematch(self) -> None:
        open_table(self.app, rematch(self.match), None, self.session.bot_files)

    def centrepiece(self, side: FRect) -> Iterable[Widget]:
        app, match = self.app, self.match
        if self._dice_entry:
            return self._dice_entry.build(cut_top(side, self.tray_height, theme.GAP))
        if match.outcome is None or self.timeline.running:
            return super().centrepiece(side)
        review = partial(ReviewPage, app, match, partial(open_replay, app, match))
        others: dict[str, menus.Act] = {
            **({"review": lambda: app.push(review())} if has_review(match.game) else {}),
            "summary": lambda: app.push(
                SummaryPage(app, match, self.session.give_feedback, self.session.away)
            ),
            "replay": lambda: open_replay(app, match, 0),
            "home": app.switch,
        }
        return menus.result_card(side, match, self._rematch, others)
