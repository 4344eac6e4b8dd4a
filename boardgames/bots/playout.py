"""A whole game between bots, for those who need only its end."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.bots.choosing import MOST_STEPS, decide, seat_stream
from boardgames.core.chance import CHANCE_STREAM, seeded_numbers
from boardgames.core.errors import EndlessGameError
from boardgames.core.game import EVERYTHING, AnyState, Bot, Decision, Event, Game, Outcome
from boardgames.core.match import Match
from boardgames.core.options import Options

# Not an `lru_cache`, since options that hold content cannot be hashed.
_openings: deque[tuple[Game, Options, AnyState]] = deque(maxlen=4)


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
    """The same game as `play_out` gives on a `Match` with this seed, but keeping no history."""
    state = _opening(game, options)
    chance_seeds = seeded_numbers(seed, CHANCE_STREAM)
    bot_seeds = [seeded_numbers(seed, seat_stream(seat)) for seat in range(len(bots))]
    past = _Past()
    for steps in range(MOST_STEPS + 1):
        waiting = state.waiting
        if isinstance(waiting, Decision):
            seat = waiting.seats[0]
            bot = bots[seat]
            view = state.view(seat, past.seen_by(seat)) if bot.needs_view else None
            action = decide(bot, view, state.legal_actions(seat), next(bot_seeds[seat]))
            state, events = state.after_action(seat, action)
        elif isinstance(waiting, Outcome):
            return Ending(waiting, state, steps, tuple(past.events) if with_events else ())
        else:
            state, events = state.after_chance(waiting.pick(next(chance_seeds)))
        past.events += events
    raise EndlessGameError(MOST_STEPS)


def _opening(game: Game, options: Options) -> AnyState:
    """States never change, so all the games of a batch can start from the same one."""
    for known_game, known_options, state in _openings:
        if known_game is game and known_options == options:
            return state
    state = game.start(options)
    _openings.appendleft((game, options, state))
    return state


class _Past:
    """A game's events, which are sorted out for a seat only when it needs a view."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self._seen: dict[int, tuple[int, tuple[Event, ...]]] = {}

    def seen_by(self, seat: int) -> tuple[Event, ...]:
        read, seen = self._seen.get(seat, (0, ()))
        news = [each for each in self.events[read:] if each.seen_by is None or seat in each.seen_by]
        seen += tuple(news)
        self._seen[seat] = len(self.events), seen
        return seen
