"""What playing and replaying share: prompt line, board, status cards, dice tray and log."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.engine.chance import Throw
from boardgames.engine.game import Action, Event, Rolled
from boardgames.engine.match import Match
from boardgames.engine.sheet import Note
from boardgames.engine.text import counted, sentence
from boardgames.lab import summary
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.motion import Script, Timeline, Tween
from boardgames.ui.scene import Scene
from boardgames.ui.table.board import BOARD_GROUP, Fact, Prompt, Status
from boardgames.ui.table.log import Log
from boardgames.ui.table.rules_page import RulesPage
from boardgames.ui.table.tray import Tray
from boardgames.ui.widgets import Badge, Button, Control, Hotspot, Panel, Picture, Widget

_RULE_NUMBER = re.compile(r" \([A-Z]\d+\)$")  # of use in a record's error, but not at the table
_MOST_RULE_LINES = 4
_BEAT = 0.03
_PADDING = 12
_HEADER_HEIGHT = 72
_ROOMY_HEIGHT = 600
_AMBIENT_SECONDS = 1.5  # how long ambient motion runs on after a step, before the table rests


class TableFrame(Scene):
    """Shows `match` as `viewer` sees it. Subclasses say how the match moves on."""

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.presentation = app.links.presentation(match.game)
        self.board = self.presentation.board(self)
        self.tray = Tray(self.presentation.face_sprite, app.redraw)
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

    def tray_button(self, rect: FRect) -> Widget | None:
        return None

    def footer(self, area: FRect) -> Iterable[Widget]:
        """Widgets cut from the bottom of the board's area."""
        return ()

    def centrepiece(self, side: FRect) -> Iterable[Widget]:
        """The side bar's part between the status cards and the log."""
        rect = cut_top(side, self.tray_height, theme.GAP)
        self._tray_rect = rect.inflate(0, 40)
        yield Panel(rect)
        space = inset(rect, 10)
        foot = cut_bottom(space, 38 if self._roomy else 34)
        yield Picture(space, self.tray.paint_dice)
        yield self.tray_button(foot) or Picture(foot, self.tray.paint_caption)

    def over_board(self, area: FRect) -> Iterable[Widget]:
        return ()

    def facts(self) -> list[Fact]:
        practice = Fact("Practice", theme.WARNING, "Players went back past a throw or a secret.")
        return [*self.board.facts(), *([practice] if self.match.sheet.practice else [])]

    @property
    def names(self) -> Sequence[str]:
        return self.match.names

    def submit(self, action: Action) -> None:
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
        self.app.push(RulesPage(self.app, self.match.game, summary.house_rules(self.match)))

    def rules_tool(self) -> Button:
        return tool("rules", "Rules", self.open_rules, ("r", "f1"), "How to play (R)")

    def present(self) -> None:
        """Show the match as it stands, with nothing moving."""
        view, waiting = self.match.view(self.viewer), self.match.waiting
        self.board.show(view, self.actions())
        last = next((event for event in reversed(view.events) if isinstance(event, Rolled)), None)
        self.tray.show(last, waiting if isinstance(waiting, Throw) else None)
        self._ambient_left = _AMBIENT_SECONDS
        self.refresh()

    def notes(self) -> Sequence[Note]:
        """Those made up to the step on show."""
        return self.match.sheet.notes_within(len(self.match.history))

    def jump(self) -> None:
        """Show a match that did not follow step by step from what was shown."""
        self.timeline.skip()
        self.notice = None
        self.log.clear()
        names, logged = self.names, 0
        for note in self.notes():
            for event in self.match.events(self.viewer, logged, note.step):
                self.log.add(event.text(names))
            self.log.add_note(note.text)
            logged = note.step
        for event in self.match.events(self.viewer, since=logged):
            self.log.add(event.text(names))
        self.present()

    def animate_from(self, steps: int) -> None:
        """Play out what has happened since the first `steps` steps, then show the match."""
        self.notice = None
        self.timeline.play(self._script(self.match.events(self.viewer, since=steps)))
        self.refresh()

    def _script(self, events: Sequence[Event]) -> Script:
        for event in events:
            if isinstance(event, Rolled):
                yield Tween(_BEAT)  # the frame that takes the button away is costly enough
                yield from self.tray.throw(event, tumble=not self.match.sheet.own_dice)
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
        if text := event.text(self.names):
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
            self.timeline.advance(seconds, settings.animation_speed)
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
        space = inset(area, _PADDING)
        side = cut_right(space, 300 if area.width >= 1000 else 268, _PADDING)
        header = self.header_rect = cut_top(space, _HEADER_HEIGHT, 4)
        footer = list(self.footer(space))
        above = list(self.over_board(space))
        for widget in self.board.build(area, space):
            if above and isinstance(widget, Control):
                widget.enabled = False
            yield widget
        yield from above
        yield from footer

        tools = self.tools()
        places = columns(cut_top(side, 52, theme.GAP), len(tools), gap=4)
        for button, place in zip(tools, places, strict=True):
            button.rect = place
        for index in range(len(self.board.statuses())):
            rect = cut_top(side, 58 if self._roomy else 50, 6)
            yield Picture(rect, partial(self._paint_status, index))
        cut_top(side, 2)
        yield from self.centrepiece(side)
        yield from tools
        yield from self._house_rules(side)
        yield from self.log.build(side)
        yield from self._header(header)

    def _house_rules(self, side: FRect) -> Iterator[Widget]:
        changes, label = self.match.options.house_rules(), self.match.sheet.rules
        if not changes or side.height < 30:
            return
        title = f"House rules: {label.name}" if label else "House rules"
        text = ". ".join(changes)
        lines = self.app.canvas.lines(text, side.width - 24, theme.SMALL)
        room = min(_MOST_RULE_LINES, int((side.height - 30) // theme.SMALL.line_height))
        if len(lines) > room:  # the tip and the rules page have them all
            lines = (counted(len(changes), "change"),)[:room]

        def paint(canvas: Canvas, rect: FRect, hovered: bool) -> None:
            canvas.box(rect, theme.RAISED if hovered else theme.PANEL, theme.EDGE)
            space = inset(rect, 11, 6)
            canvas.text(title, cut_top(space, 18), theme.CAPTION.tinted(theme.WARNING))
            canvas.paragraph("\n".join(lines), space, theme.SMALL)

        rect = cut_top(side, 30 + len(lines) * theme.SMALL.line_height, theme.GAP)
        yield Hotspot(rect, "house rules", paint, self.open_rules, tip="\n".join(changes))

    def _header(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect)
        space = inset(rect, 16, 5)
        line = cut_top(space, 27)
        for index, (text, colour, tip) in enumerate(self.facts()):
            # As wide as its widest digits, so that a running clock does not jiggle.
            width = self.app.canvas.text_width(re.sub(r"\d", "0", text), theme.CAPTION) + 20
            rect = inset(cut_right(line, width, 6), 0, 3).move(8, 2)
            yield Badge(rect, f"fact:{index}", text, colour, tip=tip, enabled=bool(tip))
        yield Picture(space, partial(self._paint_prompt, line))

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
        style = theme.NOTE.tinted(colour)
        spare_lines = max(0, 2 - len(canvas.lines(detail, below.width, style))) + (not detail)
        drop = spare_lines * style.line_height / 2 - (not detail)
        canvas.text(
            prompt.text, line.move(0, drop), canvas.fitted(prompt.text, line.width, theme.HEADING)
        )
        canvas.paragraph(detail, below.move(0, drop - 1), style)

    def _paint_status(self, index: int, canvas: Canvas, rect: FRect) -> None:
        paint_status(canvas, rect, self.board.statuses()[index])


def paint_status(canvas: Canvas, rect: FRect, status: Status) -> None:
    if status.active:
        canvas.box(rect, theme.RAISED, status.colour, edge_width=2)
    else:
        canvas.box(rect, theme.PANEL, theme.EDGE)
    space = inset(rect, 10, (rect.height - 40) / 2)
    canvas.sprite(status.sprite, cut_left(space, 36, 8).center, 40, status.colour)
    first = cut_top(space, 21)
    role = f"▶ {status.role}" if status.active else status.role
    role_place = cut_right(first, canvas.text_width(role, theme.CAPTION), 6)
    canvas.text(role, role_place, theme.CAPTION.tinted(status.colour), "right")
    canvas.text(status.name, first, canvas.fitted(status.name, first.width, theme.LABEL))
    canvas.text(status.detail, space, canvas.fitted(status.detail, space.width, theme.SMALL))


def tool(
    name: str,
    text: str,
    act: Callable[[], object],
    keys: tuple[str, ...],
    tip: str,
    enabled: bool = True,
) -> Button:
    """A button for the tool bar, whose icon is also its id."""
    return Button(
        FRect(), name, text, act, icon=name, kind="tool", keys=keys, tip=tip, enabled=enabled
    )
