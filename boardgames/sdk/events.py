"""What can be chosen in a user's game, and what can happen in it."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta

from boardgames.core.edits import RefereeEvent
from boardgames.core.game import Action, Event, Rolled
from boardgames.sdk.values.packing import unpack

MOST_PLAYERS = 6

Seat = Annotated[int, Meta(ge=0, lt=MOST_PLAYERS)]


class Pick(Action, frozen=True):
    text: str
    packed: Any = None
    label: str = ""

    def __str__(self) -> str:
        return self.text

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def value(self) -> Any:
        """The option itself."""
        return unpack(self.packed)


class Chose(Event, frozen=True):
    """Without `text`, the choice is a secret."""

    seat: Seat
    text: str | None
    label: str = ""


class Revealed(Chose, frozen=True):
    """One of several choices that were made together."""

    reveals: ClassVar[bool] = True


class Threw(Rolled, frozen=True):
    pass


class Dealt(Event, frozen=True):
    """Those who see the cards get a second one, which names them."""

    to: Seat | None
    count: int
    cards: tuple[str, ...]


class Said(Event, frozen=True):
    text: str


OwnEvent = Chose | Revealed | Threw | Dealt | Said | RefereeEvent
