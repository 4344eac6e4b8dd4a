"""A line for every turn. The sheets hold the orders, and all the numbers that are secret."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from boardgames.core.language import later, plural, tr
from boardgames.games.village.drawing import SIDE_INKS
from boardgames.games.village.rules.board import AGENTS, RED, VEHICLES
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.titles import place_name
from boardgames.games.village.text.names import SIDE_NAMES, title
from boardgames.paper import ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Pen

_MOST_LINES = 35
_HEAD, _TALLEST_LINE = 9.0, 10.0
_HINT = later("Write a place, an action or nothing. Strike out the turns that a piece will miss.")


class _Column(NamedTuple):
    heading: str
    share: float
    opening: str = ""  # what it holds before turn 1
    piece: str = ""
    rule: float = 0.35  # the width of the line on its left


def part(job: Job[VillageOptions], side: int) -> Part:
    limit = job.options.turn_limit
    lines = ceil(limit / ceil(limit / _MOST_LINES))
    pages = []
    for first in range(1, limit + 1, lines):
        turns = range(first, min(first + lines, limit + 1))
        paint = partial(_paint, _columns(job.options, side), turns, SIDE_INKS[side])
        pages.append(
            Page(
                paint,
                tr(
                    "{side}: orders, turns {first}–{last}",
                    side=SIDE_NAMES[side],
                    first=first,
                    last=turns[-1],
                ),
                _HINT,
            )
        )
    return Part(
        tr("Red’s orders") if side == RED else tr("Blue’s orders"),
        pages,
        plural(
            "{n} turn. Print anew for each game.", "{n} turns. Print anew for each game.", limit
        ),
    )


def _columns(options: VillageOptions, side: int) -> list[_Column]:
    columns = [_Column(tr("Turn"), 1.1, tr("Start", context="village order sheet"))]
    land = options.land

    def start(piece: str, home: str) -> str:
        return title(land.posts[piece].place) if land.posts[piece].place else home

    if side == RED:
        homes = (tr("at the Bank"), title("border"), tr("at the Maker"))
        columns += [
            _Column(title(agent), 3, start(agent, home), agent)
            for agent, home in zip(AGENTS, homes, strict=True)
        ]
        return [
            *columns,
            _Column(tr("Balance", context="village"), 1.7, f"${options.bank_start}"),
            _Column(
                tr("Bomb Maker"),
                3,
                tr(
                    "in  {one}  /  {other}",
                    one=place_name(land.villages[0]),
                    other=place_name(land.villages[1]),
                )
                if len(land.villages) == 2
                else tr("in", context="village: before a name that is written in"),
            ),
            _Column(tr("IED laid in"), 2.4),
        ]
    for vehicle in VEHICLES:
        columns.append(_Column(title(vehicle), 2.7, start(vehicle, title("base")), vehicle))
        columns.append(
            _Column(
                tr("Fuel", context="village: a narrow column"),
                1,
                str(options.of(vehicle, "fuel")),
                rule=0.12,
            )
        )
    return [
        *columns,
        _Column(tr("Aid", context="village"), 1.4, str(options.aid_start)),
        _Column(tr("Learnt", context="village"), 3.4),
    ]


def _paint(columns: Sequence[_Column], turns: range, colour: str, pen: Pen, area: Box) -> None:
    head, body = area.cut_top(_HEAD)
    # The first line is the set-up, or on later sheets what is carried over.
    height = min(_TALLEST_LINE, body.height / (len(turns) + 1))
    body, _ = body.cut_top(height * (len(turns) + 1))
    opening, *lines = body.grid(1, len(turns) + 1)
    pen.box(head, ink.pale(colour, 0.2))
    pen.box(opening, ink.MIST)
    for turn, line in zip(turns, lines, strict=True):
        pen.line(
            [line.at(0, 0), line.at(1, 0)], ink.Line(ink.GREY, 0.35 if turn % 5 == 1 else 0.12)
        )
    unit, rest = area.width / sum(column.share for column in columns), head
    for column in columns:
        cell, rest = rest.cut_left(column.share * unit)
        pen.line([cell.at(0, 0), (cell.x, body.bottom)], ink.Line(ink.GREY, column.rule))
        x = cell.centre[0]
        if turns[0] == 1:
            pen.label(column.opening, (x, opening.centre[1]), ink.BODY.sized(8))
        if column.piece:
            icon, cell = cell.cut_left(_HEAD)
            pen.sprite(f"village/{column.piece}", around(icon.centre, _HEAD - 2))
        pen.text(column.heading, cell, ink.LABEL, "left" if column.piece else "centre")
    x = area.x + columns[0].share * unit / 2
    if turns[0] > 1:
        pen.label(tr("So far", context="village"), (x, opening.centre[1]), ink.BODY.sized(8))
    for turn, line in zip(turns, lines, strict=True):
        pen.label(str(turn), (x, line.centre[1]), ink.LABEL)
    pen.box(head._replace(height=body.bottom - head.y), line=ink.Line(colour, 0.6))
