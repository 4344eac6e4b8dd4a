"""An authority and the seats on this laptop, put together. A table sees only its `state`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from boardgames.bots.runner import BotRunner
from boardgames.core.errors import BoardgamesError, IllegalStepError, MalformedStepError
from boardgames.core.game import Action
from boardgames.core.match import Match
from boardgames.core.refusals import RefusedError
from boardgames.core.snapshot import Snapshot
from boardgames.session import commands
from boardgames.session.authority import Authority, Status, Tick
from boardgames.session.controllers import Controller
from boardgames.session.hints import Hint, Hints
from boardgames.session.laptop import Laptop
from boardgames.session.local import LocalAuthority
from boardgames.session.notices import Notify
from boardgames.session.saving import Saver
from boardgames.session.seats import Seats


class TableState(NamedTuple):
    """All that a table shows."""

    seen: Snapshot  # by whoever may look at the screen
    status: Status
    people: tuple[int, ...]
    away: tuple[int, ...]  # the seats that are played on other laptops
    holder: int | None
    chooser: int | None  # the person whose decision is awaited
    covered: bool  # until the chooser has taken the laptop
    actions: Sequence[Action]  # theirs
    seeking_hint: bool
    hint: Hint | None
    fault: str  # for which a bot has just forfeited

    @property
    def thrower(self) -> int | None:
        """The person who is to throw the app's dice."""
        seat = self.seen.to_throw
        return seat if seat in self.people and not self.status.in_recess else None

    @property
    def awaits_person(self) -> bool:
        return self.chooser is not None or self.thrower is not None or self.seen.typed is not None


class Session:
    def __init__(self, authority: Authority, seats: Seats) -> None:
        self.authority, self.seats = authority, seats
        self._hints, self._fault = Hints(seats.runner, seats.notify), ""
        self.was_helped = False  # by a bot, on this laptop
        now = authority.snapshot(None)
        self._laptop = Laptop(seats.people, now.game.has_secrets, bool(self._away(now)))
        self._followed = now.undos, now.steps, self._away(now)

    def _away(self, now: Snapshot) -> tuple[int, ...]:
        here = self.seats.controllers
        return tuple(n for n in range(len(now.seats)) if n not in here or here[n].is_away)

    @property
    def state(self) -> TableState:
        authority, laptop, people = self.authority, self._laptop, self.seats.people
        now = self._follow()
        status = authority.status(laptop.holder)
        awaited = () if status.in_recess else now.to_move
        chooser = laptop.chooser([n for n in awaited if n in people and not people[n].deputy])
        covered = laptop.is_covered(now, chooser)
        return TableState(
            authority.snapshot(laptop.viewer(now, chooser)),
            status,
            tuple(people),
            self._followed[2],
            laptop.holder,
            chooser,
            covered,
            () if chooser is None or covered else authority.snapshot(chooser).actions,
            self._hints.searching,
            self._hints.found,
            self._fault if now.outcome else "",
        )

    def send(self, command: commands.Command) -> None:
        """A person's command. Raises `IllegalStepError` if it is refused."""
        self.authority.send(command)
        if isinstance(command, commands.Undo | commands.Edit):
            for person in self.seats.people.values():
                person.deputy = None
        elif isinstance(command, commands.Recess):
            self._laptop.put_down()

    def play(self, action: Action) -> None:
        if (seat := self.state.chooser) is None:
            raise RefusedError("not_your_turn")
        self.send(commands.Play(seat, action))
        self._laptop.moved(seat)

    def take_over(self, seat: int) -> None:
        self._laptop.holder = seat
        self.send(commands.RestartTurn())

    def ask_hint(self) -> None:
        if (seat := self.state.chooser) is not None:
            self._assist()
            self._hints.ask(self.authority.snapshot(seat))

    def delegate(self, lasts: Callable[[Any], bool]) -> None:
        """Let the hint's bot choose for the chooser, for as long as their view `lasts`."""
        if (seat := self.state.chooser) is not None:
            self._assist()
            self._hints.forget()
            self.seats.runner.cancel()
            deputy = self.seats.built_in(seat, self.seats.game.hint_bot)
            self.seats.people[seat].deputy = deputy, lasts

    def _assist(self) -> None:
        self.was_helped = True
        self.authority.send(commands.Assist())

    def update(self, tick: Tick) -> IllegalStepError | None:
        """Let time pass, and take a step that needs no person. Returns a person's late refusal."""
        state = self.state
        idle = state.covered or (tick.held and state.awaits_person)
        refusal = self.authority.pass_time(tick._replace(seconds=0.0) if idle else tick)
        self._hints.poll()
        paused, state = state.status.paused, self.state
        if paused and not state.status.paused:  # a draft may have been lost in the break
            for person in self.seats.people.values():
                person.reset(state.seen)
        if refusal and not state.people:
            self._give_up(next(iter(self.seats.controllers.values())), refusal)
        elif not (tick.busy or state.covered or state.seen.outcome or state.status.in_recess):
            self._step(state, tick)
        return refusal if state.people else None

    def _step(self, state: TableState, tick: Tick) -> None:
        seen, controllers = state.seen, self.seats.controllers
        # A person first, so that a time-out finds their draft.
        sent = None if state.chooser is None else self._poll(controllers[state.chooser], tick)
        if (
            isinstance(sent, commands.Play)
            or self.authority.advance(tick)
            or state.chooser is not None
        ):
            return
        awaited = (seat for seat in (*seen.to_move, seen.to_throw) if seat not in state.away)
        if (seat := next(awaited, None)) is not None:
            self._poll(controllers[seat], tick)

    def _poll(self, controller: Controller, tick: Tick) -> commands.Command | None:
        if command := controller.poll(self.authority.snapshot(controller.seat), tick):
            try:
                self._pass_on(command)
            except (IllegalStepError, MalformedStepError) as error:
                self._give_up(controller, error)
        return command

    def _give_up(self, controller: Controller, error: BoardgamesError) -> None:
        self._pass_on(controller.refused(error, self.authority.snapshot(controller.seat)))

    def _pass_on(self, command: commands.Command) -> None:
        self.authority.send(command)
        self._fault = command.told if isinstance(command, commands.GiveUp) else ""

    def _follow(self) -> Snapshot:
        """Drop all thought about a position that has gone."""
        now = self.authority.snapshot(None)
        if self._followed != (followed := (now.undos, now.steps, self._away(now))):
            self._fault = self._fault if now.undos == self._followed[0] else ""
            self._followed = followed
            self._hints.forget()
            self.seats.runner.cancel()
            self._laptop.follow(now)
            for controller in self.seats.controllers.values():
                controller.reset(now)
            for seat, person in self.seats.people.items():
                if person.deputy and not person.deputy[1](self.authority.snapshot(seat).view):
                    person.deputy = None
        return now

    def close(self) -> None:
        self.seats.close()
        self.authority.close()


def local_session(
    match: Match,
    folder: Path,
    save: Path | None,
    runner: BotRunner,
    notify: Notify,
    bot_files: Mapping[str, str] | None = None,
) -> Session:
    """A game on one laptop, saved in `folder`: in `save`, if it is being continued."""
    seats = Seats(match.game, dict(enumerate(match.seats)), runner, notify, bot_files)
    return Session(LocalAuthority(match, Saver(folder, save, notify)), seats)
