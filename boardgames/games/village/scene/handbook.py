"""The rules of Hearts and Minds for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect, Vector2

from boardgames.core.language import later, tr, tr_stored
from boardgames.games.village import drawing
from boardgames.games.village.rules.board import PIECES_OF, side_of
from boardgames.games.village.rules.options import VillageOptions
from boardgames.games.village.rules.stock import STANDARD
from boardgames.games.village.scene import art
from boardgames.games.village.scene.layout import Layout
from boardgames.games.village.text import tips
from boardgames.games.village.text.maps import departures
from boardgames.games.village.text.names import title
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas
from boardgames.ui.drawing.layout import columns, cut_top
from boardgames.ui.table.board import Section


def _sketch(
    ways: Mapping[str, Sequence[str]], signs: Mapping[str, str], zoom: float = 1
) -> Callable[[Canvas, FRect], None]:
    """The map with each piece at the start of its way, and signs beside places."""

    def paint(canvas: Canvas) -> None:
        sheet = canvas.area.inflate(12, 12)
        sheet.size = max(sheet.width, sheet.height * zoom), sheet.height
        layout = Layout(sheet, STANDARD.land)
        art.paint_map(canvas, layout)
        if sheet.height > 260:
            art.paint_names(canvas, layout)
        for sprite, place in signs.items():
            beside = layout.points[place] + Vector2(layout.counter, -layout.counter * 0.4)
            canvas.sprite(f"village/{sprite}", beside, layout.counter)
        for piece, places in ways.items():
            points = [layout.points[place] for place in places]
            art.paint_arrow(
                canvas, points, drawing.SIDE_INKS[side_of(piece)], max(2, 4 * layout.unit)
            )
        for piece, places in ways.items():
            art.paint_counter(canvas, piece, layout.points[places[0]], layout.counter * 1.1, False)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _paint_pieces(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, drawing.PAPER)
    space = rect.inflate(0, -8)
    for pieces in PIECES_OF:
        for piece, cell in zip(pieces, columns(cut_top(space, 80), len(pieces)), strict=True):
            art.paint_counter(canvas, piece, Vector2(cut_top(cell, 56).center), 44, False)
            canvas.text(
                title(piece), cut_top(cell, 16), theme.CAPTION.tinted(drawing.INK), "centre"
            )


def story(options: VillageOptions) -> Section | None:
    if options.is_standard:
        return None
    design = options.content
    lines = (
        tr_stored(design.about),
        *departures(options),
        tr("The rules below show the standard map."),
    )
    return Section(
        tr_stored(design.title),
        "\n".join(filter(None, lines)),
        partial(art.paint_opening, land=design.land),
    )


paint_cover = _sketch(
    {
        "patrol": ("west",),
        "convoy": ("river", "west"),
        "smuggler": ("ridge", "west"),
        "uav": ("valley",),
    },
    {"ied": "valley"},
    zoom=1.15,
)

RULES = (
    Section(
        later("Two sides"),
        later(
            "Blue Force must win over both villages by bringing them aid. Red Network must wear "
            "Blue down with IEDs: bombs buried in the roads.\nEach turn, both sides secretly give "
            "each of their three pieces one order: wait, move to a linked place, or act. A road "
            "is a place too. Blue cannot enter the border post, nor Red the base.\nThen all moves "
            "happen at once, followed by blasts, meetings and actions. Some actions keep a piece "
            "busy for further turns, and cannot be called off."
        ),
        _sketch({"patrol": ("base", "valley"), "smuggler": ("border", "ridge")}, {}),
    ),
    Section(
        later("The pieces", context="village"),
        later(
            "Blue has three vehicles, and Red three agents.\n{patrol}\n{convoy}\n{uav}\n"
            "{financier}\n{smuggler}\n{digger}",
            **tips.JOBS,
        ),
        _paint_pieces,
    ),
    Section(
        later("Blue: talks, load, deliver"),
        later(
            "The Patrol engages a village in talks (two further turns), and then it wants aid. "
            "The Convoy loads at the base and delivers to it (one further turn each).\nA delivery "
            "raises the village’s sentiment by 20, and then it wants new talks. Three deliveries "
            "take it from 20% to 80%, which wins it over.\nEvery turn outside the base burns one "
            "fuel, moving or not. A vehicle that runs dry is towed home and loses six turns, so "
            "order Refuel at the base in good time."
        ),
        _sketch({"patrol": ("west",), "convoy": ("base", "river", "west")}, {"load": "base"}),
    ),
    Section(
        later("Red: money, supplies, build, plant"),
        later(
            "The Bomb Maker hides in one village, and the Bank is in the other. First the "
            "Financier pays him $100, then the Smuggler supplies him. He builds one IED, which "
            "the Digger collects and plants (one further turn each for building and planting).\nA "
            "Patrol or Convoy that drives onto that road sets it off; staying or leaving is safe. "
            "Blue loses 20 strength for the Patrol or 15 for the Convoy, any load of aid, and "
            "three turns for repairs at the base."
        ),
        _sketch(
            {"financier": ("east", "market", "west"), "smuggler": ("border", "ridge", "west")},
            {"maker": "west", "ied": "valley"},
        ),
    ),
    Section(
        later("Meetings", context="village"),
        later(
            "Red sees Blue’s vehicles outside the base, but not their fuel or load. Blue notices "
            "an agent only by meeting it, in one place or passing on the way, while it carries "
            "something and is away from its home.\nThe UAV sights such an agent, and an IED that "
            "it sees planted is marked. The Patrol captures it, unless it is holding talks. Red "
            "loses the load, some money and the agent’s next three turns.\nEach captive gives "
            "something away: first the Bomb Maker’s village, then a hidden IED, or else what the "
            "Bomb Maker is doing."
        ),
        _sketch({"patrol": ("west", "market"), "financier": ("market", "west")}, {}),
    ),
    Section(
        later("Who wins"),
        later(
            "Blue wins when both villages are won over, or when Red has no money for another IED "
            "and none is on its way or planted.\nRed wins when Blue’s strength falls from 100% to "
            "50% or less, when Blue has too little aid left to win both villages (it starts with "
            "eight loads), or when turn 70 is over.\nHouse rules can change all these numbers. "
            "The table shows those in force."
        ),
    ),
    Section(
        later("Giving orders"),
        later(
            "Click a piece, or press 1, 2 or 3, and then any place. The piece fetches what its "
            "job there needs, goes, waits until the job can be done, and does it. The map shows "
            "the way, its turns and the fuel that will be left. This way (O) takes another road.\n"
            "Before you pick the place, J changes what happens there: only move, do the job once, "
            "or repeat it as a standing order. A vehicle with a standing order refuels by itself, "
            "and a loaded agent with a job holds back from the Patrol.\nQ, W and E open the "
            "cards’ lists, which say why an action is not possible. Space submits one turn. If "
            "the clock runs out, this turn’s orders count as they stand."
        ),
    ),
    Section(
        later("Run until something happens"),
        later(
            "Run (G) plays turn after turn, and stops at a sighting, a capture, a blast, an order "
            "that is done or stuck, or low fuel. The top line says why. Any click or key stops it "
            "too.\nIt is offered only against a bot: a person could tell from its stops what you "
            "have seen. Against a person your orders still fill in each turn, and you submit them."
        ),
    ),
)
