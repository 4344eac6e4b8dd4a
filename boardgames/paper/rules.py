"""The rules sheet: blocks that flow through two columns a page, then the options in force."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from boardgames.core.language import said, tr, tr_stored
from boardgames.core.options import Options
from boardgames.core.text import prose, sentence
from boardgames.paper.blocks import Block, Heading, Paragraph, Strip, Table, paint_strips, strips_of
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Page, Part, Sides
from boardgames.paper.pen import Pen

_GUTTER = 7.0


def rules_sheet(
    job: Job[Any], blocks: Sequence[Block], shown: Mapping[str, str] | None = None
) -> Part:
    """`shown` words an option's value where the game knows better than its declaration."""
    pages = flow(job, [*blocks, *_options_in_force(job, shown or {})])
    return Part(tr("Rules"), pages, tr("How to play, and the options in force."), Sides.READ)


def flow(job: Job[Any], blocks: Sequence[Block], columns: int = 2) -> list[Page]:
    """As many pages as the blocks need."""
    column = job.area().grid(columns, gap=_GUTTER)[0]
    filled = _fill(strips_of(blocks, column.width, job.accent), column.height)
    if len(filled) % columns == 1:
        filled[-1:] = _spread(filled[-1], columns, column.height / columns)
    return [
        Page(partial(_paint, columns, filled[first : first + columns]))
        for first in range(0, len(filled), columns)
    ]


def _options_in_force(job: Job[Any], shown: Mapping[str, str]) -> Iterator[Block]:
    options: Options = job.options
    changes = options.changes()
    if not options.offered():
        return
    yield Heading(tr("Options in force"))
    if job.label:
        name, why = tr_stored(job.label.name), tr_stored(job.label.why)
        yield Paragraph(prose(sentence(name), why), tr("House rules:"))
    rows = [
        (
            said(option.kind.label) + (" *" if option.name in changes else ""),
            shown.get(option.name) or option.kind.show(getattr(options, option.name)),
            option.kind.help,
        )
        for option in options.offered()
    ]
    yield Table((tr("Option"), tr("Value", context="of an option"), tr("Meaning")), rows, (3, 3, 5))
    yield Paragraph(
        tr("* differs from the standard game.") if changes else tr("These are all standard.")
    )


def _fill(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    columns: list[list[Strip]] = [[]]
    for run in _runs(strips):
        if sum(strip.height for strip in columns[-1] + run) > height:
            if not any(strip.paint for strip in run):
                continue
            columns.append([run[0].repeat] if run[0].repeat else [])
        columns[-1] += [strip for strip in run if strip.paint or columns[-1]]
    return columns


def _spread(strips: Sequence[Strip], columns: int, height: float) -> list[list[Strip]]:
    """Share a last page's only column out, in columns of at least `height`."""
    while len(filled := _fill(strips, height)) > columns:
        height += 4
    return filled


def _runs(strips: Sequence[Strip]) -> Iterator[list[Strip]]:
    """The strips that must stay together."""
    run = []
    for strip in strips:
        run.append(strip)
        if not strip.keep:
            yield run
            run = []
    if run:
        yield run


def _paint(count: int, columns: Sequence[Sequence[Strip]], pen: Pen, area: Box) -> None:
    for strips, place in zip(columns, area.grid(count, gap=_GUTTER), strict=False):
        paint_strips(pen, place, strips)
