"""Sheets of small pieces, which share their edges so that one straight cut frees a row."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import repeat
from typing import Any, NamedTuple

from boardgames.core.language import later, plural, said, tr
from boardgames.paper import ink
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Loose, Page, Part, Piece
from boardgames.paper.pen import Painter, Pen

_CAPTION, _GAP = 5.5, 3.0
_HINT = later("Glue the sheet to thin card, then cut along the solid lines.")


class Counters(NamedTuple):
    """Pieces of one size under a caption."""

    caption: str
    width: float
    height: float
    faces: Sequence[Painter]  # one for each piece
    outlined: bool = True  # False if the painters draw their own line to cut along
    one_thing: bool = False  # they are replaced together, as the stickers of a die are
    names: Sequence[str] = ()  # for pieces that bear no name


def counter_sheets(
    job: Job[Any], title: str, groups: Sequence[Counters], about: str = "", hint: str = _HINT
) -> Part:
    area = job.area()
    sheets: list[list[tuple[Box, Painter]]] = [[]]
    y = area.y
    for group in groups:
        across = int(area.width / group.width + 1e-6)
        for first in range(0, len(group.faces), across):
            captioned = first == 0
            if y + _CAPTION * captioned + group.height > area.bottom:
                sheets.append([])
                y, captioned = area.y, True
            if captioned:
                place = Box(area.x, y, area.width, _CAPTION)
                sheets[-1].append((place, partial(_paint_caption, group.caption)))
                y += _CAPTION
            for column, face in enumerate(group.faces[first : first + across]):
                place = Box(area.x + column * group.width, y, group.width, group.height)
                sheets[-1].append((place, partial(_outlined, face) if group.outlined else face))
            y += group.height
        y += _GAP if group.faces else 0
    things = list(_things(groups))

    def only(numbers: Sequence[int]) -> Part:
        chosen = [things[number] for number in numbers]
        fewer = [
            _fewer(group, [face for at, piece in chosen if at == index for face in piece.faces])
            for index, group in enumerate(groups)
        ]
        return counter_sheets(job, title, fewer, hint=hint)

    pages = [Page(partial(_paint, sheet), hint=hint) for sheet in sheets]
    return Part(title, pages, about, loose=Loose([piece for _, piece in things], only))


def _things(groups: Sequence[Counters]) -> Iterator[tuple[int, Piece]]:
    """Each with the number of its group."""
    for index, group in enumerate(groups):
        box = Box(0, 0, group.width, group.height)
        if group.one_thing:
            yield index, Piece(box, group.faces, group.caption)
            continue
        title = re.split("[:\uff1a]", said(group.caption))[0]
        for face, name in zip(group.faces, group.names or repeat(""), strict=False):
            yield index, Piece(box, [face], title, name)


def _fewer(group: Counters, faces: Sequence[Painter]) -> Counters:
    caption = group.caption
    if len(faces) < len(group.faces):
        caption = plural(
            "{pieces} (only the {n} new)", "{pieces} (only the {n} new)", len(faces), pieces=caption
        )
    return group._replace(caption=caption, faces=faces, names=())


def standees(caption: str, width: float, height: float, faces: Sequence[Painter]) -> Counters:
    """Figures that show `width` × `height` to both sides, folded like a tent over two flaps."""
    foot = width / 2
    return Counters(
        tr(
            "{pieces}: fold on the dashed lines, and glue one flap onto the other as a base",
            pieces=caption,
        ),
        width,
        2 * (height + foot),
        [partial(_paint_standee, face, foot) for face in faces],
    )


def _paint_standee(face: Painter, foot: float, pen: Pen, box: Box) -> None:
    back, front = box.inset(0, foot).grid(1, 2)
    face(pen, front)
    with pen.turned(back, 180) as upright:
        face(pen, upright)
    for y in (back.y, front.y, front.bottom):
        pen.line([(box.x, y), (box.right, y)], ink.FOLD)


def _paint_caption(caption: str, pen: Pen, box: Box) -> None:
    pen.text(caption, box.inset(0, 0.5), ink.CAPTION.sized(8))


def _outlined(face: Painter, pen: Pen, box: Box) -> None:
    face(pen, box)
    pen.box(box, line=ink.CUT)


def _paint(pieces: Sequence[tuple[Box, Painter]], pen: Pen, area: Box) -> None:
    for place, paint in pieces:
        paint(pen, place)
