"""Cards, piles and tracks."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, Self

from boardgames.core.language import later
from boardgames.sdk.values.ordered import in_order

ALL = "all"
SUITS = ("clubs", "diamonds", "spades", "hearts")
COURTS = {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}
MOST_SPACES = 200

SeenBy = int | str | Sequence[int] | None


class Card(str):
    """Its name, with fields: `Card("Guard", power=1).power`. Cards of one name are equal."""

    def __new__(cls, name: object, /, **fields: Any) -> Self:
        card = super().__new__(cls, name)
        card.__dict__.update(fields)
        return card

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(later("a card cannot be changed; put a new Card in its place"))

    def __repr__(self) -> str:
        return str(self)

    def _against(self, other: str) -> int:
        """By rank, if both have one."""
        ranks = getattr(self, "rank", None), getattr(other, "rank", None)
        if None in ranks or ranks[0] == ranks[1]:
            return str.__gt__(self, other) - str.__lt__(self, other)
        return -1 if min(ranks) == ranks[0] else 1  # type: ignore[type-var]

    def __lt__(self, other: str) -> bool:
        return self._against(other) < 0

    def __le__(self, other: str) -> bool:
        return self._against(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._against(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._against(other) >= 0


@cache
def _playing_card(rank: Any, suit: str) -> Card:
    return Card(f"{COURTS.get(rank, rank)} of {suit}", rank=rank, suit=suit)


def playing_cards(ranks: Iterable[Any] = range(2, 15), suits: Iterable[str] = SUITS) -> list[Card]:
    """Each has a `rank` and a `suit`. The jack is 11, and the ace 14 or 1."""
    ranks = in_order(ranks)
    return [_playing_card(rank, suit) for suit in in_order(suits) for rank in ranks]


class Pile(list[Any]):
    """A list whose cards only `seen_by` sees: a seat, several seats, "all" or nobody."""

    __slots__ = ("seen_by",)

    def __init__(self, cards: Iterable[Any] = (), seen_by: SeenBy = None) -> None:
        super().__init__(in_order(cards))
        self.seen_by = seen_by
        seers(seen_by)

    def copy(self) -> "Pile":
        return Pile(self, self.seen_by)


def seers(seen_by: object) -> tuple[int, ...] | None:
    """As events have it: None is everyone."""
    if seen_by is None or type(seen_by) is int:
        return () if seen_by is None else (seen_by,)
    if seen_by == ALL:
        return None
    if isinstance(seen_by, Iterable) and all(type(seat) is int for seat in seen_by):
        return tuple(sorted(seen_by))
    raise ValueError(
        later(
            'seen_by must be a seat, a list of seats, "all" or None, not {given}',
            given=repr(seen_by),
        )
    )


def seers_of(cards: object) -> tuple[int, ...] | None:
    """Everyone sees a plain list."""
    return seers(cards.seen_by) if isinstance(cards, Pile) else None


class Track(dict[Any, int]):
    """Spaces 0 to `last`, and where each piece stands: `track[me]`."""

    __slots__ = ("labels", "last", "loop")

    def __init__(
        self,
        last: int,
        pieces: Iterable[Any] = (),
        labels: Mapping[int, object] | None = None,
        loop: bool = False,
    ) -> None:
        if type(last) is not int or not 1 <= last <= MOST_SPACES:
            raise ValueError(
                later(
                    "a track's last space must be 1 to {most}, not {given}",
                    most=MOST_SPACES,
                    given=repr(last),
                )
            )
        super().__init__(dict.fromkeys(in_order(pieces), 0))
        self.last, self.loop = last, loop
        self.labels = {space: str(label) for space, label in (labels or {}).items()}

    def move(self, piece: Any, spaces: int) -> int:
        """It stops at either end, or goes round a `loop`. Returns where it lands."""
        space = self[piece] + spaces
        self[piece] = space % (self.last + 1) if self.loop else min(self.last, max(0, space))
        return self[piece]

    def at(self, space: int) -> list[Any]:
        return [piece for piece, place in self.items() if place == space]

    def copy(self) -> "Track":
        twin = Track.__new__(Track)
        twin.update(self)
        twin.last, twin.loop, twin.labels = self.last, self.loop, self.labels
        return twin
