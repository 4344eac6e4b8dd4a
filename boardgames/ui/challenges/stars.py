"""A challenge's stars."""

from pygame import FRect

from boardgames.storage.user.progress import MOST_STARS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns


def paint_stars(earned: int, on_offer: int, canvas: Canvas, rect: FRect) -> None:
    """Full if earned, a bright outline if still to be had, and else a faint one."""
    for number, place in enumerate(columns(rect, MOST_STARS, 0)):
        colour = theme.FOCUS if number < max(earned, on_offer) else theme.HOVER
        name = "icons/star-full" if number < earned else "icons/star"
        canvas.sprite(name, place.center, min(place.size), colour)
