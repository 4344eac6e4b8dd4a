"""Which nodes show their numbers: all on demand, and otherwise those that are being spoken of."""

from typing import Any

from pygame import FRect

from boardgames.core.language import tr
from boardgames.games.red.rules import events
from boardgames.games.red.rules.board import mask
from boardgames.ui.controls.widgets import Button
from boardgames.ui.table.board import Board


def nodes_of(event: events.RedEvent | None) -> int:
    """Those that its line in the log names."""
    match event:
        case events.Declared(pair=pair):
            return pair.nodes
        case events.Captured(node=node):
            return 1 << node
        case events.Infected(nodes=nodes) | events.CutOff(nodes=nodes):
            return mask(nodes)
    return 0


class Numbers:
    def __init__(self, board: Board[Any, Any]) -> None:
        self._board, self._switched = board, False

    @property
    def on(self) -> bool:
        return self._board.names_places != self._switched

    def _switch(self) -> None:
        self._switched = not self._switched

    def button(self, rect: FRect) -> Button:
        text = tr("Numbers on") if self.on else tr("Numbers off")
        tip = tr(
            "Show or hide every node’s number. A line of the log shows its own if pointed at (L)"
        )
        return Button(rect, "numbers", text, self._switch, icon="number", keys=("l",), tip=tip)
