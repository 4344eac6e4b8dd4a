"""The rules for a table, with the numbers of the options in force written in."""

from collections.abc import Iterator
from functools import partial

from boardgames.core.language import later, plural, said, tr
from boardgames.core.text import clauses, listing, prose
from boardgames.games.corridor import drawing
from boardgames.games.corridor.kit import decks, mat
from boardgames.games.corridor.kit.board import NIGHT
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.cards import card_text
from boardgames.games.corridor.text.names import DECK_LABELS
from boardgames.games.corridor.text.variant import DICE_IN_HAND
from boardgames.paper import ink
from boardgames.paper.blocks import Block, Figure, Heading, Items, Paragraph, Table
from boardgames.paper.geometry import Box, around
from boardgames.paper.parts import Job, Part
from boardgames.paper.pen import Pen
from boardgames.paper.rules import rules_sheet


def part(job: Job[CorridorOptions]) -> Part:
    chapters = (_opening, _variant, _survivor, _monsters, _cards, _endings)
    return rules_sheet(job, [block for chapter in chapters for block in chapter(job.options)])


def _opening(options: CorridorOptions) -> Iterator[Block]:
    two = options.players > 2
    yield Heading(tr("The chase"))
    yield Paragraph(
        prose(
            tr(
                "Somebody opened the wrong box, and now a virus is creeping through the "
                "dormitory. One of you is still human, and runs for the door on square {door}.",
                door=options.door,
            ),
            tr("The other two are monsters, and win or lose as a team.")
            if two
            else tr("The other is a monster, and gives chase."),
        )
    )
    yield Paragraph(
        tr(
            "This kit is for {players} players. With {others}, the door and the penalty cards "
            "come at other distances, so print a kit for that number.",
            players=options.players,
            others=2 if two else 3,
        ),
        style=ink.NOTE,
    )
    roles = (
        tr("Number the seats clockwise. Seat {seat} is the survivor.", seat=options.survivor + 1)
        if isinstance(options.survivor, int)
        else tr(
            "Everyone throws the die twice. The best total plays the survivor; players who tie "
            "for it throw again."
        )
    )
    steps = [
        roles,
        tr(
            "Stand the survivor on square {head_start}. Each monster puts its pawn and its marker "
            "on square 0, and its Overtakes counter on the 0 of the chase mat.",
            head_start=options.head_start,
        ),
        tr("Sort the cards by their backs, and shuffle the two decks."),
    ]
    if options.monster_rerolls:
        steps.append(
            plural(
                "Give each monster {n} Reroll counter.",
                "Give each monster {n} Reroll counters.",
                options.monster_rerolls,
            )
        )
    if options.clock == "wall":
        steps.append(
            plural(
                "Start a timer for {n} minute.",
                "Start a timer for {n} minutes.",
                options.time_limit_minutes,
            )
        )
    yield Heading(tr("Setting up"))
    yield Items(steps, numbered=True)
    yield Heading(tr("A round"))
    yield Paragraph(
        prose(
            tr(
                "The survivor goes first, and play passes clockwise. If you hold a Miss a turn "
                "counter when your turn comes, hand it back instead of playing."
            ),
            tr(
                "When everyone has had a turn, move Clover and Calendar along the mat, and tick "
                "the round off."
            )
            if options.clock == "simulated"
            else tr("When everyone has had a turn, move Clover and Calendar along the mat."),
        )
    )


def _variant(options: CorridorOptions) -> Iterator[Block]:
    if options.dice_in_hand:
        yield Heading(tr("Dice in hand", context="corridor"))
        yield from map(Paragraph, said(DICE_IN_HAND).split("\n"))
        yield Paragraph(
            tr("Write your four numbers down for both to see, and cross each out as you use it.")
        )


def _survivor(options: CorridorOptions) -> Iterator[Block]:
    directions = (
        tr("Walk exactly that many steps, forward, back or some of each.")
        if options.split_moves
        else tr("Walk exactly that many steps, all forward or all back.")
    )
    yield Heading(tr("The survivor’s turn"))
    yield Items(
        [
            tr(
                "Throw the die for steps. Chocolate adds 2 and Tired takes 2 away, down to no "
                "steps at all. Then move those counters one space along the mat, or off its end."
            ),
            prose(
                directions,
                tr("You must finish ahead of every monster. The door needs no exact throw."),
            ),
            tr("If you finish on a star square, and did not start there, draw a corridor card."),
        ],
        numbered=True,
    )
    ends = (2, 4, 6, 8) if options.split_moves else (8,)
    caption = (
        tr("A throw of 4 offers the ticked squares. Four steps back would end behind the monster.")
        if options.split_moves
        else tr("A throw of 4 offers one square: four steps back would end behind the monster.")
    )
    yield Figure(14, partial(_paint_example, 1, 4, ends), caption)


def _monsters(options: CorridorOptions) -> Iterator[Block]:
    reroll = (
        tr(
            "Before moving, you may give up one Reroll counter to throw again; the new throw "
            "counts."
        )
        if options.monster_rerolls
        else ""
    )
    limit = options.overtake_limit
    overtake = (
        tr(
            "If you land beyond the survivor, move your Overtakes counter on. On {limit} you win; "
            "until then, the survivor must try to escape.",
            limit=limit,
        )
        if limit > 1
        else tr("If you land beyond the survivor, you win too: these rules allow no escape.")
    )
    yield Heading(tr("A monster’s turn"))
    yield Items(
        [
            prose(
                tr(
                    "Throw the die and go forward that far, but no further than the door. Stars "
                    "and other monsters do not affect you."
                ),
                reroll,
            ),
            tr("If you land on the survivor, you win."),
            overtake,
            tr(
                "Last of all, if you stand {penalty_gap} or more squares past your own marker, "
                "bring it up to your square and draw one penalty card against the survivor.",
                penalty_gap=options.penalty_gap,
            ),
        ],
        numbered=True,
    )
    if limit > 1:
        yield Heading(tr("Escaping", context="corridor"))
        yield Paragraph(
            tr(
                "The survivor throws for steps, with Chocolate and Tired as usual, and runs them "
                "all forward, drawing no card. Reaching the door wins, even if a monster stands "
                "there. Anywhere else, the survivor must be ahead of the monster again, or loses."
            )
        )
        yield Figure(
            14,
            partial(_paint_example, 4, 2, (5, 6, 7, 8)),
            tr(
                "Overtaken by two squares, the survivor needs 3 steps or more. Level is not enough."
            ),
        )
        yield Paragraph(
            tr(
                "A survivor who gets away plays an extra turn at once, cards and all. Neither "
                "throw costs the next turn, and a Miss a turn counter neither stops them nor is "
                "handed back."
            ),
            tr("Bonus move."),
        )


_CARD_NOTES: dict[type[do.AnyEffect], str] = {
    do.Move: later(
        "For 1 to 3 squares, throw the distance die, or halve an ordinary throw and round up. No "
        "card changes that throw. A card can take the survivor to the door, but always leaves the "
        "survivor ahead of every monster."
    ),
    do.Shield: later(
        "Cards are void for the rest of this round too. A void card is still drawn, and a marker "
        "still moves up, but nothing else happens. Effects that have already begun carry on."
    ),
    do.Skip: later(
        "Missed turns do not add up: keep the greater number of counters. A monster that gets one "
        "in mid-turn finishes that turn."
    ),
    do.Reroll: later("A die that a card has thrown again stands."),
    do.Swap: later(
        "To swap rolls, the next player to take a turn throws, and then the other side. Each "
        "moves by the other’s die when its turn comes, and does not throw then."
    ),
    do.Draw: later("A card that another has drawn draws no third."),
}


def _cards(options: CorridorOptions) -> Iterator[Block]:
    copies = [dict(options.deck(deck)) for deck in DECKS]
    rows = [
        (card.name, card_text(card), *(str(deck.get(card.id) or "–") for deck in copies))
        for card in decks.in_play(options)
    ]
    yield Heading(tr("Cards"))
    yield Paragraph(
        tr(
            "Show the card, do what it says, and shuffle it back into its deck straight away. A "
            "card that moves the survivor onto a star draws no second card."
        )
    )
    yield Table(
        (tr("Card"), tr("Effect"), *map(said, DECK_LABELS.values())), rows, (2.3, 4.4, 1.65, 1.55)
    )
    kinds = {type(effect) for card in decks.in_play(options) for effect in card.effects}
    notes = [said(note) for kind, note in _CARD_NOTES.items() if kind in kinds]
    if options.content.squares is not None:
        notes.append(
            tr(
                "A square that shows the back of a penalty card draws from that deck, and one "
                "that shows a card’s picture always plays that card. Both work as a star does."
            )
        )
    yield Items([*notes, tr("A repeated card puts its counter back at the start of its track.")])


def _endings(options: CorridorOptions) -> Iterator[Block]:
    cards, limit = decks.in_play(options), options.overtake_limit
    losses = [tr("a monster lands on the survivor")]
    losses += (
        [
            tr("an escape fails"),
            plural("one monster overtakes {n} time", "one monster overtakes {n} times", limit),
        ]
        if limit > 1
        else [tr("a monster overtakes")]
    )
    if deadly := [card.name for card in cards if do.End("monsters") in card.effects]:
        losses.append(tr("{card} takes effect", card=listing(deadly, "or")))
    if options.clock == "wall":
        losses.append(tr("the timer rings, even in mid-turn"))
    elif options.clock == "simulated":
        losses.append(
            tr("round {round} ends, and the building is sealed", round=mat.rounds_allowed(options))
        )
    if ways_out := [card.name for card in cards if do.End("survivor") in card.effects]:
        wins = tr(
            "on reaching the door, or when {card} takes effect.", card=listing(ways_out, "or")
        )
    else:
        wins = tr("on reaching the door.")
    others = clauses(losses[:-1])
    yield Heading(tr("Winning", context="corridor"))
    yield Paragraph(wins, tr("The survivor wins:"))
    yield Paragraph(
        tr("when {others}; or {last}.", others=others, last=losses[-1]), tr("The monsters win:")
    )


def _paint_example(monster: int, survivor: int, ends: tuple[int, ...], pen: Pen, box: Box) -> None:
    squares = box.inset(0.3, 1.5).grid(9)
    for number, square in enumerate(squares):
        pen.box(square, ink.WHITE if number in ends else ink.MIST, ink.Line(NIGHT, 0.3))
        if number in ends:
            tick = square.part(0, 0, 4, 4) if number == survivor else square.inset(1, 1.5)
            points = [tick.at(0.2, 0.55), tick.at(0.42, 0.75), tick.at(0.8, 0.25)]
            pen.line(points, ink.Line(NIGHT, tick.width / 10))
    for sprite, number in ((drawing.MONSTER_PAWNS[0], monster), (drawing.SURVIVOR_PAWN, survivor)):
        pen.sprite(sprite, around(squares[number].at(0.55, 0.52), 9.5))
