"""The game on the host: a local authority, whose guests send commands and are told what follows."""

import time
from collections.abc import Mapping
from pathlib import Path

from boardgames.bots.runner import BotRunner
from boardgames.core.details import NOTE_LIMIT, Feedback
from boardgames.core.errors import BoardgamesError, GameFileError, MalformedStepError
from boardgames.core.language import ENGLISH, speaking
from boardgames.core.match import Edit
from boardgames.core.refusals import RefusedError, reason_of
from boardgames.core.rewind import earlier_match, undo_point
from boardgames.core.snapshot import Snapshot
from boardgames.core.text import clean, shortened
from boardgames.net import messages, updates
from boardgames.net.consent import HERE, Consent
from boardgames.net.host import Host
from boardgames.session import commands
from boardgames.session.authority import Status, Tick, UndoRequest
from boardgames.session.controllers import Controller
from boardgames.session.local import LocalAuthority
from boardgames.session.notices import Notice, Notify
from boardgames.session.saving import Saver
from boardgames.session.seats import Seats
from boardgames.session.session import Session
from boardgames.storage.user import saves

MOST_NOTES = 200  # from one guest
_AMENDED_EVERY = 0.25  # seconds; a note or a rating has the whole save written again


class GuestController(Controller):
    """A guest's commands come as messages. While it is missing, the host may let a bot play."""

    def __init__(self, host: Host, stand_in: Controller) -> None:
        super().__init__(stand_in.seat)
        self._host, self._stand_in = host, stand_in

    @property
    def is_away(self) -> bool:
        place = self._host.places.get(self.seat)
        return not (place and place.stand_in)

    def decide(self, seen: Snapshot, pause: float) -> commands.Command | None:
        self._stand_in.waited = self.waited
        return self._stand_in.decide(seen, pause)

    def reset(self, seen: Snapshot) -> None:
        super().reset(seen)
        self._stand_in.reset(seen)


class HostAuthority:
    def __init__(self, host: Host, saver: Saver, notify: Notify) -> None:
        self.host, host.hear = host, self._hear
        self.local, self._saver = LocalAuthority(host.match, saver, host.places), saver
        self.snapshot, self.whole = self.local.snapshot, self.local.whole
        self._consent = Consent(host, bool(self.local.people), self._go_back, notify)
        self._notes: dict[int, set[str]] = {seat: set() for seat in host.places}  # their serials
        self._amended, self._amended_at = False, 0.0
        self._told_time: tuple[int, bool] | None = None
        self.local.save()
        self._tell()

    def status(self, holder: int | None) -> Status:
        request, over, local = self._consent.request, self.local.match.outcome, self.local
        status, asked = local.status(holder), request and HERE in request.voters
        return status._replace(
            can_undo=status.can_undo and not (over or request),
            paused=bool(self.host.missing) and not over,
            missing=tuple(self.host.missing),
            stand_ins=tuple(seat for seat, place in self.host.places.items() if place.stand_in),
            undo_request=UndoRequest(request.number, request.seat) if request and asked else None,
            awaits_consent=request is not None and request.seat in (HERE, *local.people),
        )

    def send(self, command: commands.Command) -> None:
        match command:
            case commands.Undo(holder):
                steps = self.local.undo_point(holder)
                self._consent.ask(self._asker(holder, steps), steps)
            case commands.Recess(begins):
                if begins:
                    self._consent.drop(Notice("undo_overtaken"))
                self.local.send(command)
                self._tell()
            case commands.Vote(agrees):
                self._consent.vote(HERE, agrees)
            case commands.AddNote() | commands.Rate():
                self.local.amend(command)
                self._amended = True
            case commands.Play(thought=None) | commands.Roll(by_person=True) | commands.Edit():
                self.local.send(command)
                self._stepped(by_person=True)
            case commands.Play() | commands.Roll() | commands.GiveUp():
                self.local.send(command)
                self._stepped()
            case _:
                self.local.send(command)

    def _asker(self, holder: int | None, steps: int | None) -> int:
        if steps is None or isinstance(self.local.match.history[steps].step, Edit):
            return HERE
        return next(iter(self.local.people), HERE) if holder is None else holder

    def pass_time(self, tick: Tick) -> None:
        self.local.pass_time(tick._replace(held=tick.held or bool(self.host.missing)))
        self.host.pump()
        if self.host.missing:
            self._consent.drop(Notice("undo_needs_everyone"))
        self._tell()
        if time.monotonic() - self._amended_at >= _AMENDED_EVERY:
            self.pass_on_amendments()

    def advance(self, tick: Tick) -> bool:
        if stepped := self.local.advance(tick):
            self._stepped()
        return stepped

    def close(self) -> None:
        self.pass_on_amendments()
        self.local.close()
        if self.local.match.outcome:
            self.host.finish()

    def pass_on_amendments(self) -> None:
        if self._amended:
            self.local.save()
            self._amended, self._amended_at = False, time.monotonic()
            for place in self.host.places.values() if self.local.match.outcome else ():
                place.send(updates.afterword(self.local.match))

    def _stepped(self, by_person: bool = False) -> None:
        self.host.match = self.local.match
        if self.local.match.outcome:  # so that it is the very file that the guests get
            self.local.save(whole=True)
        self._consent.moved_on()
        self._tell(by_person)

    def _go_back(self, steps: int) -> None:
        self.local.go_to(earlier_match(self.local.match, steps))
        for place in self.host.places.values():
            place.told = None
        self._stepped()

    def _tell(self, by_person: bool = False) -> None:
        """Bring each guest up to date. A person's step is shown there at once."""
        host, match, status = self.host, self.local.match, self.status(None)
        if self._saver.path and self._saver.path != host.save and host.match is match:
            host.start(self._saver.path)
        left = None if match.outcome else status.seconds_left
        time_now = None if left is None else (left, status.paused)
        for seat, place in host.places.items():
            if place.link and place.told_recess != status.in_recess:
                place.told_recess = status.in_recess
                place.send(messages.Recess(status.in_recess))
            since, news = place.told, place.told != len(match.history)
            if place.link and news:
                place.told = len(match.history)
                if match.outcome:
                    place.send(updates.over(match))
                    if since is None:  # it may have the record from before a break
                        place.send(updates.afterword(match))
                else:
                    moment = self.local.moment(seat)
                    place.send(updates.update(match, seat, since or 0, moment, by_person))
                self._consent.remind(seat)
            if time_now != self._told_time or (news and match.state.clock):
                place.send(messages.TimeLeft(left))
        self._told_time = time_now

    def _hear(self, seat: int, message: messages.FromGuest) -> None:
        place, match, request = self.host.places[seat], self.local.match, self._consent.request
        match message:
            case messages.Play() | messages.Roll():
                try:
                    self.send(self._command(seat, message))
                    assert place.link is not None
                    place.link.refund()
                except GameFileError:
                    raise  # the host's to mend, and no fault of the guest's
                except BoardgamesError as error:
                    place.send(self._not_taken(seat, message, error))
            case messages.GiveUp() if not match.outcome:
                self.send(commands.GiveUp(seat))
            case messages.Draft(moment, action) if moment == self.local.moment(seat):
                self.send(commands.Draft(seat, action))
            case messages.AskUndo():
                steps = undo_point(match, (seat,), seat, referee=False)
                self._consent.ask(seat, None if self.local.in_recess else steps)
            case messages.Vote(number, agrees) if request and number == request.number:
                self._consent.vote(seat, agrees)
            case messages.Remark(serial, note):
                place.send(messages.Noted(serial))
                if len(self._notes[seat]) >= MOST_NOTES:
                    self._consent.tell(seat, Notice("too_many_notes", {"most": str(MOST_NOTES)}))
                elif serial not in self._notes[seat]:
                    self._notes[seat].add(serial)
                    self.send(commands.AddNote(clean(note), seat))
            case messages.Rating(rating, comment) if match.outcome:
                self.send(commands.Rate(Feedback(seat, rating, clean(comment))))
            case messages.Thanks() if match.outcome:
                place.has_record = True
                if self.host.all_have_record:
                    self.host.finish()

    def _not_taken(
        self, seat: int, step: messages.Play | messages.Roll, error: BoardgamesError
    ) -> messages.NotTaken:
        kind, values = (error.kind, error.values) if isinstance(error, RefusedError) else ("", {})
        with speaking(ENGLISH):
            if isinstance(error, MalformedStepError) and isinstance(step, messages.Play):
                try:  # again, since it was worded in this laptop's language
                    self.local.match.state.read_action(seat, step.action)
                except MalformedStepError as in_english:
                    error = in_english
            reason = shortened(reason_of(error), NOTE_LIMIT)
        return messages.NotTaken(step.moment, reason, kind, dict(values))

    def _command(self, seat: int, step: messages.Play | messages.Roll) -> commands.Command:
        if step.moment != self.local.moment(seat):
            raise RefusedError("too_late")
        is_bot = self.local.match.seats[seat].bot is not None
        if isinstance(step, messages.Play):
            return commands.Play(seat, step.action, self.local.clock.waited if is_bot else None)
        if self.snapshot(None).to_throw != seat:
            raise RefusedError("not_your_throw")
        return commands.Roll(by_person=not is_bot)


def host_session(
    host: Host,
    folder: Path,
    save: Path | None,
    runner: BotRunner,
    notify: Notify,
    bot_files: Mapping[str, str] | None = None,
) -> Session:
    match = host.match
    here = {number: seat for number, seat in enumerate(match.seats) if number not in host.places}
    seats = Seats(match.game, here, runner, notify, bot_files)
    seats.controllers |= {seat: GuestController(host, seats.built_in(seat)) for seat in host.places}
    saver = Saver(folder, save or saves.new_path(folder, match.game.id), notify)
    return Session(HostAuthority(host, saver, notify), seats)
