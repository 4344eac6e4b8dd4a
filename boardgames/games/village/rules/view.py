"""What a seat knows, with the short cuts that bot files may rely on."""

from collections import deque
from collections.abc import Container, Mapping
from random import Random
from typing import TYPE_CHECKING

from boardgames.core.game import View
from boardgames.core.text import listing
from boardgames.games.village.rules import legal
from boardgames.games.village.rules.board import (
    BLUE,
)
from boardgames.games.village.rules.events import VillageEvent
from boardgames.games.village.rules.knowledge import BlueKnows, Common, RedKnows
from boardgames.games.village.rules.land import Land
from boardgames.games.village.rules.position import Piece
from boardgames.games.village.rules.sampling.sampler import Sampler

if TYPE_CHECKING:
    from boardgames.games.village.rules.state import VillageState


class VillageView(View, frozen=True):
    """A seat has its own side's half, an onlooker neither, and the view of everything both."""

    events: tuple[VillageEvent, ...]
    common: Common
    blue: BlueKnows | None
    red: RedKnows | None

    @property
    def land(self) -> Land:
        return self.common.land

    @property
    def links(self) -> Mapping[str, tuple[str, ...]]:
        return self.land.links

    @property
    def roads(self) -> tuple[str, ...]:
        return self.land.roads

    @property
    def own(self) -> BlueKnows | RedKnows:
        side = self.blue if self.seat == BLUE else self.red
        assert side is not None
        return side

    @property
    def pieces(self) -> list[Piece]:
        """Those that the viewer knows all about."""
        return [piece for side in (self.blue, self.red) if side for piece in side.pieces.values()]

    def menu(self, piece: str) -> tuple[str, ...]:
        """The legal orders of one of the seat's pieces; none unless it is active."""
        found = self.own.pieces[piece]
        if found.status != "active":
            return ()
        return legal.menu(self.own.situation(self.common), found)

    def way(self, piece: str, place: str, avoid: Container[str] = ()) -> tuple[str, ...] | None:
        """The moves that take one of the seat's pieces to a place soonest; None if none do."""
        if place not in self.land.links:
            raise ValueError(
                f"there is no place {place!r}; the places are {listing(self.land.links)}"
            )
        return self.land.way(piece, self.own.pieces[piece].place, place, avoid)

    def sample(self, rng: Random) -> "VillageState":
        from boardgames.games.village.rules.state import VillageState  # which makes views

        return VillageState(_sampler(self).position(rng))


# A search samples one view many times. Not an `lru_cache`, since a view cannot be hashed.
_samplers: deque[tuple[VillageView, Sampler]] = deque(maxlen=1)


def _sampler(view: VillageView) -> Sampler:
    for known, sampler in tuple(_samplers):
        if known is view:
            return sampler
    sampler = Sampler(view.common, view.blue, view.red, view.events)
    _samplers.append((view, sampler))
    return sampler
