"""Where a table stands: on one laptop, or as a host's or a guest's."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from boardgames.core.language import tr
from boardgames.session.session import TableState
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.scene import Scene


class Question(NamedTuple):
    about: object  # while this stays the same, it is the same question
    title: str
    text: str
    choices: list[Choice]


class QuestionDialog(Dialog):
    """It goes only when it is answered, or no longer matters. Esc takes the first choice."""

    def back(self) -> None:
        self.choose(self._choices[0])


class Venue(ABC):
    is_shared = False  # with other laptops, so that no menu here stops the game

    @abstractmethod
    def menu_words(self, state: TableState) -> tuple[str, str] | None:
        """The pause menu's title and text; None if a question comes in its place."""

    @abstractmethod
    def rematch(self, state: TableState, gift: int = 0) -> None:
        """Or the sequel, with that one of its gifts."""

    def goes_on(self, table: Scene, state: TableState, seconds: float) -> bool:
        """Asked on every tick. If not, it has closed the table."""
        return True

    def question(self, state: TableState) -> Question | None:
        return None

    def why_paused(self, missing: str) -> str:
        return tr("Waiting for {names} to come back. The clock stands still.", names=missing)

    def rescue(self, table: Scene, state: TableState, error: Exception) -> bool:
        return False

    def close(self) -> None:  # noqa: B027 - one laptop has nothing to let go of
        pass
