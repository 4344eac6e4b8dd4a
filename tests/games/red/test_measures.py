from math import dist

import pytest

from boardgames.core.game import Decision
from boardgames.core.measures import Sample
from boardgames.games.red.game import GAME
from boardgames.games.red.rules.board import board_of
from boardgames.games.red.rules.options import RedOptions
from tests.games.red.helpers import mover, start

BY_RED, BY_PLAYERS, RED_STONES, FIRST_CAPTURE = GAME.measures
WHITE_CONNECTS = [
    step
    for pair in ("1 7", "12 18", "24 30", "36 42", "48 54")
    for step in (f"pair {pair}", "W W B")
]


def counted(measure, state, *steps):
    events = []
    for step in steps:
        if isinstance(state.waiting, Decision):
            state, new = state.after_action(mover(state), state.read_action(mover(state), step))
        else:
            state, new = state.after_chance(tuple(step.split()))
        events += new
    return list(measure.count(state.options, events, state))


def rows(*arguments):
    return [sample.row for sample in counted(*arguments)]


def test_each_fallen_stone_counts_for_whoever_took_it():
    steps = "pair 27 33", "W W W", "take 21", "pair 1 7", "R R W"
    assert counted(BY_PLAYERS, start(), *steps) == [Sample("node 21", 1), Sample("node 33", 1)]
    assert counted(BY_RED, start(), *steps) == [Sample("node 7", 1)]


def test_a_cut_off_stone_counts_for_whoever_cut_it_off():
    opening = "pair 27 21", "W W B", "pair 27 32", "W W B", "pair 27 33"
    assert rows(BY_PLAYERS, start(), *opening, "W W B") == [f"node {n}" for n in (21, 27, 32, 33)]
    assert rows(BY_RED, start(turn=1), *opening, "R R B") == ["node 27", "node 33"]


@pytest.mark.parametrize(("count", "row"), [(0, "0"), (11, "11"), (12, "12+"), (15, "12+")])
def test_red_stones_fall_into_one_of_the_columns(count, row):
    assert rows(RED_STONES, start(red=range(1, count + 1))) == [row]
    assert row in RED_STONES.rows(RedOptions())


def test_the_first_capture_is_set_against_the_winner():
    assert counted(FIRST_CAPTURE, start(), *WHITE_CONNECTS) == [
        Sample("White captured first", 1, 1)
    ]
    assert counted(FIRST_CAPTURE, start(), "pair 5 11", "B B W", *WHITE_CONNECTS) == [
        Sample("Black captured first", 0, 1)
    ]


def test_a_game_that_nobody_wins_says_nothing_about_the_first_capture():
    steps = "pair 1 7", "W W B", "pair 27 33", "R R R"
    assert counted(FIRST_CAPTURE, start(red_stones=1), *steps) == []


@pytest.mark.parametrize("size", [3, 5, 9])
def test_the_map_is_a_regular_honeycomb_in_reading_order(size):
    marks, board = BY_RED.marks(RedOptions(size=size)), board_of(size)
    nodes = sorted((mark for mark in marks if mark.row), key=lambda mark: mark.points[0][::-1])
    assert [mark.row for mark in nodes] == [f"node {n}" for n in range(1, board.count + 1)]
    lengths = [dist(*mark.points) for mark in marks if not mark.row]
    assert lengths == pytest.approx([1] * len(board.lines))
