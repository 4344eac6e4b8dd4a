"""A whole game between bots, for those who need only its end."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from boardgames.bots import loop
from boardgames.bots.choosing import RANDOM, decide, seat_stream
from boardgames.core.chance import CHANCE_STREAM, Chance, seeded_numbers
from boardgames.core.game import EVERYTHING, AnyState, Bot, Event, Game, Outcome
from boardgames.core.match import ChanceStep, Edit, Match
from boardgames.core.options import Options

# Not an `lru_cache`, since options that hold content cannot be hashed.
_openings: deque[tuple[Game, Options, AnyState]] = deque(maxlen=4)


class Ending(NamedTuple):
    outcome: Outcome
    state: AnyState
    steps: int
    events: Sequence[Event]  # all of them, if they were asked for


class Midgame(NamedTuple):
    """All that it takes to play on from where a match stands."""

    state: AnyState
    events: Sequence[Event] = ()
    steps: int = 0
    chances: int = 0  # of those steps
    decisions: Sequence[int] = ()  # by seat


def _steps(match: Match) -> int:
    return sum(not isinstance(played.step, Edit) for played in match.history)


def ending_of(match: Match) -> Ending:
    assert match.outcome is not None
    return Ending(match.outcome, match.state, _steps(match), match.events(EVERYTHING))


def midgame_of(match: Match) -> Midgame:
    chances = sum(isinstance(played.step, ChanceStep) for played in match.history)
    decisions = [match.decisions_by(seat) for seat in range(len(match.seats))]
    return Midgame(match.state, match.events(EVERYTHING), _steps(match), chances, decisions)


def quick_play(
    game: Game,
    options: Options,
    bots: Sequence[Bot],
    seed: int,
    *,
    with_events: bool = False,
    start: Midgame | None = None,
) -> Ending:
    """The same game as `play_out` gives on a `Match` with this seed, but keeping no history."""
    start = start or Midgame(_opening(game, options))
    chance_seeds, *bot_seeds = _streams(seed, len(bots), start)
    if game.source and not with_events and all(bot is RANDOM for bot in bots):
        if played := start.state.play_blind(chance_seeds, bot_seeds):
            return _ending(played[0], start.steps + played[1], ())
        chance_seeds, *bot_seeds = _streams(seed, len(bots), start)
    past = _Past(start.events)

    def move(state: AnyState, seat: int) -> AnyState:
        bot = bots[seat]
        view = state.view(seat, past.seen_by(seat)) if bot.needs_view else None
        action = decide(bot, view, state.legal_actions(seat), next(bot_seeds[seat]))
        state, events = state.after_action(seat, action)
        past.events += events
        return state

    def roll(state: AnyState, chance: Chance) -> AnyState:
        state, events = state.after_chance(chance.pick(next(chance_seeds)))
        past.events += events
        return state

    end, steps = loop.play(start.state, move, roll)
    return _ending(end, start.steps + steps, tuple(past.events) if with_events else ())


def _ending(state: AnyState, steps: int, events: Sequence[Event]) -> Ending:
    outcome = state.waiting
    assert isinstance(outcome, Outcome)
    return Ending(outcome, state, steps, events)


def _streams(seed: int, seats: int, start: Midgame) -> list[Iterator[int]]:
    """That of chance, and then each seat's."""
    streams = [
        seeded_numbers(seed, each) for each in (CHANCE_STREAM, *map(seat_stream, range(seats)))
    ]
    for stream, used in zip(streams, (start.chances, *start.decisions), strict=False):
        deque(islice(stream, used), maxlen=0)
    return streams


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

    def __init__(self, earlier: Sequence[Event]) -> None:
        self.events = list(earlier)
        self._seen: dict[int, tuple[int, tuple[Event, ...]]] = {}

    def seen_by(self, seat: int) -> tuple[Event, ...]:
        read, seen = self._seen.get(seat, (0, ()))
        news = [each for each in self.events[read:] if each.seen_by is None or seat in each.seen_by]
        seen += tuple(news)
        self._seen[seat] = len(self.events), seen
        return seen
