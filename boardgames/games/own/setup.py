"""The seats of a user's game, to pick one from."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from boardgames.core.language import later
from boardgames.core.options import Options
from boardgames.games.own.scene import art
from boardgames.games.own.table.tokens import seat_token
from boardgames.games.own.table.traits import Traits
from boardgames.sdk.outline import ROLES, Outline, Style
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.setup import Offer, Side

_SEATS = (
    later("The first seat."),
    later("The second seat."),
    later("The third seat."),
    later("The fourth seat."),
    later("The fifth seat."),
    later("The sixth seat."),
)


def _paint(look: Style, seat: int, canvas: Canvas, rect: FRect) -> None:
    token = seat_token(seat, look)
    canvas.sprite("glow", rect.center, min(rect.size) * 1.5, token.colour, 0.4)
    art.paint_piece(canvas, token, rect.center, min(rect.size) * 0.7, look.table)


def setup_for(outline: Outline, traits: Traits) -> Offer:
    def sides(options: Options, own: int) -> Sequence[Side]:
        return [
            Side(
                str(seat),
                options.role_name(role),
                "" if role in ROLES else _SEATS[seat],
                partial(_paint, outline.style, seat),
                seat,
            )
            for seat, role in enumerate(outline.roles(options))
        ]

    return Offer(sides)
