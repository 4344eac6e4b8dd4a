"""The quick ways agree with the plain ones."""

from itertools import pairwise
from random import Random

import pytest

from boardgames.games.infinite.rules import board, deployment, masks
from boardgames.games.infinite.rules.actions import Done, Equip, Play
from boardgames.games.infinite.rules.position import Phase
from tests.games.infinite.helpers import random_game


def cells_of(mask):
    return list(masks.select(masks.PLACES, mask))


def test_a_mask_lists_its_cells_in_order():
    cells = Random(0).sample(board.CELLS, 40)
    assert (cells_of(masks.of(cells)), cells_of(0)) == (sorted(cells), [])


def test_a_step_reaches_the_neighbours_and_never_wraps():
    for cell, beside in board.NEIGHBOURS.items():
        assert masks.spread(masks.BIT[cell]) & masks.BOARD == masks.of((cell, *beside))


@pytest.mark.parametrize("seed", range(10))
def test_walks_agree_with_a_search_cell_by_cell(seed):
    start, *blocked = filled = Random(seed).sample(board.CELLS, 40)
    steps, queue = {start: 0}, [start]
    for cell in queue:
        for beside in board.NEIGHBOURS[cell]:
            if beside not in steps and beside not in blocked and steps[cell] < 6:
                steps[beside] = steps[cell] + 1
                queue.append(beside)
    assert cells_of(masks.walkable(start, 6, masks.of(filled))) == sorted(steps)
    for end in steps:
        path = masks.walk(start, end, masks.of(filled))
        assert (path[0], path[-1], len(path) - 1) == (start, end, steps[end])
        assert all(b in board.NEIGHBOURS[a] and b not in blocked for a, b in pairwise(path))


def test_sight_agrees_with_the_screens():
    rng = Random(0)
    for _ in range(2000):
        a, b, *_ = filled = rng.sample(board.CELLS, 30)
        blocked = any(one in filled and other in filled for one, other in board.screens(a, b))
        assert masks.sees(a, b, masks.of(filled)) is not blocked


@pytest.mark.parametrize("seed", range(16))
def test_deployment_lists_just_what_it_would_not_refuse(seed):
    for played in random_game(seed).history:
        position = played.state.position
        if position.phase is Phase.DEPLOY:
            hand = played.state.cards[position.seats[0]].hand
            tried = {Play(name, slot) for name in hand for slot in board.SLOTS}
            tried |= {Equip(name, unit) for name in hand for unit in position.units}
            tried |= {Done(), *map(Done, hand)}
            allowed = {each for each in tried if not deployment.refusal(position, hand, each)}
            assert set(deployment.legal(position, hand)) == allowed
