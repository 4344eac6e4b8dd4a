"""The two decks, with every copy that the options ask for."""

from functools import partial

from boardgames.core.language import said, tr
from boardgames.core.text import capital
from boardgames.games.corridor.drawing import KIND_COLOURS
from boardgames.games.corridor.rules.cards import OPPORTUNITY
from boardgames.games.corridor.rules.cards import Card as Drawn
from boardgames.games.corridor.rules.effects import DECKS, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.cards import card_text, handling
from boardgames.games.corridor.text.names import DECK_LABELS, DECK_NAMES, KIND_NAMES
from boardgames.paper import ink
from boardgames.paper.cards import Card, card_sheets
from boardgames.paper.geometry import Box, regular
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen


def in_play(options: CorridorOptions) -> list[Drawn]:
    """The cards of which either deck has a copy, or that a square plays."""
    present = {name for deck in DECKS for name, copies in options.deck(deck) if copies}
    present.update(map(options.draw_at, range(options.door)))
    return [card for name, card in options.cards.items() if name in present]


def size(options: CorridorOptions, deck: Deck) -> int:
    return sum(copies for _, copies in options.deck(deck))


def part(job: Job[CorridorOptions]) -> Part:
    cards = [
        Card(partial(_paint_front, deck, job.options.cards[name]), partial(_paint_back, deck))
        for deck in DECKS
        for name, copies in job.options.deck(deck)
        for _ in range(copies)
    ]
    about = tr(
        "A corridor deck of {corridor} and penalty deck of {penalty}, each card 5 × 7 cm.",
        corridor=size(job.options, "corridor"),
        penalty=size(job.options, "penalty"),
    )
    return card_sheets(job, tr("Cards"), cards, about)


def _paint_front(deck: Deck, card: Drawn, pen: Pen, box: Box) -> None:
    colour, helps = KIND_COLOURS[card.kind], card.kind == OPPORTUNITY
    frame = box.inset(3)
    head, rest = frame.cut_top(9)
    picture, rest = rest.cut_top(frame.width * (0.68 if len(card.effects) == 1 else 0.4))
    foot, rest = rest.cut_bottom(5)
    # A pale or a dark head, and an arrow up or down, tell the kinds apart without colour.
    pen.box(head, ink.pale(colour, 0.16) if helps else colour)
    title = ink.HEADING.sized(14).tinted(colour if helps else ink.WHITE)
    pen.text(card.name, head.inset(2, 0), title, "centre")
    with pen.clipped(picture):
        pen.sprite(card.sprite, picture.inset(0, -2))
    steps, effect = rest.inset(1.8, 1).cut_bottom(6 + 2 * len(card.effects) - 2)
    pen.text(card_text(card), effect, ink.LABEL.sized(8.5), "centre")
    pen.text(handling(card), steps, ink.NOTE.sized(7), "centre")
    pen.line([foot.at(0, 0), foot.at(1, 0)], ink.Line(colour, 0.2))
    x, y = foot.at(0, 0.5)
    pen.polygon(regular((x + 2.6, y + (0.3 if helps else -0.3)), 1.3, 3, 180 * (not helps)), colour)
    pen.label(capital(KIND_NAMES[card.kind]), (x + 4.6, y), ink.CAPTION.tinted(colour), "left")
    pen.label(DECK_NAMES[deck], (foot.right - 1.5, y), ink.NOTE.sized(6.5), "right")
    pen.box(frame, line=ink.Line(colour, 0.6))


def _paint_back(deck: Deck, pen: Pen, box: Box) -> None:
    name, picture = box.inset(3).cut_bottom(6)
    pen.sprite(f"corridor/back-{deck}", picture)
    pen.text(said(DECK_LABELS[deck]).upper(), name, ink.HEADING.sized(10), "centre", "bottom")
