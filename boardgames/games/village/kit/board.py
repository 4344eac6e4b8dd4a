"""The board between the players: the field map, over the tracks that both may see."""

from collections.abc import Sequence

from boardgames.core.language import tr
from boardgames.games.village.drawing import INK, PAPER
from boardgames.games.village.kit.field_map import LARGE, SMALL, paint_map
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.resolution import FULL_SENTIMENT
from boardgames.games.village.text.names import title
from boardgames.paper import ink
from boardgames.paper.blocks import Block, Heading, paint_blocks, strips_of
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen
from boardgames.paper.tiles import tiled_board
from boardgames.paper.tracks import Track

_WIDTH, _MAP = 256.0, 232.0  # with the standard tracks, two pages of either paper
_EDGE, _SPACE = 6.0, SMALL + 2


def strengths(options: VillageOptions) -> list[int]:
    """Every strength above the floor that some run of blasts can leave, highest first."""
    reached = [options.strength_start]
    for strength in range(options.strength_start - 1, options.strength_floor, -1):
        if {strength + options.patrol_damage, strength + options.convoy_damage} & set(reached):
            reached.append(strength)
    return reached


def sentiments(options: VillageOptions) -> list[int]:
    """From the start to the level that wins a village."""
    steps = range(options.deliveries_to_win(options.sentiment_start) + 1)
    return [
        min(FULL_SENTIMENT, options.sentiment_start + step * options.sentiment_gain)
        for step in steps
    ]


def part(job: Job[VillageOptions]) -> Part:
    options = job.options
    *levels, last = sentiments(options)
    villages: list[list[Block]] = [
        [
            Heading(tr("{village}: sentiment, and what it wants", village=title(village))),
            Track(
                [*map(str, levels), tr("{sentiment}\nwon", sentiment=last)],
                _SPACE,
                _SPACE,
                decisive=True,
            ),
            Track((tr("Wants talks"), tr("Wants aid")), 2 * _SPACE + 1, _SPACE, ink.LABEL),
        ]
        for village in options.land.villages
    ]
    strength: list[Block] = [
        Heading(
            tr(
                "Blue’s strength: a blast costs the Patrol {patrol_damage} and the Convoy "
                "{convoy_damage}. Red wins on the dark space.",
                patrol_damage=options.patrol_damage,
                convoy_damage=options.convoy_damage,
            )
        ),
        Track(
            [
                *map(str, strengths(options)),
                tr("{strength_floor} or less", strength_floor=options.strength_floor),
            ],
            _SPACE,
            _SPACE,
            decisive=True,
        ),
    ]
    pairs = [villages[n : n + 2] for n in range(0, len(villages), 2)]
    inner = _WIDTH - 2 * _EDGE
    upper, lower = _height(villages[0], (inner - _EDGE) / 2), _height(strength, inner)

    def paint(pen: Pen, board: Box) -> None:
        pen.box(board, ink.pale(PAPER, 0.7), ink.Line(INK, 0.7))
        field, rest = board.cut_top(_MAP)
        paint_map(pen, field, options.land, LARGE)
        pen.text(job.game.title, field.part(_EDGE, 5, 62, 10), ink.TITLE.tinted(INK))
        rest = rest.inset(_EDGE, 2)
        for pair in pairs:
            top, rest = rest.cut_top(upper)
            for blocks, place in zip(pair, top.grid(2, gap=_EDGE), strict=False):
                paint_blocks(pen, place, blocks, INK)
        paint_blocks(pen, rest, strength, INK)

    return tiled_board(
        job, tr("Field map"), _WIDTH, _MAP + upper * len(pairs) + lower + _EDGE + 1, paint
    )


def _height(blocks: Sequence[Block], width: float) -> float:
    return sum(strip.height for strip in strips_of(blocks, width, INK))
