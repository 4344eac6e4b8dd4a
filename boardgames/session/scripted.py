"""A match whose dice, cards and opponent follow a script, and which is never saved."""

from collections import deque
from collections.abc import Iterable, Mapping

from boardgames.bots.runner import BotRunner
from boardgames.core.game import Game
from boardgames.core.language import tr
from boardgames.core.match import Match, Seat
from boardgames.session.controllers import Script
from boardgames.session.local import LocalAuthority
from boardgames.session.notices import Notify
from boardgames.session.seats import Seats
from boardgames.session.session import Session


def scripted_seats(game: Game, learner: int) -> tuple[Seat, ...]:
    players = [Seat(tr("Coach"), game.default_bot)]
    players.insert(learner, Seat(tr("Rookie")))
    return tuple(players)


def scripted_session(
    game: Game,
    options: Mapping[str, object],
    learner: int,
    opening: Iterable[str],
    script: deque[str],
    runner: BotRunner,
    notify: Notify,
) -> Session:
    """It stands still whenever `script` is empty, so that the learner can read."""
    match, coach = Match(game, options, scripted_seats(game, learner), seed=0), 1 - learner
    for result in opening:
        match.roll(result)
    seats = Seats(game, {learner: match.seats[learner]}, runner, notify)
    seats.controllers[coach] = Script(coach, script)
    return Session(LocalAuthority(match, script=script), seats)
