"""What a seat knows. Nothing is hidden, so a view holds the whole position."""

from random import Random
from typing import TYPE_CHECKING

from boardgames.core.game import View
from boardgames.games.corridor.rules.events import CorridorEvent
from boardgames.games.corridor.rules.position import Position

if TYPE_CHECKING:
    from boardgames.games.corridor.rules.state import CorridorState


class CorridorView(View, frozen=True):
    events: tuple[CorridorEvent, ...]
    position: Position

    # What bot files rely on (docs/teacher/corridor-view.md), so that `Position` may change.

    @property
    def is_survivor(self) -> bool:
        return self.seat is not None and self.seat == self.position.survivor

    @property
    def survivor_square(self) -> int:
        return self.position.square

    @property
    def monster_squares(self) -> tuple[int, ...]:
        """In turn order."""
        return tuple(monster.square for monster in self.position.monsters)

    @property
    def my_square(self) -> int:
        mine = (monster.square for monster in self.position.monsters if monster.seat == self.seat)
        return next(mine, self.position.square)

    @property
    def door(self) -> int:
        return self.position.options.door

    @property
    def steps(self) -> int:
        return self.position.steps

    @property
    def round(self) -> int:
        return self.position.round

    @property
    def rerolls(self) -> int:
        return sum(each.rerolls for each in self.position.monsters if each.seat == self.seat)

    @property
    def survivor_dice(self) -> tuple[int, ...]:
        return self.position.hands[0]

    @property
    def monster_dice(self) -> tuple[int, ...]:
        return self.position.hands[1]

    @property
    def effects(self) -> frozenset[str]:
        return frozenset(self.position.effects)

    def draws_card(self, square: int) -> bool:
        return self.position.draws_on(square)

    def sample(self, rng: Random) -> "CorridorState":
        from boardgames.games.corridor.rules.state import CorridorState  # which makes views

        return CorridorState(self.position)
