"""The rules for a table, with the numbers of the options in force written in."""

from collections.abc import Iterator
from functools import partial

from boardgames.core.text import counted, listing
from boardgames.games.corridor import drawing
from boardgames.games.corridor.kit import decks, mat
from boardgames.games.corridor.kit.board import NIGHT
from boardgames.games.corridor.rules import effects as do
from boardgames.games.corridor.rules.effects import DECKS
from boardgames.games.corridor.rules.options import CorridorOptions
from boardgames.games.corridor.text.cards import card_text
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
    yield Heading("The chase")
    yield Paragraph(
        "Somebody opened the wrong box, and now a virus is creeping through the dormitory. One of "
        f"you is still human, and runs for the door on square {options.door}. "
        + (
            "The other two are monsters, and win or lose as a team."
            if two
            else "The other is a monster, and gives chase."
        )
    )
    yield Paragraph(
        f"This kit is for {options.players} players. With {2 if two else 3}, the door and the "
        "penalty cards come at other distances, so print a kit for that number.",
        style=ink.NOTE,
    )
    roles = (
        f"Number the seats clockwise. Seat {options.survivor + 1} is the survivor."
        if isinstance(options.survivor, int)
        else "Everyone throws the die twice. The best total plays the survivor; players who tie "
        "for it throw again."
    )
    steps = [
        roles,
        f"Stand the survivor on square {options.head_start}. Each monster puts its pawn and its "
        "marker on square 0, and its Overtakes counter on the 0 of the chase mat.",
        "Sort the cards by their backs, and shuffle the two decks.",
    ]
    if options.monster_rerolls:
        steps.append(f"Give each monster {counted(options.monster_rerolls, 'Reroll counter')}.")
    if options.clock == "wall":
        steps.append(f"Start a timer for {counted(options.time_limit_minutes, 'minute')}.")
    yield Heading("Setting up")
    yield Items(steps, numbered=True)
    yield Heading("A round")
    yield Paragraph(
        "The survivor goes first, and play passes clockwise. If you hold a Miss a turn counter "
        "when your turn comes, hand it back instead of playing. When everyone has had a turn, move "
        "Clover and Calendar along the mat"
        + (", and tick the round off." if options.clock == "simulated" else ".")
    )


def _variant(options: CorridorOptions) -> Iterator[Block]:
    if options.dice_in_hand:
        yield Heading("Dice in hand")
        yield from map(Paragraph, DICE_IN_HAND.split("\n"))
        yield Paragraph(
            "Write your four numbers down for both to see, and cross each out as you use it."
        )


def _survivor(options: CorridorOptions) -> Iterator[Block]:
    directions = (
        "Walk exactly that many steps, forward, back or some of each."
        if options.split_moves
        else "Walk exactly that many steps, all forward or all back."
    )
    yield Heading("The survivor’s turn")
    yield Items(
        [
            "Throw the die for steps. Chocolate adds 2 and Tired takes 2 away, down to no steps at "
            "all. Then move those counters one space along the mat, or off its end.",
            f"{directions} You must finish ahead of every monster. The door needs no exact throw.",
            "If you finish on a star square, and did not start there, draw a corridor card.",
        ],
        numbered=True,
    )
    ends = (2, 4, 6, 8) if options.split_moves else (8,)
    caption = (
        "A throw of 4 offers the ticked squares. Four steps back would end behind the monster."
        if options.split_moves
        else "A throw of 4 offers one square: four steps back would end behind the monster."
    )
    yield Figure(14, partial(_paint_example, 1, 4, ends), caption)


def _monsters(options: CorridorOptions) -> Iterator[Block]:
    reroll = (
        " Before moving, you may give up one Reroll counter to throw again; the new throw counts."
        if options.monster_rerolls
        else ""
    )
    limit = options.overtake_limit
    overtake = (
        f"If you land beyond the survivor, move your Overtakes counter on. On {limit} you win; "
        "until then, the survivor must try to escape."
        if limit > 1
        else "If you land beyond the survivor, you win too: these rules allow no escape."
    )
    yield Heading("A monster’s turn")
    yield Items(
        [
            "Throw the die and go forward that far, but no further than the door. Stars and other "
            f"monsters do not affect you.{reroll}",
            "If you land on the survivor, you win.",
            overtake,
            f"Last of all, if you stand {options.penalty_gap} or more squares past your own "
            "marker, bring it up to your square and draw one penalty card against the survivor.",
        ],
        numbered=True,
    )
    if limit > 1:
        yield Heading("Escaping")
        yield Paragraph(
            "The survivor throws for steps, with Chocolate and Tired as usual, and runs them all "
            "forward, drawing no card. Reaching the door wins, even if a monster stands there. "
            "Anywhere else, the survivor must be ahead of the monster again, or loses."
        )
        yield Figure(
            14,
            partial(_paint_example, 4, 2, (5, 6, 7, 8)),
            "Overtaken by two squares, the survivor needs 3 steps or more. Level is not enough.",
        )
        yield Paragraph(
            "A survivor who gets away plays an extra turn at once, cards and all. Neither throw "
            "costs the next turn, and a Miss a turn counter neither stops them nor is handed back.",
            "Bonus move.",
        )


_CARD_NOTES: dict[type[do.AnyEffect], str] = {
    do.Move: "For 1 to 3 squares, throw the distance die, or halve an ordinary throw and round up. "
    "No card changes that throw. A card can take the survivor to the door, but always leaves the "
    "survivor ahead of every monster.",
    do.Shield: "Cards are void for the rest of this round too. A void card is still drawn, and a "
    "marker still moves up, but nothing else happens. Effects that have already begun carry on.",
    do.Skip: "Missed turns do not add up: keep the greater number of counters. A monster that gets "
    "one in mid-turn finishes that turn.",
    do.Reroll: "A die that a card has thrown again stands.",
    do.Swap: "To swap rolls, the next player to take a turn throws, and then the other side. Each "
    "moves by the other’s die when its turn comes, and does not throw then.",
    do.Draw: "A card that another has drawn draws no third.",
}


def _cards(options: CorridorOptions) -> Iterator[Block]:
    copies = [dict(options.deck(deck)) for deck in DECKS]
    rows = [
        (card.title, card_text(card), *(str(deck.get(card.id) or "–") for deck in copies))
        for card in decks.in_play(options)
    ]
    yield Heading("Cards")
    yield Paragraph(
        "Show the card, do what it says, and shuffle it back into its deck straight away. A card "
        "that moves the survivor onto a star draws no second card."
    )
    yield Table(("Card", "Effect", "Corridor", "Penalty"), rows, (2.3, 4.4, 1.65, 1.55))
    kinds = {type(effect) for card in decks.in_play(options) for effect in card.effects}
    notes = [note for kind, note in _CARD_NOTES.items() if kind in kinds]
    if options.content.squares is not None:
        notes.append(
            "A square that shows the back of a penalty card draws from that deck, and one that "
            "shows a card’s picture always plays that card. Both work as a star does."
        )
    yield Items([*notes, "A repeated card puts its counter back at the start of its track."])


def _endings(options: CorridorOptions) -> Iterator[Block]:
    cards, limit = decks.in_play(options), options.overtake_limit
    losses = ["a monster lands on the survivor"]
    losses += (
        ["an escape fails", f"one monster overtakes {limit} times"]
        if limit > 1
        else ["a monster overtakes"]
    )
    if deadly := [card.title for card in cards if do.End("monsters") in card.effects]:
        losses.append(f"{listing(deadly, 'or')} takes effect")
    if options.clock == "wall":
        losses.append("the timer rings, even in mid-turn")
    elif options.clock == "simulated":
        losses.append(f"round {mat.rounds_allowed(options)} ends, and the building is sealed")
    ways_out = listing((card.title for card in cards if do.End("survivor") in card.effects), "or")
    pipe = ways_out and f", or when {ways_out} takes effect"
    yield Heading("Winning")
    yield Paragraph(f"on reaching the door{pipe}.", "The survivor wins")
    yield Paragraph(f"when {'; '.join(losses[:-1])}; or {losses[-1]}.", "The monsters win")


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
