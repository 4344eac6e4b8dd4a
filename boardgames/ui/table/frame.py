"""What playing and replaying share: prompt line, board, status cards, dice tray and log."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from boardgames.core.chance import Throw
from boardgames.core.details import Note
from boardgames.core.game import Action, Event, Rolled
from boardgames.core.match import Match
from boardgames.core.options import Options
from boardgames.core.text import sentence, shortened
from boardgames.lab.reports import summary
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import (
    CRAMPED_WIDTH,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
)
from boardgames.ui.drawing.motion import Script, Timeline, Tween
from boardgames.ui.table.board import BOARD_GROUP, Fact, Prompt, presentation_of
from boardgames.ui.table.pages.rules import RulesPage
from boardgames.ui.table.panels import sidebar
from boardgames.ui.table.panels.log import Log
from boardgames.ui.table.panels.tray import Tray
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene
from boardgames.ui.toolkit.shrunk import scaled, shrunk
from boardgames.ui.toolkit.widgets import Badge, Button, Control, Panel, Picture, Widget

_RULE_NUMBER = re.compile(r" \([A-Z]\d+\)$")  # of use in a record's error, but not at the table
_LONGEST_NAME = 20
_BEAT = 0.03
_PADDING = 12
_HEADER_HEIGHT = 72
_ROOMY_HEIGHT = 600
_LEAST_BOARD = (600, 340)  # what every board can be laid out in
_SCROLLED_HEIGHT, _SCROLLED_LOG_HEIGHT = 900, 240
_AMBIENT_SECONDS = 1.5  # how long ambient motion runs on after a step, before the table rests


class TableFrame(Scene):
    """Shows `match` as `viewer` sees it. Subclasses say how the match moves on."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.presentation = presentation_of(match.game)
        self.board = self.presentation.board(self)
        self.tray = Tray(self.presentation.face_sprite, match.game.text.dice, app.redraw)
        self.log = Log()
        self.timeline = Timeline(app.play_sound)
        self.clock = 0.0
        self.notice: tuple[str, str] | None = None  # text and colour, in place of the detail
        self._ambient_left = 0.0
        self._prompt = Prompt("")
        self._tray_rect = self.header_rect = FRect()

    @property
    @abstractmethod
    def viewer(self) -> int | None: ...

    @abstractmethod
    def tools(self) -> Sequence[Button]:
        """The tool bar's buttons; the frame places them."""

    def actions(self) -> Sequence[Action]:
        """What a person may choose now."""
        return ()

    def tray_buttons(self, rect: FRect) -> Sequence[Widget]:
        return ()

    def footer(self, area: FRect) -> Iterable[Widget]:
        """Widgets cut from the bottom of the board's area."""
        return ()

    def centrepiece(self, side: FRect) -> Iterable[Widget]:
        """The side bar's part between the status cards and the log."""
        if not self.presentation.has_dice:
            return
        rect = cut_top(side, self.tray_height, theme.GAP)
        self._tray_rect = rect.inflate(0, 40)
        yield Panel(rect)
        space = inset(rect, 10)
        foot = cut_bottom(space, 38 if self._roomy else 34)
        yield Picture(space, self.tray.paint_dice)
        yield from self.tray_buttons(foot) or [Picture(foot, self.tray.paint_caption)]

    def countdown(self) -> tuple[float, str] | None:
        """The share of a running clock that is left, and the colour of its bar."""
        return None

    def over_board(self, area: FRect) -> Iterable[Widget]:
        return ()

    def facts(self) -> list[Fact]:
        practice = Fact("Practice", theme.WARNING, "Players went back past a throw or a secret.")
        return [*self.board.facts(), *([practice] if self.match.details.practice else [])]

    @property
    def names(self) -> Sequence[str]:
        """Short enough to leave room for the words around them."""
        return [shortened(name, _LONGEST_NAME) for name in self.match.names]

    @property
    def options(self) -> Options:
        return self.match.options

    def submit(self, action: Action) -> None:
        raise NotImplementedError("a board is offered actions only where they can be played")

    def delegate(self, lasts: Callable[[Any], bool]) -> None:
        raise NotImplementedError("a board is offered actions only where they can be played")

    def refuse(self, reason: str) -> None:
        self.notice = sentence(_RULE_NUMBER.sub("", reason)), theme.WARNING
        self.play_sound("refuse")

    def refuse_out_of_turn(self) -> None:
        self.refuse("this is a replay: choose Play on to make moves from here")

    def play_sound(self, name: str) -> None:
        self.app.play_sound(name)

    def resume(self) -> None:
        self.app.prepare_sound()
        super().resume()

    def open_rules(self) -> None:
        changes = summary.house_rules(self.match)
        self.app.push(RulesPage(self.app, self.match.game, changes, self.options))

    def rules_tool(self) -> Button:
        keys = ("f2",) if self.match.details.own_dice else ("r", "f2")  # R may be a die's face
        return sidebar.tool(
            "rules", "Rules", self.open_rules, keys, f"How to play ({keys[0].upper()})"
        )

    def present(self) -> None:
        """Show the match as it stands, with nothing moving."""
        view, waiting = self.match.view(self.viewer), self.match.waiting
        self.board.show(view, self.actions())
        rolls = (e for e in reversed(view.events) if isinstance(e, Rolled) and e.tumbles)
        last = next(rolls, None)
        self.tray.show(
            last, waiting if isinstance(waiting, Throw) and not waiting.automatic else None
        )
        self._ambient_left = _AMBIENT_SECONDS
        self.refresh()

    def notes(self) -> Sequence[Note]:
        """Those that the viewer may read."""
        return self.match.notes(self.viewer)

    def jump(self) -> None:
        """Show a match that did not follow step by step from what was shown."""
        self._rewrite_log(len(self.match.history))
        self.present()

    def catch_up(self, steps: int) -> None:
        """For a new viewer: show the match as it stood after `steps`, and play out the rest."""
        self._rewrite_log(steps)
        self.board.show(self.match.until(steps).view(self.viewer), ())
        self.animate_from(steps)

    def _rewrite_log(self, steps: int) -> None:
        self.timeline.skip()
        self.notice, self._prompt = None, Prompt("")
        self.log.clear()
        names, logged = self.names, 0
        for note in (*(note for note in self.notes() if note.step <= steps), None):
            until = note.step if note else steps
            for event in self.match.events(self.viewer, logged, until):
                self.log.add(self.match.game.text.event(event, names))
            if note:
                self.log.add_note(note.text)
            logged = until

    def animate_from(self, steps: int) -> None:
        """Play out what has happened since the first `steps` steps, then show the match."""
        self.notice = None
        self.timeline.play(self._script(self.match.events(self.viewer, since=steps)))
        self.refresh()

    def _script(self, events: Sequence[Event]) -> Script:
        for event in events:
            if isinstance(event, Rolled) and event.tumbles:
                yield Tween(_BEAT)  # the frame that takes the button away is costly enough
                yield from self.tray.throw(event, tumble=not self.match.details.own_dice)
            if not event.told_late:
                self._tell(event)
            self.refresh()
            yield from self.board.animate(event)
            if event.told_late:
                self._tell(event)
        yield from self.finale()
        self.app.redraw()
        yield from self.board.settle(self.match.view(self.viewer))

    def _tell(self, event: Event) -> None:
        if text := self.match.game.text.event(event, self.names):
            self.log.add(text)
            self._prompt = Prompt(text)

    def finale(self) -> Script:
        """What follows the last of a step's events."""
        yield from ()

    def skip(self) -> bool:
        """End a running animation, and say whether there was one."""
        if not self.timeline.running:
            return False
        self.timeline.skip()
        self.present()
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        settings = self.app.settings
        if self.timeline.running:
            self.timeline.advance(seconds, settings.animation_speed * self.board.haste)
            self._ambient_left = _AMBIENT_SECONDS
            self._redraw_motion()
            if not self.timeline.running:
                self.present()
        if self._ambient_left > 0 and settings.motion != "off":
            self.clock += seconds * min(1.0, self._ambient_left)
            self._ambient_left -= seconds
            self._redraw_motion()

    def _redraw_motion(self) -> None:
        """Draw only what moves: the tray while dice tumble, and otherwise the board."""
        if self.tray.tumbling:
            self.app.redraw(self._tray_rect)
            return
        for widget in self.widgets:
            if isinstance(widget, Picture) and widget.live:
                self.app.redraw(widget.rect)

    def on_click(self, point: Vector2) -> None:
        # Only what was on show may be pressed: a click that skips must not also make a move.
        control = self.control_at(point)
        if not self.skip() or (control and control.group != BOARD_GROUP):
            self._drop_refusal()
            super().on_click(point)

    def on_key(self, key: str) -> None:
        if not self.skip() or key not in ("return", "space", "t"):
            self._drop_refusal()
            self.take_key(key)

    def take_key(self, key: str) -> None:
        """A key that was not spent on skipping."""
        super().on_key(key)

    def _drop_refusal(self) -> None:
        if self.notice and self.notice[1] == theme.WARNING:
            self.notice = None

    @property
    def _roomy(self) -> bool:
        return self.app.canvas.area.height >= _ROOMY_HEIGHT

    @property
    def tray_height(self) -> float:
        return 138 if self._roomy else 112

    def build(self, area: FRect) -> Iterator[Widget]:
        space, cramped = inset(area, _PADDING), area.width < CRAMPED_WIDTH
        if cramped:  # by large text: the lines get the whole width, and the side bar scrolls
            header = cut_top(space, _HEADER_HEIGHT, 4)
            footer = list(self.footer(space))
            side = cut_right(space, 268, theme.GAP)
        else:
            side = cut_right(space, 300 if area.width >= 1000 else 268, _PADDING)
            header = cut_top(space, _HEADER_HEIGHT, 4)
            footer = list(self.footer(space))
        self.header_rect = header.inflate(0, 8)
        above = list(self.over_board(space))
        for widget in self._board_widgets(area, space, cramped):
            if above and isinstance(widget, Control):
                widget.enabled = False
            yield widget
        yield from above
        yield from footer

        tools, facts = self.tools(), self.facts()
        places = columns(cut_top(side, 52, theme.GAP), len(tools), gap=4)
        for button, place in zip(tools, places, strict=True):
            button.rect = place
        if cramped:
            side.width -= 8
            tall = FRect(side.topleft, (side.width, _SCROLLED_HEIGHT))
            parts = self.centrepiece, self.board.side_panel, self._statuses
            widgets = [widget for part in parts for widget in part(tall)]
            tall.height = _SCROLLED_LOG_HEIGHT
            yield from self.scrolled("side", side, [*widgets, *self._rules_and_log(tall, facts)])
            self._tray_rect = side
            yield from tools
        else:
            yield from self._statuses(side)
            yield from self.board.side_panel(side)
            yield from self.centrepiece(side)
            yield from tools
            yield from self._rules_and_log(side, facts)
        yield from self._header(header, facts)

    def _board_widgets(self, window: FRect, space: FRect, cramped: bool) -> Iterable[Widget]:
        factor = min(space.width / _LEAST_BOARD[0], space.height / _LEAST_BOARD[1])
        if not cramped or factor >= 1:
            return self.board.build(window, space)
        return shrunk(
            self.board.build(scaled(window, 1 / factor), scaled(space, 1 / factor)), factor
        )

    def _statuses(self, side: FRect) -> Iterator[Widget]:
        for number, status in enumerate(self.board.statuses()):
            rect = cut_top(side, 58 if self._roomy else 50, 6)
            yield Picture(rect, partial(sidebar.paint_status, status))
            if status.tip:
                yield Control(rect.copy(), f"status:{number}", tip=status.tip, group="statuses")
        cut_top(side, 2)

    def _rules_and_log(self, side: FRect, facts: list[Fact]) -> Iterator[Widget]:
        """House rules that have no room become one of the `facts`."""
        if panel := sidebar.house_rules(self.app.canvas, side, self.match, self.open_rules):
            yield panel
        elif changes := self.match.options.house_rules():
            facts.append(Fact("House rules", theme.WARNING, "\n".join(changes)))
        yield from self.log.build(side)

    def other_keys(self) -> Sequence[tuple[str, str]]:
        return [("Any key", "Skip an animation"), *self.presentation.keys]

    def _header(self, rect: FRect, facts: Sequence[Fact]) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 16, 5)
        line = cut_top(space, 27)
        for index, (text, colour, tip) in enumerate(facts):
            # As wide as its widest digits, so that a running clock does not jiggle.
            width = self.app.canvas.text_width(re.sub(r"\d", "0", text), theme.CAPTION) + 20
            badge = inset(cut_right(line, width, 6), 0, 3).move(8, 2)
            yield Badge(badge, f"fact:{index}", text, colour, tip=tip, enabled=bool(tip))
        yield Picture(space, partial(self._paint_prompt, line))
        if countdown := self.countdown():
            share, colour = countdown
            bar = FRect(rect.left + theme.RADIUS, rect.bottom - 4, rect.width - 2 * theme.RADIUS, 7)
            yield Panel(bar, theme.HOVER, None)
            yield Panel(FRect(bar.topleft, (bar.width * share, bar.height)), colour, None)

    def prompt(self) -> Prompt:
        """The prompt line. While events play out it tells them, so as not to run ahead."""
        if not self.timeline.running:
            self._prompt = (
                Prompt(summary.result_title(self.match), summary.result_detail(self.match))
                if self.match.outcome
                else self.board.prompt()
            )
        return self._prompt

    def _paint_prompt(self, line: FRect, canvas: Canvas, below: FRect) -> None:
        prompt = self.prompt()
        detail, colour = self.notice or (prompt.detail, theme.MUTED)
        heading = canvas.fitted(prompt.text, line.width, theme.HEADING)
        if canvas.text_width(prompt.text, heading) > line.width and not self.notice:
            # The badges leave it no room, so it takes the place of the detail.
            canvas.paragraph(prompt.text, below, theme.NOTE.tinted(theme.TEXT))
            return
        style = theme.NOTE.tinted(colour)
        spare_lines = max(0, 2 - len(canvas.lines(detail, below.width, style))) + (not detail)
        drop = spare_lines * style.line_height / 2 - (not detail)
        canvas.text(prompt.text, line.move(0, drop), heading)
        canvas.paragraph(detail, below.move(0, drop - 1), style)
