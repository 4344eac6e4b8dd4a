"""What a game offers to pick by its picture before play: `SETUP` in the game's `setup` module."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pygame import FRect

from boardgames.core.game import Game
from boardgames.core.options import Value
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.table.board import Section

Painter = Callable[[Canvas, FRect], None]


class Side(NamedTuple):
    """A part to play, and what it takes to get it."""

    id: str
    title: str
    about: str
    paint: Painter
    seat: int
    options: Mapping[str, Value] = {}
    drawn: bool = False  # by the game's `SeatDraw`


class Gallery(NamedTuple):
    """A `Named` option whose values have pictures."""

    option: str
    paint: Callable[[Canvas, FRect, Any, int], None]  # given options with that value, and a seat


@dataclass(frozen=True)
class Offer:
    # Given the options and the player's seat. The first is picked to begin with.
    sides: Callable[[Any, int], Sequence[Side]] = lambda options, seat: ()
    galleries: Sequence[Gallery] = ()
    briefing: Callable[[Any], Section] | None = None  # in place of the game's cover and tagline


def offer_of(game: Game) -> Offer:
    found: Offer = game.part("setup") if "setup" in game.parts else Offer()
    return found


def portrait(glow: str, *sprites: str, apart: float = 0.74) -> Painter:
    """Sprites in a pool of light, `apart` by a share of their size, the middle one in front."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        size = min(rect.height * 0.8, rect.width * 0.86 / (1 + apart * (len(sprites) - 1)))
        canvas.sprite("glow", rect.center, min(rect.size) * 1.5, glow, 0.4)
        places = [(n - (len(sprites) - 1) / 2, sprite) for n, sprite in enumerate(sprites)]
        for place, sprite in sorted(places, key=lambda each: -abs(each[0])):
            centre = rect.centerx + place * size * apart, rect.centery
            canvas.sprite(sprite, centre, size * (1 - 0.16 * abs(place)), glow)

    return paint
