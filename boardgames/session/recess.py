"""A break in play, during which the referee sees everything and may change it."""

from collections.abc import Mapping

from boardgames.core.editing import LOOK, change_rules
from boardgames.core.game import EVERYTHING
from boardgames.core.match import Edit, Match
from boardgames.core.options import Value
from boardgames.core.snapshot import Snapshot
from boardgames.session import commands
from boardgames.session.session import Session


def shows_secrets(session: Session) -> bool:
    """Whether a recess would show those at this laptop what they may not know."""
    seen = session.state.seen
    return seen.game.has_secrets and seen.seat != EVERYTHING


class Recess:
    """Stops the session until `close`. Raises `IllegalStepError` if there can be none now."""

    def __init__(self, session: Session) -> None:
        self._session, looks = session, shows_secrets(session)
        session.send(commands.Recess(True))
        last = [played.step for played in self.match.history[-1:]]
        if looks and last != [Edit(LOOK, self.match.options)]:
            self.edit(LOOK)
        # While the secrets are on show, the step that says so must stand.
        self._kept = len(self.match.history) if looks else 0

    @property
    def match(self) -> Match:
        match = self._session.authority.whole()
        assert match is not None
        return match

    @property
    def seen(self) -> Snapshot:
        """The same object until something changes."""
        return self._session.authority.snapshot(EVERYTHING if self.match.game.has_secrets else None)

    @property
    def can_undo(self) -> bool:
        return self._session.state.status.can_undo and len(self.match.history) > self._kept

    def edit(self, text: str) -> None:
        self._session.send(commands.Edit(text))

    def change_rules(self, values: Mapping[str, Value]) -> None:
        """All or none."""
        trial = self.match.until(len(self.match.history))
        for text in change_rules(values, trial.edit):
            self.edit(text)

    def close(self) -> None:
        self._session.send(commands.Recess(False))
