"""A whole game between bots, for those who need only its end."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.engine.bots import play_out
from boardgames.engine.game import EVERYTHING, AnyState, Bot, Event, Game, Outcome
from boardgames.engine.match import Match
from boardgames.engine.options import Options


class Ending(NamedTuple):
    outcome: Outcome
    state: AnyState
    steps: int
    events: Sequence[Event]  # all of them, if they were asked for


def ending_of(match: Match) -> Ending:
    assert match.outcome is not None
    return Ending(match.outcome, match.state, len(match.history), match.events(EVERYTHING))


def quick_play(
    game: Game, options: Options, bots: Sequence[Bot], seed: int, *, with_events: bool = False
) -> Ending:
    """The same game as `play_out` gives on a `Match` with this seed."""
    match = Match(game, options.as_dict(), seed=seed)
    play_out(match, bots)
    return ending_of(match)
