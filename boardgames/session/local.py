"""The authority that holds the match: it checks and makes every step, keeps time, and saves."""

from collections import deque
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from math import ceil

from boardgames.core.chance import Throw
from boardgames.core.details import Note
from boardgames.core.errors import BoardgamesError
from boardgames.core.match import Match, Seat
from boardgames.core.refusals import RefusedError
from boardgames.core.rewind import earlier_match, is_batched, undo_point
from boardgames.core.snapshot import Snapshot, snapshot_of
from boardgames.session import commands
from boardgames.session.authority import Status, Tick
from boardgames.session.clock import TableClock
from boardgames.session.saving import Saver

_CLOCK_SAVED_EVERY = 10  # seconds; what a killed process can lose of a running clock


class LocalAuthority:
    """`guests` sit at other laptops. With a `script`, chance comes from it, and waits for it."""

    def __init__(
        self,
        match: Match,
        saver: Saver | None = None,
        guests: Collection[int] = (),
        script: deque[str] | None = None,
    ) -> None:
        self.match, self.saver, self.clock = match, saver, TableClock(match)
        self.people = [n for n, seat in enumerate(match.seats) if not (seat.bot or n in guests)]
        self.undos = self._edits = 0
        self.in_recess = False
        self.drafts: dict[int, str] = {}
        self._guests, self._script = set(guests), script
        self._undone: list[Match] = []
        self._snapshots: dict[int | None, Snapshot] = {}
        self._undo_points: dict[int | None, int | None] = {}
        self._saved_at, self._moments = match.elapsed, self._open_moments()
        if not match.details.started:
            match.amend(started=datetime.now().astimezone().isoformat(timespec="seconds"))

    def snapshot(self, seat: int | None, steps: int | None = None) -> Snapshot:
        if steps is not None:
            return snapshot_of(self.match.until(steps), seat, self.undos)
        if seat not in self._snapshots:
            self._snapshots[seat] = snapshot_of(self.match, seat, self.undos)
        return self._snapshots[seat]

    def whole(self) -> Match:
        return self.match

    def status(self, holder: int | None) -> Status:
        left, saved = self.clock.seconds_left, self.saver is None or self.saver.saved
        can_undo = self.undo_point(holder) is not None
        seconds = None if left is None else ceil(left)
        return Status(seconds, saved, can_undo, bool(self._undone), in_recess=self.in_recess)

    def undo_point(self, holder: int | None) -> int | None:
        """How many steps stood before the last thing that a person here chose or typed in."""
        if holder not in self._undo_points:
            details = self.match.details
            anyone = self.people or details.own_dice or details.own_cards or self.match.is_edited
            point = undo_point(self.match, self.people, holder) if anyone else None
            self._undo_points[holder] = point
        return self._undo_points[holder]

    def moment(self, seat: int) -> str:
        """Names what a seat is asked. A time-out or an edit ends it; others' orders do not."""
        match, turns = self.match, self.undos + self._edits
        if seat in match.to_move:
            return f"{turns} choice {match.decisions_by(seat)} {match.length}"
        return f"{turns} step {len(match.history)}"

    def send(self, command: commands.Command) -> None:
        match, waited = self.match, self.clock.waited
        match command:
            case commands.Play() | commands.Roll() if self.in_recess:
                raise RefusedError("in_recess")
            case commands.Recess(True) if match.outcome:
                raise match.not_due()
            case commands.Recess(begins):
                self.in_recess = begins
            case commands.Edit(text):
                match.edit(text)
                self._edits += 1
                self._stepped()
                self.clock.restart_turn()
            case commands.Play(seat, action, thought):
                match.play(seat, action, seconds=waited if thought is None else thought)
                self._stepped()
            case commands.Roll(result):
                self._roll(result)
            case commands.GiveUp(seat, fault):
                match.forfeit(seat, seconds=waited)
                self._stepped()
                if fault:
                    self.send(commands.AddNote(fault, None))
            case commands.Draft(seat, action):
                self.drafts[seat] = action
            case commands.Undo(holder) if (steps := self.undo_point(holder)) is not None:
                self._undone.append(match)
                self.go_to(earlier_match(match, steps))
            case commands.Redo() if self._undone:
                self._undone[-1].details = match.details
                self.go_to(self._undone.pop())
            case commands.AddNote() | commands.Rate():
                self.amend(command)
                self.save()
            case commands.Assist() if not (match.details.assisted or self._guests):
                match.amend(assisted=True)  # the laptops of a shared game must keep one record
                self.save()
            case commands.RestartTurn():
                self.drafts = {n: draft for n, draft in self.drafts.items() if n in self._guests}
                self.clock.restart_turn()

    def amend(self, command: commands.AddNote | commands.Rate) -> None:
        """Take what is said of the game, without saving yet."""
        match = self.match
        if isinstance(command, commands.Rate):
            match.give_feedback(command.feedback)
        else:
            owner = command.seat if match.game.has_secrets and not match.outcome else None
            match.amend(notes=(*match.details.notes, Note(len(match.history), command.text, owner)))
        self._snapshots.clear()

    def rename(self, seats: tuple[Seat, ...]) -> None:
        self.match.seats = seats
        self._snapshots.clear()

    def go_to(self, match: Match) -> None:
        self.match, self.undos = match, self.undos + 1
        self._changed()

    def pass_time(self, tick: Tick) -> None:
        self.clock.run(tick._replace(seconds=0.0) if self.in_recess else tick)
        if self.clock.is_running and self.match.elapsed - self._saved_at >= _CLOCK_SAVED_EVERY:
            self.save()

    def advance(self, tick: Tick) -> bool:
        now, waiting = self.snapshot(None), self.match.waiting
        if self.clock.seconds_left == 0 and self._time_is_up():
            return True
        awaits_nobody = now.to_throw is None if self._script is None else bool(self._script)
        # A pause lets people see whose throw it is; other chance is part of the step before.
        pause = tick.pause if isinstance(waiting, Throw) and not waiting.automatic else 0
        if now.to_move or now.typed or not awaits_nobody or self.clock.waited < pause:
            return False
        self._roll(None)
        return True

    def save(self, *, whole: bool = False) -> None:
        self._saved_at = self.match.elapsed
        if self.saver:
            self.saver.save(self.match, whole=whole)

    def close(self) -> None:
        if self.match.elapsed != self._saved_at:
            self.save()

    def _roll(self, result: str | None) -> None:
        match, script = self.match, self._script
        batched = is_batched(match.waiting)
        match.roll(script.popleft() if script else result, seconds=self.clock.waited)
        while batched and is_batched(match.waiting) and (script is None or script):
            if match.details.is_typed(match.waiting, match.state):
                break
            match.roll(script.popleft() if script else None)
        self._stepped()

    def _time_is_up(self) -> bool:
        """A clock of one's own plays what was selected. Returns whether a step was made."""
        match, clock, waited = self.match, self.match.state.clock, self.clock.waited
        late = match.to_move if clock and clock.per_seat else ()
        if here := [seat for seat in late if seat in self.people and seat in self.drafts]:
            match.play(here[0], self.drafts[here[0]], seconds=waited)
        elif clock and clock.per_seat and not (late and self._guests.issuperset(late)):
            return False  # a bot here is still thinking
        else:
            for seat in (seat for seat in late if seat in self.drafts):
                with suppress(BoardgamesError):
                    match.play(seat, self.drafts[seat], seconds=waited)
            if match.state.clock == clock:
                match.time_out(seconds=waited)
        self._stepped()
        return True

    def _stepped(self) -> None:
        if self._undone:
            self._undone.clear()
            self.match.amend(notes=self.match.details.notes_within(len(self.match.history) - 1))
        self._changed()

    def _changed(self) -> None:
        before, self._moments = self._moments, self._open_moments()
        still_asked = {seat for seat, _ in before & self._moments}
        self.drafts = {seat: draft for seat, draft in self.drafts.items() if seat in still_asked}
        self.clock.follow(self.match, same_wait=bool(self._moments) and self._moments <= before)
        self._snapshots.clear()
        self._undo_points.clear()
        self.save()

    def _open_moments(self) -> set[tuple[int, str]]:
        return {(seat, self.moment(seat)) for seat in self.match.to_move}
