"""Orders on the map: each mission's way, its turns and its end, before they are submitted."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.games.village import drawing
from boardgames.games.village.rules.actions import is_move
from boardgames.games.village.rules.board import VEHICLES, side_of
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
        self.land = layout.land
        self._shown = list(self._missions(pointed))

    def _missions(self, pointed: str | None) -> Iterator[_Shown]:
        controls, draft = self._controls, self._controls.draft
        for lane, name in enumerate(draft.view.own.pieces, start=-1):
            if name == controls.selected and pointed and self.land.may_enter(name, pointed):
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
            for place in self.land.links:
                if self.land.may_enter(name, place):
                    size = 2.6 if controls.mission_to(name, place).job else 1.5
                    canvas.sprite("glow", layout.points[place], layout.counter * size, "#ffb02e")
        elif controls.is_open and not controls.run.going:
            for name in controls.draft.orders.keys() - controls.draft.missions.keys():
                point = self._stage.point(layout, name)
                canvas.sprite("glow", point, layout.counter * 2.2, "#ffb02e")
        for shown in self._shown:
            moving = (
                is_move(controls.draft.orders.get(shown.name)) or shown.name == controls.selected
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
        flags: list[FRect] = []
        for shown in self._shown:
            if shown.name == (selected or self._controls.ordered):
                for (start, end), (place, turn) in zip(
                    self._legs(shown), shown.forecast.stops, strict=True
                ):
                    disc = square(start.lerp(end, self._clear_of_signs(place)), 19)
                    canvas.box(disc, shown.ink, drawing.PAPER_LIGHT, radius=9.5)
                    canvas.label(str(turn), disc.center, theme.CAPTION.tinted(drawing.PAPER_LIGHT))
        for shown in self._shown:
            flags.append(self._paint_flag(canvas, shown, flags))
        if selected:
            point = self._stage.point(layout, selected)
            canvas.sprite("cursor", point, layout.counter * 1.35, "#000000")

    def _clear_of_signs(self, place: str) -> float:
        """How far along the way there."""
        is_aside = abs(self.land.spots[place][0] - 0.5) > 0.25
        return 0.25 if place in self.land.villages else 0.8 if is_aside else 0.4

    def _paint_flag(self, canvas: Canvas, shown: _Shown, others: Sequence[FRect]) -> FRect:
        layout, (place, job, repeats, _) = self._layout, shown.mission
        fuel = shown.forecast.fuel if shown.name in VEHICLES and place != "base" else None
        text = words.flag(job, repeats, shown.forecast.turns, shown.forecast.waits, fuel)
        style = Style(layout.lettering, theme.SEMIBOLD, drawing.PAPER_LIGHT)
        height = style.size + 9
        rect = FRect(0, 0, canvas.text_width(text, style) + height * (1 + repeats) + 8, height)
        whole = self._placed(rect, place, others)
        rect = whole.copy()
        canvas.box(rect, shown.ink, drawing.PAPER_LIGHT, radius=5)
        canvas.sprite(f"village/{shown.name}", cut_left(rect, height, 2).center, height - 5)
        if repeats:
            canvas.sprite("icons/replay", cut_right(rect, height).center, height - 7, style.colour)
        canvas.text(text, rect, style)
        return whole

    def _placed(self, flag: FRect, place: str, others: Sequence[FRect]) -> FRect:
        """Clear of the place's own signs, and of the other flags."""
        layout = self._layout
        point, room, half = layout.points[place], layout.sheet.inflate(-14, -14), layout.counter / 2
        step = flag.height + 2
        x, y = self.land.spots[place]
        if place in self.land.villages:  # under its meter, and at the sheet's edge if that is near
            across = room.left if x < 0.15 else room.right if x > 0.85 else point.x
            flag.midtop = across, point.y + half + 60
        elif place in ("border", "base"):
            flag.midleft = point + Vector2(3.4 * half, 0)
            step *= 1 if place == "border" else -1
        elif abs(x - 0.5) < 0.25 and y > 0.35:
            flag.midbottom, step = point - Vector2(0, half + 17), -step
        else:
            flag.midtop = point + Vector2(0, half + 20)
        flag = flag.clamp(room)
        for _ in others:
            if flag.collidelist(others) >= 0:
                flag = flag.move(0, step).clamp(room)
        return flag
