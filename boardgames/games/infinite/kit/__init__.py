"""Infinite Strategy on paper, with the chosen decks, map and scenario."""

from functools import partial

from boardgames.core.language import tr, tr_stored
from boardgames.core.text import series
from boardgames.games.infinite.content.library import stock
from boardgames.games.infinite.kit import (
    board,
    boxes,
    brand,
    briefing,
    faces,
    forms,
    hubs,
    pieces,
    rulebook,
)
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.paper import cards, ink
from boardgames.paper.geometry import Box, around
from boardgames.paper.kit import Kit
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen
from boardgames.paper.rules import rules_sheet
from boardgames.paper.tiles import tiled_board


def _parts(job: Job[InfiniteOptions]) -> list[Part]:
    options = job.options
    shown = {
        "decks": series(tr_stored(deck.title) for deck in options.the_decks),
        "scenario": tr_stored(options.the_scenario.title),
        "map": tr_stored(options.the_map.title),
    }
    return [
        rules_sheet(job, [*briefing.blocks(options), *rulebook.blocks(options)], shown),
        faces.sheets(job),
        tiled_board(job, tr("Board"), board.WIDTH, board.HEIGHT, partial(board.paint, options)),
        pieces.sheets(job),
        hubs.sheets(options),
        boxes.sheets(options.the_decks),
        forms.sheets(options),
    ]


def _needs(options: InfiniteOptions) -> list[str]:
    return [tr("Eight dice, a pencil, a rubber and a ruler.")]


def _paint_cover(pen: Pen, box: Box) -> None:
    brand.paint_stripes(pen, box, box.width * 0.34 - box.height * 0.35, box.width * 0.17)
    scale = min(box.height / 92, box.width / 185)
    ember, star, grave = stock().decks[:3]
    for aside, deck, name in (
        (-1, grave, "Wraith"),
        (1, star, "Walker"),
        (0, ember, "Dragon"),
    ):
        x, y = box.centre
        with pen.moved(
            (x + aside * 54 * scale, y + (5 * abs(aside) - 3) * scale), scale, 9 * aside
        ):
            card = around((0, 0), cards.WIDTH, cards.HEIGHT)
            pen.box(card, ink.WHITE, ink.Line(brand.BLACK, 0.4), 2.5)
            faces.paint_front(deck.card(name), None, tr_stored(deck.title), pen, card)


KIT = Kit(_parts, _needs, _paint_cover, brand.BRONZE)
