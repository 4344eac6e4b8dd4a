"""What a result means for the people at this laptop."""

from collections.abc import Collection
from typing import NamedTuple

from boardgames.core.language import plural, tr
from boardgames.core.match import Forfeit, Match
from boardgames.core.text import listing, shortened
from boardgames.ui.table.ending.contract import ending_of
from boardgames.ui.table.ending.stage import Mood

_LONGEST_NAME = 20


class Verdict(NamedTuple):
    mood: Mood
    title: str


def verdict_of(match: Match, people: Collection[int]) -> Verdict:
    """One person is spoken to. Several, or onlookers, are told who won."""
    assert match.outcome is not None
    winners = match.outcome.winners
    if match.outcome.reason in ending_of(match.game).lost_by_all:
        return Verdict(Mood.LOSS, tr("Everyone loses") if match.seats[1:] else tr("You lose"))
    if not winners:
        return Verdict(Mood.DRAW, tr("Nobody wins"))
    mood = Mood.WIN if not people or set(people) & set(winners) else Mood.LOSS
    if len(people) == 1:
        return Verdict(mood, tr("You win!") if mood is Mood.WIN else tr("You lose"))
    count = len(winners)
    if count > 2:
        glad = plural("{n} player wins!", "{n} players win!", count)
        plain = plural("{n} player wins", "{n} players win", count)
    else:
        names = listing(shortened(match.names[seat], _LONGEST_NAME) for seat in winners)
        glad = plural("{names} wins!", "{names} win!", count, names=names)
        plain = plural("{names} wins", "{names} win", count, names=names)
    return Verdict(mood, glad if mood is Mood.WIN else plain)


def quitter(match: Match) -> int | None:
    last = match.history[-1].step
    return last.seat if isinstance(last, Forfeit) else None
