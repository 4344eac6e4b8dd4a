"""The cheapest way to a chain, for each player and for RED, as the board shows it."""

import heapq
from typing import NamedTuple

from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.position import Position, goal_sides


class Route(NamedTuple):
    """A path along lines, and the stones on it that must still fall."""

    nodes: tuple[int, ...]
    obstacles: tuple[int, ...]


def player_route(position: Position, goal: str, seat: int) -> Route | None:
    """The chain that needs the fewest captures; None if no captures can give one."""
    own = position.stones(seat)
    start, end = goal_sides(position.board, goal, seat)
    return _cheapest(
        position, own & start, own & end, own | position.empty, position.stones(1 - seat)
    )


def red_route(position: Position) -> Route | None:
    """The way from core to rim that needs the fewest new red stones."""
    board, empty = position.board, position.empty
    return _cheapest(
        position,
        board.core & ~empty,
        board.rim & ~empty,
        position.red | empty,
        position.white | position.black,
    )


def _cheapest(position: Position, start: int, end: int, free: int, costly: int) -> Route | None:
    queue: list[tuple[int, int, tuple[int, ...]]] = [
        (costly >> node & 1, 1, (node,)) for node in nodes_in(start)
    ]
    heapq.heapify(queue)
    unvisited = free | costly
    while queue:
        cost, length, path = heapq.heappop(queue)
        here = 1 << path[-1]
        if not here & unvisited:
            continue
        if here & end:
            return Route(path, tuple(nodes_in(mask(path) & costly)))
        unvisited ^= here
        for node in nodes_in(position.board.beside(here) & unvisited):
            heapq.heappush(queue, (cost + (costly >> node & 1), length + 1, (*path, node)))
    return None
