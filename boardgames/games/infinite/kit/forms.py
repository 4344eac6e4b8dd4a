"""Sheets to write on, for the numbers that the app would keep."""

from functools import partial

from boardgames.core.language import tr
from boardgames.games.infinite.kit import brand
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.paper import ink
from boardgames.paper.blocks import Table, paint_blocks
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Page, Part
from boardgames.paper.pen import Pen

_UNITS = 30


def sheets(options: InfiniteOptions) -> Part:
    pages = [
        Page(
            partial(_paint_scores, options),
            tr("Score sheet"),
            tr(
                "At each round’s end, write the running totals. Team-mates add their kills "
                "together."
            ),
        ),
        Page(
            _paint_combat,
            tr("Combat sheet"),
            tr("List the units as they arrive. Write in pencil: the rolls are new in every round."),
        ),
    ]
    return Part(tr("Score sheets"), pages, tr("Points and kills by round; rolls by unit."))


def _paint_scores(options: InfiniteOptions, pen: Pen, area: Box) -> None:
    scenario, seats = options.the_scenario, range(options.players)
    holds = any(team.hold_zone for team in scenario.teams)
    kept = [
        tr("Points", context="infinite"),
        tr("Kills", context="infinite score sheet"),
        *([tr("Hold", context="infinite score sheet")] if holds else []),
    ]
    names, area = area.cut_top(6)
    numbers, names = names.cut_left(12)
    for seat, place in zip(seats, names.grid(options.players), strict=True):
        pen.box(place.inset(0.2, 0), brand.SEAT_COLOURS[seat])
        mark, place = place.cut_left(6)
        brand.paint_mark(pen, seat, mark.centre, 3.4, ink.WHITE)
        name = brand.seat_name(options, seat)
        pen.text(name, place.inset(0.5, 1), ink.LABEL.tinted(ink.WHITE))
    columns = len(kept) * options.players
    rows = [[str(number), *[""] * columns] for number in range(1, scenario.rounds + 1)]
    shares = [numbers.width, *[names.width / columns] * columns]
    height = min(14, (area.height - 10) / len(rows))
    paint_blocks(pen, area, [Table([tr("Round"), *kept * options.players], rows, shares, height)])


def _paint_combat(pen: Pen, area: Box) -> None:
    header = (
        tr("No.", context="infinite score sheet"),
        tr("Player"),
        tr("Unit"),
        tr("Move roll"),
        tr("Defence"),
        tr("Guard left"),
        tr("Speed roll"),
        tr("Acted", context="infinite score sheet"),
    )
    rows = [[str(number), *[""] * (len(header) - 1)] for number in range(1, _UNITS + 1)]
    table = Table(header, rows, (1, 1.4, 5, 2, 2, 4, 2, 1.4), (area.height - 10) / _UNITS)
    paint_blocks(pen, area, [table])
