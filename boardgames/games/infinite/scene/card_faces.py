"""Infinite Strategy's cards: whole, small, or as a row."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from boardgames.core.language import said, tr_stored
from boardgames.core.text import series
from boardgames.games.infinite.content.cards import STATS, Card, Character
from boardgames.games.infinite.scene import tokens
from boardgames.games.infinite.text import descriptions
from boardgames.games.infinite.text.power_sentences import power_line
from boardgames.games.infinite.text.tips import KINDS
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Align, Canvas
from boardgames.ui.drawing.cards import SKY, CardFace
from boardgames.ui.drawing.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Style

BLACK, AMBER = "#0b0c0f", "#ffb02e"
BACK = "infinite/back"
KIND_COLOURS = {"character": "#2a2f3a", "equip": "#945f16", "boost": "#0e7d6b", "curse": "#7a2a7d"}
_PAPER, _INK, _SOFT_INK = "#f6f1e4", "#1c2230", "#5a4a32"


def card_face(card: Card, pictures: Mapping[str, bytes]) -> CardFace:
    stats: tuple[tuple[str, int], ...] = ()
    if isinstance(card, Character):
        stats = _stats(card)
        stock = series(map(descriptions.ability_name, card.abilities))
        text = "\n".join(filter(None, (stock, *map(power_line, card.powers))))
    else:
        text = descriptions.effect_text(card)
    emblem, colour = tokens.figure(card), KIND_COLOURS[card.kind]
    tint = "#ffffff" if emblem == descriptions.emblem(card) else AMBER
    name, kind, flavour = tr_stored(card.name), said(KINDS[card.kind]), tr_stored(card.flavour)
    face = CardFace(name, kind, text, emblem, colour, "", tint, str(card.cost))
    return face._replace(stats=stats, photo=pictures.get(card.picture, b""), flavour=flavour)


def _stats(card: Character) -> tuple[tuple[str, int], ...]:
    return tuple((stat, getattr(card, stat)) for stat in STATS if getattr(card, stat))


def paint_mini_card(
    canvas: Canvas,
    rect: FRect,
    card: Card,
    *,
    photo: bytes = b"",
    affordable: bool = True,
    edge: str = BLACK,
    opacity: float = 1,
) -> None:
    """Upright from 84 x 118, or as a row from 200 x 44. `edge` can mark it as chosen."""

    def paint(stamp: Canvas) -> None:
        stamp.box(stamp.area, _PAPER, edge, radius=7, edge_width=2)
        lay_out = _paint_row if rect.width > rect.height else _paint_upright
        cost, size = lay_out(stamp, inset(stamp.area, 4), card, photo)
        stamp.sprite("dot", cost, size + 3, BLACK)
        stamp.sprite("dot", cost, size, theme.FOCUS if affordable else "#b9bec9")
        stamp.label(str(card.cost), cost, Style(size * 0.6, theme.DISPLAY, _INK))
        if not affordable:
            stamp.box(stamp.area, BLACK, radius=7, opacity=0.25)

    canvas.stamp(("mini", card, photo, affordable, edge), rect.center, rect.size, paint, opacity)


def _paint_upright(canvas: Canvas, space: FRect, card: Card, photo: bytes) -> tuple[Vector2, float]:
    """Returns where the cost goes, and how large."""
    unit = min(space.width / 76, space.height / 110)
    foot, name = cut_bottom(space, 37 * unit), cut_bottom(space, 17 * unit)
    _paint_picture(canvas, space, card, photo)
    _paint_name(canvas, name, card, 12.5 * unit, "centre")
    if isinstance(card, Character):
        _paint_stats(
            canvas,
            cut_top(foot, 25 * unit) if card.abilities or card.powers else inset(foot, 0, 5),
            card,
        )
        _paint_abilities(canvas, foot, card, 9.5 * unit, "centre")
    else:
        _paint_effect(canvas, foot, descriptions.effect_text(card), 10 * unit)
    return Vector2(space.topleft) + Vector2(9 * unit), 21 * unit


def _paint_row(canvas: Canvas, space: FRect, card: Card, photo: bytes) -> tuple[Vector2, float]:
    unit = min(space.height / 36, space.width / 192)
    _paint_picture(canvas, cut_left(space, 36 * unit, 5), card, photo)
    cost = cut_right(space, 27 * unit, 2)
    head = cut_top(space, space.height * 0.44)
    _paint_name(canvas, head, card, 14 * unit, "left")
    if isinstance(card, Character):
        cut_left(head, canvas.text_width(tr_stored(card.name), Style(14 * unit, theme.SEMIBOLD)), 6)
        if head.width >= 50:
            _paint_abilities(canvas, head, card, 11 * unit, "right")
        for (stat, value), cell in zip(_stats(card), columns(space, len(STATS), 0), strict=False):
            _paint_stat_in_row(canvas, cell, stat, value, unit)
    else:
        _paint_effect(canvas, space, descriptions.effect_text(card), 11.5 * unit)
    return Vector2(cost.center), 24 * unit


def _paint_picture(canvas: Canvas, rect: FRect, card: Card, photo: bytes) -> None:
    if photo:
        canvas.photo(photo, rect)
        return
    canvas.box(rect, SKY if isinstance(card, Character) else KIND_COLOURS[card.kind], radius=4)
    tokens.paint_figure(canvas, rect.center, min(rect.size), card)


def _paint_name(canvas: Canvas, rect: FRect, card: Card, size: float, align: Align) -> None:
    name = tr_stored(card.name)
    style = canvas.fitted(name, rect.width, Style(size, theme.SEMIBOLD, _INK))
    canvas.text(canvas.shortened(name, rect.width, style), rect, style, align)


def _paint_abilities(
    canvas: Canvas, rect: FRect, card: Character, size: float, align: Align
) -> None:
    words = series(descriptions.ability_names(card))
    style = canvas.fitted(words, rect.width, Style(size, theme.SEMIBOLD, _SOFT_INK))
    canvas.text(canvas.shortened(words, rect.width, style), rect, style, align)


def _paint_stat_in_row(canvas: Canvas, cell: FRect, stat: str, value: int, unit: float) -> None:
    """Side by side if there is room, and otherwise with its name above."""
    roomy = cell.width >= 21 * unit
    small = Style((10 if roomy else 8) * unit, theme.SEMIBOLD, _SOFT_INK)
    apart = Vector2(canvas.text_width(stat, small) / 2 + 4, -1) if roomy else Vector2(0, 10 * unit)
    canvas.label(stat, cell.center - apart / 2 - (2 * roomy, 0), small)
    large = Style((14 if roomy else 12) * unit, theme.DISPLAY, _INK)
    canvas.label(str(value), cell.center + apart / 2 - (2 * roomy, 0), large)


def _paint_stats(canvas: Canvas, rect: FRect, card: Character) -> None:
    stats, unit = _stats(card), rect.width / 76
    cells = columns(rect, len(stats), 0)
    for cell in cells[::2]:
        canvas.box(cell, "#e2d8bf", radius=2)
    for (stat, value), cell in zip(stats, cells, strict=True):
        small = Style(8.5 * unit, theme.SEMIBOLD, _SOFT_INK)
        canvas.label(stat, (cell.centerx, cell.centery - 7 * unit), small)
        large = Style(12 * unit, theme.DISPLAY, _INK)
        canvas.label(str(value), (cell.centerx, cell.centery + 5 * unit), large)


def _paint_effect(canvas: Canvas, rect: FRect, text: str, size: float) -> None:
    style = Style(size, theme.REGULAR, _INK)
    while canvas.paragraph_height(text, rect.width, style) > rect.height + 1:
        style = style._replace(size=style.size * 0.93)
    canvas.paragraph(text, rect, style, "centre" if rect.width < 3 * rect.height else "left")
