"""What a seat knows. Nothing is hidden in RED, so a view holds the whole state."""

from random import Random

from boardgames.core.game import View
from boardgames.games.red.rules.events import RedEvent
from boardgames.games.red.rules.options import RedOptions
from boardgames.games.red.rules.plain_board import PlainBoard
from boardgames.games.red.rules.state import RedState


class RedView(View, frozen=True):
    events: tuple[RedEvent, ...]
    state: RedState

    @property
    def options(self) -> RedOptions:
        return self.state.options

    @property
    def board(self) -> PlainBoard:
        return self.state.board

    def sample(self, rng: Random) -> RedState:
        return self.state
