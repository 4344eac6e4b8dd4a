"""What a record holds besides the steps: how the game was played, and what people said of it."""

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.chance import Chance, Throw
from boardgames.core.game import AnyState

NOTE_LIMIT = 1000  # characters that the app lets a note or a comment have
RATINGS = range(1, 6)


class Note(Struct, frozen=True):
    step: int  # how many steps had been made
    text: str
    seat: int | None = None  # in a game with secrets, whose it is; others see it after the end


class Feedback(Struct, frozen=True):
    seat: int | None  # None for someone who only watched
    rating: int | None = None
    comment: str = ""


class RulesLabel(Struct, frozen=True):
    """The name of the house rules in force, and why they were changed."""

    name: str
    why: str = ""


class Details(Struct, frozen=True):
    started: str = ""  # ISO 8601, for games played in the window
    practice: bool = False
    assisted: bool = False  # by a hint or an undo, so it counts towards no player's record
    own_dice: bool = False  # table mode: people throw, and type in what came up
    own_cards: bool = False
    rules: RulesLabel | None = None
    position: str = ""  # its name, if the record was saved as a position to play on from
    notes: tuple[Note, ...] = ()
    feedback: tuple[Feedback, ...] = ()

    def notes_within(self, steps: int) -> tuple[Note, ...]:
        """The notes in order. Those on undone steps move to the last step that stands."""
        moved = (replace(note, step=min(note.step, steps)) for note in self.notes)
        return tuple(sorted(moved, key=lambda note: note.step))

    def is_typed(self, chance: Chance, state: AnyState) -> bool:
        """Whether people at the table settle the state's chance step, and type in the result."""
        return not self.is_the_apps(chance) and state.chance_matters

    def is_the_apps(self, chance: Chance) -> bool:
        return not (self.own_dice if isinstance(chance, Throw) else self.own_cards)
