"""RED on paper: the board, the stones, three dice and the rules."""

from functools import partial

from boardgames.core.language import tr
from boardgames.core.text import labelled
from boardgames.games.red.kit import art, board, rulebook
from boardgames.games.red.rules.dice import make_dice
from boardgames.games.red.rules.options import RedOptions
from boardgames.paper.counters import Counters, counter_sheets
from boardgames.paper.kit import Kit
from boardgames.paper.nets import dice_nets, dice_stickers
from boardgames.paper.parts import Job, Part
from boardgames.paper.rules import rules_sheet
from boardgames.paper.tiles import tiled_board


def _parts(job: Job[RedOptions]) -> list[Part]:
    options = job.options
    return [
        rules_sheet(job, list(rulebook.blocks(options))),
        tiled_board(
            job, tr("Board"), *board.extent(options.opening.board), partial(board.paint, options)
        ),
        _stones(job),
        _dice(job),
    ]


def _stones(job: Job[RedOptions]) -> Part:
    start = job.options.opening
    white, black, red = start.white.bit_count(), start.black.bit_count(), job.options.red_stones
    groups = [
        Counters(
            labelled(name, count),
            board.STONE,
            board.STONE,
            [partial(art.paint_counter, colour)] * count,
        )
        for colour, name, count in (
            ("white", tr("White", context="stones"), white),
            ("black", tr("Black", context="stones"), black),
            ("red", tr("Red", context="stones"), red),
        )
    ]
    return counter_sheets(
        job,
        tr("Stones"),
        groups,
        tr("{white} white, {black} black and {red} red.", white=white, black=black, red=red),
    )


def _dice(job: Job[RedOptions]) -> Part:
    dice = [[partial(art.paint_face, face) for face in die] for die in make_dice(job.options.dice)]
    stickers = [
        dice_stickers(tr("Or stickers for a 16 mm die: die {number}", number=number), faces)
        for number, faces in enumerate(dice, 1)
    ]
    return counter_sheets(
        job,
        tr("Dice"),
        [dice_nets(dice), *stickers],
        tr("Three dice, as nets to fold and as stickers."),
        tr("Make one set of three. Stickers on real dice roll more fairly than folded paper."),
    )


def _needs(options: RedOptions) -> list[str]:
    return [tr("Three ordinary dice, if you use the stickers.")]


KIT = Kit(_parts, _needs, board.paint_cover, art.RED)
