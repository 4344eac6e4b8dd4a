"""The table when some seats are on other laptops. The boards do not know the difference."""

from collections.abc import Callable

from boardgames.core.language import tr
from boardgames.core.rewind import following, sequel_of
from boardgames.core.text import listing, prose, sentence
from boardgames.net.guest import NONSENSE, Guest
from boardgames.net.host_authority import HostAuthority
from boardgames.session.session import TableState
from boardgames.ui.table.venue import Question, Venue
from boardgames.ui.toolkit.app import App
from boardgames.ui.toolkit.dialog import Choice, Dialog
from boardgames.ui.toolkit.scene import Scene

_ASKED_AFTER = 3.0  # seconds; most breaks mend themselves sooner


def show_failure(app: App, title: str, reason: str) -> None:
    app.push(Dialog(app, title, sentence(reason), [Choice(tr("OK"), kind="primary")]))


class AsHost(Venue):
    is_shared = True

    def __init__(self, app: App, authority: HostAuthority, to_lobby: Callable[[], None]) -> None:
        self._app, self._authority, self._to_lobby = app, authority, to_lobby
        self.host = authority.host
        self._missing_for = 0.0
        self._waits_for: tuple[int, ...] = ()
        self._hands_over = False  # whether the connection outlives this table, for a rematch

    @property
    def _code_words(self) -> str:
        return tr("The join code is {code}.", code=self.host.invitation.code)

    def goes_on(self, table: Scene, state: TableState, seconds: float) -> bool:
        self._missing_for = self._missing_for + seconds if state.status.paused else 0.0
        self._waits_for = self._waits_for if state.status.paused else ()
        return True

    def question(self, state: TableState) -> Question | None:
        missing = state.status.missing
        if self._missing_for < _ASKED_AFTER or missing in ((), self._waits_for):
            return None
        choices = [
            Choice(
                tr("Wait", context="for a player"),
                lambda: setattr(self, "_waits_for", missing),
                "clock",
                "primary",
            ),
            Choice(tr("Let a bot play meanwhile"), self.host.put_in_stand_ins, "play"),
            Choice(tr("Leave the table"), self._app.switch, "home"),
        ]
        title = tr("Missing: {names}", names=listing(state.seen.names[seat] for seat in missing))
        text = prose(
            tr("Their seat is kept for them, and the clock stands still."), self._code_words
        )
        return Question(missing, title, text, choices)

    def why_paused(self, missing: str) -> str:
        return prose(super().why_paused(missing), tr("The menu can put a bot in."))

    def menu_words(self, state: TableState) -> tuple[str, str] | None:
        if self._waits_for:
            self._waits_for = ()
            return None
        leaving = tr("If you leave, the guests wait until you continue it from the home screen.")
        return tr("The game goes on"), prose(
            self._code_words, "" if state.seen.outcome else leaving
        )

    def rematch(self, state: TableState, gift: int = 0) -> None:
        self._hands_over = True
        self._authority.pass_on_amendments()
        over = self.host.match
        self.host.begin_rematch(following(over, gift), moves_on=sequel_of(over) is None)
        self._to_lobby()

    def close(self) -> None:
        if not self._hands_over:
            self.host.close()


class AsGuest(Venue):
    is_shared = True

    def __init__(self, app: App, guest: Guest, to_lobby: Callable[[], None]) -> None:
        self._app, self.guest, self._key, self._to_lobby = app, guest, guest.key, to_lobby
        self._hands_over = False

    def goes_on(self, table: Scene, state: TableState, seconds: float) -> bool:
        if self.guest.key != self._key:  # the host has begun a rematch
            self._hands_over = True
            self._to_lobby()
        elif self.guest.failure and not state.seen.outcome:
            self._leave(table, self.guest.failure)
        else:
            return True
        return False

    def rescue(self, table: Scene, state: TableState, error: Exception) -> bool:
        """A view can have the right shape, and still be no position that can be drawn."""
        if not state.seen.outcome:
            self._leave(table, f"{NONSENSE} ({type(error).__name__})")
        return not state.seen.outcome

    def _leave(self, table: Scene, reason: str) -> None:
        self._app.dismiss(table)
        show_failure(self._app, tr("You have left the game"), reason)

    def why_paused(self, missing: str) -> str:
        if self.guest.connected:
            return super().why_paused(missing)
        return tr("Calling the host again… Check that you are still on the same network.")

    def menu_words(self, state: TableState) -> tuple[str, str]:
        leaving = tr(
            "The host keeps the game and your seat. If you leave, join again with the same code."
        )
        over = tr("The record is in your saved games.")
        return tr("The game goes on"), over if state.seen.outcome else leaving

    def rematch(self, state: TableState, gift: int = 0) -> None:
        stay = tr("A rematch is the host’s to start. Stay here for it.")
        self._app.warn(stay if self.guest.connected else tr("The host has left."))

    def close(self) -> None:
        if not self._hands_over:
            self.guest.close()
