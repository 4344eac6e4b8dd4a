"""After the game: both sides' true moves, played out on one map."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.core.game import EVERYTHING
from boardgames.core.language import said, tr
from boardgames.core.match import Match
from boardgames.games.village.drawing import SIDE_INKS
from boardgames.games.village.rules import events
from boardgames.games.village.rules.board import PIECES, PIECES_OF, side_of
from boardgames.games.village.rules.view import VillageView
from boardgames.games.village.scene import art
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.scene.stage import Stage
from boardgames.games.village.text import reveal as words
from boardgames.games.village.text.names import SIDE_NAMES, title
from boardgames.games.village.text.status import means
from boardgames.ui.controls.fields import Slider
from boardgames.ui.controls.widgets import Button, Hotspot, Label, Panel, Picture, Widget
from boardgames.ui.drawing import layout as cut
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.motion import Script, Timeline, Tween
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.scene import Scene

_TRAIL_INKS = ("#14357a", "#2f7fd1", "#0b8391", "#8a1414", "#d9541e", "#a83a7c")  # in piece order
_UNSTAGED = (events.TurnBegan, events.Reported, events.Crossed, events.SiteTold, events.IedLearned)
_LEAST_HEIGHT = 420
_BEAT = 0.45  # seconds between turns, however fast the pieces move


class Turn(NamedTuple):
    view: VillageView  # of everything, after it
    events: Sequence[events.VillageEvent]


def turns_of(record: Match) -> list[Turn]:
    """The set-up, and then each turn that was played."""
    turns = [Turn(record.opening.view(EVERYTHING, ()), ())]
    for played in record.history:
        happened = [event for event in played.events if isinstance(event, events.VillageEvent)]
        if happened and isinstance(happened[0], events.TurnBegan):
            turns.append(Turn(played.state.view(EVERYTHING, ()), happened))
        elif happened:  # the draw of the sites, or a referee's edit
            turns[-1] = Turn(played.state.view(EVERYTHING, ()), turns[-1].events or happened)
    return turns


class Reveal(Scene):
    def __init__(self, app: App, record: Match) -> None:
        super().__init__(app)
        self._names, self._turns = record.names, turns_of(record)
        self._timeline, self._sheet = Timeline(app.play_sound), FRect()
        self.last, self.focus_id = len(self._turns) - 1, "play"
        self.go_to(0)
        self.playing = app.settings.motion != "off"

    @property
    def shown(self) -> Turn:
        return self._turns[self.turn]

    def go_to(self, turn: int) -> None:
        self._timeline.skip()
        self.turn, self.playing, self._rested = max(0, min(self.last, turn)), False, 0.0
        self._stage = Stage(self.shown.view)
        self.refresh()

    def _step_on(self, playing: bool = False) -> None:
        self.go_to(self.turn)
        if self.turn < self.last:
            self.turn, self.playing = self.turn + 1, playing
            self._timeline.play(self._script(self.shown))

    def _script(self, turn: Turn) -> Script:
        for event in turn.events:
            if not isinstance(event, _UNSTAGED):
                yield from self._stage.animate(event)
        yield from self._stage.finish_moves()
        yield Tween(0.05)
        self._stage = Stage(turn.view)

    def _toggle(self) -> None:
        playing = not self.playing
        self.go_to(0 if playing and self.turn == self.last else self.turn)
        self.playing = playing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._timeline.running:
            self._timeline.advance(seconds, self.app.settings.animation_speed)
            self.app.redraw(self._sheet)
        elif self.playing:
            self._rested += seconds
            if self._rested >= _BEAT:
                self._step_on(playing=True)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = cut.inset(area, 12)
        head = cut.cut_top(space, 56 if area.height > 450 else 40, theme.GAP)
        bar = cut.cut_bottom(space, 60, theme.GAP)
        side = cut.cut_right(space, 250, theme.GAP) if area.width >= 900 else None
        # In a low window the map's lettering would crowd it, so all of it is drawn smaller.
        zoom = min(1, space.height / _LEAST_HEIGHT)
        self._sheet, layout = space, Layout(_enlarged(space, zoom), self.shown.view.land)
        yield Picture(area, partial(_zoomed, zoom, partial(art.paint_backdrop, layout)))
        yield Picture(space, partial(_zoomed, zoom, partial(self._paint, layout)), live=True)
        if side:
            for seat in range(2):
                rect = cut.cut_top(side, (space.height - theme.GAP) / 2, theme.GAP)
                yield Picture(rect, partial(self._paint_side, seat))
        yield from self._controls_in(bar)
        close = cut.inset(cut.cut_right(head, 112), 8, (head.height - 36) / 2)
        yield Panel(head)
        yield Picture(cut.inset(head, 16, 2), self._paint_heading)
        yield Button(close, "close", tr("Close"), self.back, icon="close", tip=tr("Close (Esc)"))

    def _controls_in(self, bar: FRect) -> Iterator[Widget]:
        yield Panel(bar)
        space, go_to = cut.inset(bar, 10), self.go_to
        for name, icon, act, key, tip in (
            ("first", "first", partial(go_to, 0), "home", tr("To the start (Home)")),
            ("previous", "back", partial(go_to, self.turn - 1), "left", tr("One turn back (←)")),
            (
                "play",
                "pause" if self.playing else "play",
                self._toggle,
                "space",
                tr("Play (Space)"),
            ),
            ("next", "next", self._step_on, "right", tr("One turn on (→)")),
            ("last", "last", partial(go_to, self.last), "end", tr("To the end (End)")),
        ):
            yield Button(cut.cut_left(space, 40, 4), name, "", act, icon=icon, keys=(key,), tip=tip)
        count = tr("Turn {turn} of {last}", turn=self.turn, last=self.last)
        yield Label(cut.cut_right(space, 110, 4), count, theme.NOTE, "centre")
        slider = Slider(cut.cut_bottom(space, 20), "scrub", self.turn, self.last, go_to)
        yield slider
        pins = {n: pin for n, turn in enumerate(self._turns) if (pin := _pin(turn.events))}
        before = max((n for n in pins if n < self.turn), default=None)
        after = min((n for n in pins if n > self.turn), default=None)
        width = min(22, slider.x_of(1) - slider.x_of(0))
        for number, sprite in pins.items():
            yield Hotspot(
                FRect(slider.x_of(number) - width / 2, space.top - 3, width, 22),
                f"turn:{number}",
                partial(_paint_pin, sprite),
                partial(go_to, number),
                keys={before: (",",), after: (".",)}.get(number, ()),
                tip=tr(
                    "Go to turn {turn}\n{news}",
                    turn=number,
                    news=words.news(self._turns[number].events),
                ),
                group="pins",
            )

    def _paint_heading(self, canvas: Canvas, rect: FRect) -> None:
        rect, turn = rect.copy(), self.shown
        if rect.height > 45:
            line = cut.cut_top(rect, 29)
            canvas.text(tr("The reveal: what really happened"), line.move(0, 2), theme.HEADING)
        news = words.news(turn.events) or words.QUIET
        style = theme.NOTE.tinted(theme.TEXT)
        canvas.text(canvas.shortened(news, rect.width, style), rect.move(0, -2), style)

    def _paint_side(self, seat: int, canvas: Canvas, rect: FRect) -> None:
        """It is the key to the trails too."""
        turn, light = self.shown, art.SIDE_LIGHTS[seat]
        canvas.box(rect, theme.PANEL, theme.EDGE)
        space = cut.inset(rect, 12, 10)
        canvas.text(
            said(SIDE_NAMES[seat]).upper(), cut.cut_top(space, 16), theme.CAPTION.tinted(light)
        )
        name = canvas.shortened(self._names[seat], space.width, theme.LABEL)
        canvas.text(name, cut.cut_top(space, 22), theme.LABEL)
        canvas.text(means(turn.view, seat), cut.cut_top(space, 20, 4), theme.NOTE)
        height = space.height / 3
        for piece in turn.view.pieces:
            if piece.name in PIECES_OF[seat]:
                row = cut.centred(cut.cut_top(space, height), space.width, 38)
                centre = Vector2(cut.cut_left(row, 36, 10).center)
                art.paint_counter(canvas, piece.name, centre, 34, piece.loaded)
                line = cut.cut_top(row, 20)
                swatch = cut.inset(cut.cut_right(line, 36), 0, 6)
                canvas.box(swatch, _TRAIL_INKS[PIECES.index(piece.name)], theme.MUTED, radius=4)
                canvas.text(title(piece.name), line, theme.LABEL)
                deed = words.deed(piece, turn.events, turn.view.common.turn)
                canvas.text(deed, row, canvas.fitted(deed, row.width, theme.NOTE))

    def _paint(self, layout: Layout, canvas: Canvas, sheet: FRect) -> None:
        done = self._turns[: self.turn + (not self._timeline.running)]
        past = [event for turn in done for event in turn.events]
        _paint_trails(canvas, layout, past)
        _paint_scars(canvas, layout, past)
        self._stage.paint_ground(canvas, layout)
        self._stage.paint_counters(canvas, layout)


def _enlarged(rect: FRect, zoom: float) -> FRect:
    return FRect(Vector2(rect.topleft) / zoom, Vector2(rect.size) / zoom)


def _zoomed(
    zoom: float, paint: Callable[[Canvas, FRect], None], canvas: Canvas, rect: FRect
) -> None:
    paint(canvas.zoomed(zoom) if zoom < 1 else canvas, _enlarged(rect, zoom))


def _pin(happened: Sequence[events.VillageEvent]) -> str:
    """The sprite for a turn that mattered."""
    for event in happened:
        match event:
            case events.Exploded():
                return "blast"
            case events.Captured(piece=piece):
                return piece
            case events.Finished(action="plant"):
                return "ied"
            case events.Finished(action="deliver"):
                return "load"
    return ""


def _paint_pin(sprite: str, canvas: Canvas, rect: FRect, hovered: bool) -> None:
    canvas.sprite(f"village/{sprite}", rect.center, 26 if hovered else 20)


def _paint_trails(canvas: Canvas, layout: Layout, past: Sequence[events.VillageEvent]) -> None:
    """Each piece has a lane of its own, which bears its picture and widens with use."""
    moves = (event for event in past if isinstance(event, events.Moved))
    uses = Counter(
        (move.piece, min(move.start, move.end), max(move.start, move.end)) for move in moves
    )
    badges = []
    for (piece, one, other), count in uses.items():
        index, start, end = PIECES.index(piece), layout.points[one], layout.points[other]
        lane = (index - 2.5 + (side_of(piece) - 0.5)) * 5.5 * layout.unit
        aside = (end - start).normalize().rotate(90) * lane
        start, end = (
            start.move_towards(end, 24 * layout.unit),
            end.move_towards(start, 24 * layout.unit),
        )
        width = min(5, 1.5 + 0.7 * count) * layout.unit
        canvas.line(start + aside, end + aside, _TRAIL_INKS[index], width)
        badges.append((piece, start.lerp(end, 0.3 + 0.2 * (index % 3)) + aside))
    for piece, point in badges:
        canvas.sprite(f"village/{piece}", point, 14 * layout.unit)


def _paint_scars(canvas: Canvas, layout: Layout, past: Sequence[events.VillageEvent]) -> None:
    """Where the blasts were, and when."""
    blasts: dict[str, list[int]] = {}
    turn = 0
    for event in past:
        turn += isinstance(event, events.TurnBegan)
        if isinstance(event, events.Exploded):
            blasts.setdefault(event.place, []).append(turn)
    for place, turns in blasts.items():
        spot = layout.points[place] - Vector2(0, layout.counter)
        canvas.sprite("village/blast", spot, layout.counter * 0.9)
        beside = spot + Vector2(layout.counter * 0.5 + 55, 0)
        art.tag(canvas, layout, words.blasts(turns), beside, SIDE_INKS[1])
