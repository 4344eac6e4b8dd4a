"""The mat that remembers running effects, overtakes and the time."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.language import plural, tr
from boardgames.core.text import capital, prose
from boardgames.games.corridor import drawing
from boardgames.games.corridor.kit.decks import in_play
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.cards import Card
from boardgames.games.corridor.rules.effects import DECKS, Deck
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.cards import effect_text, more_rounds
from boardgames.games.corridor.text.names import DECK_NAMES, monster_title
from boardgames.paper import cards, ink
from boardgames.paper.blocks import Block, Heading, Paragraph, paint_blocks
from boardgames.paper.geometry import Box
from boardgames.paper.parts import Job, Page, Part
from boardgames.paper.pen import Pen
from boardgames.paper.tracks import Track

SPACE = 15.0
_TURNS_A_MINUTE = 6
_ROW = SPACE + 6
_BESIDE_THE_REST, _ALONE = 4, 6  # tracks on a page
_ONE_LINE = 6  # spaces

Running = tuple[Card, do.Lasts]


def effects(options: CorridorOptions) -> list[Running]:
    """Those of the cards in play that last, and so need a track and a counter."""
    found = [(c, e) for c in in_play(options) for e in c.effects if isinstance(e, do.Lasts)]
    return sorted(found, key=lambda running: isinstance(running[1], do.Shield))


def rounds_allowed(options: CorridorOptions) -> int:
    """By the simulated clock, which always runs out at the end of a round."""
    return options.time_limit_minutes * _TURNS_A_MINUTE // options.players


def part(job: Job[CorridorOptions]) -> Part:
    tracks, hint = effects(job.options), tr("Lay it beside the board, where everyone can see it.")
    first, others = tracks[:_BESIDE_THE_REST], tracks[_BESIDE_THE_REST:]
    pages = [Page(partial(_paint, job, first), hint=hint)] + [
        Page(partial(_paint_more, job, others[n : n + _ALONE]), hint=hint)
        for n in range(0, len(others), _ALONE)
    ]
    return Part(tr("Chase mat"), pages, tr("Tracks for the cards that last, and for overtakes."))


def _paint_tracks(job: Job[CorridorOptions], tracks: Sequence[Running], pen: Pen, area: Box) -> Box:
    for card, effect in tracks:
        if isinstance(effect, do.Shield):
            labels = [*map(more_rounds, range(effect.rounds, 0, -1)), tr("Last round")]
            when, style = tr("Move on as each round ends."), ink.HEADING.sized(9)
        else:
            labels = [str(left) for left in range(effect.throws, 0, -1)]
            when, style = tr("Move on after each such throw."), ink.HEADING.sized(14)
        row, area = area.cut_top(_ROW, 2)
        words = prose(effect_text(effect), when)
        place = _paint_row(pen, row, card.sprite, card.name, words)
        width = SPACE * min(1, (_ONE_LINE - 0.1) / len(labels))
        paint_blocks(pen, place, [Track(labels, width, SPACE, style)], job.accent)
    return area


def _paint_more(job: Job[CorridorOptions], tracks: Sequence[Running], pen: Pen, area: Box) -> None:
    _paint_tracks(job, tracks, pen, area)


def _paint(job: Job[CorridorOptions], tracks: Sequence[Running], pen: Pen, area: Box) -> None:
    options, area = job.options, _paint_tracks(job, tracks, pen, area)
    limit = options.overtake_limit
    counts = [*map(str, range(limit)), tr("{limit}\nwins", limit=limit)]
    for index in range(options.players - 1):
        row, area = area.cut_top(_ROW + (SPACE + 1) * (limit > 5), 2)
        title = tr("{monster}: overtakes", monster=monster_title(index, options.players))
        words = tr("Move on each time it lands beyond the survivor.")
        place = _paint_row(pen, row, drawing.MONSTER_PAWNS[index], title, words)
        paint_blocks(pen, place, [Track(counts, SPACE, SPACE, decisive=True)], job.accent)
    area = paint_blocks(pen, area, _clock(options), job.accent)
    # Long tracks crowd these out, and then the decks lie on the table.
    if area.height >= cards.HEIGHT + 6:
        for deck, place in zip(DECKS, area.cut_top(4)[1].grid(2, gap=4), strict=True):
            _paint_deck(pen, place.cut_top(cards.HEIGHT + 2)[0], options, deck)


def _paint_deck(pen: Pen, box: Box, options: CorridorOptions, deck: Deck) -> None:
    pile, words = box.cut_left(cards.WIDTH + 2, 3)
    pen.box(pile, ink.MIST, ink.FOLD, radius=2)
    pen.sprite(f"corridor/back-{deck}", pile.inset(15))
    head, words = words.cut_top(8)
    pen.text(capital(DECK_NAMES[deck]), head, ink.HEADING)
    when = (
        tr("The survivor draws after ending a move on a star.")
        if deck == "corridor"
        else tr(
            "A monster draws when it is {gap} or more squares past its marker.",
            gap=options.penalty_gap,
        )
    )
    pen.text(when + "\n\n" + tr("Shuffle the card back in at once."), words, anchor="top")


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
        yield Heading(tr("Time", context="corridor"))
        yield Paragraph(
            plural(
                "Set a timer to {n} minute. When it rings, the monsters win.",
                "Set a timer to {n} minutes. When it rings, the monsters win.",
                options.time_limit_minutes,
            )
        )
    elif options.clock == "simulated":
        rounds = rounds_allowed(options)
        side = 8.5 if rounds <= 60 else 5.8
        labels = [str(number + 1) for number in range(rounds)]
        yield Heading(tr("Rounds: tick each off as it ends. After the last, the monsters win."))
        yield Track(labels, side, side * 0.8, ink.NOTE.sized(side), decisive=True)
