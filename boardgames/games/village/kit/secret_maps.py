"""Each side's own page: a map to keep behind a screen, and a card for each piece."""

from functools import partial

from boardgames.core.language import later, tr
from boardgames.core.text import sentence
from boardgames.games.village.drawing import SIDE_INKS
from boardgames.games.village.kit.field_map import SMALL, paint_map
from boardgames.games.village.rules.actions import ACTIONS_OF
from boardgames.games.village.rules.board import PIECES_OF, RED
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.text import abilities
from boardgames.games.village.text.names import CARGO, ORDERS, SIDE_NAMES, title
from boardgames.paper import ink
from boardgames.paper.blocks import Paragraph, paint_blocks
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Pen
from boardgames.paper.tracks import Track

_CARDS, _GAP = 58.0, 2.5
_SPACE = SMALL + 1
_PROSE = ink.BODY.sized(7.5)._replace(leading=1.22)
_MAKER_STATES = (
    later("Wants money"),
    later("Wants supplies"),
    later("Building", context="village"),
    later("Ready", context="village"),
)


def part(job: Job[VillageOptions], side: int) -> Part:
    page = Page(
        partial(_paint, job.options, side),
        tr("{side}: secret map", side=SIDE_NAMES[side]),
        tr("Keep it behind your screen until the game is over."),
    )
    about = (
        tr("Agents, hidden sites and IEDs.")
        if side == RED
        else tr("Cargo, and what Blue has learnt.")
    )
    return Part(tr("Red’s map") if side == RED else tr("Blue’s map"), [page], about)


def _paint(options: VillageOptions, side: int, pen: Pen, area: Box) -> None:
    colour = SIDE_INKS[side]
    cards, area = area.cut_bottom(_CARDS, _GAP)
    strip, field = area.cut_bottom(_SPACE, _GAP)
    paint_map(pen, field, options.land, SMALL)
    stamp = field.part(4, 4, 34, 8)
    pen.box(stamp, ink.WHITE, ink.Line(colour, 0.7), radius=1)
    secret = tr("SECRET: RED") if side == RED else tr("SECRET: BLUE")
    pen.text(secret, stamp, ink.HEADING.sized(10).tinted(colour), "centre")
    _paint_maker(pen, strip, options, side)
    for piece, card in zip(PIECES_OF[side], cards.grid(3, gap=_GAP), strict=True):
        _paint_card(pen, card, options, piece, colour)


def _paint_maker(pen: Pen, box: Box, options: VillageOptions, side: int) -> None:
    track, words = box.cut_right(4 * 28 + 3, 3)
    icon, words = words.cut_left(_SPACE, 2)
    pen.sprite("village/maker", icon.inset(1))
    head, words = words.cut_top(5)
    pen.text(tr("The Bomb Maker"), head, ink.HEADING.sized(10))
    note = (
        abilities.building_time(options)
        if side == RED
        else tr("Mark what a captive last said of him.")
    )
    pen.text(note, words, _PROSE, anchor="top")
    paint_blocks(pen, track, [Track(_MAKER_STATES, 28, _SPACE, ink.LABEL)], SIDE_INKS[side])


def _paint_card(pen: Pen, card: Box, options: VillageOptions, piece: str, colour: str) -> None:
    head, body = card.cut_top(_SPACE + 2)
    pen.box(head, ink.pale(colour))
    pen.box(card, line=ink.Line(colour, 0.4))
    icon, name = head.inset(1).cut_left(_SPACE, 1)
    pen.sprite(f"village/{piece}", icon.inset(1))
    if piece in CARGO:
        hold, name = name.cut_right(_SPACE, 1)
        pen.box(around(hold.centre, _SPACE), ink.WHITE, ink.FOLD, radius=1)
        pen.text(
            tr("Carries {cargo}", cargo=CARGO[piece]), hold.inset(1), ink.NOTE.sized(6.5), "centre"
        )
    pen.text(title(piece), name, ink.HEADING.tinted(colour))
    foot, body = body.inset(2, 1.2).cut_bottom(6.6)
    orders = []
    for name_of_action in ACTIONS_OF[piece]:
        turns = options.duration(piece, name_of_action)
        order = ORDERS[name_of_action]
        lead = sentence(f"{order} +{turns}" if turns else order)
        orders.append(
            Paragraph("\n→ ".join(abilities.action(options, name_of_action)), lead, _PROSE)
        )
    paint_blocks(pen, body, orders)
    pen.line([foot.at(0, 0), foot.at(1, 0)], ink.HAIR)
    pen.text(
        abilities.setbacks(options, piece), foot.inset(0, 0.2), ink.NOTE.sized(7), anchor="bottom"
    )
