"""How many stones must still fall for a chain, and which.

These are the counts of `routes`, found by flooding masks: quick enough for bots, but with no path.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from operator import and_
from typing import NamedTuple

from boardgames.games.red.rules.board import Board, Shape, board_of
from boardgames.games.red.rules.position import Position, goal_sides

BLOCKED = 20
"""The need of a side that can get no chain. A longer way than `LONGEST` counts as that long."""
LONGEST = BLOCKED - 1

_DETOUR = 2  # the extra captures within which another end of a chain counts as a reserve


class Prospect(NamedTuple):
    """All of one player's cheapest chains at once. Every field but `need` holds masks."""

    need: int
    targets: int = 0  # the enemy stones whose capture brings a chain one nearer
    anchors: tuple[int, ...] = ()  # for each goal side, the player's stones that end those chains
    reserves: tuple[int, ...] = ()  # the same, allowing no more captures, one more, and two more
    lone_anchors: int = 0  # the stones that the player cannot lose without needing more captures
    stages: tuple[int, ...] = ()  # the targets, by their place along those chains


def captures_needed(position: Position, goal: str, seat: int) -> int:
    board, own = position.board, position.stones(seat)
    start, end = goal_sides(board, goal, seat)
    waves = _waves(board, own & start, own | position.empty, position.stones(1 - seat))
    return _first_to_reach(waves, own & end)


def reds_needed(position: Position) -> int:
    """How many more stones must turn red for RED to escape (R11)."""
    board, empty = position.board, position.empty
    standing = position.white | position.black
    waves = _waves(board, board.core & position.red, position.red | empty, standing, board.core)
    return _first_to_reach(waves, board.rim & ~empty)


def prospect(position: Position, goal: str, seat: int) -> Prospect:
    own, (start, end) = position.stones(seat), goal_sides(position.board, goal, seat)
    enemy = position.stones(1 - seat)
    return _prospect(position.shape, start & own, end & own, enemy, position.red)


@lru_cache(maxsize=2048)  # the loss of most of its own stones leaves a player's prospect as it was
def _prospect(shape: Shape, start: int, end: int, enemy: int, red: int) -> Prospect:
    board = board_of(shape)
    free = board.all ^ (enemy | red)
    flood = _waves(board, start, free, enemy)
    outward = []
    for wave in flood:
        outward.append(wave)
        if wave & end:
            break
    else:
        return Prospect(BLOCKED)
    need = len(outward) - 1
    outward += islice(flood, _DETOUR)
    homeward = list(islice(_waves(board, end, free, enemy), need + 1 + _DETOUR))

    # Both floods pay for the stone on which they meet, so its two wave numbers add up to need + 1.
    stages = tuple([enemy & met for met in map(and_, outward[1:], homeward[need:0:-1])])
    anchors = homeward[need] & start, outward[need] & end
    reserves = [
        sum(waves[need : need + 1 + extra]) & side
        for waves, side in ((homeward, start), (outward, end))
        for extra in range(_DETOUR + 1)
    ]
    lone = sum({stones for stones in anchors if stones.bit_count() == 1})
    return Prospect(min(need, LONGEST), sum(stages), anchors, tuple(reserves), lone, stages)


def _waves(board: Board, start: int, free: int, costly: int, doors: int = 0) -> Iterator[int]:
    """The nodes first reached with no `costly` stone fallen, with one, with two...

    A way begins in `start`, or by paying for a stone in `doors`.
    """
    wave = board.flood(start, free)
    yield wave
    while fallen := (board.beside(wave) | doors) & costly:
        free &= ~wave
        costly ^= fallen
        wave = board.flood(fallen, free)
        yield wave


def _first_to_reach(waves: Iterator[int], end: int) -> int:
    return next((min(cost, LONGEST) for cost, wave in enumerate(waves) if wave & end), BLOCKED)
