"""Drawing a user's table: the felt, boards, tracks, pieces, cards and counters."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import pairwise

from pygame import Color, FRect, Vector2
from pygame.typing import Point

from boardgames.core.text import titled
from boardgames.games.own.scene.layout import CAPTION, HEAD, Item, Laid, Layout, is_narrow
from boardgames.games.own.table.tokens import (
    BACK,
    INK,
    PAPER,
    Token,
    ink_on,
    is_dark,
    mixed,
    picture_of,
    seat_token,
)
from boardgames.games.own.table.zones import Zone
from boardgames.sdk.outline import Style as Look
from boardgames.storage.resources import overlaid
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.dice import draw_face
from boardgames.ui.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from boardgames.ui.drawing.theme import Style

BLACK, WHITE = "#000000", "#ffffff"
_PIPS = tuple("123456")
_LEGIBLE = 7.5  # the smallest type that is drawn


def face_sprite(look: Look, face: str) -> str:
    name = face.lower().replace("_", " ")
    if picture := picture_of(name, look):
        return overlaid("dice/blank", picture, look.colours.get(name, INK))
    return f"dice/{face}" if face in _PIPS else ""


def paint_felt(look: Look, canvas: Canvas, rect: FRect) -> None:
    def paint(layer: Canvas) -> None:
        lit, edge = Color(felt_of(look)), Color(mixed(felt_of(look), BLACK, 0.55))
        width, height = layer.surface.size
        for row in range(height):
            layer.surface.fill(
                lit.lerp(edge, abs(2 * row / height - 0.95) ** 2 * 0.8), (0, row, width, 1)
            )

    canvas.layer(("felt", look.table), rect, paint)


def felt_of(look: Look) -> str:
    """Dark enough for white words."""
    colour = look.table
    while not is_dark(mixed(colour, WHITE, 0.35)):
        colour = mixed(colour, BLACK, 0.1)
    return colour


def words(
    canvas: Canvas, text: str, rect: FRect, size: float, colour: str, font: str = theme.DISPLAY
) -> None:
    """Centred, and as large as fits, on several lines if need be."""
    style = Style(size, font, colour)
    longest = max(text.split() or [""], key=len)
    while style.size >= _LEGIBLE:
        height = canvas.paragraph_height(text, rect.width, style)
        is_whole = canvas.text_width(longest, style) <= rect.width - 1
        if is_whole and (height <= rect.height + 1 or height <= style.line_height):
            canvas.paragraph(
                text,
                FRect(rect.left, rect.centery - height / 2, rect.width, height),
                style,
                "centre",
            )
            return
        style = style._replace(size=style.size * 0.9)
    if size >= _LEGIBLE:
        small = style._replace(size=_LEGIBLE)
        canvas.label(canvas.shortened(text, rect.width, small), rect.center, small)


def paint_piece(
    canvas: Canvas, token: Token, centre: Point, size: float, ground: str, opacity: float = 1
) -> None:
    def paint(stamp: Canvas) -> None:
        middle, ink = stamp.area.center, token.colour
        if token.is_disc:
            stamp.sprite("felt/disc", middle, size, token.colour)
            ink = ink_on(token.colour)
        elif ink == INK:
            ink = ink_on(ground)
        share = 0.52 if token.is_disc else 0.8
        if token.picture:
            stamp.sprite(token.picture, (middle[0], middle[1] - size * 0.02), size * share, ink)
        else:
            words(
                stamp, token.label, square(middle, size * (share + 0.18)), size * share * 0.75, ink
            )
        if token.note:
            corner = size * 0.82, size * 0.82
            stamp.sprite("dot", corner, size * 0.36, INK)
            stamp.label(token.note, corner, Style(size * 0.22, theme.SEMIBOLD))

    if size >= 4:
        canvas.stamp((token, ground), centre, (size, size), paint, opacity)


def paint_card(canvas: Canvas, token: Token, rect: FRect, size: Point, opacity: float = 1) -> None:
    """It is painted at `size`, and shown at that of `rect`."""
    if min(rect.size) >= 4:
        canvas.box(rect.move(1, 2), BLACK, radius=rect.width / 12, opacity=0.35 * opacity)
        canvas.stamp(token, rect.center, size, partial(_card, token), opacity, rect.size)


def _card(token: Token, canvas: Canvas) -> None:
    card, unit = canvas.area.copy(), canvas.area.width / 100
    if token.text == BACK.text:
        canvas.sprite("felt/back", card.center, card.height)
        return
    canvas.box(card, PAPER, "#8d8672", radius=8 * unit)
    if token.suit >= 0:
        rank = Style((30 if token.label == "10" else 34) * unit, theme.DISPLAY, token.colour)
        canvas.label(token.label, (21 * unit, 22 * unit), rank)
        canvas.sprite(token.picture, (21 * unit, 53 * unit), 25 * unit, token.colour)
        canvas.sprite(token.picture, (61 * unit, 98 * unit), 58 * unit, token.colour)
        return
    space, ink = inset(card, 6 * unit), ink_on(token.colour)
    if len(token.label) <= 3 and not (token.note or token.picture):
        canvas.box(space, token.colour, radius=5 * unit)
        corner = Style(22 * unit, theme.DISPLAY, ink)
        canvas.text(token.label, FRect(11 * unit, 9 * unit, 80 * unit, 26 * unit), corner)
        words(
            canvas, token.label, inset(space, 4 * unit, 36 * unit).move(0, 8 * unit), 56 * unit, ink
        )
        return
    title = cut_top(space, 30 * unit, 3 * unit)
    canvas.box(title, token.colour, radius=5 * unit)
    words(canvas, token.label, inset(title, 2 * unit, 0), 19 * unit, ink)
    dark = token.colour if is_dark(token.colour) else mixed(token.colour, BLACK, 0.35)
    if token.fields:
        stats = "  ".join(f"{name} {value}" for name, value in token.fields)
        row = cut_bottom(space, (30 if token.fields[1:] else 18) * unit)
        words(canvas, stats, row, 14 * unit, INK, theme.SEMIBOLD)
    if token.note and (10 * unit >= _LEGIBLE or not token.picture):
        row = cut_bottom(space, space.height * (0.5 if token.picture else 1))
        words(canvas, token.note, row, 12 * unit, INK, theme.REGULAR)
    if token.picture:
        canvas.sprite(token.picture, space.center, min(space.size) * 0.9, dark)
    elif not token.note:
        numbers = [value for _, value in token.fields if value.lstrip("-").isdecimal()]
        words(canvas, next(iter(numbers), token.label[:1]), space, 52 * unit, dark)


def paint_item(
    canvas: Canvas, look: Look, item: Item, rect: FRect | None = None, opacity: float = 1
) -> None:
    rect = rect or item.rect
    if item.zone.kind == "cards":
        paint_card(canvas, item.token, rect, item.rect.size, opacity)
        if item.token.seat is not None:
            paint_piece(
                canvas, seat_token(item.token.seat, look), rect.topright, 22, PAPER, opacity
            )
    elif item.zone.kind == "dice":
        face, side = item.token.text, item.rect.width * 0.84
        canvas.sprite("shadow", rect.move(0, 5).center, side * 1.6, opacity=opacity)
        draw_face(canvas, face, face_sprite(look, face), rect.center, side, opacity)
    else:
        paint_piece(canvas, item.token, rect.center, item.rect.width, look.board, opacity)


def paint_ground(
    canvas: Canvas, look: Look, layout: Layout, heads: Mapping[str, Sequence[str]]
) -> None:
    """All that lies under the things that move. `heads` name the columns of some boards."""
    felt = felt_of(look)
    for laid in layout.laid:
        zone, rect = laid.zone, laid.rect
        if laid.captioned:
            count = f"  ·  {zone.text}" if zone.is_stack else ""
            place = FRect(rect.left - 10, rect.top - CAPTION, rect.width + 20, CAPTION - 2)
            words(canvas, zone.label + count, place, 14, mixed(felt, WHITE, 0.85), theme.SEMIBOLD)
        if zone.kind == "board":
            _paint_board(canvas, look, laid, layout.spots, heads.get(zone.name, ()))
        elif zone.kind == "track":
            _paint_track(canvas, look, laid, layout.spots)
        elif zone.kind == "sheet":
            _paint_sheet(canvas, laid, layout.spots)
        elif zone.kind in ("cards", "dice") and (zone.seat is None or laid.captioned):
            canvas.box(rect, mixed(felt, BLACK, 0.22), mixed(felt, WHITE, 0.12), radius=8)


def _paint_sheet(canvas: Canvas, laid: Laid, spots: Mapping[str, FRect]) -> None:
    for place in laid.zone.places:
        box, size = inset(spots[place.spot], 2, 1), 15 * min(1.2, laid.scale)
        canvas.box(box, PAPER, radius=4)
        space = inset(box, 7 * laid.scale, 0)
        words(canvas, place.tokens[0].text, cut_right(space, space.width * 0.26), size * 1.15, INK)
        style = Style(max(_LEGIBLE, size), theme.SEMIBOLD, INK)
        canvas.text(canvas.shortened(place.name, space.width, style), space, style)


def _paint_board(
    canvas: Canvas, look: Look, laid: Laid, spots: Mapping[str, FRect], heads: Sequence[str]
) -> None:
    zone, frame = laid.zone, mixed(look.board, BLACK, 0.55)
    shades = [
        mixed(look.board, BLACK, share)
        for share in (0, 0.08 if zone.is_hex or heads else 0.16, 0.14)
    ]
    faint = mixed(look.board, ink_on(look.board), 0.8)
    if zone.is_hex:
        for place in zone.places:
            canvas.sprite(
                "felt/hex", spots[place.spot].center, spots[place.spot].width * 1.36, frame
            )
    else:
        canvas.box(laid.rect.move(0, 5), BLACK, radius=14, opacity=0.3)
        canvas.box(laid.rect, frame, mixed(frame, WHITE, 0.2), radius=14)
    for place in zone.places:
        cell = spots[place.spot]
        if zone.is_hex:
            shade = shades[(place.key.x - place.key.y) % 3]
            canvas.sprite("felt/hex", cell.center, cell.width * 1.12, shade)
        else:
            shade = shades[int(place.x + place.y) % 2]
            canvas.box(inset(cell, max(0.5, cell.width / 40)), shade, radius=cell.width / 12)
        if heads and not place.y:
            top = cell.centerx, (laid.rect.top + cell.top) / 2 + 1
            canvas.label(heads[int(place.x)], top, Style(min(14, cell.width / 4.5), theme.SEMIBOLD))
        elif not heads and cell.width >= 34:
            size, edge = min(12, max(8, cell.width / 7)), 2 + cell.width / 22
            corner = cell.left + edge + size * 0.35 * len(place.name), cell.top + edge + size * 0.5
            at = (cell.centerx, cell.bottom - size * 0.6) if zone.is_hex else corner
            canvas.label(place.name, at, Style(size, theme.SEMIBOLD, faint))


def _paint_track(canvas: Canvas, look: Look, laid: Laid, spots: Mapping[str, FRect]) -> None:
    zone, frame = laid.zone, mixed(look.board, BLACK, 0.55)
    cells = [spots[place.spot] for place in zone.places]
    for a, b in pairwise([*cells, *cells[: zone.is_loop]]):
        if a.centerx == b.centerx or a.centery == b.centery:
            canvas.box(inset(a.union(b), a.width * 0.3), frame, radius=a.width / 5)
    for place, cell in zip(zone.places, cells, strict=True):
        is_end = place.key == 0 or (place is zone.places[-1] and not zone.is_loop)
        shade = mixed(look.board, "#f5b82c", 0.55) if is_end or place.sign else look.board
        space = inset(cell, cell.width * 0.06)
        canvas.box(space, shade, frame, radius=cell.width / 6, edge_width=max(1, cell.width / 40))
        size, faint = max(8, cell.width / 6), mixed(shade, ink_on(shade), 0.75)
        if cell.width >= 24:
            corner = space.left + size * (0.5 + 0.25 * len(place.name)), space.top + size * 0.85
            canvas.label(place.name, corner, Style(size, theme.SEMIBOLD, faint))
        if place.sign:
            paint_piece(
                canvas, place.sign, space.move(0, size / 3).center, space.width * 0.8, shade
            )


def paint_values(canvas: Canvas, look: Look, layout: Layout, lit: Collection[str]) -> None:
    felt = felt_of(look)
    for zone, rect, scale, _ in (laid for laid in layout.laid if laid.zone.kind == "value"):
        if zone.seat is None:
            canvas.box(rect, mixed(felt, BLACK, 0.45), mixed(felt, WHITE, 0.2), radius=10)
        space = inset(rect, 6 * scale, 5 * scale)
        label = cut_top(space, 20 * scale)
        words(
            canvas, zone.label, label, min(17, 14 * scale), mixed(felt, WHITE, 0.8), theme.SEMIBOLD
        )
        colour = theme.FOCUS if zone.id in lit else WHITE
        words(canvas, zone.text, space, (36 if len(zone.text) < 5 else 22) * scale, colour)


def paint_panels(
    canvas: Canvas,
    look: Look,
    layout: Layout,
    names: Sequence[str],
    active: Collection[int],
    lit: Collection[str] = (),
) -> None:
    dark = mixed(felt_of(look), BLACK, 0.45)
    for seat, rect in layout.panels.items():
        edge = theme.FOCUS if seat in active else mixed(dark, WHITE, 0.16)
        canvas.box(rect, dark, edge, radius=12, edge_width=1 + (seat in active))
        space, values = inset(rect, 10, 4), layout.in_heads[seat]
        head = cut_top(space, HEAD - 4)
        paint_piece(canvas, seat_token(seat, look), cut_left(head, 26, 6).center, 26, dark)
        row = cut_top(space, 16) if is_narrow(rect, values) else head
        _paint_counts(canvas, values, row, lit)
        role = "".join(f"  ·  {titled(each)}" for each in look.roles[seat : seat + 1])
        name = "▶ " * (seat in active) + names[seat] + role
        style = canvas.fitted(name, head.width, theme.LABEL)
        canvas.text(canvas.shortened(name, head.width, style), head, style)


def _paint_counts(canvas: Canvas, values: Sequence[Zone], row: FRect, lit: Collection[str]) -> None:
    """From the right of `row`."""
    size = min(17, row.height * 0.85)
    texts = [(zone, f"{zone.label} {zone.text}") for zone in values]
    wide = sum(canvas.text_width(text, Style(size, theme.SEMIBOLD)) + 12 for _, text in texts)
    for zone, text in reversed(texts):
        style = Style(max(_LEGIBLE, size * min(1, row.width / wide)), theme.SEMIBOLD)
        text = canvas.shortened(text, max(20, row.width), style)
        place = cut_right(row, canvas.text_width(text, style), 8)
        wide -= place.width + 8
        canvas.text(text, place, style.tinted(theme.FOCUS if zone.id in lit else WHITE))


def paint_still(
    canvas: Canvas,
    look: Look,
    layout: Layout,
    names: Sequence[str],
    active: Collection[int] = (),
) -> None:
    paint_panels(canvas, look, layout, names, active)
    paint_ground(canvas, look, layout, {})
    paint_values(canvas, look, layout, ())
    for item in layout.items:
        if not item.is_buried:
            paint_item(canvas, look, item)


def paint_ring(canvas: Canvas, zone: Zone, rect: FRect, colour: str, width: float = 3) -> None:
    if zone.is_hex:
        canvas.sprite("ring", rect.center, rect.width * 0.92, INK)
        canvas.sprite("ring", rect.center, rect.width, colour)
    else:
        around = rect.inflate(4, 4) if zone.kind == "cards" else inset(rect, min(rect.size) / 30)
        canvas.box(
            around, None, INK, radius=min(rect.size) / 9, edge_width=width + 1.5 * (width > 2)
        )
        canvas.box(around, None, colour, radius=min(rect.size) / 9, edge_width=width)


def between(start: FRect, end: FRect, share: float) -> FRect:
    rect = FRect((0, 0), Vector2(start.size).lerp(end.size, share))
    rect.center = tuple(Vector2(start.center).lerp(end.center, share))
    return rect
