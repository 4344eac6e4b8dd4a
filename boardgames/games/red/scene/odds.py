"""The strip under the board: each possible throw, its chance, and what it would do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import FRect

from boardgames.core.language import figure, plural
from boardgames.core.text import capital
from boardgames.games.red.rules.dice import WAYS, Roll, ways
from boardgames.games.red.rules.forecast import Forecast
from boardgames.games.red.scene.art import RED, face_sprite
from boardgames.games.red.text.throws import IN_GENERAL, ROLLS, describe, in_a_line
from boardgames.ui.controls.widgets import Control
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset

_FACES = {
    Roll.THREE_WHITE: "WWW",
    Roll.TWO_WHITE: "WW",
    Roll.TWO_BLACK: "BB",
    Roll.THREE_BLACK: "BBB",
    Roll.ONE_OF_EACH: "WBR",
    Roll.TWO_RED: "RR",
    Roll.THREE_RED: "RRR",
}


def card_id(roll: Roll) -> str:
    return f"odds:{roll.name}"


@dataclass(eq=False)
class OddsCard(Control):
    roll: Roll
    ways: int
    forecast: Callable[[Roll], Forecast | None]
    thrown: Callable[[], Roll | None]

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        forecast = self.forecast(self.roll)
        ends = forecast is not None and (forecast.may_win or forecast.outcome is not None)
        alarm = (
            RED if forecast and forecast.outcome and not forecast.outcome.winners else theme.FOCUS
        )
        if self.thrown() is self.roll:
            canvas.box(self.rect, theme.HOVER, theme.TEXT, edge_width=2)
        else:
            fill = theme.RAISED if hovered else theme.PANEL
            canvas.box(self.rect, fill, alarm if ends else theme.EDGE)

        space = inset(self.rect, 8, 7)
        compact = self.rect.height < 80
        row = cut_top(space, 20, 4)
        for face in _FACES[self.roll]:
            canvas.sprite(face_sprite(face), cut_left(row, 18, 2).center, 18)
        share = 100 * self.ways / WAYS
        percent = figure(share, ".1f" if 0 < share < 1 else ".0f") + "%"
        if compact:
            canvas.text(f"{percent} !" if ends else percent, space, theme.LABEL)
            return
        canvas.text(percent, row, theme.LABEL, "right")
        clauses = describe(forecast, brief=True) if forecast else []
        if not clauses:
            canvas.paragraph(IN_GENERAL[self.roll], space, theme.SMALL)
        for clause in clauses:
            ending = ends and clause is clauses[-1]
            style = theme.CAPTION.tinted(alarm) if ending else theme.SMALL.tinted(theme.TEXT)
            canvas.text(clause, cut_top(space, style.line_height), style)


def strip(
    area: FRect,
    dice: str,
    forecast: Callable[[Roll], Forecast | None],
    thrown: Callable[[], Roll | None],
) -> Iterator[OddsCard]:
    """The seven cards, cut from the bottom of `area`."""
    roomy = area.width >= 860 and area.height >= 480
    places = columns(cut_bottom(area, 90 if roomy else 58, 2), len(_FACES), gap=6)
    for place, roll in zip(places, _FACES, strict=True):
        count, known = ways(dice)[roll], forecast(roll)
        effect = in_a_line(known) if known else ""
        odds = plural(
            "{roll}, {n} way in {all}.",
            "{roll}, {n} ways in {all}.",
            count,
            roll=capital(ROLLS[roll]),
            all=WAYS,
        )
        tip = f"{odds}\n{effect or IN_GENERAL[roll]}"
        yield OddsCard(place, card_id(roll), roll, count, forecast, thrown, tip=tip, group="odds")
