"""Playing cards of 5 x 7, and how they are dealt, flip and fly."""

from dataclasses import dataclass
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from pygame import FRect, Vector2
from pygame.typing import Point

from boardgames.core.language import said
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import centred, columns, cut_bottom, cut_top, inset
from boardgames.ui.drawing.motion import Cue, Script, Tween
from boardgames.ui.drawing.theme import Style

ASPECT = 5 / 7
_FULL_HEIGHT = 280  # the height that the lengths below are for
_LEGIBLE_FLAVOUR, _LEGIBLE_TEXT, _LEGIBLE_TITLE = 300, 200, 72  # smaller cards leave these out
_PAPER, _INK, _FLAVOUR_INK = "#f6f1e4", "#1c2230", "#5a4a32"
SKY = "#4f7396"


class CardFace(NamedTuple):
    title: str
    kind: str
    text: str
    picture: str  # a sprite of 4 x 3
    colour: str  # dark enough for white text
    banner: str = ""  # across the picture, such as VOID
    emblem_tint: str = ""  # makes `picture` a square emblem on a plain ground
    corner: str = ""  # such as a cost
    stats: tuple[tuple[str, int], ...] = ()
    photo: bytes = b""  # in place of the emblem
    flavour: str = ""


def card_rect(centre: Point, height: float) -> FRect:
    rect = FRect(0, 0, height * ASPECT, height)
    rect.center = centre[0], centre[1]
    return rect


def draw_card(
    canvas: Canvas, side: CardFace | str, rect: FRect, shown: Point | None = None
) -> None:
    """Draw a face, or a back given by its sprite's name."""
    canvas.stamp(side, rect.center, rect.size, partial(_paint, side), shown=shown)


def draw_fanned(canvas: Canvas, side: CardFace, rect: FRect, angle: float, opacity: float) -> None:
    def paint(stamp: Canvas) -> None:
        draw_card(stamp, side, card_rect(stamp.area.center, rect.height))

    # The clear margin lets the turned edges be smoothed.
    canvas.stamp(
        ("fanned", side), rect.center, rect.inflate(4, 4).size, paint, opacity, angle=angle
    )


def draw_pile(canvas: Canvas, back: str, rect: FRect) -> None:
    for depth in (2, 1, 0):
        draw_card(canvas, back, rect.move(2 * depth, 2 * depth))


def _paint(side: CardFace | str, canvas: Canvas) -> None:
    card = canvas.area.copy()
    if isinstance(side, str):
        canvas.sprite(side, card.center, card.height)
        return
    unit = card.height / _FULL_HEIGHT
    canvas.box(card, _PAPER, side.colour, radius=14 * unit, edge_width=max(2, 5 * unit))
    space = inset(card, 12 * unit)
    title = cut_top(space, (34 if card.height >= _LEGIBLE_TEXT else 52) * unit, 4 * unit)
    if card.height >= _LEGIBLE_TITLE:
        _paint_title(canvas, side.title, title, min(22 * unit + 3, 28))
    legible = card.height >= _LEGIBLE_TEXT
    flavour = side.flavour if card.height >= _LEGIBLE_FLAVOUR else ""
    tall = 0.56 if side.stats and legible else 0.95 if side.emblem_tint and not legible else 0.75
    picture = cut_top(space, space.width * tall, (4 if side.stats else 8) * unit)
    if side.photo:
        canvas.photo(side.photo, picture)
        canvas.rounded_off(picture, 6 * unit, _PAPER)
    elif side.emblem_tint:
        canvas.box(picture, SKY if side.stats else side.colour, radius=6 * unit)
        canvas.sprite(side.picture, picture.center, min(picture.size) * 0.92, side.emblem_tint)
    else:
        canvas.sprite(side.picture, picture.center, picture.width)
    if side.corner:
        size = max(18, 36 * unit)
        spot = picture.left + size * 0.3, picture.top + size * 0.4
        canvas.sprite("dot", spot, size, theme.FOCUS)
        canvas.label(side.corner, spot, Style(size * 0.58, theme.DISPLAY, _INK))
    if side.stats and legible:
        for (name, value), cell in zip(
            side.stats,
            columns(cut_top(space, 36 * unit, 4 * unit), len(side.stats), 0),
            strict=True,
        ):
            canvas.label(
                name, (cell.centerx, cell.top + 7 * unit), Style(11 * unit, theme.REGULAR, _INK)
            )
            canvas.label(
                str(value),
                (cell.centerx, cell.top + 25 * unit),
                Style(18 * unit, theme.DISPLAY, _INK),
            )
    kind = cut_bottom(space, (16 if flavour else 24) * unit, 2 * unit)
    canvas.box(kind, side.colour, radius=8 * unit)
    if card.height >= _LEGIBLE_TEXT:
        canvas.text(
            said(side.kind).upper(), kind, Style(12 * unit, theme.SEMIBOLD, "#ffffff"), "centre"
        )
        _paint_words(canvas, side.text, flavour, space, 13.5 * unit)
    if side.banner:
        canvas.box(picture, theme.BACKGROUND, radius=0, opacity=0.7)
        style = canvas.fitted(side.banner, picture.width, Style(44 * unit, theme.DISPLAY))
        canvas.text(side.banner, picture, style, "centre")


def _paint_title(canvas: Canvas, title: str, rect: FRect, size: float) -> None:
    """On one line if that can be read, and otherwise on as many as it needs."""
    style = canvas.fitted(title, rect.width, Style(size, theme.DISPLAY, _INK))
    while (height := canvas.paragraph_height(title, rect.width, style)) > rect.height + 1:
        style = style._replace(size=style.size * 0.92)
    canvas.paragraph(title, centred(rect.inflate(0, 2), rect.width, height), style, "centre")


def _paint_words(canvas: Canvas, text: str, flavour: str, space: FRect, size: float) -> None:
    """As large as fits."""
    while True:
        styles = Style(size, theme.REGULAR, _INK), Style(size * 0.85, theme.REGULAR, _FLAVOUR_INK)
        parts = [
            (words, style) for words, style in zip((text, flavour), styles, strict=True) if words
        ]
        heights = [canvas.paragraph_height(words, space.width, style) for words, style in parts]
        if sum(heights) <= space.height + 1 or size < 1:
            break
        size *= 0.93
    for (words, style), height in zip(parts, heights, strict=True):
        canvas.paragraph(words, cut_top(space, height), style, "centre")


@dataclass
class Flight:
    """One card on its way. Scripts move it; the board draws it."""

    back: str
    face: CardFace
    rect: FRect
    turned: float = 0.0  # 0 is face down and 1 face up
    lift: float = 0.0

    def fly(self, to: FRect, seconds: float = 0.35) -> Script:
        start, end = self.rect.copy(), to

        def move(share: float) -> None:
            centre = Vector2(start.center).lerp(end.center, share)
            self.rect = card_rect(centre, start.height + (end.height - start.height) * share)

        yield Cue("deal")
        yield Tween(seconds, move)

    def flip(self, seconds: float = 0.35) -> Script:
        def turn(share: float) -> None:
            self.turned, self.lift = share, sin(share * pi)

        yield Tween(seconds, turn)

    def draw(self, canvas: Canvas, largest: float) -> None:
        """Paint it once at the height `largest`, and scale that, which keeps frames cheap."""
        width, height = Vector2(self.rect.size) * (1 + 0.06 * self.lift)
        width *= abs(cos(self.turned * pi))
        shadow = FRect(0, 0, width, height)
        shadow.center = self.rect.centerx + 5, self.rect.centery + 7
        canvas.box(shadow, "#04060a", radius=height / 20)
        side = self.face if self.turned > 0.5 else self.back
        draw_card(canvas, side, card_rect(self.rect.center, largest), (width, height))
