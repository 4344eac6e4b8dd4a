"""Orders on the map: each mission's way, its turns and its end, before they are submitted."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.games.village import drawing
from boardgames.games.village.rules.board import LINKS, VEHICLES, VILLAGES, may_enter, side_of
from boardgames.games.village.scene import art
from boardgames.games.village.scene.controls import OrderControls
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.scene.missions import Forecast, Mission
from boardgames.games.village.scene.stage import Stage
from boardgames.games.village.text import missions as words
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_left, cut_right
from boardgames.ui.drawing.theme import Style

_WARNING_INK = "#8a3b00"


class _Shown(NamedTuple):
    name: str
    mission: Mission
    forecast: Forecast
    ink: str
    lane: int


class Overlay:
    """`pointed` is the place that the piece in hand would be sent to."""

    def __init__(
        self, layout: Layout, stage: Stage, controls: OrderControls, pointed: str | None
    ) -> None:
        self._layout, self._stage, self._controls = layout, stage, controls
        self._shown = list(self._missions(pointed))

    def _missions(self, pointed: str | None) -> Iterator[_Shown]:
        controls, draft = self._controls, self._controls.draft
        for lane, name in enumerate(draft.view.own.pieces, start=-1):
            if name == controls.selected and pointed and may_enter(name, pointed):
                mission = controls.mission_to(name, pointed)
                forecast = draft.pilot.forecast(name, mission)
                ink = _WARNING_INK if draft.warning_ahead(name, forecast) else drawing.INK
                yield _Shown(name, mission, forecast, ink, lane)
            elif name in draft.missions:
                ink = drawing.SIDE_INKS[side_of(name)]
                yield _Shown(name, draft.missions[name], draft.forecasts[name], ink, lane)

    def paint_ways(self, canvas: Canvas) -> None:
        """Under the counters."""
        layout, controls = self._layout, self._controls
        if name := controls.selected:
            for place in LINKS:
                if may_enter(name, place):
                    size = 2.6 if controls.mission_to(name, place).job else 1.5
                    canvas.sprite("glow", layout.points[place], layout.counter * size, "#ffb02e")
        elif controls.is_open and not controls.run.going:
            for name in controls.draft.orders.keys() - controls.draft.missions.keys():
                point = self._stage.point(layout, name)
                canvas.sprite("glow", point, layout.counter * 2.2, "#ffb02e")
        for shown in self._shown:
            moving = (
                controls.draft.orders.get(shown.name) in LINKS or shown.name == controls.selected
            )
            for leg, (start, end) in enumerate(self._legs(shown)):
                solid = moving and shown.forecast.stops[leg][1] == 1
                art.paint_leg(canvas, start, end, shown.ink, max(2, 3.2 * layout.unit), solid)

    def _legs(self, shown: _Shown) -> Iterator[tuple[Vector2, Vector2]]:
        """Each piece keeps to a lane on the right, so that ways out and back lie apart."""
        layout = self._layout
        places = (self._stage.counters[shown.name].place, *shown.forecast.path)
        for start, end in pairwise(layout.points[place] for place in places):
            heading = (end - start).normalize() * layout.unit
            aside = heading.rotate(90) * (11 + 7 * shown.lane)
            yield start + aside + heading * 14, end + aside - heading * 14

    def paint_marks(self, canvas: Canvas) -> None:
        """Over the counters."""
        layout, selected = self._layout, self._controls.selected
        stacked: dict[str, int] = {}
        for shown in self._shown:
            if shown.name == (selected or self._controls.ordered):
                for (start, end), (_, turn) in zip(
                    self._legs(shown), shown.forecast.stops, strict=True
                ):
                    disc = square(start.lerp(end, 0.4), 19)
                    canvas.box(disc, shown.ink, drawing.PAPER_LIGHT, radius=9.5)
                    canvas.label(str(turn), disc.center, theme.CAPTION.tinted(drawing.PAPER_LIGHT))
            place = shown.mission.place
            stacked[place] = stacked.get(place, -1) + 1
            self._paint_flag(canvas, shown, stacked[place])
        if selected:
            point = self._stage.point(layout, selected)
            canvas.sprite("cursor", point, layout.counter * 1.35, "#000000")

    def _paint_flag(self, canvas: Canvas, shown: _Shown, level: int) -> None:
        layout, (place, job, repeats, _) = self._layout, shown.mission
        fuel = shown.forecast.fuel if shown.name in VEHICLES and place != "base" else None
        text = words.flag(job, repeats, shown.forecast.turns, shown.forecast.waits, fuel)
        style = Style(layout.lettering, theme.SEMIBOLD, drawing.PAPER_LIGHT)
        height = style.size + 9
        rect = FRect(0, 0, canvas.text_width(text, style) + height * (1 + repeats) + 8, height)
        point, red = layout.points[place], self._controls.draft.view.red
        if place in VILLAGES:  # under its meter, and any word of the Bomb Maker
            drop = layout.counter / 2 + 60 + 20 * bool(red and red.maker_site == place)
            rect.midtop = point + Vector2(0, drop + (height + 2) * level)
        elif place == "border":
            rect.midleft = point + Vector2(layout.counter, (height + 2) * level)
        else:
            rect.midbottom = point - Vector2(0, layout.counter / 2 + 5 + (height + 2) * level)
        rect.clamp_ip(layout.sheet.inflate(-12, -12))
        canvas.box(rect, shown.ink, drawing.PAPER_LIGHT, radius=5)
        canvas.sprite(f"village/{shown.name}", cut_left(rect, height, 2).center, height - 5)
        if repeats:
            canvas.sprite("icons/replay", cut_right(rect, height).center, height - 7, style.colour)
        canvas.text(text, rect, style)
