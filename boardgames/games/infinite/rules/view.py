"""What a seat knows, with the short cuts that are promised to bot files."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING

from boardgames.core.game import View
from boardgames.games.infinite.content.cards import Card
from boardgames.games.infinite.rules import board
from boardgames.games.infinite.rules.board import Cell
from boardgames.games.infinite.rules.events import InfiniteEvent
from boardgames.games.infinite.rules.position import Cards, Phase, Player, Position, Unit

if TYPE_CHECKING:
    from boardgames.games.infinite.rules.state import InfiniteState

CHOICES = frozenset((Phase.MOVE, Phase.HEAL, Phase.MELEE_TARGET, Phase.SHOT_TARGET))
"""The phases in which a unit's owner chooses for it."""


class InfiniteView(View, frozen=True):
    """The public position, and the cards of the seats that the viewer may look at."""

    events: tuple[InfiniteEvent, ...]
    field: Position  # under the name that it has on the network
    cards: dict[int, Cards]

    def sample(self, rng: Random) -> "InfiniteState":
        from boardgames.games.infinite.rules.state import InfiniteState  # which imports this

        players = enumerate(self.field.players)
        cards = tuple(self.cards.get(seat) or _dealt(player, rng) for seat, player in players)
        return InfiniteState(self.field, cards)

    @property
    def position(self) -> Position:
        return self.field

    @property
    def _seat(self) -> int:
        if self.seat is None or self.seat < 0:
            raise ValueError("this view belongs to no seat")
        return self.seat

    @property
    def _player(self) -> Player:
        return self.field.players[self._seat]

    @property
    def phase(self) -> str:
        return self.field.phase.value

    @property
    def round(self) -> int:
        return self.field.round

    @property
    def team(self) -> int:
        return self._player.team

    @property
    def points(self) -> int:
        return self._player.points

    @property
    def hand(self) -> dict[str, Card]:
        """By name, so copies appear once."""
        return {name: self._player.deck.card(name) for name in self.cards[self._seat].hand}

    @property
    def units(self) -> dict[int, Unit]:
        return dict(self.field.units)

    @property
    def unit(self) -> Unit | None:
        """The one whose move or action is being chosen."""
        return self.field.current if self.field.phase in CHOICES else None

    @property
    def friends(self) -> list[Unit]:
        return [unit for unit in self.field.units.values() if unit.team == self.team]

    @property
    def enemies(self) -> list[Unit]:
        return [unit for unit in self.field.units.values() if unit.team != self.team]

    @property
    def scenery(self) -> frozenset[Cell]:
        return self.field.setting.scenery

    @property
    def zones(self) -> dict[str, tuple[Cell, ...]]:
        names = ("home", *self.field.setting.scenario.zones)
        return {name: self.field.zone(name, self.team) for name in names}

    @property
    def tokens(self) -> dict[str, Cell]:
        return dict(self.field.tokens)

    def distance(self, a: Cell, b: Cell) -> int:
        return board.distance(a, b)

    def stat(self, unit: Unit, name: str) -> int:
        return self.field.stat(unit, name)

    def health(self, unit: Unit) -> int:
        return self.field.stat(unit, "W") - unit.wounds

    def targets(self, unit: Unit, cell: Cell) -> list[Unit]:
        """Whom the unit could attack from that cell: those beside it, or else those in sight."""
        return self.field.engaging(unit, cell) or self.field.in_sight(unit, cell)

    def tally(self, team: int) -> int:
        return self.field.tally(team)


def _dealt(player: Player, rng: Random) -> Cards:
    left = list((Counter(player.deck.names) - Counter(player.played)).elements())
    rng.shuffle(left)
    return Cards(tuple(left[: player.hand_size]), tuple(sorted(left[player.hand_size :])))
