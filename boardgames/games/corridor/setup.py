"""Dorm Escape's sides, by picture."""

from boardgames.core.language import tr, tr_stored
from boardgames.games.corridor.drawing import MONSTER_PAWNS, SURVIVOR_PAWN
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.scene import art
from boardgames.games.corridor.scene.handbook import paint_corridor
from boardgames.ui.drawing import theme
from boardgames.ui.setup import Gallery, Offer, Side, portrait


def _sides(options: CorridorOptions, seat: int) -> list[Side]:
    runner = (
        (seat + 1) % options.players if options.survivor in (seat, "throw") else options.survivor
    )
    survivor = portrait(art.SURVIVOR_COLOUR, SURVIVOR_PAWN)
    monster = portrait(art.MONSTER_COLOURS[0], *MONSTER_PAWNS[: options.players - 1])
    dice = portrait(theme.WARNING, "dice/6", "dice/3", apart=1.05)
    return [
        Side(
            "survivor",
            tr_stored("Survivor"),
            tr("Run for the door."),
            survivor,
            seat,
            {"survivor": seat},
        ),
        Side(
            "monster",
            tr_stored("Monster"),
            tr("Give chase."),
            monster,
            seat,
            {"survivor": runner},
        ),
        Side(
            "throw",
            tr("Throw for it", context="corridor"),
            tr("The highest sum runs."),
            dice,
            seat,
            {"survivor": "throw"},
        ),
    ]


SETUP = Offer(
    _sides,
    [Gallery("design", lambda canvas, rect, options, seat: paint_corridor(canvas, rect, options))],
)
