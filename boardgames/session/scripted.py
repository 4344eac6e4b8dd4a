"""A match whose dice, cards and opponent follow a script, and which is never saved."""

from collections import deque
from collections.abc import Iterable, Mapping

from boardgames.bots.runner import BotRunner
from boardgames.core.game import Game
from boardgames.core.match import Match, Seat
from boardgames.session.controllers import Script
from boardgames.session.local import LocalAuthority
from boardgames.session.notices import Notify
from boardgames.session.seats import Seats
from boardgames.session.session import Session

_LEARNER, _COACH = 0, 1


def scripted_session(
    game: Game,
    options: Mapping[str, object],
    opening: Iterable[str],
    script: deque[str],
    runner: BotRunner,
    notify: Notify,
) -> Session:
    """It stands still whenever `script` is empty, so that the learner can read."""
    match = Match(game, options, [Seat("Rookie"), Seat("Coach", game.default_bot)], seed=0)
    for result in opening:
        match.roll(result)
    seats = Seats(game, {_LEARNER: match.seats[_LEARNER]}, runner, notify)
    seats.controllers[_COACH] = Script(_COACH, script)
    return Session(LocalAuthority(match, script=script), seats)
