"""A hint: the move that the game's best bot would make, and why."""

from typing import NamedTuple

from boardgames.bots.runner import BotRunner
from boardgames.core.game import Action
from boardgames.core.snapshot import Snapshot
from boardgames.session.notices import Notice, Notify


class Hint(NamedTuple):
    action: Action
    reason: str


class Hints:
    def __init__(self, runner: BotRunner, notify: Notify) -> None:
        self._runner, self._notify = runner, notify
        self._asked: Snapshot | None = None
        self.found: Hint | None = None

    @property
    def searching(self) -> bool:
        return self._asked is not None

    def ask(self, seen: Snapshot) -> None:
        if not self.searching:
            self._runner.ask(seen, seen.game.hint_bot, explain=True)
            self._asked, self.found = seen, None

    def poll(self) -> None:
        if self._asked and (answer := self._runner.poll()):
            actions, self._asked = self._asked.actions, None
            if answer.failure:
                self._notify(Notice("no_hint", {"failure": answer.failure}))
            else:
                action = next(each for each in actions if str(each) == answer.action)
                self.found = Hint(action, answer.reason)
        elif not self._runner.thinking:  # another has needed the runner
            self._asked = None

    def forget(self) -> None:
        self._asked = self.found = None
