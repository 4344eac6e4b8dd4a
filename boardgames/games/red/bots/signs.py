"""A position as the whole numbers that `expert`'s network reads. They fit any board and goal."""

from functools import lru_cache
from typing import NamedTuple

from boardgames.games.red.rules.needs import BLOCKED, Prospect, prospect, reds_needed
from boardgames.games.red.rules.pairs import PairTable, table_for
from boardgames.games.red.rules.position import Position
from boardgames.games.red.rules.state import RedState

ONE = 12  # stands for "yes", and divides by the small counts

_LONG_WAY = 12  # a greater need counts as this
_AMPLE = 4  # red stones left in the box


class _Side(NamedTuple):
    """What follows from one player's prospect alone. The sets of pairs are `Pairs.bits`."""

    signs: tuple[int, ...]
    targets: int
    advancing: int  # the pairs that hold one of those targets
    fatal: int  # those that hold a lone anchor
    wearing: int  # those that hold an anchor with only one other beside it


def signs(state: RedState) -> list[int]:
    """From the side of the player who names the next pair."""
    position, goal = state.position, state.options.goal
    table, legal, props = _openings(position)
    own = _side(table, prospect(position, goal, state.turn))
    other = _side(table, prospect(position, goal, 1 - state.turn))
    ours, theirs = (_propping(table, position, props & side.targets) for side in (own, other))
    reds = _reds_needed(position) if position.red else table.board.size
    left = state.options.red_stones - position.red.bit_count()
    return [
        *own.signs,
        *other.signs,
        *_tries(legal, own, other, ours, theirs),
        *_tries(legal, other, own, theirs, ours),
        ONE * (reds == 1),
        ONE * (reds == 2),
        ONE // reds,
        ONE * bool(position.red & position.board.core),
        2 * position.red.bit_count(),
        ONE // (1 + left) if left < _AMPLE else 0,
        2 * table.board.size,
        ONE,
    ]


_reds_needed = lru_cache(maxsize=256)(reds_needed)


@lru_cache(maxsize=256)
def _openings(position: Position) -> tuple[PairTable, int, int]:
    """The legal pairs in their table, and the stones that hang on the rest by a single line."""
    board, standing = position.board, position.white | position.black
    table, hanging = table_for(position), standing & ~(board.rim | board.beside_two(standing))
    return table, table.legal(position).bits, hanging


def _propping(table: PairTable, position: Position, hanging: int) -> int:
    """The pairs that hold a stone whose fall would cut off one of `hanging`."""
    if not hanging:
        return 0
    standing = position.white | position.black
    return table.touching(position.board.beside(hanging) & standing)


@lru_cache(maxsize=2048)
def _side(table: PairTable, own: Prospect) -> _Side:
    if own.need == BLOCKED or not own.need:
        return _Side((ONE, *[0] * 15), 0, 0, 0, 0)
    counts = [stones.bit_count() for stones in own.reserves]
    weaker, stronger = sorted((counts[:3], counts[3:]))
    stages = [stones.bit_count() for stones in own.stages]
    paired = sum(stones for stones in own.anchors if stones.bit_count() == 2)
    return _Side(
        (
            0,
            3 * min(own.need, _LONG_WAY),
            *[ONE * (own.need == need) for need in (1, 2, 3)],
            *[ONE // count for count in (*weaker, *stronger)],
            ONE * (weaker[1] == 1),
            ONE * (weaker[2] == 1),
            ONE // min(stages),
            ONE // max(stages),
            sum([ONE // count for count in stages]) // 2,
        ),
        own.targets,
        table.touching(own.targets),
        table.touching(own.lone_anchors),
        table.touching(paired),
    )


def _tries(legal: int, own: _Side, other: _Side, ours: int, theirs: int) -> list[int]:
    """For each kind of pair that a player would like to name, how sure it is to find one."""
    advancing, ruining = legal & own.advancing, legal & other.fatal
    safe = ~(other.advancing | own.fatal | theirs)
    kinds = (
        advancing,
        advancing & safe,
        advancing & safe & ~own.wearing,
        advancing & safe & other.wearing,
        advancing & safe & ours,  # either capture gains
        advancing & ruining,
        advancing & ruining & safe,
        ruining,
        ruining & safe,
        legal & safe & ours,
        legal & safe & other.wearing,
    )
    return [ONE - ONE // (2 * kind.bit_count()) if kind else 0 for kind in kinds]
