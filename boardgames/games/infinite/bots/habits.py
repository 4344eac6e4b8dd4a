"""The weak rivals' way to play: `normal`, with the mistakes of a beginner."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgames.games.infinite.bots import greedy
from boardgames.games.infinite.bots.objectives import open_moves
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.actions import Attack, InfiniteAction, Stay
from boardgames.games.infinite.rules.position import Phase
from boardgames.games.infinite.rules.view import InfiniteView


class Habits(NamedTuple):
    """Each is the share of its chances to make that mistake which it takes."""

    dawdles: float = 0  # a unit is left where it stands
    charges: float = 0  # a unit runs at the nearest enemy, even if it could shoot
    flinches: float = 0  # a wounded unit runs away, even out of a melee
    boasts: float = 0  # it attacks the best-guarded enemy


def choose(
    habits: Habits, view: InfiniteView, actions: Sequence[InfiniteAction], rng: Random
) -> InfiniteAction:
    position = view.position
    if position.phase is Phase.MOVE and (enemies := position.enemies(position.current)):
        unit, moves = position.current, open_moves(position, actions)
        gaps = {cell: min(board.distance(cell, each.cell) for each in enemies) for cell in moves}
        if unit.wounds and rng.random() < habits.flinches:
            return moves[max(gaps, key=gaps.__getitem__)]
        if Stay(unit.id) in actions and rng.random() < habits.dawdles:
            return Stay(unit.id)
        if rng.random() < habits.charges:
            return moves[min(gaps, key=gaps.__getitem__)]
    attacks = [action for action in actions if isinstance(action, Attack)]
    if attacks and rng.random() < habits.boasts:
        return max(attacks, key=lambda attack: position.units[attack.target].guard)
    return greedy.choose(view, actions, rng)
