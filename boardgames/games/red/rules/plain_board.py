"""The board as bot files see it: node numbers instead of bit masks.

People's bots rely on every name here (docs/teacher/red-view.md), so none may change.
"""

from boardgames.games.red.rules import needs
from boardgames.games.red.rules.board import mask, nodes_in
from boardgames.games.red.rules.position import BLACK, WHITE, Position, goal_sides

Nodes = frozenset[int]


def _nodes(nodes: int) -> Nodes:
    return frozenset(nodes_in(nodes))


def _checked(seat: int) -> int:
    if seat not in (WHITE, BLACK):
        raise ValueError(f"a seat is 0 for White or 1 for Black, not {seat!r}")
    return seat


class PlainBoard:
    def __init__(self, position: Position, goal: str) -> None:
        self._position, self._goal = position, goal

    def stones(self, seat: int) -> Nodes:
        return _nodes(self._position.stones(_checked(seat)))

    @property
    def red(self) -> Nodes:
        return _nodes(self._position.red)

    @property
    def empty(self) -> Nodes:
        return _nodes(self._position.empty)

    @property
    def core(self) -> Nodes:
        return _nodes(self._position.board.core)

    @property
    def rim(self) -> Nodes:
        return _nodes(self._position.board.rim)

    def goal_sides(self, seat: int) -> tuple[Nodes, Nodes]:
        start, end = goal_sides(self._position.board, self._goal, _checked(seat))
        return _nodes(start), _nodes(end)

    def neighbours(self, node: int) -> Nodes:
        return _nodes(self._position.board.beside(self._mask(node)))

    def adjacent(self, node: int) -> Nodes:
        return _nodes(self._position.adjacent(self._mask(node)))

    def captures_needed(self, seat: int) -> int:
        return needs.captures_needed(self._position, self._goal, _checked(seat))

    def reds_needed(self) -> int:
        return needs.reds_needed(self._position)

    def without(self, *nodes: int) -> "PlainBoard":
        """With these white or black stones lifted off, and no rule applied."""
        return PlainBoard(self._position.without(self._mask(*nodes)), self._goal)

    def _mask(self, *nodes: int) -> int:
        count = self._position.board.count
        for node in nodes:
            if not 1 <= node <= count:
                raise ValueError(f"there is no node {node}; nodes are 1-{count}")
        return mask(nodes)
