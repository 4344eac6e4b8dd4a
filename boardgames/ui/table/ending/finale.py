"""The scene that ends a game: what happened, who won, and the ways on."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.lab.reports.summary import result_detail, result_title
from boardgames.ui.controls.keys import with_key
from boardgames.ui.controls.widgets import Button, Label, Paragraph, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import CRAMPED_WIDTH, centred, columns, cut_bottom, cut_top, inset
from boardgames.ui.drawing.motion import ease_out, linear
from boardgames.ui.table.ending.aftermath import Aftermath, rematch_button
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.ending.sounds import TUNES
from boardgames.ui.table.ending.stage import CLIMAX, LENGTH, Stage
from boardgames.ui.table.ending.story import StoryPage
from boardgames.ui.table.ending.verdict import quitter, verdict_of
from boardgames.ui.table.rival import paint_remark
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.layer import Topic
from boardgames.ui.toolkit.scene import Scene

_BAND, _CRAMPED_BAND = 200, 148
_BUTTON_WIDTH = 200
_CURTAIN = 0.3  # seconds in which the curtain rises


class FinaleScene(Scene):
    def __init__(self, app: App, after: Aftermath) -> None:
        super().__init__(app)
        match = after.match
        assert match.outcome is not None
        self._after, self._ending = after, ending_of(match.game)
        self._act = self._ending.acts[match.outcome.reason]
        self.verdict = verdict_of(match, after.people)
        self.time = LENGTH if app.settings.motion == "off" else 0.0
        self._moving = FRect()
        self.sound = self._act.sound + TUNES[self.verdict.mood]

    def open(self) -> None:
        self.app.speaker.play_tones(self.sound)
        self.app.push(self)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.time < LENGTH:
            self.time = min(LENGTH, self.time + seconds)  # at one speed, which its sound keeps
            self.app.redraw(self._moving)

    def _skip(self) -> bool:
        running, self.time = self.time < LENGTH, LENGTH
        self.app.redraw()
        return running

    def on_click(self, point: Vector2) -> None:
        self._skip()
        super().on_click(point)

    def on_key(self, key: str) -> None:
        if not self._skip() or key not in ("return", "space", "escape"):
            super().on_key(key)

    def other_keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Any key"), tr("Skip the scene"))]

    def build(self, area: FRect) -> Iterator[Widget]:
        cramped, match = area.width < CRAMPED_WIDTH, self._after.match
        band = cut_bottom(area, (_CRAMPED_BAND if cramped else _BAND) + 20 * bool(self._after.news))
        stage = Stage(self.app.canvas, area, match, self.verdict.mood)
        yield Picture(area, partial(self._paint_act, stage), live=True)
        yield Picture(band, self._paint_band)
        space = inset(band, 12, 8 if cramped else 20)
        title = cut_top(space, 40 if cramped else 68, 2)
        self._moving = area.union(title)
        yield Picture(title, partial(self._paint_title, stage), live=True)
        row = cut_bottom(space, 40 if cramped else 46, 4)
        style = theme.NOTE if cramped else theme.Style(17)
        if news := self._after.news:
            line, gold = cut_bottom(space, 20), theme.LABEL.tinted(theme.FOCUS)
            yield Label(line, news, self.app.canvas.fitted(news, line.width, gold), "centre")
        yield Paragraph(space, self._caption(), style.tinted(theme.TEXT), "centre")
        if self._after.last_word:
            corner = FRect(area.left + 16, area.top + 16, min(380, area.width - 32), 72)
            yield Picture(corner, partial(paint_remark, *self._after.last_word))
        buttons = list(self._buttons())
        places = columns(centred(row, _BUTTON_WIDTH * len(buttons), row.height), len(buttons))
        for button, place in zip(buttons, places, strict=True):
            button.rect = place
            yield button

    def news(self, *, is_opening: bool) -> Sequence[str]:
        return self.read_out("prompt") if is_opening else ()

    def read_out(self, topic: Topic) -> Sequence[str]:
        match = self._after.match
        return result_title(match), self._caption(), result_detail(match), self._after.news

    def _caption(self) -> str:
        match = self._after.match
        if (seat := quitter(match)) is None:
            return self._ending.caption(match)
        name, length = match.names[seat], match.game.lasting(match.length)
        if match.seats[seat].bot:
            return tr("{name} forfeited after {length}.", name=name, length=length)
        return tr("{name} gave up after {length}.", name=name, length=length)

    def _buttons(self) -> Iterator[Button]:
        app, after, sequel = self.app, self._after, self._ending.sequel
        onward = "return", "space"
        if sequel:
            yield Button(
                FRect(),
                "sequel",
                sequel.caption,
                lambda: app.push(sequel.scene(app, after.match)),
                icon="play",
                kind="primary",
                keys=onward,
                tip=with_key(sequel.caption, "return"),
            )
        yield Button(
            FRect(),
            "story",
            tr("The story"),
            lambda: app.push(StoryPage(app, after)),
            icon="story",
            kind="plain" if sequel else "primary",
            keys=("w",) if sequel else (*onward, "w"),
            tip=tr("The three moments that decided it (W)"),
        )
        if after.rematch:
            yield rematch_button(FRect(), after, "plain")
        yield Button(
            FRect(), "back", tr("The table"), self.back, icon="table", tip=tr("The table (Esc)")
        )

    def _paint_act(self, stage: Stage, canvas: Canvas, rect: FRect) -> None:
        stage.time = self.time
        if (opened := stage.span(0, _CURTAIN, linear)) < 1:
            self._paint_band(canvas, rect)
        if opened:
            with canvas.clipped(cut_bottom(rect.copy(), rect.height * opened)):
                self._act.paint(stage)
                stage.paint_mood(self._act.festive)

    def _paint_band(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.BACKGROUND, radius=0)

    def _paint_title(self, stage: Stage, canvas: Canvas, rect: FRect) -> None:
        stage.time = self.time
        shown, (mood, title) = stage.span(CLIMAX, CLIMAX + 0.4, ease_out), self.verdict
        style = theme.Style(rect.height * 0.76, theme.DISPLAY, mood.value)
        width = canvas.text_width(title, style)
        style = style._replace(size=style.size * min(1, 0.9 * rect.width / width))
        canvas.text(title, rect.move(0, 24 * (1 - shown)), style, "centre", shown)
        gap, reach = min(width, rect.width) / 2 + 28, 150 * shown
        for left in (rect.centerx - gap - reach, rect.centerx + gap):
            canvas.box(FRect(left, rect.centery, reach, 2), mood.value, radius=0)
