"""A match whose dice, cards and opponent follow a script, and which is never saved."""

from collections import deque
from collections.abc import Callable

from boardgames.core.game import Action, Game
from boardgames.core.match import Match, Seat
from boardgames.session.session import STAND_IN_BOT, Session, is_batched
from boardgames.storage.saves import Autosave
from boardgames.ui.lessons.plan import Lesson
from boardgames.ui.toolkit.app import App

COACH = 1


class LessonSession(Session):
    """It stands still whenever `script` is empty, so that the learner can read."""

    def __init__(self, app: App, game: Game, lesson: Lesson) -> None:
        match = Match(game, lesson.options, [Seat("Rookie"), Seat("Coach", STAND_IN_BOT)], seed=0)
        for result in lesson.opening:
            match.roll(result)
        super().__init__(match, Autosave(app.saves_folder), app.runner, app.warn)
        self.script: deque[str] = deque()

    def save(self) -> None:
        pass

    def roll(self, result: str | None = None) -> None:
        batched = is_batched(self.match.waiting)
        self.match.roll(self.script.popleft())
        while batched and self.script and is_batched(self.match.waiting):
            self.match.roll(self.script.popleft())
        self._stepped()

    def update(self, seconds: float, bot_pause: float, draft: Callable[[], Action]) -> None:
        if not self.script:
            return
        self._waited += seconds
        if not self.match.to_move:
            if self._waited >= bot_pause * self._takes_a_turn():
                self.roll()
        elif self._waited >= bot_pause:
            self.match.play(COACH, self.script.popleft())
            self._stepped()
