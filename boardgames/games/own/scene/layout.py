"""Where each zone, and each thing in it, lies on the table."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from boardgames.games.own.table.tokens import Token
from boardgames.games.own.table.zones import Zone
from boardgames.ui.drawing.canvas import square
from boardgames.ui.drawing.layout import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_top,
    grid,
    inset,
)

CARD, CELL, DIE = (75, 105), 64, 66  # at a scale of 1
CAPTION, HEAD, _GAP = 22, 34, 22
_BOX, _SHEET_ROWS = (190, 32), 8
_MOST_AT_THE_SIDE = 4  # players


class Laid(NamedTuple):
    zone: Zone
    rect: FRect
    scale: float
    captioned: bool


class Item(NamedTuple):
    """Something that can move: a piece, a card or a die."""

    zone: Zone
    spot: str
    token: Token
    rect: FRect
    is_buried: bool = False  # in a stack, so drawn only while it moves


def is_large(zone: Zone) -> bool:
    return zone.kind in ("board", "track")


def _frame(zone: Zone) -> float:
    """In cells."""
    return 0.05 if zone.kind == "track" else min(0.3, 0.04 * max(zone.extent) + 0.02)


def _size(zone: Zone, overlap: float) -> tuple[float, float]:
    if is_large(zone):
        across, down = zone.extent
        cell = CELL * (0.8 if zone.kind == "track" else 1)
        return (across + 2 * _frame(zone)) * cell, (down + 2 * _frame(zone)) * cell
    if zone.kind == "cards":
        pitch = 0 if zone.is_stack else min(1.1, max(overlap, 6 / zone.room))
        return CARD[0] * (1 + pitch * (zone.room - 1)) + 8, CARD[1] + 8
    if zone.kind == "sheet":
        across = ceil(len(zone.places) / _SHEET_ROWS)
        return _BOX[0] * across, _BOX[1] * ceil(len(zone.places) / across)
    if zone.kind == "dice":
        return DIE * zone.room, DIE
    return min(300, max(104, 9 * len(zone.label) + 20, 11 * max(zone.room, len(zone.text)))), 74


def _rows(sizes: Sequence[tuple[float, float]], width: float, breaks: set[int]) -> list[list[int]]:
    rows, used = [list[int]()], 0.0
    for number, (across, _) in enumerate(sizes):
        if rows[-1] and (used + across > width or number in breaks):
            rows.append([])
            used = 0
        rows[-1].append(number)
        used += across + _GAP
    return rows


def flow(
    groups: Sequence[Sequence[Zone]],
    area: FRect,
    largest: float,
    overlap: float = 0.5,
    captions: bool = True,
) -> Iterator[Laid]:
    """As large as fits. Each group begins a row."""
    zones = [zone for group in groups for zone in group]
    breaks = {sum(map(len, groups[:n])) for n in range(len(groups))}
    alone = sum(map(is_large, zones)) == 1
    tops = [
        CAPTION * (captions and zone.kind != "value" and not (alone and is_large(zone)))
        for zone in zones
    ]
    natural, scale = [_size(zone, overlap) for zone in zones], largest
    while zones:
        scales = [scale if is_large(zone) else min(scale, 1.7) for zone in zones]
        sizes = [(w * s, h * s + top) for (w, h), s, top in zip(natural, scales, tops, strict=True)]
        rows = _rows(sizes, area.width, breaks)
        heights = [max(sizes[n][1] for n in row) for row in rows]
        tall = sum(heights) + _GAP / 2 * (len(rows) - 1)
        if scale < 0.06 or (tall <= area.height and max(w for w, _ in sizes) <= area.width):
            break
        scale *= 0.97
    for number, row in enumerate(rows if zones else ()):
        top = area.centery - tall / 2 + sum(heights[:number]) + _GAP / 2 * number
        left = area.centerx - (sum(sizes[n][0] + _GAP for n in row) - _GAP) / 2
        for n in row:
            (width, height), cap = sizes[n], tops[n]
            rect = FRect(left, top + (heights[number] - height) / 2 + cap, width, height - cap)
            yield Laid(zones[n], rect, scales[n], bool(cap))
            left += width + _GAP


def seats_at_the_side(zones: Sequence[Zone], players: int) -> bool:
    """Whether the side bar can say all about the players, and leave the table to the board."""
    own = [zone for zone in zones if zone.seat is not None]
    are_few = all(zone.kind == "value" for zone in own) and len(own) <= 3 * players
    return are_few and players <= _MOST_AT_THE_SIDE and any(map(is_large, zones))


class Layout:
    """`near` is the seat at the bottom. `rows` are the names in the rows of a `Look`."""

    def __init__(
        self,
        zones: Sequence[Zone],
        area: FRect,
        players: int,
        near: int,
        rows: Sequence[Sequence[str]] = (),
    ) -> None:
        self.laid: list[Laid] = []
        self.panels: dict[int, FRect] = {}
        self.in_heads: dict[int, list[Zone]] = {}  # the values that stand beside each name
        space, shared = area.copy(), [zone for zone in zones if zone.seat is None]
        if not seats_at_the_side(zones, players):
            self._seats(
                [zone for zone in zones if zone.seat is not None], shared, space, players, near
            )
        self.middle = space.copy()
        self.laid += _middle(shared, space, rows)
        self.spots = {spot: rect for laid in self.laid for spot, rect in places(laid)}
        self.items = [item for laid in self.laid for item in self._items(laid)]

    def _seats(
        self, own: Sequence[Zone], shared: Sequence[Zone], space: FRect, players: int, near: int
    ) -> None:
        by_seat = [[zone for zone in own if zone.seat == seat] for seat in range(players)]
        has_board, whole = any(map(is_large, shared)), space.height
        if all(zone.kind == "value" for zone in own):
            is_tall = bool(own) and not has_board
            height = 0.28 * whole if is_tall else HEAD + 6 + 60 * (bool(own) and players > 2)
            row = centred(cut_top(space, height, 10), 340 * players, whole)
            for seat, rect in enumerate(columns(row, players)):
                self._panel(seat, by_seat[seat], rect, with_head=height < 60, largest=1.5)
            return
        far = [(near + step) % players for step in range(1, players)]
        if any(is_large(zone) or zone.kind == "sheet" for zone in own):
            has_things = any(zone.kind != "value" for zone in shared)
            row = cut_bottom(space, whole * (0.66 if has_things else 0.82 if shared else 1), 8)
            across = players if players <= 3 else ceil(players / 2)
            rects = grid(
                row.copy(), players, row.width / across - 9, row.height / ceil(players / across) - 4
            )
            for seat, rect in zip([near, *far], rects, strict=True):
                self._panel(seat, by_seat[seat], rect, with_head=True, largest=1.5)
            return
        if has_board and space.width > 1.3 * whole:
            side = cut_left(space, space.width * 0.34, 10)
            mine = cut_bottom(side, whole * 0.34, 8)
            each = min(130, (side.height + 6) / max(1, len(far)) - 6)
            rects = [cut_top(side, each, 6) for _ in far]
        else:
            is_full = any(zone.kind != "value" for zone in shared)
            mine = centred(cut_bottom(space, whole * (0.31 if is_full else 0.36), 8), 820, whole)
            row = cut_top(space, whole * (0.23 if is_full else 0.3), 8) if far else FRect()
            rects = columns(centred(row, 560 * len(far), whole), len(far)) if far else []
        for seat, rect in zip([near, *far], [mine, *rects], strict=True):
            overlap = 0.42 if seat == near else 0.3
            self._panel(seat, by_seat[seat], rect, with_head=True, largest=1.3, overlap=overlap)

    def _panel(
        self,
        seat: int,
        zones: Sequence[Zone],
        rect: FRect,
        *,
        with_head: bool,
        largest: float,
        overlap: float = 0.5,
    ) -> None:
        self.panels[seat], space = rect, inset(rect, 10, 4)
        values = [zone for zone in zones if zone.kind == "value" and with_head]
        self.in_heads[seat] = values
        cut_top(space, HEAD - 4 + (18 if values and is_narrow(rect, values) else 0))
        rest = [zone for zone in zones if zone not in values]
        self.laid += flow([rest], space, largest, overlap, captions=len(rest) > 1)

    def _items(self, laid: Laid) -> Iterator[Item]:
        zone = laid.zone
        for number, place in enumerate(zone.places if zone.kind != "sheet" else ()):
            rect, count = self.spots[place.spot], len(place.tokens)
            across = ceil(count**0.5)
            for index, token in enumerate(place.tokens):
                if zone.kind == "track":
                    pitch, (row, column) = rect.width * 0.86 / across, divmod(index, across)
                    rows = ceil(count / across)
                    offset = (column - (across - 1) / 2) * pitch, (row - (rows - 1) / 2) * pitch
                    side = pitch * (0.86 if count == 1 else 1.12)
                    at = square(rect.move(offset).center, side)
                else:
                    at = square(rect.center, rect.width * 0.86) if zone.kind == "board" else rect
                is_buried = zone.is_stack and 3 <= number < len(zone.places) - 1
                yield Item(zone, place.spot, token, at, is_buried)


def is_narrow(panel: FRect, values: Sequence[Zone]) -> bool:
    """Whether its values need a line of their own."""
    return panel.width < 170 + sum(8 * len(zone.label + zone.text) + 24 for zone in values)


def _middle(zones: Sequence[Zone], space: FRect, rows: Sequence[Sequence[str]]) -> list[Laid]:
    if rows:
        named = [[z for name in row for z in zones if z.name.split(".")[0] == name] for row in rows]
        rest = [zone for zone in zones if not any(zone in row for row in named)]
        return list(flow([group for group in (*named, rest) if group], space, 3))
    large, small = [z for z in zones if is_large(z)], [z for z in zones if not is_large(z)]
    if not (large and small):
        values = [zone for zone in zones if zone.kind == "value"]
        groups = [[z for z in zones if z not in values], values] if values[2:] else [zones]
        return list(flow([each for each in groups if each], space, 3 if large else 1.7))
    has_cards = any(zone.kind == "cards" for zone in small)
    choices = []
    for cut, size in ((cut_top, 124 if has_cards else 62), (cut_left, 124)):
        main = space.copy()
        aside = list(flow([small], cut(main, size, 8), 1))
        choices.append([*flow([large], main, 3), *aside])
    return max(choices, key=lambda laid: laid[0].scale * min(0.75, laid[-1].scale) ** 0.5)


def places(laid: Laid) -> Iterator[tuple[str, FRect]]:
    zone, rect, scale, _ = laid
    if is_large(zone):
        frame = _frame(zone)
        cell = rect.width / (zone.extent[0] + 2 * frame)
        top = frame + (0.577 if zone.is_hex else 0.5)
        for place in zone.places:
            centre = rect.left + (place.x + frame + 0.5) * cell, rect.top + (place.y + top) * cell
            yield place.spot, square(centre, cell)
        return
    if zone.kind == "sheet":
        width, height = (side * scale for side in _BOX)
        for number, place in enumerate(zone.places):
            column, row = divmod(number, round(rect.height / height))
            yield (
                place.spot,
                FRect(rect.left + column * width, rect.top + row * height, width, height),
            )
        return
    width, height = (DIE * scale,) * 2 if zone.kind == "dice" else (side * scale for side in CARD)
    count = len(zone.places)
    pitch = min(width * 1.1, (rect.width - 8 * scale - width) / max(1, count - 1))
    for number, place in enumerate(zone.places):
        at = FRect(0, 0, width, height)
        if zone.is_stack:
            depth = 2 * scale * (1 - min(number, 3))
            at.center = rect.centerx + depth, rect.centery + depth
        else:
            at.center = rect.centerx + (number - (count - 1) / 2) * pitch, rect.centery
        yield place.spot, at
