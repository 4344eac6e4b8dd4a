"""A map as the rules use it: what is linked, and where each piece may go."""

from collections.abc import Container, Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from boardgames.games.village.rules.board import PIECES, VEHICLES

Kind = Literal["base", "border", "village", "road", "trail"]
"""A trail is a road that the Smuggler may use too."""

_REMOTE = 0.15  # a road's appeal to the Digger when it does not touch its home
_BACK_ROAD = 0.3  # and when it does not touch the base


class Post(NamedTuple):
    """Where a piece begins; with no place, at its home."""

    place: str = ""
    loaded: bool = False


class Land:
    """Compared by identity, so that it is a cheap key for caches. `spots` are shares of a sheet."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        links: Mapping[str, tuple[str, ...]],
        spots: Mapping[str, tuple[float, float]],
        posts: Mapping[str, Post],
        mined: Sequence[str],
    ) -> None:
        self.kinds, self.links, self.spots = kinds, links, spots
        self.posts, self.mined = dict.fromkeys(PIECES, Post()) | dict(posts), mined
        self.villages = tuple(place for place in kinds if kinds[place] == "village")
        self.roads = tuple(place for place in kinds if kinds[place] in ("road", "trail"))
        self._moves = {
            (piece, place): tuple(end for end in ends if self.may_enter(piece, end))
            for piece in PIECES
            for place, ends in links.items()
        }
        self._distances: dict[tuple[str, str, str], int] = {}

    def may_enter(self, piece: str, place: str) -> bool:
        if piece == "smuggler":
            return self.kinds[place] in ("border", "trail", "village")
        return place != ("border" if piece in VEHICLES else "base")

    def moves(self, piece: str, place: str) -> tuple[str, ...]:
        return self._moves[piece, place]

    def way(
        self, piece: str, start: str, end: str, shunned: Container[str] = ()
    ) -> tuple[str, ...] | None:
        """The places on a shortest way, after `start`. It passes through none that are shunned."""
        ways: dict[str, tuple[str, ...]] = {start: ()} if self.may_enter(piece, end) else {}
        queue = list(ways)
        for place in queue:
            if place == end:
                return ways[place]
            for linked in self.moves(piece, place):
                if linked not in ways and (linked == end or linked not in shunned):
                    ways[linked] = (*ways[place], linked)
                    queue.append(linked)
        return None

    def distance(self, piece: str, start: str, end: str) -> int:
        try:
            return self._distances[piece, start, end]
        except KeyError:
            found = self.way(piece, start, end)
            assert found is not None
            return self._distances.setdefault((piece, start, end), len(found))

    @cached_property
    def _banks(self) -> Mapping[str, str]:
        def nearest(site: str) -> str:
            others = (village for village in self.villages if village != site)
            return min(others, key=lambda other: self.distance("financier", site, other))

        return {"": "", **{site: nearest(site) for site in self.villages}}

    def bank_of(self, maker_site: str) -> str:
        """V2: the nearest other village, and the first of several."""
        return self._banks[maker_site]

    def home_of(self, piece: str, maker_site: str) -> str:
        if piece == "financier":
            return maker_site and self._banks[maker_site]
        return maker_site if piece == "digger" else "border" if piece == "smuggler" else "base"

    def start_of(self, piece: str, maker_site: str = "") -> str:
        return self.posts[piece].place or self.home_of(piece, maker_site)

    # What bots and guesses take players to do on this map.

    def appeal(self, site: str, road: str) -> float:
        """To a Digger whose home is `site`."""
        ends = self.links[road]
        return (1 if site in ends else _REMOTE) * (1 if "base" in ends else _BACK_ROAD)

    @cached_property
    def lair_of(self) -> Mapping[tuple[str, str], str]:
        """For a carrier and the Bomb Maker's village: the quiet road in which it tends to wait."""

        def lair(carrier: str, site: str) -> str:
            return min(
                (road for road in self.roads if self.may_enter(carrier, road)),
                key=lambda road: (
                    self.distance(carrier, road, site),
                    "base" in self.links[road],
                    self.kinds[road] == "trail",
                ),
            )

        return {
            (c, site): lair(c, site) for c in ("financier", "smuggler") for site in self.villages
        }

    @cached_property
    def lairs(self) -> Mapping[str, str]:
        """Each with its carrier."""
        return {road: carrier for (carrier, _), road in self.lair_of.items()}
