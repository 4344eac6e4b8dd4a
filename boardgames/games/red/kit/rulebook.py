"""RED's rules as they stand under the chosen options."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.language import figure, plural, tr, tr_stored
from boardgames.core.text import prose
from boardgames.games.red.drawing import span
from boardgames.games.red.kit import art
from boardgames.games.red.kit.diagram import Diagram
from boardgames.games.red.rules.board import mask
from boardgames.games.red.rules.dice import WAYS, Roll, ways
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import Position
from boardgames.games.red.text import boards
from boardgames.paper import ink
from boardgames.paper.blocks import Block, Figure, Heading, Items, Paragraph
from boardgames.paper.geometry import Box
from boardgames.paper.pen import Pen

_ROW = 8.6
_CHAIN = (1, 5, 9, 12, 16, 20, 24)


def blocks(options: RedOptions) -> Iterator[Block]:
    if options.goal == "crossed":
        aim = tr(
            "Capture the enemy stones in your way until your own form a chain between your goal "
            "sides: top and bottom for White, left and right for Black."
        )
    else:
        aim = tr(
            "Capture the enemy stones in your way until your own form a chain from the top side "
            "of the board to the bottom."
        )
    yield Heading(tr("The aim"))
    yield Paragraph(
        prose(
            tr("You are two subnets, White and Black."),
            aim,
            tr(
                "But the dice also feed RED, the rogue AI in the core. If it reaches the rim, you "
                "both lose."
            ),
        )
    )
    yield Paragraph(
        tr(
            "Two stones are adjacent if a path of lines with no stone on it joins them, so every "
            "capture opens new links. A chain is a row of stones of one colour, each adjacent to "
            "the next."
        ),
        tr("Adjacent stones:"),
    )
    yield Figure(
        50,
        _paint_example,
        tr("On a small board, three captures have opened a chain for White from top to bottom."),
    )
    yield Heading(tr("Set up", context="heading of rules"))
    yield from _set_up(options)
    yield Heading(tr("Your turn"))
    yield Items(list(_steps(options)), numbered=True)
    yield Heading(tr("The end", context="heading of rules"))
    yield Paragraph(tr("After each throw, the first of these that is true ends the game."))
    yield Items(
        [
            tr("A chain of red stones joins a corner of the core to the rim: you both lose."),
            plural(
                "RED needs more than its {n} stone: nobody wins.",
                "RED needs more than its {n} stones: nobody wins.",
                options.red_stones,
            ),
            tr("The player who captured, or who threw red, has a chain and wins."),
            tr("The other player has a chain and wins."),
            tr("No pair can be declared: nobody wins."),
        ],
        numbered=True,
    )
    throws = _throws(options)
    yield Heading(tr("The throws"))
    yield Figure(_ROW * len(throws), partial(_paint_throws, throws))
    yield Paragraph(
        tr(
            "It must be adjacent to the captured stone, judged with both stones of the pair off "
            "the board. The capturer chooses it. If there is none, only the first stone is "
            "captured."
        ),
        tr("The extra stone:"),
    )
    yield Paragraph(
        tr("They never leave the board, and they block both players."), tr("Red stones:")
    )


def _set_up(options: RedOptions) -> Iterator[Block]:
    start = options.opening
    spare = options.red_stones - start.red.bit_count()
    yield Paragraph(
        prose(
            tr("Put a white stone on every round node and a black stone on every square one."),
            tr("Put a red stone on every star.") if start.red else "",
            tr("The diamonds stay empty.") if start.empty else "",
            plural(
                "Keep {n} red stone beside the board.",
                "Keep {n} red stones beside the board.",
                spare,
            ),
            tr(
                "One player hides a stone of each colour in their fists, and the other picks a "
                "fist to get that colour. White begins."
            ),
        )
    )
    if not options.is_standard:
        yield Figure(
            55,
            partial(_paint_start, start),
            tr("The start on {board}.", board=tr_stored(options.content.title)),
        )
        yield Paragraph(boards.geography(start.board, options.goal))


def _paint_start(start: Position, pen: Pen, box: Box) -> None:
    across, down = span(start.board.outline.first, start.board.outline.last)
    diagram = Diagram(
        start.shape, box.centre, min(box.width / (across + 1), box.height / (down + 1))
    )
    diagram.paint_network(pen)
    diagram.paint_stones(pen, start)


def _steps(options: RedOptions) -> Iterator[str]:
    yield tr(
        "Declare a pair: one white and one black stone that are adjacent and are corners of the "
        "same hexagon. The path between them may leave it. Slide them into that hexagon."
    )
    yield tr(
        "Throw the three dice. The colour that shows twice or more acts, no matter who threw. "
        "Stones of the pair that are not captured go back to their nodes."
    )
    if options.cut_off:
        yield tr(
            "Look for stones that are cut off. White and black stones that lines join directly, "
            "in any mix, form a group. A group with no stone on the rim is removed after a "
            "capture, and turns red after a red throw."
        )
    yield tr("The turn goes to the player who did not throw.")


def _throws(options: RedOptions) -> list[tuple[str, str, int]]:
    """Those that the dice can show: faces, meaning and ways."""
    if options.pass_keeps_pair:
        passed = tr("The dice pass: the opponent throws for the same pair.")
    else:
        passed = tr("The dice pass: the opponent declares a new pair.")
    table = (
        (Roll.TWO_WHITE, "WW", tr("White captures the pair’s black stone.")),
        (Roll.THREE_WHITE, "WWW", tr("White captures the pair’s black stone and an extra one.")),
        (Roll.TWO_BLACK, "BB", tr("Black captures the pair’s white stone.")),
        (Roll.THREE_BLACK, "BBB", tr("Black captures the pair’s white stone and an extra one.")),
        (Roll.ONE_OF_EACH, "WBR", passed),
        (Roll.TWO_RED, "RR", tr("The thrower’s stone of the pair turns red.")),
        (Roll.THREE_RED, "RRR", tr("Both stones of the pair turn red.")),
    )
    counts = ways(options.dice)
    return [(faces, meaning, counts[roll]) for roll, faces, meaning in table if counts[roll]]


def _paint_throws(throws: Sequence[tuple[str, str, int]], pen: Pen, box: Box) -> None:
    for (faces, meaning, count), row in zip(throws, box.grid(1, len(throws)), strict=True):
        pen.line([row.at(0, 1), row.at(1, 1)], ink.HAIR)
        dice, row = row.cut_left(19, 2)
        chance, row = row.cut_right(12, 1)
        art.paint_throw(pen, faces, dice.inset(0, 1.2))
        pen.text(meaning, row, ink.Style(8.5, leading=1.2))
        pen.text(figure(count / WAYS, ".1%"), chance, ink.LABEL.sized(8.5), "right")


def _paint_example(pen: Pen, box: Box) -> None:
    diagram = Diagram(3, box.centre, box.height / 6)
    diagram.paint_network(pen)
    diagram.paint_chain(pen, _CHAIN, "#12744f")
    diagram.paint_stones(pen, Position.opening(3).without(mask(_CHAIN[1::2])))
