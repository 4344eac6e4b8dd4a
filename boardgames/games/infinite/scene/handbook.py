"""Infinite Strategy's rules for players, with pictures drawn by the board's own code."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from boardgames.core.language import Phrase, later, tr, tr_stored
from boardgames.core.text import labelled, sentence, series
from boardgames.games.infinite.content.cards import Character
from boardgames.games.infinite.content.library import Library
from boardgames.games.infinite.rules import rounds
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.options import InfiniteOptions
from boardgames.games.infinite.rules.position import Unit
from boardgames.games.infinite.scene import card_faces, pictures, tokens
from boardgames.games.infinite.scene.pictures import Layout
from boardgames.games.infinite.text import descriptions, tips
from boardgames.games.infinite.text.rule_sentences import power_lines, scenario_lines
from boardgames.ui.drawing import theme
from boardgames.ui.drawing.canvas import Canvas, square
from boardgames.ui.drawing.cards import card_rect, draw_fanned
from boardgames.ui.drawing.layout import columns, cut_top, inset
from boardgames.ui.table.board import Section

Painter = Callable[[Canvas, FRect], None]


def _skirmish(
    placed: Sequence[tuple[int, str, Cell]], cells: float, moves: bool = False
) -> Painter:
    """Units (seat, card, cell) near the centre. The first shows its moves, or else its shots."""

    def paint(canvas: Canvas) -> None:
        position, _ = rounds.opening(InfiniteOptions())
        for number, (seat, name, cell) in enumerate(placed, start=1):
            card = position.players[seat].deck.card(name)
            assert isinstance(card, Character)
            position.units[number] = Unit(number, seat, seat, card, cell)
        grid = Layout(square(canvas.area.center, canvas.area.height * 13 / cells))
        first = position.units[1]
        pictures.paint_field(canvas, grid, InfiniteOptions().the_map)
        grid.wash(canvas, position.ways(first) if moves else (), "#2f8dff", 0.35)
        for enemy in () if moves else position.in_sight(first):
            grid.wash(canvas, [enemy.cell], "#e0261c", 0.4)
            for colour, width in ((tokens.OUTLINE, 5), ("#ffe14d", 3)):
                canvas.line(grid.point(first.cell), grid.point(enemy.cell), colour, width)
        for unit in position.units.values():
            centre, card = grid.point(unit.cell), unit.card
            tokens.paint_token(canvas, centre, grid.token, card, unit.owner, unit.team, card.W)

    return lambda canvas, rect: canvas.layer(paint, rect, paint)


def _paint_cards(canvas: Canvas, rect: FRect) -> None:
    deck = Library().deck("ember_crown")
    for aside, name in ((-1, "Runeblade"), (1, "Dragon"), (0, "Knight")):
        place = card_rect(
            Vector2(rect.center) + Vector2(aside * rect.width * 0.29, 0), rect.height * 0.86
        )
        draw_fanned(canvas, card_faces.card_face(deck.card(name), {}), place, -7 * aside, 1)


def _paint_character(canvas: Canvas, rect: FRect) -> None:
    dragon = Library().deck("ember_crown").card("Dragon")
    card = card_rect(rect.center, min(rect.height, rect.width * 118 / 84))
    card_faces.paint_mini_card(canvas, card, dragon)


def _paint_tokens(canvas: Canvas, rect: FRect) -> None:
    knight = Library().deck("ember_crown").card("Knight")
    assert isinstance(knight, Character)
    captions = (
        tr("One team"),
        tr("Another", context="infinite"),
        tr("A third", context="infinite"),
        tr("Wounded", context="infinite"),
        tr("Has acted"),
        tr("Carrying", context="infinite"),
    )
    canvas.box(rect, theme.RAISED)
    space = inset(rect, 4)
    cells = [cell for _ in range(2) for cell in columns(cut_top(space, 80), 3, 0)]
    for n, (caption, cell) in enumerate(zip(captions, cells, strict=True)):
        team = n if n < 3 else 0
        tokens.paint_token(
            canvas,
            cut_top(cell, 60).center,
            48,
            knight,
            team,
            team,
            knight.W - (n == 3),
            acted=n == 4,
            carrying="flag" if n == 5 else "",
        )
        canvas.text(caption, cut_top(cell, 16), theme.CAPTION, "centre")


def _stats() -> Iterator[str]:
    for stat, text in descriptions.STAT_TEXTS.items():
        yield sentence(labelled(series((stat, descriptions.STAT_NAMES[stat])), text))


def _abilities() -> Iterator[str]:
    yield from (sentence(tips.ability(name)) for name in descriptions.ABILITY_TEXTS)
    yield tr(
        "Healing takes away one wound, in place of an attack. A vanished unit neither fights nor "
        "can be attacked, and comes back within M cells. An engaged unit cannot heal or vanish."
    )
    yield tr(
        "Leadership and Intimidating change every roll, but not of units with the same ability."
    )


class _Lines(NamedTuple):
    make: Callable[[], Iterator[str]]

    def __format__(self, spec: str) -> str:
        return "\n".join(self.make())


def _composed(make: Callable[[], Iterator[str]]) -> str:
    """Like `later`, for a text that is put together from many messages."""
    return Phrase("{lines}", values={"lines": _Lines(make)})


paint_cover = _skirmish(
    [
        (0, "Dragon", (-1, -1)),
        (0, "Knight", (-1, 1)),
        (1, "Walker", (0, 1)),
        (1, "Trooper", (1, -1)),
    ],
    cells=4.6,
)

RULES = (
    Section(
        later("A round", context="infinite"),
        later(
            "Each player has a deck, a hand of five cards and a hub with five slots. In every "
            "round all refill their hands and gain points (20 as a rule), then deploy, move every "
            "unit, and fight. The first player changes each round."
        ),
    ),
    Section(
        later("Who wins"),
        later(
            "The panel on the left says how the game is won, which is judged at each round’s end. "
            "A player with no unit and no character left is out, and the last team in always "
            "wins.\nAfter the last round the higher hold count wins: the rounds that ended with "
            "only your team in the scenario’s zone. Next comes the higher tally: the cost of the "
            "enemies that you defeated plus that of your own units."
        ),
    ),
    Section(
        later("A character’s stats"),
        _composed(_stats),
        _paint_character,
    ),
    Section(
        later("Deploy", context="infinite"),
        later(
            "Pay a character’s cost to put it into a slot. Its unit appears on that slot’s entry "
            "cell, or the nearest free one. Copies share a slot. Unspent points are kept.\n"
            "Equipment goes on one of your units that has none, and costs more on a dear one. A "
            "boost helps all your units, and a curse hinders all enemies; each takes a slot for "
            "some rounds.\nWhen you are done, you may put one card under your deck. An empty deck "
            "stays empty."
        ),
        _paint_cards,
    ),
    Section(
        later("Move", context="infinite"),
        later(
            "Units move one by one, the highest S first; equals roll for it. Each goes up to M "
            "cells, round scenery and other units, or stays.\nA unit next to an enemy is engaged. "
            "If it breaks away, each of those enemies strikes it, and it does not fight in this "
            "round.\nA unit picks up its team’s token by ending its move there. It then moves at "
            "most 3, and drops the token if it falls."
        ),
        _skirmish([(0, "Pikeman", (0, 0)), (1, "Trooper", (-3, 1))], cells=6, moves=True),
    ),
    Section(
        later("Fight", context="infinite"),
        later(
            "To roll a stat, add up that many dice. Every unit rolls D, which is its defence and "
            "its guard for this combat, and S, for the order.\nEach unit acts once. Healers go "
            "first. Then engaged units strike a neighbour with A. Last, the others shoot with Ra "
            "at an enemy within R cells that no scenery or unit hides."
        ),
        _skirmish(
            [(0, "Longbowman", (-2, 0)), (1, "Trooper", (1, 0)), (1, "Drone", (0, -1))], cells=5
        ),
    ),
    Section(
        later("Wounds", context="infinite"),
        later(
            "An attack’s roll comes off the target’s guard. When the guard is used up, the unit "
            "takes a wound and its guard is full again. A roll of twice the defence gives two "
            "wounds.\nSay the defence is 10. A roll of 4 leaves a guard of 6, and a 6 after that "
            "wounds. A single 20 wounds twice.\nAt W wounds a unit falls, and the attacker’s "
            "player gains half its cost in points."
        ),
    ),
    Section(
        later("Abilities"),
        _composed(_abilities),
    ),
    Section(
        later("Reading a unit"),
        later(
            "A unit’s colour and shape say whose it is. Each green pip is a wound that it can "
            "still take. It turns grey, with a tick, once it has acted. Point at it to read the "
            "rest.\nRaised cells are scenery, which blocks moves and sight. Flat ground is all "
            "alike.\nA red ! marks a unit in danger. E stripes every cell that an enemy could "
            "attack.\nS stays, G makes the suggested move, B lets the bot move the rest of your "
            "units, C sets the speed of combat, and Z zooms."
        ),
        _paint_tokens,
    ),
)


def story(options: InfiniteOptions) -> Section | None:
    scenario = options.the_scenario
    aims = (labelled(who, aim) for who, aim in descriptions.aims(scenario))
    own = [*scenario_lines(options), *power_lines(options)]
    lines = "\n".join([tr_stored(scenario.story), "", *aims, *own]).strip()
    return Section(tr_stored(scenario.title), lines) if scenario.story or own else None
