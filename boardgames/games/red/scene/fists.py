"""R1: one player hides a stone in each fist, and the other picks one to get its colour."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import tr
from boardgames.core.match import Seat, seat_names
from boardgames.games.red.rules.position import COLOURS, WHITE, side_name
from boardgames.games.red.scene import art
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Picture, Widget
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_top
from boardgames.ui.drawing.motion import Cue, Script, Timeline, Tween
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene


class FistDraw(Scene):
    def __init__(
        self, app: App, seats: Sequence[Seat], start: Callable[[Sequence[Seat]], None]
    ) -> None:
        super().__init__(app)
        self._seats, self._start = seats, start
        self._picker = 0 if seats[1].bot and not seats[0].bot else 1  # a person, if there is one
        self._white_fist = secrets.randbelow(2)
        self._picked: int | None = None
        self._opened = 0.0
        self._timeline = Timeline(app.play_sound)
        self.focus_id = "fist:0"
        if seats[self._picker].bot:
            self._pick(secrets.randbelow(2))

    def _colour_in(self, fist: int) -> str:
        return COLOURS[fist != self._white_fist]

    def _pick(self, fist: int) -> None:
        self._picked, self.focus_id = fist, "begin"
        self._timeline.play(self._open())

    def _open(self) -> Script:
        yield Cue("slide")
        yield Tween(0.4, lambda share: setattr(self, "_opened", share))

    def _begin(self) -> None:
        picker, hider = self._seats[self._picker], self._seats[1 - self._picker]
        self._start((picker, hider) if self._picked == self._white_fist else (hider, picker))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._timeline.running:
            self._timeline.advance(seconds, self.app.settings.animation_speed)
            self.app.redraw()

    def build(self, area: FRect) -> Iterator[Widget]:
        yield Picture(area, lambda canvas, rect: canvas.layer("fists", rect, _paint_backdrop))
        names = seat_names(self._seats)
        picker, hider = names[self._picker], names[1 - self._picker]
        if self._picked is None:
            title = tr("{name}, pick a fist", name=picker)
            detail = tr(
                "{name} hides a stone in each. You play the colour that you find.", name=hider
            )
        else:
            seat = COLOURS.index(self._colour_in(self._picked))
            title = tr("{name} plays {side}", name=picker, side=side_name(seat), context="red")
            detail = tr(
                "White begins, so {name} is first.", name=picker if seat == WHITE else hider
            )
        space = centred(area.inflate(-40, -40), 1100, 540)
        yield Label(cut_top(space, 50), title, theme.TITLE, "centre")
        yield Label(cut_top(space, 26, 8), detail, theme.BODY.tinted(theme.MUTED), "centre")
        buttons = centred(cut_bottom(space, 46, 16), 220, 46)
        hands = centred(space, 2 * space.height + 24, space.height)
        for fist, rect in enumerate(columns(hands, 2, 24)):
            paint, pick = partial(self._paint_hand, fist), partial(self._pick, fist)
            yield Hotspot(rect, f"fist:{fist}", paint, pick, enabled=self._picked is None)
        if self._picked is None:
            yield Button(centred(buttons, 110, 40), "back", tr("Back"), self.back, icon="back")
        else:
            yield Button(buttons, "begin", tr("Begin"), self._begin, icon="play", kind="primary")

    def _paint_hand(self, fist: int, canvas: Canvas, rect: FRect, hovered: bool) -> None:
        size, side = min(rect.size) * 0.92, ("left", "right")[fist]
        if self._picked in (None, fist):
            strength = 0.55 if hovered or self._picked == fist else 0.2
            canvas.sprite("glow", rect.center, min(rect.size), theme.ACCENT, strength)
        shown = self._opened * (1 if self._picked == fist else 0.35)
        canvas.sprite(f"red/fist-{side}", rect.center, size, opacity=1 - self._opened)
        canvas.sprite(f"red/palm-{side}", rect.center, size, opacity=shown)
        palm = Vector2(rect.center) + Vector2(0, size * 0.11)
        art.paint_stone(canvas, palm, size * 0.3, self._colour_in(fist), opacity=shown)


def _paint_backdrop(canvas: Canvas) -> None:
    art.paint_circuit(canvas, None)
