"""The rules of Hearts and Minds for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect, Vector2

from boardgames.games.village import survey
from boardgames.games.village.scene import art
from boardgames.games.village.scene.chart import Chart
from boardgames.games.village.terrain import side_of
from boardgames.ui.canvas import Canvas
from boardgames.ui.table.board import Section


def _sketch(
    ways: Mapping[str, Sequence[str]], signs: Mapping[str, str], zoom: float = 1
) -> Callable[[Canvas, FRect], None]:
    """The map with each piece at the start of its way, and signs beside places."""

    def paint(canvas: Canvas) -> None:
        sheet = canvas.area.inflate(12, 12)
        sheet.size = max(sheet.width, sheet.height * zoom), sheet.height
        chart = Chart(sheet)
        art.paint_map(canvas, chart, names=sheet.height > 260)
        for sprite, place in signs.items():
            beside = chart.points[place] + Vector2(chart.counter, -chart.counter * 0.4)
            canvas.sprite(f"village/{sprite}", beside, chart.counter)
        for piece, places in ways.items():
            points = [chart.points[place] for place in places]
            art.paint_arrow(
                canvas, points, survey.SIDE_INKS[side_of(piece)], max(2, 4 * chart.unit)
            )
        for piece, places in ways.items():
            art.paint_counter(canvas, piece, chart.points[places[0]], chart.counter * 1.1, False)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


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
        "Two sides",
        "Blue Force must win over both villages by bringing them aid. Red Network must wear Blue "
        "down by mining the roads.\n"
        "Each turn, both sides secretly give each of their three pieces one order: wait, move to "
        "a linked place, or act. Then everything happens at once. Some actions keep a piece busy "
        "for further turns.",
        _sketch({"patrol": ("base", "valley"), "smuggler": ("border", "ridge")}, {}),
    ),
    Section(
        "Blue: talks, load, deliver",
        "The Patrol engages a village in talks, and then that village wants aid. The Convoy loads "
        "at the base and delivers there, which raises its sentiment. Then it wants new talks.\n"
        "Every turn outside the base burns one fuel. A vehicle that runs dry is towed home and "
        "loses six turns, so refuel at the base in good time.",
        _sketch({"patrol": ("west",), "convoy": ("base", "river", "west")}, {"load": "base"}),
    ),
    Section(
        "Red: money, supplies, build, plant",
        "The Bomb Maker hides in one village, and the Bank is in the other. The Financier "
        "withdraws money and pays him. The Smuggler fetches supplies at the border and brings "
        "them. He builds an IED, which the Digger collects and plants in a road.\n"
        "A Patrol or Convoy that drives onto that road sets it off. Blue loses strength, any load "
        "of aid, and a few turns for repairs.",
        _sketch(
            {"financier": ("east", "market", "west"), "smuggler": ("border", "ridge", "west")},
            {"maker": "west", "ied": "valley"},
        ),
    ),
    Section(
        "Meetings",
        "Red sees Blue’s vehicles outside the base. Blue notices an agent only by meeting it, in "
        "one place or passing on the way, while it carries something and is away from its home.\n"
        "The UAV sights such an agent, and an IED that it sees planted is marked. The Patrol "
        "captures it, unless it is holding talks. That costs Red money and turns, and each "
        "captive gives something away: first the Bomb Maker’s village, then a hidden IED.",
        _sketch({"patrol": ("west", "market"), "financier": ("market", "west")}, {}),
    ),
    Section(
        "The end",
        "Blue wins when both villages reach the target, or when Red has no money for another IED "
        "and none is on its way or planted.\n"
        "Red wins when Blue’s strength falls to its floor, when Blue has too little aid left to "
        "win both villages, or when the last turn is over.",
    ),
    Section(
        "Giving orders",
        "Click a piece, or press 1, 2 or 3, and then pick a place. A far place sets a route that "
        "fills in the coming turns, until you change it or something happens to the piece. The "
        "piece’s own place picks an action there.\n"
        "Q, W and E open the cards’ lists, which say why an action is not possible. Space submits. "
        "If the clock runs out, the orders on the cards count.",
    ),
)
