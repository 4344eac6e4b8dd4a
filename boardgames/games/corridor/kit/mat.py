"""The mat that remembers running effects, overtakes and the time."""

from collections.abc import Iterator
from functools import partial

from boardgames.core.text import counted
from boardgames.games.corridor import drawing
from boardgames.games.corridor.kit.decks import in_play
from boardgames.games.corridor.rules.cards import CARDS, CARDS_IN, LASTS, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.names import monster_title
from boardgames.paper import cards, ink
from boardgames.paper.blocks import Block, Heading, Paragraph, paint_blocks
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Pen
from boardgames.paper.tracks import Track

SPACE = 15.0
_TURNS_A_MINUTE = 6
_ROW = SPACE + 6
_THROWS = [str(left) for left in range(LASTS, 0, -1)]
_ROUNDS = [*(f"{left} more" for left in range(LASTS, 0, -1)), "Last round"]
_EFFECTS = {
    "chocolate": ("2 more steps. Move on after each throw for steps.", _THROWS),
    "tired": ("2 fewer steps. Move on after each throw for steps.", _THROWS),
    "clover": ("Punishments are void. Move on as each round ends.", _ROUNDS),
    "calendar": ("Opportunities are void. Move on as each round ends.", _ROUNDS),
}


def effects(options: CorridorOptions) -> list[str]:
    """The cards in play that last, and so need a track and a counter."""
    return [name for name in _EFFECTS if name in in_play(options)]


def rounds_allowed(options: CorridorOptions) -> int:
    """By the simulated clock, which always runs out at the end of a round."""
    return options.time_limit_minutes * _TURNS_A_MINUTE // options.players


def part(job: Job[CorridorOptions]) -> Part:
    page = Page(partial(_paint, job), hint="Lay it beside the board, where everyone can see it.")
    return Part("Chase mat", [page], "Tracks for the cards that last, and for overtakes.")


def _paint(job: Job[CorridorOptions], pen: Pen, area: Box) -> None:
    options = job.options
    for name in effects(options):
        words, labels = _EFFECTS[name]
        row, area = area.cut_top(_ROW, 2)
        track = Track(labels, SPACE, SPACE, ink.HEADING.sized(14 if labels is _THROWS else 9))
        place = _paint_row(pen, row, f"corridor/card-{name}", CARDS[name].title, words)
        paint_blocks(pen, place, [track], job.accent)
    limit = options.overtake_limit
    counts = [*map(str, range(limit)), f"{limit}\nwins"]
    for index in range(options.players - 1):
        row, area = area.cut_top(_ROW + (SPACE + 1) * (limit > 5), 2)
        title = f"{monster_title(index, options.players)}: overtakes"
        words = "Move on each time it lands beyond the survivor."
        place = _paint_row(pen, row, drawing.MONSTER_PAWNS[index], title, words)
        paint_blocks(pen, place, [Track(counts, SPACE, SPACE, decisive=True)], job.accent)
    area = paint_blocks(pen, area, _clock(options), job.accent)
    # Long tracks crowd these out, and then the decks lie on the table.
    if area.height >= cards.HEIGHT + 6:
        for deck, place in zip(CARDS_IN, area.cut_top(4)[1].grid(2, gap=4), strict=True):
            _paint_deck(pen, place.cut_top(cards.HEIGHT + 2)[0], options, deck)


def _paint_deck(pen: Pen, box: Box, options: CorridorOptions, deck: Deck) -> None:
    pile, words = box.cut_left(cards.WIDTH + 2, 3)
    pen.box(pile, ink.MIST, ink.FOLD, radius=2)
    pen.sprite(f"corridor/back-{deck}", pile.inset(15))
    head, words = words.cut_top(8)
    pen.text(f"{deck.title()} deck", head, ink.HEADING)
    when = (
        "The survivor draws after ending a move on a star."
        if deck == "corridor"
        else f"A monster draws when it is {options.penalty_gap} or more squares past its marker."
    )
    pen.text(f"{when}\n\nShuffle the card back in at once.", words, anchor="top")


def _paint_row(pen: Pen, row: Box, sprite: str, title: str, words: str) -> Box:
    """Returns the place for its track."""
    pen.box(row, ink.MIST, radius=2)
    track, rest = row.inset(3).cut_right(6 * SPACE + 5, 4)
    picture, rest = rest.cut_top(SPACE)[0].cut_left(20, 4)
    pen.sprite(sprite, picture)
    head, rest = rest.cut_top(6)
    pen.text(title, head, ink.HEADING)
    pen.text(words, rest, ink.BODY.sized(8.5), anchor="top")
    return track


def _clock(options: CorridorOptions) -> Iterator[Block]:
    if options.clock == "wall":
        minutes = counted(options.time_limit_minutes, "minute")
        yield Heading("Time")
        yield Paragraph(f"Set a timer to {minutes}. When it rings, the monsters win.")
    elif options.clock == "simulated":
        rounds = rounds_allowed(options)
        side = 8.5 if rounds <= 60 else 5.8
        labels = [str(number + 1) for number in range(rounds)]
        yield Heading("Rounds: tick each off as it ends. After the last, the monsters win.")
        yield Track(labels, side, side * 0.8, ink.NOTE.sized(side), decisive=True)
