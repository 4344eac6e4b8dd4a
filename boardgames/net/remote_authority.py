"""The host, as a guest's session sees it: commands go out as messages, and snapshots come back."""

from collections.abc import Mapping

from boardgames.bots.runner import BotRunner
from boardgames.core.details import NOTE_LIMIT, Note
from boardgames.core.errors import IllegalStepError
from boardgames.core.refusals import RefusedError
from boardgames.core.snapshot import Snapshot, snapshot_of
from boardgames.net import messages
from boardgames.net.guest import Guest
from boardgames.session import commands
from boardgames.session.authority import Status, Tick, UndoRequest
from boardgames.session.notices import Notify
from boardgames.session.seats import Seats
from boardgames.session.session import Session

_LONGEST_HOLD = 1.5  # seconds that steps may wait for an animation, before it is cut short
_RATED_EVERY = 0.2  # seconds; a comment changes with every key


class RemoteAuthority:
    """It serves one game. A rematch gives the `guest` another `key`, and needs a new one."""

    def __init__(self, guest: Guest) -> None:
        assert guest.replica is not None
        self.guest, self.key, self._replica = guest, guest.key, guest.replica
        self._record = guest.finished
        self._snapshots: dict[int | None, Snapshot] = {}
        self._held_for = self._rated_ago = 0.0

    def snapshot(self, seat: int | None, steps: int | None = None) -> Snapshot:
        """Before the end there is only this guest's own, whichever is asked for."""
        record, undos = self._record, self._replica.undos
        if record and steps is not None:
            return snapshot_of(record.until(steps), seat, undos)
        if (key := seat if record else None) not in self._snapshots:
            new = snapshot_of(record, seat, undos) if record else self._replica.snapshot()
            self._snapshots[key] = new
        return self._snapshots[key]

    def whole(self) -> None:
        return None

    def status(self, holder: int | None) -> Status:
        guest, told, asked = self.guest, self._replica.told, self.guest.undo_asked
        missing = messages.seats_that_are("missing", guest.sitters)
        is_mine = asked is not None and asked.seat == self._replica.seat
        return Status(
            guest.seconds_left if self.snapshot(None).clock else None,
            guest.saved,
            can_undo=bool(told and told.can_undo and not (self._record or guest.in_recess)),
            paused=bool(missing or not guest.connected) and not self._record,
            missing=missing,
            stand_ins=messages.seats_that_are("stand-in", guest.sitters),
            undo_request=UndoRequest(asked.request, asked.seat) if asked and not is_mine else None,
            awaits_consent=is_mine,
            in_recess=guest.in_recess and not self._record,
        )

    def send(self, command: commands.Command) -> None:
        guest, replica = self.guest, self._replica
        moment = replica.told.moment if replica.told else ""
        match command:
            case commands.Recess() | commands.Edit():
                raise RefusedError("host_referees")
            case commands.Play() | commands.Roll() if not (guest.connected or guest.sitter.bot):
                raise RefusedError("host_is_away")
            case commands.Play(_, action):
                guest.dialer.send(messages.Play(moment, str(action)[:NOTE_LIMIT]))
                replica.answered = moment
            case commands.Roll():
                guest.dialer.send(messages.Roll(moment))
                replica.answered = moment
            case commands.Assist():
                return
            case commands.Draft(_, action):
                guest.dialer.send(messages.Draft(moment, action))
                return
            case commands.GiveUp(_, fault):
                if fault:
                    guest.outbox.note(fault)
                guest.outbox.give_up()
                replica.answered = moment
            case commands.Undo():
                guest.dialer.send(messages.AskUndo())
            case commands.Vote(agrees) if request := self.status(None).undo_request:
                guest.dialer.send(messages.Vote(request.number, agrees))
                guest.undo_asked = None
            case commands.AddNote(text):
                note = Note(self.snapshot(None).steps, text)
                replica.opening.amend(notes=(*replica.opening.details.notes, note))
                guest.outbox.note(text)
                guest.amend_record()
            case commands.Rate(feedback):
                guest.outbox.rate(feedback)
                guest.amend_record()
        self._snapshots.clear()

    def pass_time(self, tick: Tick) -> IllegalStepError | None:
        guest = self.guest
        self._held_for = self._held_for + tick.seconds if guest.dialer.arrivals else 0.0
        if guest.pump(holding=tick.busy and self._held_for < _LONGEST_HOLD):
            self._snapshots.clear()
            self._record = guest.finished if guest.key == self.key else self._record
        self._rated_ago += tick.seconds
        if self._rated_ago >= _RATED_EVERY:
            self._rated_ago = 0.0
            guest.outbox.send_rating()
        if guest.sitter.bot and guest.undo_asked:  # it may have come back in a person's place
            self.send(commands.Vote(agrees=True))
        refusal, guest.refusal = guest.refusal, None
        blameless = refusal and refusal.kind in ("too_late", "in_recess")
        return None if blameless and guest.sitter.bot else refusal

    def advance(self, tick: Tick) -> bool:
        """The host does. While it is out of reach, no bot here need think."""
        return not self.guest.connected or bool(self.guest.failure)

    def close(self) -> None:
        """The connection may outlive this game, so it is its owner's to close."""


def guest_session(
    guest: Guest, runner: BotRunner, notify: Notify, bot_files: Mapping[str, str] | None = None
) -> Session:
    """Who plays here is for this laptop to say, whatever the host calls the seat."""
    assert guest.replica is not None
    game, here = guest.replica.opening.game, {guest.replica.seat: guest.sitter}
    return Session(RemoteAuthority(guest), Seats(game, here, runner, notify, bot_files))
