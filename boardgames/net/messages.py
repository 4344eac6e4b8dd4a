"""All that host and guest say to each other: one JSON object a line, checked against these."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct

from boardgames.core.chance import Draw, Throw
from boardgames.core.details import NOTE_LIMIT, RATINGS, RulesLabel
from boardgames.core.game import Clock, Decision
from boardgames.core.match import NAME_LIMIT, Seat

MOST_TICKETS = 20
MOST_STEPS = 200_000
NOTHING = Raw(b"null")

Name = Annotated[str, Meta(max_length=NAME_LIMIT)]
Line = Annotated[str, Meta(max_length=NOTE_LIMIT)]
Ticket = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
SeatNumber = Annotated[int, Meta(ge=0, le=99)]
Count = Annotated[int, Meta(ge=0, le=MOST_STEPS)]
Stars = Annotated[int, Meta(ge=RATINGS[0], le=RATINGS[-1])]


class Message(Struct, frozen=True, tag=True):
    pass


class Ping(Message, frozen=True):
    pass


class Greeting(Struct):
    """What the first message of every version has in common."""

    version: Name


class Hello(Message, frozen=True):
    version: Name
    secret: Name
    name: Name
    ticket: Ticket  # made up by the guest; whoever shows it has the seat
    earlier: Annotated[tuple[Ticket, ...], Meta(max_length=MOST_TICKETS)] = ()  # before a restart
    bot: Name | None = None


class Ready(Message, frozen=True):
    ready: bool


class Play(Message, frozen=True):
    moment: Name
    action: Line


class Draft(Message, frozen=True):
    """What is selected so far, to be played if time runs out."""

    moment: Name
    action: Line


class Roll(Message, frozen=True):
    moment: Name


class GiveUp(Message, frozen=True):
    pass


class AskUndo(Message, frozen=True):
    pass


class Vote(Message, frozen=True):
    request: Count
    agrees: bool


class Remark(Message, frozen=True):
    serial: Ticket  # so that one which is sent twice is kept once
    note: Line


class Rating(Message, frozen=True):
    rating: Stars | None
    comment: Line


class Thanks(Message, frozen=True):
    """The record has arrived."""


FromGuest = Ping | Ready | Play | Draft | Roll | GiveUp | AskUndo | Vote | Remark | Rating | Thanks


class Refused(Message, frozen=True):
    """Its first two fields never change, so that any two versions can tell that they differ."""

    reason: Line  # in English, for a guest that does not know the `kind`
    final: bool = True
    kind: Name = ""
    values: dict[Name, Line] = {}


class Welcome(Message, frozen=True):
    key: Ticket  # of this game; a rematch has another
    game: Name
    options: dict[str, Any]
    seat: SeatNumber
    rules: RulesLabel | None = None
    papers: Raw = NOTHING  # of a user's game, in place of its file


class Sitter(Struct, frozen=True):
    seat: Seat
    state: Literal["open", "reading", "ready", "missing", "stand-in"]


class Company(Message, frozen=True):
    sitters: Annotated[tuple[Sitter, ...], Meta(max_length=99)]


def seats_that_are(state: str, sitters: tuple[Sitter, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, sitter in enumerate(sitters) if sitter.state == state)


class Update(Message, frozen=True):
    """The steps after the first `since`, as one seat saw them."""

    since: Count
    counts: Annotated[tuple[Count, ...], Meta(max_length=MOST_STEPS)]  # of each step's events
    view: Raw  # with only those events
    actions: Raw
    waiting: Decision | Throw | Draw
    roles: tuple[Name, ...]
    length: Count
    clock: Clock | None
    moment: Name  # so that an answer which comes late is not taken for the next
    automatic: bool = False
    can_undo: bool = False
    practice: bool = False
    by_person: bool = False


class TimeLeft(Message, frozen=True):
    seconds: Annotated[int, Meta(ge=0, le=10**6)] | None  # None if the host runs no clock


class Notice(Message, frozen=True):
    """`text` is in English, for a guest that does not know the `kind`."""

    text: Line
    kind: Name = ""
    values: dict[Name, Line] = {}


class NotTaken(Message, frozen=True):
    """The step that was sent for that moment."""

    moment: Name
    reason: Line  # in English, for a guest that does not know the `kind`
    kind: Name = ""
    values: dict[Name, Any] = {}


class Noted(Message, frozen=True):
    serial: Ticket


class UndoAsked(Message, frozen=True):
    request: Count  # 0 once it is settled
    seat: SeatNumber | None = 0  # who asks, and is told of it too; None is the referee


class Recess(Message, frozen=True):
    """The referee has stopped the game, or lets it go on."""

    begins: bool


class Over(Message, frozen=True):
    record: str
    film: Raw = NOTHING  # of a user's game


class Afterword(Message, frozen=True):
    """The record's notes and ratings, whenever they change after the end."""

    notes: tuple[tuple[Count, str, SeatNumber | None], ...]
    feedback: tuple[tuple[SeatNumber | None, Stars | None, str], ...]


_OfTheTable = Ping | Refused | Welcome | Company | Notice | UndoAsked | Recess
FromHost = _OfTheTable | Update | TimeLeft | NotTaken | Noted | Over | Afterword
