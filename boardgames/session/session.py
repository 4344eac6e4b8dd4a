"""A match being played on this device: bots, clock, autosave, hints, undo and redo. No drawing."""

from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from boardgames.bots import choosing
from boardgames.bots.files import seating
from boardgames.bots.files.host import Reply
from boardgames.bots.files.process import BotProcess
from boardgames.bots.runner import Answer, BotRunner
from boardgames.core.chance import Chance, Draw, Throw
from boardgames.core.details import Feedback, Note
from boardgames.core.errors import BoardgamesError, FileError, IllegalStepError
from boardgames.core.game import EVERYTHING, Action, Waiting
from boardgames.core.match import Match
from boardgames.core.rewind import earlier_match, is_private, undo_point
from boardgames.core.text import quote, sentence
from boardgames.storage.saves import Autosave

HINT_BOT = "strong"
STAND_IN_BOT = "normal"
_AUTOMATIC_AFTER = 1.2  # seconds to take in a position in which there is nothing to choose
_CLOCK_SAVED_EVERY = 10  # seconds; what a killed process can lose of a running clock


class Session:
    """`bot_files` are the files that the user has picked, by the label that their seats bear.

    Seats that are `away` are played on other devices.
    """

    def __init__(
        self,
        match: Match,
        autosave: Autosave,
        runner: BotRunner,
        warn: Callable[[str], None],
        bot_files: Mapping[str, str] | None = None,
        away: Collection[int] = (),
    ) -> None:
        self.match = match
        self.away = set(away)
        self.saved = True
        self.timed = True  # if not, no wall clock runs out, whatever the rules say
        self.hint: Answer | None = None
        self.hint_wanted = False
        self._autosave, self._runner, self._warn = autosave, runner, warn
        self._undone: list[Match] = []
        self._waited = self._thought = 0.0
        self._saved_at = match.elapsed
        self._clock, self._deadline = match.state.clock, match.clock_deadline()
        self._bot_answer: Answer | None = None
        self._file_reply: Reply | None = None
        self.fault = ""  # for which a bot file has just forfeited
        self.bot_files: dict[str, str] = {}
        self._processes: dict[int, BotProcess] = {}
        for label, path in (bot_files or {}).items():
            self.seat_file(label, path)
        here = {n: seat for n, seat in enumerate(match.seats) if n not in away}
        self.people = tuple(n for n, seat in here.items() if seat.bot is None)
        self._bots = {n: self._known(seat.bot) for n, seat in here.items() if seat.bot}
        self._secret = match.game.has_secrets
        self.holder = None if self._secret else next(iter(self.people), None)  # of the laptop
        if len(self.people) == 1 and match.decisions_by(self.people[0]) and not self._in_private():
            self.holder = self.people[0]
        self._delegated: dict[int, Callable[[Any], bool]] = {}
        self._own_clock = 0.0  # what the holder has used of a clock that each seat gets in full
        if not match.details.started:
            match.amend(started=datetime.now().astimezone().isoformat(timespec="seconds"))
        runner.start()

    def _known(self, bot: str) -> str:
        # A record never makes the app run anything but its own bots.
        if bot in self.match.game.bots:
            return bot
        if bot not in self.bot_files:
            way = " The menu lets you pick its file." if seating.is_file(bot) else ""
            self._warn(
                f"This game was played with the bot {quote(bot)}; {STAND_IN_BOT} stands in.{way}"
            )
        return STAND_IN_BOT

    @property
    def missing_files(self) -> list[str]:
        """The labels of the bot files for which a stand-in plays."""
        labels = dict.fromkeys(self.match.seats[seat].bot or "" for seat in self._bots)
        return [each for each in labels if seating.is_file(each) and each not in self.bot_files]

    def seat_file(self, label: str, path: str) -> None:
        """Let the file at `path` play the seats that bear `label`."""
        self.bot_files[label] = path
        self._stop_thinking()
        for number, seat in enumerate(self.match.seats):
            if seat.bot == label and number not in self.away:
                if number in self._processes:
                    self._processes[number].close()
                self._processes[number] = BotProcess(self.match.game, path)

    @property
    def chooser(self) -> int | None:
        """The person whose decision is awaited. The holder goes first, to save hand-overs."""
        awaited = [s for s in self.match.to_move if s in self.people and s not in self._delegated]
        return self.holder if self.holder in awaited else next(iter(awaited), None)

    @property
    def covered(self) -> bool:
        """Whether the table must stay hidden until the chooser has taken the laptop."""
        return is_private(self.match.waiting) and self.chooser not in (None, self.holder)

    @property
    def paused(self) -> bool:
        """Whether the clocks stand still, for a player who is missing."""
        return False

    def take_over(self, seat: int | None) -> None:
        self.holder, self._waited, self._own_clock = seat, 0.0, 0.0

    @property
    def thrower(self) -> int | None:
        """The person who is to throw the app's dice."""
        return self._to_throw if self._to_throw in self.people else None

    @property
    def _to_throw(self) -> int | None:
        throw = self.match.waiting
        by_hand = isinstance(throw, Throw) and not (throw.automatic or self.asked)
        return throw.owner if isinstance(throw, Throw) and by_hand else None

    @property
    def asked(self) -> Chance | None:
        """The chance step whose result the table is to type in."""
        chance = self.match.waiting
        return chance if isinstance(chance, Throw | Draw) and self.match.is_typed(chance) else None

    @property
    def awaits_person(self) -> bool:
        return self.chooser is not None or self.thrower is not None or self.asked is not None

    @property
    def viewer(self) -> int | None:
        """Whose view the screen shows."""
        if self._secret:
            only_bots = not (self.people or self.away)
            return EVERYTHING if self.match.outcome or only_bots else self.holder
        return self.holder if self.chooser is None else self.chooser

    @property
    def seconds_left(self) -> float | None:
        """On the game's wall clock, if it has one."""
        clock = self.match.state.clock
        if clock is None or self._deadline is None or not self.timed:
            return None
        used = (
            self._own_clock
            if clock.per_seat
            else clock.seconds - self._deadline + self.match.elapsed
        )
        return max(0.0, round(clock.seconds - used, 2))

    def play(self, action: Action) -> None:
        """Apply the chooser's action, or raise `IllegalStepError`."""
        seat = self.chooser
        if seat is None:
            raise IllegalStepError("wait a moment: it is not your turn")
        self.match.play(seat, action, seconds=self._waited)
        if not self._secret or len(self.people) == 1:
            self.holder = seat
        self._stepped()

    def delegate(self, lasts: Callable[[Any], bool]) -> None:
        """Let the hint's bot choose for the chooser, for as long as their view `lasts`."""
        if self.chooser is not None:
            self._delegated[self.chooser] = lasts
            self._runner.cancel()
            self.hint_wanted = False

    def roll(self, result: str | None = None) -> None:
        """Settle the awaited chance step, and all that follow it in one batch."""
        batched = is_batched(self.match.waiting)
        self.match.roll(result, seconds=self._waited)
        while batched and is_batched(self.match.waiting) and not self.asked:
            self.match.roll()
        self._stepped()

    def forfeit(self, seat: int) -> None:
        self.match.forfeit(seat, seconds=self._waited)
        self._stepped()

    def add_note(self, text: str) -> None:
        private = self._secret and not self.match.outcome
        note = Note(len(self.match.history), text, self.holder if private else None)
        self.match.amend(notes=(*self.match.details.notes, note))
        self.save()

    def give_feedback(self, given: Feedback) -> None:
        self.match.give_feedback(given)
        self.save()

    def ask_hint(self) -> None:
        if self.chooser is not None and not self.hint_wanted:
            self._runner.ask(self.match, self.chooser, HINT_BOT, explain=True)
            self.hint_wanted = True

    def pass_time(self, seconds: float) -> None:
        """Time at the table, which runs on through animations."""
        if not (self.match.outcome or self.covered or self.paused):
            self.match.elapsed += seconds
            if self._deadline and self.match.elapsed - self._saved_at >= _CLOCK_SAVED_EVERY:
                self.save()

    def update(self, seconds: float, bot_pause: float, draft: Callable[[], Action]) -> None:
        """Wait for the next step, and take it if it needs no person.

        `draft` gives what the chooser has selected so far, for when their own clock runs out.
        """
        if self.match.outcome or self.covered:
            return
        self._waited += seconds
        self._own_clock += seconds * (not self.paused)
        if self.seconds_left == 0 and self._time_is_up(draft):
            return
        here = [seat for seat in self.match.to_move if seat not in self.away]
        if (chooser := self.chooser) is not None:
            automatic = self.match.state.automatic_action(chooser)
            if automatic is not None and self._waited >= _AUTOMATIC_AFTER:
                self.play(automatic)
            else:
                self._await_hint()
        elif here:
            # After a step that showed nothing, such as a secret order, a pause is only a delay.
            shown = not self.match.history or self.match.history[-1].events
            await_move = self._await_file if here[0] in self._processes else self._await_bot
            await_move(here[0], bot_pause if shown else 0)
        elif self._settles_chance and self._waited >= bot_pause * self._takes_a_turn():
            self.roll()

    @property
    def _settles_chance(self) -> bool:
        """Whether a chance step is due that waits for nobody."""
        return not (self.match.to_move or self.awaits_person or self._to_throw in self.away)

    def _time_is_up(self, draft: Callable[[], Action]) -> bool:
        """Take the step that follows from it, and say whether there was one."""
        clock = self.match.state.clock
        if clock and not clock.per_seat:
            self.match.time_out(seconds=self._waited)
            self._stepped()
        elif (chooser := self.chooser) is not None:
            self.play(self.match.state.automatic_action(chooser) or draft())
        else:
            return False
        return True

    def _takes_a_turn(self) -> bool:
        """Whether the awaited chance step is a bot's own throw, and not part of another step."""
        return isinstance(self.match.waiting, Throw) and not self.match.waiting.automatic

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
                self._runner.ask(self.match, seat, self._bots.get(seat, HINT_BOT))
            self._bot_answer, self._thought = self._runner.poll(), self._waited
        if self._bot_answer is None or self._waited < pause:
            return
        action: Action | str = self._bot_answer.action
        if failure := self._bot_answer.failure:
            self._warn(f"{self.match.names[seat]} failed ({failure}); {STAND_IN_BOT} moved for it.")
            action = choosing.ask(self.match, seat, self.match.game.bot(STAND_IN_BOT))
        self.match.play(seat, action, seconds=self._thought)
        self._stepped()

    def _await_file(self, seat: int, pause: float) -> None:
        process = self._processes[seat]
        if self._file_reply is None:
            if not process.thinking:
                process.ask(self.match, seat, seating.MOVE_SECONDS)
            try:
                self._file_reply, self._thought = process.poll(), self._waited
            except BoardgamesError as error:  # no fault of the file's
                self._warn(f"{sentence(str(error))} The {STAND_IN_BOT} bot stands in.")
                del self._processes[seat]
        if self._file_reply and self._waited >= pause:
            fault = process.settle(self.match, self._file_reply, self._thought)
            self._stepped()
            self.fault = fault

    @property
    def undo_point(self) -> int | None:
        """How many steps stood before the last thing that a person chose or typed in."""
        details = self.match.details
        if not (self.people or details.own_dice or details.own_cards):
            return None
        return undo_point(self.match, self.people, self.holder)

    @property
    def can_undo(self) -> bool:
        return self.undo_point is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if (steps := self.undo_point) is not None:
            self._undone.append(self.match)
            self._delegated.clear()
            self.match = earlier_match(self.match, steps)
            self._changed()

    def redo(self) -> None:
        if self._undone:
            details, self.match = self.match.details, self._undone.pop()
            self.match.details = details
            self._changed()

    def close(self) -> None:
        self._runner.cancel()
        for process in self._processes.values():
            process.close()
        if self.match.elapsed != self._saved_at:
            self.save()

    def _stepped(self) -> None:
        if self._undone:
            self._undone.clear()
            self.match.amend(notes=self.match.details.notes_within(len(self.match.history) - 1))
        self._changed()

    def _stop_thinking(self) -> None:
        self._runner.cancel()
        for process in self._processes.values():
            if self.match.outcome:
                process.close()  # after an undo it starts again
            else:
                process.cancel()
        self._file_reply, self._bot_answer, self.hint_wanted = None, None, False

    def _changed(self) -> None:
        self._stop_thinking()
        self._waited, self.hint, self.fault = 0.0, None, ""
        self._delegated = {
            seat: lasts for seat, lasts in self._delegated.items() if lasts(self.match.view(seat))
        }
        keeps_it = self.holder in self._in_private()
        if self._secret and len(self.people) > 1 and not (keeps_it or self.match.outcome):
            self.holder = None  # everyone may look again
        self._deadline = self.match.clock_deadline()
        if self._clock != self.match.state.clock:
            self._clock, self._own_clock = self.match.state.clock, 0.0
        self.save()

    def _in_private(self) -> tuple[int, ...]:
        """The seats that have something secret to do now."""
        if isinstance(self.asked, Draw):
            return self.asked.seen_by or ()
        return self.match.to_move if is_private(self.match.waiting) else ()

    @property
    def save_path(self) -> Path | None:
        return self._autosave.path

    def save(self) -> None:
        self._saved_at = self.match.elapsed
        try:
            self._autosave.sync(self.match)
            self.saved = True
        except FileError as error:
            if self.saved:
                self._warn(f"{error}. The game goes on, and is saved as soon as that works again.")
            self.saved = False


def is_batched(waiting: Waiting) -> bool:
    return isinstance(waiting, Throw | Draw) and waiting.batched
