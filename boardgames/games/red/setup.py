"""RED's sides and boards, by picture."""

from pygame import FRect

from boardgames.core.language import tr
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import BLACK, WHITE, side_name
from boardgames.games.red.scene import art
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.setup import Gallery, Offer, Side, portrait


def _sides(options: RedOptions, seat: int) -> list[Side]:
    white = portrait(art.SEAT_COLOURS[WHITE], *["red/stone-white"] * 3)
    black = portrait(art.SEAT_COLOURS[BLACK], *["red/stone-black"] * 3)
    fists = portrait(art.RED, "red/fist-left", "red/fist-right")
    return [
        Side("white", side_name(WHITE), tr("You pick the first pair."), white, WHITE),
        Side("black", side_name(BLACK), tr("Your opponent begins."), black, BLACK),
        Side(
            "draw",
            tr("Draw from a fist"),
            tr("Play the colour that you find."),
            fists,
            seat,
            drawn=True,
        ),
    ]


def _paint_board(canvas: Canvas, rect: FRect, options: RedOptions, seat: int) -> None:
    art.paint_board(canvas, rect, options.opening, options.goal)


SETUP = Offer(_sides, [Gallery("design", _paint_board)])
