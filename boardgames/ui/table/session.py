"""A match being played on this device: bots, autosave, hints, undo and redo. No drawing."""

from collections.abc import Callable
from datetime import datetime

from boardgames.engine import bots
from boardgames.engine.chance import Throw
from boardgames.engine.errors import FileError
from boardgames.engine.game import Action
from boardgames.engine.match import Match, Move, named
from boardgames.engine.runner import Answer, BotRunner
from boardgames.engine.saves import Autosave
from boardgames.engine.text import quote

HINT_BOT = "strong"
STAND_IN_BOT = "normal"


class Session:
    def __init__(
        self, match: Match, autosave: Autosave, runner: BotRunner, warn: Callable[[str], None]
    ) -> None:
        self.match = match
        self.saved = True
        self.hint: Answer | None = None
        self.hint_wanted = False
        self._autosave, self._runner, self._warn = autosave, runner, warn
        self._undone: list[Match] = []
        self._waited = 0.0
        self._bot_answer: Answer | None = None
        self.people = tuple(n for n, seat in enumerate(match.seats) if seat.bot is None)
        self._bots = {n: self._known(seat.bot) for n, seat in enumerate(match.seats) if seat.bot}
        self._last_person = self.people[0] if self.people else None
        if not match.started:
            match.started = datetime.now().astimezone().isoformat(timespec="seconds")
        runner.start()

    def _known(self, bot: str) -> str:
        # A record never makes the app run anything but its own bots.
        if bot in self.match.game.bots:
            return bot
        self._warn(f"This game was played with the bot {quote(bot)}; {STAND_IN_BOT} stands in.")
        return STAND_IN_BOT

    @property
    def chooser(self) -> int | None:
        """The person whose decision is awaited."""
        return next((seat for seat in self.match.to_move if seat in self.people), None)

    @property
    def thrower(self) -> int | None:
        """The person whose throw is awaited."""
        waiting = self.match.waiting
        return (
            waiting.owner if isinstance(waiting, Throw) and waiting.owner in self.people else None
        )

    @property
    def awaits_person(self) -> bool:
        return self.chooser is not None or self.thrower is not None

    @property
    def viewer(self) -> int | None:
        """Whose view the screen shows."""
        return self._last_person if self.chooser is None else self.chooser

    def play(self, action: Action) -> None:
        """Apply the chooser's action, or raise `IllegalStepError`."""
        seat = self.chooser
        assert seat is not None
        self.match.play(seat, action, seconds=self._waited)
        self._last_person = seat
        self._stepped()

    def roll(self) -> None:
        self.match.roll(seconds=self._waited)
        self._stepped()

    def forfeit(self, seat: int) -> None:
        self.match.forfeit(seat, seconds=self._waited)
        self._stepped()

    def ask_hint(self) -> None:
        if self.chooser is not None and not self.hint_wanted:
            self._runner.ask(self.match, self.chooser, HINT_BOT, explain=True)
            self.hint_wanted = True

    def update(self, seconds: float, bot_pause: float) -> None:
        """Let time pass, and take at most one step that needs no person."""
        self._waited += seconds
        if self.chooser is not None:
            self._await_hint()
        elif self.match.to_move:
            self._await_bot(self.match.to_move[0], bot_pause)
        elif not (self.awaits_person or self.match.outcome) and self._waited >= bot_pause:
            self.roll()

    def _await_hint(self) -> None:
        if answer := self._runner.poll():
            self.hint_wanted = False
            if answer.failure:
                self._warn(f"No hint could be found: {answer.failure}.")
            else:
                self.hint = answer

    def _await_bot(self, seat: int, pause: float) -> None:
        if self._bot_answer is None:
            if not self._runner.thinking:
                self._runner.ask(self.match, seat, self._bots[seat])
            self._bot_answer = self._runner.poll()
        if self._bot_answer is None or self._waited < pause:
            return
        action: Action | str = self._bot_answer.action
        if failure := self._bot_answer.failure:
            self._warn(f"{self.match.names[seat]} failed ({failure}); {STAND_IN_BOT} moved for it.")
            action = bots.ask(self.match, seat, self.match.game.bot(STAND_IN_BOT))
        self.match.play(seat, action, seconds=self._waited)
        self._stepped()

    @property
    def undo_point(self) -> int | None:
        """How many steps stood before a person's last decision."""
        for index in reversed(range(len(self.match.history))):
            step = self.match.history[index].step
            if isinstance(step, Move) and step.seat in self.people:
                return index
        return None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if (steps := self.undo_point) is not None:
            self._undone.append(self.match)
            self.match = branch(self.match, steps)
            self._changed()

    def redo(self) -> None:
        if self._undone:
            practice, self.match = self.match.practice, self._undone.pop()
            self.match.practice = practice
            self._changed()

    def close(self) -> None:
        self._runner.cancel()

    def _stepped(self) -> None:
        self._undone.clear()
        self._changed()

    def _changed(self) -> None:
        self._runner.cancel()
        self._waited, self._bot_answer, self.hint, self.hint_wanted = 0.0, None, None, False
        try:
            self._autosave.sync(self.match)
            self.saved = True
        except FileError as error:
            if self.saved:
                self._warn(f"{error}. The game goes on, and is saved as soon as that works again.")
            self.saved = False


def branch(match: Match, steps: int) -> Match:
    """The match as it stood earlier, to play on from; practice if players now know too much."""
    earlier = match.until(steps)
    earlier.practice = match.practice or match.reveals_after(steps)
    return earlier


def rematch(match: Match) -> Match:
    """A new game under the same rules, in which everyone has moved one seat on."""
    seats = named(match.seats)
    return Match(match.game, match.options.as_dict(), seats[1:] + seats[:1])
