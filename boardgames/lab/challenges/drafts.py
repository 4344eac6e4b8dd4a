"""The challenges that a user could make of a position."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.bots.choosing import ask
from boardgames.core.game import Action
from boardgames.core.judge import judge_of
from boardgames.core.language import plural, stored, tr
from boardgames.core.match import Match, Move
from boardgames.core.text import labelled, prose
from boardgames.lab.challenges.attempt import percent
from boardgames.lab.challenges.mining import Find, finds_in
from boardgames.lab.run.pool import Pool
from boardgames.storage.user.challenges import BEST_MOVE, Challenge, beginning

_NAME = stored("My challenge")


class Draft(NamedTuple):
    challenge: Challenge
    short: str
    about: str


def drafts_in(
    whole: Match, step: int, seats: Sequence[int], pool: Pool
) -> Iterator[Sequence[Draft]]:
    """Ever more of them: the exact goals, and then a move to find."""
    match, found = whole.until(step), list[Draft]()
    for seat in (seat for seat in seats if len(match.legal_actions(seat)) > 1):
        for find in finds_in(match, seat):
            pool.check()
            found.append(_exact(match, find))
            yield list(found)
        moves = {
            ask(match, seat, match.game.bot(match.game.hint_bot)): tr("find the best bot’s move")
        }
        made = (each.step for each in whole.history[step : step + len(match.to_move)])
        for move in (each for each in made if isinstance(each, Move) and each.seat == seat):
            moves.setdefault(move.action, tr("find the move that was played"))
        found += (_best_move(match, seat, *each) for each in moves.items())
        yield list(found)


def _who(match: Match, seat: int) -> str:
    return match.options.role_name(match.state.roles[seat])


def _exact(match: Match, find: Find) -> Draft:
    seat, odds = find.goal.seat, percent(find.best)
    solution = judge_of(match.game).wording(match.view(seat), find.solutions[0])
    about = prose(
        plural(
            "{n} of {all} first moves gives the best odds, {odds}: {move}.",
            "{n} of {all} first moves give the best odds, {odds}, such as {move}.",
            len(find.solutions),
            all=len(find.chances),
            odds=odds,
            move=solution,
        ),
        tr("The obvious move is one of them.")
        if find.obvious in find.solutions
        else tr("The obvious move fails."),
    )
    short = labelled(_who(match, seat), find.goal.task)
    return Draft(find.challenge(match, _NAME), short, about)


def _best_move(match: Match, seat: int, action: Action, task: str) -> Draft:
    challenge = Challenge(
        game=match.game.id,
        name=_NAME,
        goal=BEST_MOVE,
        seat=seat,
        solution=str(action),
        record=beginning(match),
    )
    told = judge_of(match.game).wording(match.view(seat), action)
    about = tr("That is {move}. Any move passes that does as well in imagined games.", move=told)
    return Draft(challenge, labelled(_who(match, seat), task), about)
