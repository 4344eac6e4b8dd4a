"""Giving each seat on this laptop its controller."""

from collections.abc import Mapping

from boardgames.bots.files import seating
from boardgames.bots.files.process import BotProcess
from boardgames.bots.runner import BotRunner
from boardgames.core.game import Game
from boardgames.core.match import Seat
from boardgames.core.text import quote
from boardgames.session.controllers import BuiltInBot, Controller, FileBot, Person
from boardgames.session.notices import Notice, Notify


class Seats:
    """`bot_files` are the files that the user has picked, by the label that their seats bear.

    A record never makes the app run anything but its own bots.
    """

    def __init__(
        self,
        game: Game,
        here: Mapping[int, Seat],
        runner: BotRunner,
        notify: Notify,
        bot_files: Mapping[str, str] | None = None,
    ) -> None:
        self.game, self.runner, self.notify = game, runner, notify
        self.bot_files = dict(bot_files or {})
        self._bots = {number: seat.bot for number, seat in here.items() if seat.bot}
        self.people = {number: Person(number) for number in here if number not in self._bots}
        self.controllers: dict[int, Controller] = {**self.people}
        self.controllers |= {number: self._bot(number, name) for number, name in self._bots.items()}
        runner.start()

    def built_in(self, seat: int, name: str = "") -> BuiltInBot:
        return BuiltInBot(seat, name or self.game.default_bot, self.runner, self.notify)

    def _bot(self, seat: int, name: str) -> Controller:
        if name in self.game.bots:
            return self.built_in(seat, name)
        if path := self.bot_files.get(name):
            return FileBot(BotProcess(self.game, path), self.built_in(seat), self.notify)
        kind = "file_missing" if seating.is_file(name) else "bot_unknown"
        self.notify(Notice(kind, {"bot": quote(name), "stand_in": self.game.default_bot}))
        return self.built_in(seat)

    @property
    def missing_files(self) -> list[str]:
        """The labels of the bot files for which a stand-in plays."""
        labels = dict.fromkeys(self._bots.values())
        return [each for each in labels if seating.is_file(each) and each not in self.bot_files]

    def seat_file(self, label: str, path: str) -> None:
        """Let the file at `path` play the seats that bear `label`."""
        self.bot_files[label] = path
        self.runner.cancel()
        for seat in (seat for seat, name in self._bots.items() if name == label):
            self.controllers[seat].close()
            self.controllers[seat] = self._bot(seat, label)

    def close(self) -> None:
        self.runner.cancel()
        for controller in self.controllers.values():
            controller.close()
