"""Dorm Escape's print-and-play kit."""

from boardgames.core.language import tr
from boardgames.games.corridor.kit import board, decks, mat, pieces, rulebook
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.paper.kit import Kit
from boardgames.paper.parts import Job, Part


def _parts(job: Job[CorridorOptions]) -> list[Part]:
    return [each.part(job) for each in (rulebook, decks, board, mat, pieces)]


def _needs(options: CorridorOptions) -> list[str]:
    clocks = {
        "wall": [tr("A timer.")],
        "simulated": [tr("A pencil, to tick off the rounds.")],
        "off": [],
    }
    hands = [tr("Paper and a pencil, for the two hands.")] * options.dice_in_hand
    return [
        tr("A six-sided die, unless you fold the one in the kit."),
        *hands,
        *clocks[options.clock],
    ]


KIT = Kit(_parts, _needs, board.paint_cover, board.NIGHT)
