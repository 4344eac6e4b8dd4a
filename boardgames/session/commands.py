"""What can be asked of an authority."""

from msgspec import Struct

from boardgames.core.details import Feedback
from boardgames.core.game import Action


class Play(Struct, frozen=True):
    seat: int
    action: Action | str
    thought: float | None = None  # seconds that a bot took; None for a person


class Roll(Struct, frozen=True):
    """Settle the awaited chance step, and all that follow it in one batch."""

    result: str | None = None  # as typed in
    by_person: bool = True


class Draft(Struct, frozen=True):
    """What a seat has selected so far, to be played if its time runs out."""

    seat: int
    action: str


class GiveUp(Struct, frozen=True):
    seat: int
    fault: str = ""  # of a bot file, kept as a note, and so in English
    told: str = ""  # the same, in the language of this laptop


class Undo(Struct, frozen=True):
    holder: int | None  # of the laptop, who alone may take back what they did in private


class Redo(Struct, frozen=True):
    pass


class Vote(Struct, frozen=True):
    """The answer to another laptop's wish to undo."""

    agrees: bool


class AddNote(Struct, frozen=True):
    text: str
    seat: int | None  # in a game with secrets, only this seat reads it before the end


class Rate(Struct, frozen=True):
    feedback: Feedback


class RestartTurn(Struct, frozen=True):
    """Another person has taken the laptop, and gets the turn's whole time."""


class Assist(Struct, frozen=True):
    """A person has had a bot's help."""


class Recess(Struct, frozen=True):
    """The referee stops all clocks and moves, or lets them go on."""

    begins: bool


class Edit(Struct, frozen=True):
    text: str


_OfPlayers = Play | Roll | Draft | GiveUp | Undo | Redo | Vote | AddNote | Rate | RestartTurn
Command = _OfPlayers | Assist | Recess | Edit
