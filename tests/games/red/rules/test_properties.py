"""The bit-mask code against a slow reading of the rules, built from the hexagons' geometry."""

from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import astuple

from boardgames.games.red.rules.board import board_of, mask, nodes_in
from boardgames.games.red.rules.position import BLACK, WHITE, Position, goal_sides
from boardgames.games.red.rules.state import RedState
from tests.games.red.helpers import VARIANTS, joins, random_game, start

CORNERS = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)]


@cache
def geometry(size):
    """The hexagons and each node's neighbours, numbered by where the corners lie."""
    drawn = [
        [(3 * row + dy, 2 * column + row + dx) for dx, dy in CORNERS]
        for row, column in product(range(size), repeat=2)
    ]
    number = {point: n for n, point in enumerate(sorted({p for h in drawn for p in h}), start=1)}
    hexagons = [[number[point] for point in hexagon] for hexagon in drawn]
    neighbours = {node: set() for node in number.values()}
    for hexagon in hexagons:
        for index, node in enumerate(hexagon):
            neighbours[node] |= {hexagon[index - 1], hexagon[index - 5]}
    return hexagons, neighbours


def closure(nodes, step):
    reached, pending = set(nodes), list(nodes)
    while pending:
        fresh = step(pending.pop()) - reached
        reached |= fresh
        pending += fresh
    return reached


class Naive:
    def __init__(self, position):
        self.hexagons, self.neighbours = geometry(position.shape)
        self.white, self.black, self.red = (
            set(nodes_in(stones)) for stones in astuple(position)[1:]
        )
        self.stones = self.white | self.black | self.red
        self.rim = {n for n in self.neighbours if sum(n in h for h in self.hexagons) < 3}

    def adjacent(self, stone):
        gap = closure({stone}, lambda node: self.neighbours[node] - self.stones)
        return {near for node in gap for near in self.neighbours[node]} & self.stones - {stone}

    def pairs(self):
        return sorted(
            (white, black)
            for white in self.white
            for black in self.adjacent(white) & self.black
            if any(white in hexagon and black in hexagon for hexagon in self.hexagons)
        )

    def cut_off(self):
        standing = self.white | self.black
        return standing - closure(standing & self.rim, lambda n: self.neighbours[n] & standing)

    def chain(self, stones, start, end):
        reached = closure(stones & set(nodes_in(start)), lambda n: self.adjacent(n) & stones)
        return bool(reached & set(nodes_in(end)))


def scattered(seed):
    """Any mix of stones, whether or not a game could reach it."""
    rng = Random(seed)
    position = Position.opening(rng.choice([3, 5, 5, 7, 9]))
    nodes = list(nodes_in(position.board.all))
    red = rng.sample(nodes, rng.randrange(len(nodes) // 4))
    empty = set(rng.sample(nodes, rng.randrange(len(nodes)))) - set(red)
    return position.without(mask(empty)).turned_red(mask(red))


POSITIONS = [scattered(seed) for seed in range(100)]


@pytest.mark.parametrize("size", [3, 5, 7, 9])
def test_the_board_matches_its_drawing(size):
    board, (hexagons, neighbours) = board_of(size), geometry(size)
    assert [list(hexagon) for hexagon in board.hexagons] == hexagons
    assert {node: set(nodes_in(board.beside(1 << node))) for node in neighbours} == neighbours


def test_r2_adjacency():
    for position in POSITIONS:
        naive = Naive(position)
        for stone in naive.stones:
            assert set(nodes_in(position.adjacent(1 << stone))) == naive.adjacent(stone), position


def test_r3_pairs():
    for position in POSITIONS:
        pairs = RedState(start(size=position.shape).options, position).legal_actions(WHITE)
        assert [(pair.white, pair.black) for pair in pairs] == Naive(position).pairs(), position


def test_r9_cut_off():
    for position in POSITIONS:
        assert set(nodes_in(position.cut_off())) == Naive(position).cut_off(), position


def test_r10_r11_chains():
    answers = set()
    for position in POSITIONS:
        board, naive = position.board, Naive(position)
        goals = [(board.top, board.bottom), (board.left, board.right), (board.core, board.rim)]
        for stones, ends in product(astuple(position)[1:], goals):
            joined = joins(position, stones, *ends)
            assert joined == naive.chain(set(nodes_in(stones)), *ends), position
            answers.add(joined)
    assert answers == {True, False}


def naive_endings(state):
    """R12, but for which of two chains wins."""
    naive, board = Naive(state.position), state.position.board
    if naive.chain(naive.red, board.core, board.rim):
        return [("escaped", ())]
    if len(naive.red) > state.options.red_stones:
        return [("overrun", ())]
    chains = [
        ("connected", (seat,))
        for seat, stones in ((WHITE, naive.white), (BLACK, naive.black))
        if naive.chain(stones, *goal_sides(board, state.options.goal, seat))
    ]
    return chains or [None if naive.pairs() else ("deadlock", ())]


@pytest.mark.parametrize("options", VARIANTS, ids=str)
def test_r12_a_game_ends_exactly_when_the_rules_say(options):
    for seed in range(3):
        for state in random_game(seed, **options):
            if state.pair is None:
                outcome = state.outcome
                assert (outcome and (outcome.reason, outcome.winners)) in naive_endings(state)
                assert not (state.options.cut_off and state.position.cut_off())


def test_the_lazy_list_of_pairs_acts_like_a_list():
    pairs = start(empty=[33, 39]).legal_actions(WHITE)
    listed = list(pairs)
    assert [pairs[n] for n in range(len(pairs))] == listed
    assert (pairs[-1], pairs[2:5]) == (listed[-1], listed[2:5])
    with pytest.raises(IndexError):
        pairs[len(listed)]
