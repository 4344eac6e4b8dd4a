"""Real dice and cards: asking people what came up, and covering a draw that is secret."""

from collections.abc import Iterable

from pygame import FRect

from boardgames.core.chance import Draw, Throw
from boardgames.core.language import tr
from boardgames.core.snapshot import Snapshot
from boardgames.session.commands import Roll
from boardgames.ui.controls.widgets import Widget
from boardgames.ui.table.follower import Follower
from boardgames.ui.table.panels import entry


class TableMode:
    def __init__(self, follower: Follower) -> None:
        self._follower, self._table = follower, follower.playback
        self._dice: tuple[tuple[int, int], entry.DiceEntry] | None = None
        self._has_typed = False  # then the prompt need not say how any more
        self.uncovered_for: tuple[int, ...] | None = None  # whose secret draws are on show

    @property
    def _seen(self) -> Snapshot:
        return self._follower.state.seen

    @property
    def dice(self) -> entry.DiceEntry | None:
        seen, table = self._seen, self._table
        if not isinstance(seen.typed, Throw) or table.timeline.running:
            return None
        if self._dice is None or self._dice[0] != (seen.undos, seen.steps):
            new = entry.DiceEntry(
                seen.typed, table.presentation.face_sprite, self._report, table.refuse
            )
            self._dice = (seen.undos, seen.steps), new
        return self._dice[1]

    @property
    def draw(self) -> Draw | None:
        typed = self._seen.typed
        if not (isinstance(typed, Draw) and typed.seen_by == self.uncovered_for):
            self.uncovered_for = None
        return typed if isinstance(typed, Draw) and not self._table.timeline.running else None

    @property
    def hidden_draw(self) -> Draw | None:
        draw, people = self.draw, self._follower.state.people
        alone = people if len(people) == 1 else None
        return draw if draw and draw.seen_by not in (None, self.uncovered_for, alone) else None

    @property
    def instruction(self) -> str:
        if self.draw:
            return tr("Draw for real, then click that card or type its number.")
        return self.dice.instruction if self.dice and not self._has_typed else ""

    def card_picker(self, area: FRect) -> Iterable[Widget]:
        draw = self.draw
        return (
            entry.card_picker(area, draw, self._table.board.card_face, self._report) if draw else ()
        )

    def _report(self, result: str) -> None:
        self._has_typed = True
        self._follower.send(Roll(result))
