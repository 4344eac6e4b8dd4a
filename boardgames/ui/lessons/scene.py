"""A guided first game: the real table, on which only the marked thing can be pressed."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect, Vector2

from boardgames.core.game import Action, Game
from boardgames.core.language import later, tr
from boardgames.core.text import prose
from boardgames.session.local import LocalAuthority
from boardgames.session.notices import in_words
from boardgames.session.scripted import scripted_seats, scripted_session
from boardgames.storage.user.progress import Player
from boardgames.ui.controls.widgets import Button, Control, Pane, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import inset
from boardgames.ui.lessons import coach
from boardgames.ui.lessons.plan import NEXT, Click, Lesson, lessons_of
from boardgames.ui.table.arrangement import Panels
from boardgames.ui.table.board import Fact, Prompt
from boardgames.ui.table.follower import Follower
from boardgames.ui.table.panels.header import Header
from boardgames.ui.table.panels.sidebar import rules_tool, tool
from boardgames.ui.table.scene import TableScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog

PLAY_FOR_REAL = "lesson:play"

_HARMLESS = (PLAY_FOR_REAL, "house rules", "log", "view:threats", "view:out")
_PULSES = 4  # then the mark rests, as the table does
_HOW = later("Enter always presses the marked thing. Esc opens the menu.")


def open_lesson(app: App, game: Game, lesson: Lesson, play_for_real: Callable[[], None]) -> None:
    """Start `lesson` in place of whatever is open. Its end offers `play_for_real`.

    A game with a lesson for each side first asks which is wanted.
    """
    table = LessonScene(app, game, lesson, play_for_real)
    app.switch(table)
    if others := table.other_lessons:
        choices = [Choice(tr("Learn {side}", side=lesson.name), icon="play", kind="primary")]
        choices += [
            Choice(tr("Learn {side}", side=o.name), partial(table.take, o), "swap") for o in others
        ]
        text = prose(*(each.about for each in (lesson, *others)))
        app.push(Dialog(app, tr("Which side first?"), text, choices))


def tour(app: App, game: Game, lesson: Lesson) -> Iterator[str]:
    """Bring up the first step, a middle one and the end, and name each."""
    table = LessonScene(app, game, lesson, lambda: None)
    app.switch(table)
    stops = {0: "lesson, first step", len(lesson.steps) // 2: "lesson, a middle step"}
    while table.due:
        if name := stops.pop(table.step, ""):
            yield name
            app.close_above(table)
        if table.marked is None:
            raise RuntimeError(f"{game.id}: the lesson finds no {table.due.control} to mark")
        table.press_control(table.marked, None)
        while not (table.due or table.finished):
            table.playback.skip()
            table.update(60)
    yield "lesson, the end"


def _taught(game_id: str, player: Player) -> Player:
    return replace(player, lessons=tuple(dict.fromkeys((*player.lessons, game_id))))


class LessonScene(TableScene):
    """`due` is the click that is awaited: None while the last one plays out, and at the end."""

    def __init__(
        self, app: App, game: Game, lesson: Lesson, play_for_real: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._lesson, self._play_for_real = lesson, play_for_real
        self._clicks = ((n, click) for n, step in enumerate(lesson.steps) for click in step.clicks)
        self.step = 0
        self.due: Click | None = None
        self._pressing = False
        self._pulse_left = 0.0
        self.script: deque[str] = deque()
        self.other_lessons = [other for other in lessons_of(game) if other is not lesson]
        notify = in_words(app.warn)
        self.session = scripted_session(
            game, lesson.options, lesson.seat, lesson.opening, self.script, app.runner, notify
        )
        self.follower = Follower(self, self.session, self._submit)
        self.playback = self.follower.playback
        self.playback.board.names_places = True
        self.playback.jump()
        self._move_on()

    @property
    def finished(self) -> bool:
        return self.step == len(self._lesson.steps)

    @property
    def marked(self) -> Control | None:
        return self.control(self.due.control) if self.due else None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.follower.update(seconds)
        self._move_on()
        if self._pulse_left and (marked := self.marked):
            still = self.app.settings.motion == "off"
            self._pulse_left = 0.0 if still else max(0.0, self._pulse_left - seconds)
            self.app.redraw(inset(marked.rect, -coach.MARK_REACH))

    def retell(self) -> None:
        authority = self.session.authority
        assert isinstance(authority, LocalAuthority)
        authority.rename(scripted_seats(authority.match.game, self._lesson.seat))
        self.follower.attempt(lambda: None)
        super().retell()

    def _move_on(self) -> None:
        """Ask for the next click, once all that the last one set off has been shown."""
        if self.due or self.finished or self.playback.timeline.running or self.script:
            return
        self.step, self.due = next(self._clicks, (len(self._lesson.steps), None))
        if self.finished:
            self.app.play_sound("win")
            self.app.progress.amend(partial(_taught, self.playback.seen.game.id))
        self.refresh()
        self._point()

    def _point(self) -> None:
        self._pulse_left = _PULSES * coach.BEAT
        if control := self.marked or self.control(PLAY_FOR_REAL):
            self.move_focus(control)

    def control_at(self, point: Vector2) -> Control | None:
        """All that lies inside the mark counts as the marked thing, even a piece on top of it."""
        found, marked = super().control_at(point), self.marked
        if found and marked and found.pane is marked.pane and marked.contains(point):
            return marked
        return found

    def press_control(self, control: Control, point: Vector2 | None) -> None:
        tools = (button.id for button in self.panels().tools)
        looks = isinstance(control, Pane) or control.id.startswith("log:")
        if looks or control.id in (*_HARMLESS, *tools):
            super().press_control(control, point)
        elif self.due and (marked := self.marked) and control.id in (marked.id, *self.due.also):
            self._accept(self.due, partial(super().press_control, marked, point))
        else:
            self._turn_down()

    def _submit(self, action: Action) -> None:
        """Something that is dragged and dropped comes here without a press."""
        if self._pressing:
            self.follower.play(action)
        elif self.due and self.pointed_id == self.due.control:
            self._accept(self.due, partial(self.follower.play, action))
        else:
            self._turn_down()

    def _accept(self, click: Click, act: Callable[[], None]) -> None:
        self.script.extend(click.then)
        self.due, self.playback.message, self._pressing = None, None, True
        act()
        self._pressing = False
        self._move_on()

    def _turn_down(self) -> None:
        if self.due:
            self.playback.refuse(
                tr("Not that one yet. {request}: it has the yellow ring", request=self.due.say)
            )
            self._point()
        self.refresh()

    def take(self, lesson: Lesson) -> None:
        self.app.switch(LessonScene(self.app, self.playback.seen.game, lesson, self._play_for_real))

    def _restart(self) -> None:
        self.take(self._lesson)

    def interrupts(self) -> bool:
        """Never: the coach's script is written for moves that run to their end."""
        return False

    def back(self) -> None:
        """Always the menu: a dropped half-choice would leave the mark on the wrong thing."""
        app = self.app
        choices = (
            Choice(tr("Resume"), icon="play", kind="primary"),
            Choice(tr("Start again"), self._restart, "replay"),
            Choice(tr("Settings"), lambda: app.push(app.links.settings_screen(app)), "settings"),
            Choice(tr("Leave the lesson"), app.switch, "home"),
        )
        app.push(
            Dialog(app, tr("Lesson"), tr("A lesson is not saved. Take it again any time."), choices)
        )

    def panels(self) -> Panels:
        count = len(self._lesson.steps)
        progress = Fact(
            tr("Step {step} of {count}", step=min(self.step + 1, count), count=count), theme.FOCUS
        )
        tools = (
            tool(
                "replay",
                tr("Restart", context="tool bar"),
                self._restart,
                (),
                tr("Start the lesson again"),
            ),
            *(
                tool(
                    "swap",
                    o.name,
                    partial(self.take, o),
                    (),
                    tr("Take {side}’s lesson instead", side=o.name),
                )
                for o in self.other_lessons
            ),
            tool(
                "home", tr("Leave", context="tool bar"), self.app.switch, (), tr("Leave the lesson")
            ),
            rules_tool(self.playback),
            tool(
                "menu",
                tr("Menu", context="tool bar"),
                self.back,
                ("m",),
                tr("Start again, settings, leave (Esc)"),
            ),
        )
        return Panels(Header(self._prompt, [progress]), tools, self.follower.tray, self._coach)

    def _prompt(self) -> Prompt:
        if self.due is None:
            told = self.playback.timeline.running or self.playback.seen.outcome
            return self.playback.prompt() if told else Prompt(tr("Watch what happens…"))
        # Before a choice, the board's own line offers moves and keys that the lesson turns down.
        no_choice = self.due.control != NEXT and not self.playback.seen.to_move
        return Prompt(self.due.say, self.playback.board.prompt().detail if no_choice else _HOW)

    def aside(self) -> Sequence[str]:
        page = self._page()
        return page.title, page.text

    def _coach(self, area: FRect) -> Iterable[Widget]:
        texts = [*(step.text for step in self._lesson.steps), self._lesson.farewell]
        widgets = list(coach.panel(self.app.canvas, area, self._page(), texts))
        self.kept_clear = widgets[0].rect
        return widgets

    def _page(self) -> coach.Page:
        def button(name: str, text: str, act: Callable[[], None], icon: str, rect: FRect) -> Button:
            return Button(rect, name, text, act, icon=icon, kind="primary")

        if self.finished:
            offer = partial(
                button, PLAY_FOR_REAL, tr("Play a real game"), self._play_for_real, "play"
            )
            return coach.Page(tr("You win!"), self._lesson.farewell, 1, button=offer)
        steps = self._lesson.steps
        page = coach.Page(steps[self.step].title, steps[self.step].text, self.step / len(steps))
        if self.due and self.due.control == NEXT:
            click = partial(self.playback.play_sound, "click")
            return page._replace(
                button=partial(button, NEXT, tr("Next", context="button"), click, "next")
            )
        return page._replace(request=self.due.say if self.due else tr("Watch…"))

    def build(self, area: FRect) -> Iterator[Widget]:
        yield from super().build(area)
        yield Picture(area, self._paint_marks)

    def _paint_marks(self, canvas: Canvas, area: FRect) -> None:
        if not (marked := self.marked):
            return
        for control in map(self.control, self._lesson.steps[self.step].shows):
            if control and control is not marked:
                coach.paint_outline(canvas, control)
        with canvas.clipped(inset(marked.pane.viewport, -theme.GAP) if marked.pane else area):
            coach.paint_mark(canvas, marked, self._pulse_left)
