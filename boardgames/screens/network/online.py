"""The table when some seats are on other laptops. The boards do not know the difference."""

from collections.abc import Callable

from boardgames.core.chance import Throw
from boardgames.core.game import Action
from boardgames.core.text import listing, sentence
from boardgames.net.guest import NONSENSE, Guest
from boardgames.net.host import Host
from boardgames.net.host_authority import HostSession
from boardgames.net.remote_authority import GuestSession
from boardgames.ui.drawing import theme
from boardgames.ui.table.board import Fact, Prompt
from boardgames.ui.table.play import PlayScene
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog

_ASKED_AFTER = 3.0  # seconds; most breaks mend themselves sooner


def show_failure(app: App, title: str, reason: str) -> None:
    app.push(Dialog(app, title, sentence(reason), [Choice("OK", kind="primary")]))


class _Question(Dialog):
    """It goes only when it is answered, or no longer matters."""

    def back(self) -> None:
        self._choose(self._choices[0])


class OnlineTable(PlayScene):
    runs_on = True
    session: HostSession | GuestSession

    def __init__(self, app: App, session: HostSession | GuestSession) -> None:
        self._offered: tuple[object, ...] = ()
        super().__init__(app, session)
        self._hands_over = False  # whether the connection outlives this table, for a rematch
        self._company = session.sitters, session.paused, session.awaits_consent
        self._sheet = session.match.details
        self._question: tuple[object, Dialog] | None = None

    def present(self) -> None:
        self._offered = self._choice()
        super().present()

    def _choice(self) -> tuple[object, ...]:
        return (
            self.session.chooser,
            self.session.thrower,
            self.match.state.clock,
            list(self.actions()),
        )

    def _pass_time(self, seconds: float) -> None:
        session = self.session
        session.pass_time(seconds)
        if session.match is not self.match:
            if session.match.outcome and len(session.match.history) > self._shown_steps:
                self.match = session.match  # the record has taken the place of the guest's mirror
            else:
                self.app.close_lists_above(self)
                self._travel(lambda: None)
        self._follow_match()
        if not self.timeline.running and self._offered[:2] != (session.chooser, session.thrower):
            self._resync()
        if self._company != (company := (session.sitters, session.paused, session.awaits_consent)):
            self._company = company
            self.refresh()
        if self.match.outcome and self._sheet is not self.match.details:
            self._sheet = self.match.details
            self.app.scene.refresh()  # the summary shows the others' ratings as they come
        self._put_question()

    def _resync(self) -> None:
        """The seat's choices have changed with no step to show for it."""
        if self.session.chooser is not None or self.session.thrower is not None:
            self.present()

    def _follow_match(self) -> bool:
        steps = len(self.match.history)
        silent = steps > self._shown_steps and not self.match.events(self.viewer, self._shown_steps)
        if silent and self.actions() and self._offered == self._choice():
            self._shown_steps = steps  # the other side's secret orders leave half-made ones alone
        return super()._follow_match()

    def _undo(self) -> None:
        self.session.undo()

    def _wanted_question(self) -> tuple[object, Callable[[], Dialog]] | None:
        """What it is about, and how to ask it."""
        asked, vote = self.session.undo_asked, self.session.vote
        if asked is None:
            return None
        text = f"{self.names[asked.seat]} wants to take back their last move. Everyone must agree."
        choices = [
            Choice("No", lambda: vote(False)),
            Choice("Allow it", lambda: vote(True), "undo"),
        ]
        return asked, lambda: _Question(self.app, "Undo?", text, choices)

    def _put_question(self) -> None:
        about, make = self._wanted_question() or (None, None)
        if self._question and self._question[0] != about:
            self.app.dismiss(self._question[1])
            self._question = None
        if make and not self._question:
            self._question = about, make()
            self.app.push(self._question[1])

    def _named(self, state: str) -> list[str]:
        sitters = enumerate(self.session.sitters)
        return [self.names[seat] for seat, sitter in sitters if sitter.state == state]

    def facts(self) -> list[Fact]:
        facts = super().facts()
        if self.session.paused:
            facts.append(Fact("Connection lost", theme.DANGER, self._why_paused()))
        if standing := self._named("stand-in"):
            facts.append(Fact("Stand-in", theme.WARNING, f"A bot plays for {listing(standing)}."))
        return facts

    def prompt(self) -> Prompt:
        if self.session.paused and not self.timeline.running:
            return Prompt(super().prompt().text, self._why_paused())
        if self.session.awaits_consent:
            return Prompt(super().prompt().text, "The others are being asked whether you may undo.")
        throw = self.match.waiting
        if (
            isinstance(throw, Throw)
            and throw.owner in self.session.away
            and not (throw.automatic or self.timeline.running)
        ):
            return Prompt(f"Waiting for {self.names[throw.owner]} to throw…")
        return super().prompt()

    def _why_paused(self) -> str:
        return (
            f"Waiting for {listing(self._named('missing'))} to come back. The clock stands still."
        )


class HostTable(OnlineTable):
    session: HostSession

    def __init__(self, app: App, session: HostSession, to_lobby: Callable[[], None]) -> None:
        self._missing_for, self._waits_for = 0.0, list[int]()
        self._to_lobby = to_lobby
        super().__init__(app, session)

    @property
    def host(self) -> Host:
        return self.session.host

    def close(self) -> None:
        try:
            super().close()
        finally:  # or the game could not be hosted again after an error
            if not self._hands_over:
                self.host.close()

    def _pass_time(self, seconds: float) -> None:
        self._missing_for = self._missing_for + seconds if self.session.paused else 0.0
        self._waits_for = self._waits_for if self.session.paused else []
        super()._pass_time(seconds)

    def _code_words(self) -> str:
        return f"The join code is {self.host.invitation.code}."

    def _wanted_question(self) -> tuple[object, Callable[[], Dialog]] | None:
        missing = self.host.missing
        if self._missing_for < _ASKED_AFTER or missing in ([], self._waits_for):
            return super()._wanted_question()

        def stand_in() -> None:
            for seat in missing:
                self.session.stand_in(seat)

        choices = [
            Choice("Wait", lambda: setattr(self, "_waits_for", missing), "clock", "primary"),
            Choice("Let a bot play meanwhile", stand_in, "play"),
            Choice("Leave the table", self.app.switch, "home"),
        ]
        text = f"Their seat is kept for them, and the clock stands still. {self._code_words()}"
        title = f"Missing: {listing(self._named('missing'))}"
        return missing, lambda: _Question(self.app, title, text, choices)

    def _why_paused(self) -> str:
        return f"{super()._why_paused()} The menu can put a bot in."

    def _open_menu(self) -> None:
        if self._waits_for:
            self._waits_for = []
        else:
            super()._open_menu()

    def _menu_words(self) -> tuple[str, str]:
        later = "If you leave, the guests wait until you continue it from the home screen."
        return "The game goes on", f"{self._code_words()} {later * (not self.match.outcome)}"

    def _rematch(self) -> None:
        self._hands_over = True
        self.session.begin_rematch()
        self._to_lobby()


class GuestTable(OnlineTable):
    session: GuestSession

    def __init__(self, app: App, session: GuestSession, to_lobby: Callable[[], None]) -> None:
        self._to_lobby = to_lobby
        super().__init__(app, session)

    @property
    def guest(self) -> Guest:
        return self.session.guest

    def close(self) -> None:
        super().close()
        if not self._hands_over:
            self.guest.close()

    def update(self, seconds: float) -> None:
        guest = self.guest
        self.session.animating = self.timeline.running
        if guest.key != self.session.key:
            self._hands_over = True
            self._to_lobby()
        elif guest.failure and not self.match.outcome:
            self._leave(guest.failure)
        else:
            super().update(seconds)
        if guest.refusal:
            self.refuse(guest.refusal)
            guest.refusal = ""
            self.refresh()

    def submit(self, action: Action) -> None:
        if self.guest.connected:
            super().submit(action)
        else:
            self.refuse("the host is not there at the moment")

    def rescue(self, error: Exception) -> bool:
        """A view can have the right shape, and still be no position that can be drawn."""
        if not self.match.outcome:
            self._leave(f"{NONSENSE} ({type(error).__name__})")
        return not self.match.outcome

    def _leave(self, reason: str) -> None:
        self.app.dismiss(self)
        show_failure(self.app, "You have left the game", reason)

    def _why_paused(self) -> str:
        if self.guest.connected:
            return super()._why_paused()
        return "Calling the host again… Check that you are still on the same network."

    def _menu_words(self) -> tuple[str, str]:
        later = (
            "The host keeps the game and your seat. If you leave, join again with the same code."
        )
        return (
            "The game goes on",
            "The record is in your saved games." if self.match.outcome else later,
        )

    def _rematch(self) -> None:
        there = self.guest.connected
        self.app.warn(
            "A rematch is the host’s to start. Stay here for it." if there else "The host has left."
        )
