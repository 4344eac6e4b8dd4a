"""RED's rules for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from boardgames.core.language import later, tr, tr_stored
from boardgames.games.red.rules.board import mask
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.position import WHITE, Position
from boardgames.games.red.rules.routes import player_route, red_route
from boardgames.games.red.scene import art
from boardgames.games.red.scene.layout import Layout
from boardgames.games.red.text import boards
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.layout import cut_left, cut_top, inset
from boardgames.ui.table.board import Section


def _diagram(
    size: int,
    empty: Iterable[int] = (),
    red: Iterable[int] = (),
    marks: Iterable[tuple[str, int, str]] = (),
    zoom: float = 0.92,
) -> Callable[[Canvas, FRect], None]:
    """A position with any finished chain lit, and (sprite, node, colour) marks on its stones."""
    position = Position.opening(size).without(mask(empty)).turned_red(mask(red))
    marks = tuple(marks)

    def paint(canvas: Canvas) -> None:
        area = canvas.area
        layout = Layout(
            size, square(area.center, max(area.size) * zoom) if zoom > 1 else area.scale_by(zoom)
        )
        art.paint_circuit(canvas, layout, "facing" if size > 3 else None)
        art.paint_core(canvas, layout, clock=0.4)
        chains = player_route(position, "facing", WHITE), red_route(position)
        for chain, colour in zip(chains, (art.SEAT_COLOURS[WHITE], art.RED), strict=True):
            if chain and not chain.obstacles:
                art.paint_chain(canvas, layout, chain.nodes, colour)
        art.paint_stones(canvas, layout, position)
        for sprite, node, colour in marks:
            canvas.sprite(sprite, layout.points[node], layout.stone * 1.25, colour)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _paint_throws(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.BACKGROUND)
    space = inset(rect, 14, 9)
    for faces, meaning in (
        ("WWB", tr("White captures")),
        ("BBR", tr("Black captures")),
        ("WWW", tr("White captures twice")),
        ("WBR", tr("The dice pass")),
        ("RRB", tr("RED takes a stone")),
    ):
        row = cut_top(space, 30)
        for face in faces:
            canvas.sprite(art.face_sprite(face), cut_left(row, 24, 3).center, 24)
        cut_left(row, 8)
        canvas.text(meaning, row, theme.NOTE.tinted(theme.TEXT))


def story(options: RedOptions) -> Section | None:
    """What is different about the board in play."""
    if options.is_standard:
        return None
    design, start = options.content, options.opening
    told = (
        tr_stored(design.about),
        boards.census(start),
        boards.geography(start.board, options.goal),
    )
    picture = partial(art.paint_board, position=start, goal=options.goal)
    return Section(
        tr("The board: {title}", title=tr_stored(design.title)),
        "\n".join(filter(None, told)),
        picture,
    )


paint_cover = _diagram(5, empty=(8, 20, 31, 43, 56, 36, 24, 52, 16), red=(33, 39, 28), zoom=2.0)

RULES = (
    Section(
        later("The aim"),
        later(
            "You and your opponent are two subnets, White and Black. Capture the enemy stones in "
            "your way until your own form a chain from the top of the board to the bottom. Any "
            "stone in the top two rows can start it, and any in the bottom two can end it.\nA "
            "chain is a row of your stones, each adjacent to the next."
        ),
        _diagram(5, empty=(7, 18, 30, 42, 54)),
    ),
    Section(
        later("Adjacent stones"),
        later(
            "Two stones are adjacent when lines join them with no stone in between, however many "
            "empty nodes lie on the way. So every capture opens new links.\n"
            "Here one black stone is gone, and the three white stones around the gap are adjacent."
        ),
        _diagram(3, empty=(13,), marks=(("ring", node, theme.FOCUS) for node in (9, 16, 17))),
    ),
    Section(
        later("Pick a pair"),
        later(
            "White begins. On your turn, pick one white and one black stone that are adjacent and "
            "are corners of the same hexagon. They slide into that hexagon.\n"
            "Either of them may be lost, so look for a pair whose enemy stone is in your way and "
            "whose friendly stone you can spare."
        ),
        _diagram(3, marks=(("ring", 1, theme.FOCUS), ("ring", 5, theme.FOCUS))),
    ),
    Section(
        later("Throw three dice"),
        later(
            "The colour that shows twice captures the other stone of the pair, no matter who "
            "threw. With three of that colour, its player also picks one more enemy stone to "
            "take, adjacent to the captured one.\nWith one of each colour, your opponent throws "
            "for the same pair. After any throw, the turn goes to the player who did not throw."
        ),
        _paint_throws,
    ),
    Section(
        later("Beware of RED"),
        later(
            "RED is a rogue AI in the core, the red hexagon. Two red faces turn the thrower’s "
            "stone of the pair red; three turn both. Red stones never leave, and they block both "
            "players.\nIf a chain of red stones joins a corner of the core to the rim, the "
            "board’s outer edge, RED escapes and you both lose."
        ),
        _diagram(5, empty=(21, 15), red=(27, 9)),
    ),
    Section(
        later("Cut off from the rim"),
        later(
            "White and black stones that are direct neighbours form a group, in any mix. A group "
            "needs at least one stone on the rim.\n"
            "A group that a capture cuts off is removed, like the crossed stone here. A group that "
            "RED cuts off turns red."
        ),
        _diagram(3, empty=(6, 13, 14), marks=(("cross", 10, theme.FOCUS),)),
    ),
    Section(
        later("The end", context="heading of rules"),
        later(
            "After each throw, RED is checked first: nobody wins if it has escaped, or if it "
            "needs more red stones than the box holds, which is usually 20.\nOtherwise a chain "
            "wins. If both players have one, the player who captured wins, or after a red throw "
            "the player who threw. If no pair is left to pick, nobody wins."
        ),
    ),
    Section(
        later("Reading the board"),
        later(
            "The solid line is White’s shortest way to a chain, and the dashed line is Black’s. "
            "A dotted line appears when RED is near the rim. P hides them.\n"
            "The cards under the board give the chance of each throw, and what it would do to the "
            "pair. Point at one to see its effect on the board."
        ),
    ),
)
