"""Who decides for a seat: a person, a built-in bot, a bot file, or a lesson's script."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from typing import Any

from boardgames.bots import choosing
from boardgames.bots.files.host import Reply
from boardgames.bots.files.process import BotProcess
from boardgames.bots.files.seating import MOVE_SECONDS
from boardgames.bots.runner import Answer, BotRunner
from boardgames.core.errors import BoardgamesError
from boardgames.core.game import Action
from boardgames.core.language import ENGLISH, speaking, tr
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import sentence
from boardgames.session.authority import Tick
from boardgames.session.commands import Command, Draft, GiveUp, Play, Roll
from boardgames.session.notices import Notice, Notify

_AUTOMATIC_AFTER = 1.2  # seconds to take in a position in which there is nothing to choose


class Controller(ABC):
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.waited = 0.0

    @property
    def is_away(self) -> bool:
        """Whether its commands come from another laptop."""
        return False

    @abstractmethod
    def decide(self, seen: Snapshot, pause: float) -> Command | None:
        """Asked on every tick while the game waits for this seat. It never blocks."""

    def throw(self, pause: float) -> Command | None:
        return Roll(by_person=False) if self.waited >= pause else None

    def poll(self, seen: Snapshot, tick: Tick) -> Command | None:
        self.waited += tick.seconds
        if seen.to_throw == self.seat:
            return self.throw(tick.pause)
        # After a step that showed nothing, such as a secret order, a pause is only a delay.
        shown = not seen.steps or seen.events(seen.steps - 1)
        return self.decide(seen, tick.pause if shown else 0)

    def refused(self, error: BoardgamesError, seen: Snapshot) -> Command:
        """Asked again, a program would say the same, so it gives up."""
        bot = seen.seats[self.seat].bot
        return self._give_up(
            lambda: tr("{bot}: its move was refused: {error}", bot=bot, error=error)
        )

    def _give_up(self, fault: Callable[[], str]) -> GiveUp:
        with speaking(ENGLISH):
            note = fault()
        return GiveUp(self.seat, note, fault())

    def reset(self, seen: Snapshot) -> None:
        """The game has moved on."""
        self.waited = 0.0

    def close(self) -> None:  # noqa: B027 - most have nothing to let go of
        pass


class BuiltInBot(Controller):
    """It thinks in the `runner`'s process, which one seat or hint uses at a time."""

    def __init__(self, seat: int, name: str, runner: BotRunner, notify: Notify) -> None:
        super().__init__(seat)
        self._name, self._runner, self._notify = name, runner, notify
        self._answer: Answer | None = None
        self._thought = 0.0

    def decide(self, seen: Snapshot, pause: float) -> Command | None:
        if self._answer is None:
            if not self._runner.thinking:
                self._runner.ask(seen, self._name)
            self._answer, self._thought = self._runner.poll(), self.waited
        if self._answer is None or self.waited < pause:
            return None
        answer, self._answer = self._answer, None
        if not answer.failure:
            return Play(self.seat, answer.action, self._thought)
        stand_in = seen.game.default_bot
        values = {"name": seen.names[self.seat], "failure": answer.failure, "stand_in": stand_in}
        self._notify(Notice("bot_failed", values))
        return Play(self.seat, choosing.choose(seen, seen.game.bot(stand_in)), self._thought)

    def reset(self, seen: Snapshot) -> None:
        super().reset(seen)
        self._answer = None


class FileBot(Controller):
    """`stand_in` takes over if no process can be started, which is no fault of the file's."""

    def __init__(self, process: BotProcess, stand_in: Controller, notify: Notify) -> None:
        super().__init__(stand_in.seat)
        self._process, self._stand_in, self._notify = process, stand_in, notify
        self._reply: Reply | None = None
        self._played = Reply("move", "", 0)
        self._thought, self._cannot_start = 0.0, False

    def decide(self, seen: Snapshot, pause: float) -> Command | None:
        if self._cannot_start:
            self._stand_in.waited = self.waited
            return self._stand_in.decide(seen, pause)
        if self._reply is None:
            self._listen(seen)
        if self._reply is None or self.waited < pause:
            return None
        self._played, self._reply = self._reply, None
        if self._played.kind == "move":
            return Play(self.seat, self._played.text, self._thought)
        return self._give_up(lambda: self._process.fault(self._played))

    def _listen(self, seen: Snapshot) -> None:
        if not self._process.thinking:
            self._process.ask(seen, MOVE_SECONDS)
        try:
            self._reply, self._thought = self._process.poll(), self.waited
        except BoardgamesError as error:
            values = {"error": sentence(str(error)), "stand_in": seen.game.default_bot}
            self._notify(Notice("file_cannot_start", values))
            self._cannot_start = True

    def refused(self, error: BoardgamesError, seen: Snapshot) -> Command:
        return self._give_up(lambda: self._process.fault(self._played, error))

    def reset(self, seen: Snapshot) -> None:
        super().reset(seen)
        self._reply = None
        self._stand_in.reset(seen)
        if seen.outcome or self._process.thinking:
            self._process.close()  # after an undo it starts again

    def close(self) -> None:
        self._process.close()


class Script(Controller):
    """Plays the next line of `steps`, and stands still while there is none."""

    def __init__(self, seat: int, steps: deque[str]) -> None:
        super().__init__(seat)
        self._steps = steps

    def decide(self, seen: Snapshot, pause: float) -> Command | None:
        if self._steps and self.waited >= pause:
            return Play(self.seat, self._steps.popleft(), 0.0)
        return None

    def throw(self, pause: float) -> None:
        """The authority throws, from the same script."""


class Person(Controller):
    """Their choices come from the table. This submits what needs none, and keeps their draft."""

    def __init__(self, seat: int) -> None:
        super().__init__(seat)
        self.draft: Callable[[], Action] | None = None
        self.deputy: tuple[Controller, Callable[[Any], bool]] | None = None  # while a view lasts
        self._drafted: Draft | None = None

    def decide(self, seen: Snapshot, pause: float) -> Command | None:
        if self.deputy:
            self.deputy[0].waited = self.waited
            return self.deputy[0].decide(seen, pause)
        if seen.automatic is not None and self.waited >= _AUTOMATIC_AFTER:
            return Play(self.seat, seen.automatic)
        if not (self.draft and seen.clock and seen.clock.per_seat):
            return None
        before, self._drafted = self._drafted, Draft(self.seat, str(seen.automatic or self.draft()))
        return None if before == self._drafted else self._drafted

    def throw(self, pause: float) -> None:
        """They click."""

    def reset(self, seen: Snapshot) -> None:
        super().reset(seen)
        self._drafted = None
        if self.deputy:
            self.deputy[0].reset(seen)
