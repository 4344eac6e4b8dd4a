"""A board at its true size, over as few pages as it needs."""

from functools import partial
from math import ceil
from typing import Any

from boardgames.core.language import plural, tr
from boardgames.core.text import listing
from boardgames.paper import ink
from boardgames.paper.geometry import Box, Point, around
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Painter, Pen

OVERLAP = 10.0
_TRIM = ink.Line(ink.GREY, 0.15, (2, 2))


def tiled_board(job: Job[Any], title: str, width: float, height: float, paint: Painter) -> Part:
    """`paint` draws the whole board in `Box(0, 0, width, height)`, and is called for each tile."""
    board = Box(0, 0, width, height)
    landscape = min((False, True), key=lambda turned: _pages(board, job.area(turned)))
    columns, rows = _counts(board, job.area(landscape))
    size = tr("{width:.0f} × {height:.0f} cm", width=width / 10, height=height / 10)
    if columns * rows == 1:
        page = Page(partial(_paint_whole, board, paint), landscape=landscape)
        return Part(title, [page], tr("{size}, on one page.", size=size))
    # Each tile is an equal share of the board, with the overlap at its right and bottom.
    shares = Box(0, 0, width - OVERLAP, height - OVERLAP).grid(columns, rows)
    pages = [
        Page(
            partial(
                _paint_tile,
                board,
                paint,
                share.part(0, 0, share.width + OVERLAP, share.height + OVERLAP),
            ),
            tr("{board}, tile {tile}", board=title, tile=_name(index, columns)),
            _hint(index, columns),
            landscape,
            partial(_paint_key, columns, rows, index),
        )
        for index, share in enumerate(shares)
    ]
    about = tr(
        "{size}, in {columns} × {rows} tiles that overlap by 1 cm.",
        size=size,
        columns=columns,
        rows=rows,
    )
    return Part(title, pages, about)


def _counts(board: Box, area: Box) -> tuple[int, int]:
    return (
        max(1, ceil((board.width - OVERLAP) / (area.width - OVERLAP))),
        max(1, ceil((board.height - OVERLAP) / (area.height - OVERLAP))),
    )


def _pages(board: Box, area: Box) -> int:
    columns, rows = _counts(board, area)
    return columns * rows


def _name(index: int, columns: int) -> str:
    row, column = divmod(index, columns)
    return f"{chr(ord('A') + row)}{column + 1}"


def _hint(index: int, columns: int) -> str:
    under = [_name(index - 1, columns)] if index % columns else []
    under += [_name(index - columns, columns)] if index >= columns else []
    if not under:
        return tr(
            "Lay this tile down first, uncut. The others are glued on in the order of the key."
        )
    return plural(
        "Trim along the dashed line, and glue onto {tiles} so that the marks meet.",
        "Trim along the dashed lines, and glue onto {tiles} so that the marks meet.",
        len(under),
        tiles=listing(under),
    )


def _paint_whole(board: Box, paint: Painter, pen: Pen, area: Box) -> None:
    place = around(area.centre, board.width, board.height)
    with pen.moved((place.x, place.y)):
        paint(pen, board)


def _paint_tile(board: Box, paint: Painter, tile: Box, pen: Pen, area: Box) -> None:
    place = around(area.centre, tile.width, tile.height)
    with pen.moved((place.x - tile.x, place.y - tile.y)):
        with pen.clipped(tile):
            paint(pen, board)
        # The seams run down the middle of the overlaps, so a cut that strays leaves no gap.
        seams = tile.inset(OVERLAP / 2)
        for x, shared in ((seams.x, tile.x > 0), (seams.right, tile.right < board.right - 1)):
            if shared:
                _paint_marks(pen, (x, seams.y), (x, seams.bottom))
                if x == seams.x:
                    pen.line([(x, tile.y), (x, tile.bottom)], _TRIM)
        for y, shared in ((seams.y, tile.y > 0), (seams.bottom, tile.bottom < board.bottom - 1)):
            if shared:
                _paint_marks(pen, (seams.x, y), (seams.right, y))
                if y == seams.y:
                    pen.line([(tile.x, y), (tile.right, y)], _TRIM)


def _paint_marks(pen: Pen, *places: Point) -> None:
    for x, y in places:
        pen.circle((x, y), 2, ink.WHITE, ink.CUT)
        pen.line([(x - 3.5, y), (x + 3.5, y)], ink.Line(width=0.15))
        pen.line([(x, y - 3.5), (x, y + 3.5)], ink.Line(width=0.15))


def _paint_key(columns: int, rows: int, current: int, pen: Pen, box: Box) -> None:
    key, _ = box.cut_right(min(box.width, 6 * columns))
    for index, cell in enumerate(key.grid(columns, rows)):
        here = index == current
        pen.box(cell, ink.BLACK if here else None, ink.CUT)
        style = ink.CAPTION.sized(min(6, cell.height * 2.2))
        pen.label(_name(index, columns), cell.centre, style.tinted(ink.WHITE) if here else style)
