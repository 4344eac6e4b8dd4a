"""The print-and-play kit of Hearts and Minds."""

from boardgames.core.language import plural, tr
from boardgames.games.village.drawing import INK
from boardgames.games.village.kit import (
    board,
    field_map,
    order_sheets,
    pieces,
    rulebook,
    secret_maps,
)
from boardgames.games.village.rules.board import BLUE, RED
from boardgames.games.village.rules.options import VillageOptions
from boardgames.paper.kit import Kit
from boardgames.paper.parts import Job, Part


def _parts(job: Job[VillageOptions]) -> list[Part]:
    private = [each.part(job, side) for side in (BLUE, RED) for each in (secret_maps, order_sheets)]
    return [rulebook.part(job), board.part(job), *private, pieces.part(job)]


def _needs(options: VillageOptions) -> list[str]:
    needs = [tr("Two pens, a coin, and two folders or large books to stand up as screens.")]
    if options.turn_seconds:
        needs.append(
            plural("A timer for {n} second.", "A timer for {n} seconds.", options.turn_seconds)
        )
    if not options.red_sees_all:
        needs.append(tr("A third person as umpire, since Red may not watch Blue’s vehicles."))
    return needs


KIT = Kit(_parts, _needs, field_map.paint_cover, INK)
