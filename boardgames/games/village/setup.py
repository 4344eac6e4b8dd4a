"""The sides of Hearts and Minds, by picture."""

from boardgames.core.language import later
from boardgames.games.village.rules.board import PIECES_OF, SIDES
from boardgames.games.village.scene.art import SIDE_LIGHTS, paint_opening
from boardgames.ui.setup import Gallery, Offer, Side, portrait

_WORDS = (
    (later("Blue Force"), later("Bring aid to every village, and keep the roads clear.")),
    (later("Red Network"), later("Move unseen, build bombs and bury them in the roads.")),
)
_SIDES = [
    Side(side, *words, portrait(light, *(f"village/{piece}" for piece in pieces), apart=0.9), seat)
    for seat, (side, words, light, pieces) in enumerate(
        zip(SIDES, _WORDS, SIDE_LIGHTS, PIECES_OF, strict=True)
    )
]

SETUP = Offer(
    lambda options, seat: _SIDES,
    [
        Gallery(
            "design", lambda canvas, rect, options, seat: paint_opening(canvas, rect, options.land)
        )
    ],
)
