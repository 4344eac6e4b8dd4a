"""Boards of the designer's own."""

from random import Random

import pytest
from msgspec.structs import replace

from boardgames.bots import choosing
from boardgames.core.errors import OptionError
from boardgames.core.match import Match
from boardgames.games.red.game import GAME
from boardgames.games.red.rules import grid
from boardgames.games.red.rules.design import RedDesign, reshaped
from boardgames.games.red.rules.grid import Outline
from boardgames.games.red.rules.stock import STANDARD, STOCK

SMALL = RedDesign(title="Small", hexagons=("o o o", " o C o", "  o o o"))


def test_the_stock_boards_are_sound():
    assert not [each for design in STOCK for each in (*design.faults(), *design.warnings())]


def test_a_drawn_rhombus_is_the_standard_board_of_that_size():
    assert Match(GAME, {"content": SMALL}).state.position == Match(GAME, {"size": 3}).state.position


def test_stones_keep_their_places_when_a_hexagon_is_added_before_them():
    old = replace(SMALL, red=(15,)).opening
    cells, core = old.board.outline
    new = reshaped(old, Outline(cells | {(-1, 1)}, core))
    ((down, across),) = (corner for corner, node in old.board.node_at.items() if node == 15)
    assert new.red == 1 << new.board.node_at[down + 3, across]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hexagons": ("o o o",)}, "needs one core"),
        ({"hexagons": ("o C x",)}, "Row 1 has 'x'"),
        ({"hexagons": ("o C", "o o")}, "out of step"),
        ({"hexagons": ("o C   o",)}, "disconnected"),
        ({"hexagons": ("o",) * 12}, "too large"),
        ({"red": (99,)}, "no node 99"),
        ({"red": (5,), "empty": (5,)}, "listed more than once"),
        ({"red": tuple(range(1, 16))}, "already escaped"),
    ],
)
def test_a_fault_is_named(changes, cause):
    with pytest.raises(OptionError, match=cause):
        Match(GAME, {"content": replace(SMALL, **changes)})


def random_board(rng):
    design = replace(STANDARD, title="Odd")
    for _ in range(40):
        position = design.opening
        cells, core = position.board.outline
        if rng.random() < 0.7:
            cell = rng.choice(grid.cells_like(core, range(-1, 6), range(-2, 14)))
            position = reshaped(position, Outline(cells ^ ({cell} - {core}), core))
        else:
            colour = rng.choice(("white", "black", "red", None))
            position = position.with_stones(1 << rng.randint(1, position.board.count), colour)
        design = design if any((new := design.starting_as(position)).faults()) else new
    return design


@pytest.mark.parametrize("seed", range(5))
def test_bots_finish_games_on_any_board(seed):
    match = Match(GAME, {"content": random_board(Random(seed))}, seed=seed)
    assert choosing.ask(match, 0, GAME.bot("strong")) in match.legal_actions(0)
    choosing.play_out(match, [GAME.bot("normal")] * 2)
    assert match.outcome.reason in GAME.endings
