"""The two decks, with every copy that the options ask for."""

from functools import partial

from boardgames.games.corridor.drawing import KIND_COLOURS
from boardgames.games.corridor.rules.cards import CARDS, CARDS_IN, LASTS, OPPORTUNITY, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.paper import ink
from boardgames.paper.cards import Card, card_sheets
from boardgames.paper.geometry import Box, regular
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen

_DISTANCE = "Throw the distance die."
# What the app does by itself, and a table must do by hand.
HANDLING = {
    "tailwind": _DISTANCE,
    "trip": "Give each monster\na Miss a turn counter.",
    "clover": f"Put the Clover counter\non “{LASTS} more”.",
    "chocolate": f"Put the Chocolate counter on {LASTS}.",
    "pipe": "The game is over.",
    "shoelaces": "Give the survivor\na Miss a turn counter.",
    "key": f"{_DISTANCE}\nStay ahead of every monster.",
    "calendar": f"Put the Calendar counter\non “{LASTS} more”.",
    "tired": f"Put the Tired counter on {LASTS}.",
    "infected": "The game is over.",
}


def in_play(options: CorridorOptions) -> list[str]:
    """The cards of which either deck has a copy."""
    present = {name for deck in CARDS_IN for name, copies in options.deck(deck) if copies}
    return [name for name in CARDS if name in present]


def size(options: CorridorOptions, deck: Deck) -> int:
    return sum(copies for _, copies in options.deck(deck))


def part(job: Job[CorridorOptions]) -> Part:
    cards = [
        Card(partial(_paint_front, deck, name), partial(_paint_back, deck))
        for deck in CARDS_IN
        for name, copies in job.options.deck(deck)
        for _ in range(copies)
    ]
    sizes = " and ".join(f"{deck} deck of {size(job.options, deck)}" for deck in CARDS_IN)
    return card_sheets(job, "Cards", cards, f"A {sizes}, each card 5 × 7 cm.")


def _paint_front(deck: Deck, name: str, pen: Pen, box: Box) -> None:
    card = CARDS[name]
    colour, helps = KIND_COLOURS[card.kind], card.kind == OPPORTUNITY
    frame = box.inset(3)
    head, rest = frame.cut_top(9)
    picture, rest = rest.cut_top(frame.width * 0.68)
    foot, rest = rest.cut_bottom(5)
    # A pale or a dark head, and an arrow up or down, tell the kinds apart without colour.
    pen.box(head, ink.pale(colour, 0.16) if helps else colour)
    title = ink.HEADING.sized(14).tinted(colour if helps else ink.WHITE)
    pen.text(card.title, head.inset(2, 0), title, "centre")
    with pen.clipped(picture):
        pen.sprite(f"corridor/card-{name}", picture.inset(0, -2))
    effect, handling = rest.inset(1.8, 1).cut_top(9)
    pen.text(card.effect, effect, ink.LABEL.sized(8.5), "centre")
    pen.text(HANDLING[name], handling, ink.NOTE.sized(7), "centre")
    pen.line([foot.at(0, 0), foot.at(1, 0)], ink.Line(colour, 0.2))
    x, y = foot.at(0, 0.5)
    pen.polygon(regular((x + 2.6, y + (0.3 if helps else -0.3)), 1.3, 3, 180 * (not helps)), colour)
    pen.label(card.kind.capitalize(), (x + 4.6, y), ink.CAPTION.tinted(colour), "left")
    pen.label(f"{deck} deck", (foot.right - 1.5, y), ink.NOTE.sized(6.5), "right")
    pen.box(frame, line=ink.Line(colour, 0.6))


def _paint_back(deck: Deck, pen: Pen, box: Box) -> None:
    name, picture = box.inset(3).cut_bottom(6)
    pen.sprite(f"corridor/back-{deck}", picture)
    pen.text(deck.upper(), name, ink.HEADING.sized(10), "centre", "bottom")
