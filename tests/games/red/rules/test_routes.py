"""The routes that the board shows, and the quicker counts that bots use."""

from itertools import pairwise

import pytest

from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.needs import BLOCKED, captures_needed, prospect, reds_needed
from boardgames.games.red.rules.position import BLACK, WHITE, goal_sides
from boardgames.games.red.rules.routes import player_route, red_route
from tests.games.red.helpers import VARIANTS, joins, random_game, start


def positions(options):
    return dict.fromkeys(s.position for seed in range(2) for s in random_game(seed, **options))


def follows_lines(route, board):
    return all((min(step), max(step)) in board.lines for step in pairwise(route.nodes))


@pytest.mark.parametrize("size", [3, 5, 7, 9])
@pytest.mark.parametrize("goal", ["facing", "crossed"])
@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_the_opening_needs_a_capture_for_each_row(size, goal, seat):
    assert len(player_route(start(size=size).position, goal, seat).obstacles) == size


def test_a_route_uses_the_gaps():
    route = player_route(start(empty=[7, 18, 30, 42]).position, "facing", WHITE)
    assert route.nodes == (1, 7, 13, 18, 24, 30, 36, 42, 48, 54, 60)
    assert route.obstacles == (54,)


@pytest.mark.parametrize("changes", [{"red": range(30, 36)}, {"empty": range(1, 6)}], ids=str)
def test_no_route_through_a_red_wall_or_from_a_lost_side(changes):
    position = start(**changes).position
    assert player_route(position, "facing", WHITE) is None
    assert captures_needed(position, "facing", WHITE) == BLOCKED
    assert prospect(position, "facing", WHITE).need == BLOCKED


def test_red_needs_a_stone_on_the_rim():
    assert red_route(start(red=[27], empty=[21, 15]).position).obstacles == (9,)


def test_red_has_no_route_from_an_empty_core():
    position = start(empty=[27, 32, 33, 38, 39, 44]).position
    assert red_route(position) is None
    assert reds_needed(position) == BLOCKED


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_a_players_route_is_a_cheapest_chain(options):
    goal = start(**options).options.goal
    for position in positions(options):
        for seat in (WHITE, BLACK):
            route = player_route(position, goal, seat)
            need = len(route.obstacles) if route else BLOCKED
            assert captures_needed(position, goal, seat) == need
            assert prospect(position, goal, seat).need == need
            if route:
                assert follows_lines(route, position.board)
                cleared = position.without(mask(route.obstacles))
                assert joins(cleared, position.stones(seat), *goal_sides(cleared.board, goal, seat))


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_reds_route_is_a_cheapest_escape(options):
    for position in positions(options):
        route, board = red_route(position), position.board
        assert reds_needed(position) == (len(route.obstacles) if route else BLOCKED)
        if route:
            assert follows_lines(route, board)
            overrun = position.turned_red(mask(route.obstacles))
            assert joins(overrun, overrun.red, board.core, board.rim)


@pytest.mark.parametrize("seat", [WHITE, BLACK])
def test_targets_are_the_captures_that_bring_a_chain_nearer(seat):
    for position in positions({}):
        found = prospect(position, "facing", seat)
        assert found.targets == mask(
            node
            for node in nodes_in(position.stones(1 - seat))
            if captures_needed(position.without(1 << node), "facing", seat) < found.need
        )
