"""Infinite Strategy's rules for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Sequence

from pygame import FRect, Vector2

from boardgames.games.infinite import wording
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.hexes import Cell
from boardgames.games.infinite.options import InfiniteOptions
from boardgames.games.infinite.rules import rounds
from boardgames.games.infinite.rules.field import Unit
from boardgames.games.infinite.scene import art
from boardgames.games.infinite.scene.layout import Grid
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas, square
from boardgames.ui.cards import card_rect, draw_fanned
from boardgames.ui.table.board import Section

Painter = Callable[[Canvas, FRect], None]


def _skirmish(
    placed: Sequence[tuple[int, str, Cell]], cells: float, moves: bool = False
) -> Painter:
    """Units (seat, card, cell) near the centre. The first shows its moves, or else its shots."""

    def paint(canvas: Canvas) -> None:
        field, _ = rounds.opening(InfiniteOptions())
        for number, (seat, name, cell) in enumerate(placed, start=1):
            card = field.players[seat].deck.card(name)
            assert isinstance(card, Character)
            field.units[number] = Unit(number, seat, seat, card, cell)
        grid, first = (
            Grid(square(canvas.area.center, canvas.area.height * 13 / cells)),
            field.units[1],
        )
        art.paint_ground(canvas, grid, art.ground_of(field))
        for cell in field.ways(first) if moves else ():
            art.paint_hex(canvas, grid, cell, theme.ACCENT, 0.22, 0.6)
        for enemy in () if moves else field.in_sight(first):
            canvas.line(grid.point(first.cell), grid.point(enemy.cell), art.AMBER, 2)
        for unit in field.units.values():
            art.paint_counter(
                canvas, art.counter_of(field, unit), grid.point(unit.cell), grid.counter
            )

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _paint_cards(canvas: Canvas, rect: FRect) -> None:
    deck = Library().deck("ember_crown")
    for aside, name in ((-1, "Runeblade"), (1, "Dragon"), (0, "Knight")):
        place = card_rect(
            Vector2(rect.center) + Vector2(aside * rect.width * 0.29, 0), rect.height * 0.86
        )
        draw_fanned(canvas, art.card_face(deck.card(name), {}), place, -7 * aside, 1)


paint_cover = _skirmish(
    [
        (0, "Dragon", (-1, -1)),
        (0, "Knight", (-1, 1)),
        (0, "Queen", (-1, 3)),
        (1, "Walker", (0, 1)),
        (1, "Trooper", (1, -1)),
        (1, "Drone", (1, 2)),
    ],
    cells=6.5,
)

RULES = (
    Section(
        "A round",
        "Each player has a deck, a hand of five cards and a hub with five slots. In every round "
        "all refill their hands and gain points, deploy, move every unit, and fight.\n"
        "The side bar says how the scenario is won. A player with no unit and no character left "
        "is out. After the last round the higher hold count wins, then the higher tally: the "
        "cost of the enemies that you defeated plus that of your own units.",
    ),
    Section(
        "Deploy",
        "Pay a character’s cost to put it into a slot, and its unit appears on that slot’s entry "
        "cell. Copies share a slot. Points that you do not spend are kept.\n"
        "Equipment goes on one of your units. A boost or a curse takes a slot for some rounds. "
        "When you are done, you may put one card under your deck.",
        _paint_cards,
    ),
    Section(
        "Move",
        "Units move in order of speed, S, up to M cells, going round scenery and other units.\n"
        "A unit next to an enemy is engaged. If it leaves, each of those enemies strikes it, and "
        "it does not fight in this round.\n"
        "S stays, G makes the suggested move, and B lets the bot move the rest of your units.",
        _skirmish([(0, "Pikeman", (0, 0)), (1, "Trooper", (-3, 1))], cells=6, moves=True),
    ),
    Section(
        "Fight",
        "To roll a stat, add up that many dice. Every unit rolls its defence, D, which is its "
        "guard, and its speed, for the order. Engaged units then strike with A. The others shoot "
        "with Ra at an enemy within R cells that no scenery or unit hides.\n"
        "An attack wears the guard down. When that is used up, the unit takes a wound and its "
        "guard is renewed; twice the defence gives two wounds. At W wounds it falls, and the "
        "attacker gains half its cost. C sets the speed of combat.",
        _skirmish(
            [(0, "Longbowman", (-2, 1)), (1, "Trooper", (1, 0)), (1, "Drone", (0, -1))], cells=5
        ),
    ),
    Section(
        "Reading a counter",
        "In the order below the board, 7/10 is a guard of 7 out of a defence score of 10.\n"
        "A counter’s colour and the small shape say whose it is. The heart holds the wounds that "
        "it can still take, and the shield its guard. Amber signs mean engaged, broken away, "
        "equipped, or carrying a token. A dashed ring has vanished. Point at a unit to read its "
        "card.",
    ),
    Section(
        "Abilities",
        "\n".join(
            f"{wording.ability_name(name)}: {text}." for name, text in wording.ABILITY_TEXTS.items()
        ),
    ),
)


def story(options: InfiniteOptions) -> Section | None:
    scenario = options.the_scenario
    aims = "\n".join(f"{who}: {aim}" for who, aim in wording.aims(scenario))
    return Section(scenario.title, f"{scenario.story}\n\n{aims}") if scenario.story else None
