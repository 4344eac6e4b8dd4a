"""How a game of Hearts and Minds ended, and what turned it, in sentences."""

from boardgames.core.language import later
from boardgames.core.match import Match
from boardgames.core.text import prose
from boardgames.games.village.rules import events
from boardgames.games.village.text.events import line

Telling = events.Exploded | events.Captured | events.VillageChanged | events.Finished
_CAPTIONS = {
    "sentiment": later("In turn {turn} the last aid arrives, and all the villages side with Blue."),
    "strength": later("One blast too many: in turn {turn} Blue pulls out of the valley."),
    "aid_short": later("In turn {turn} Blue has too little aid left to win every village."),
    "bankrupt": later("In turn {turn} Red’s money is gone, and its network falls apart."),
    "turn_limit": later("The sun sets on turn {turn}, and Blue has not won every village."),
}
BY_PROGRESS = later(
    "Blue scores up to 100 for the sentiment that wins every village, and Red up to 100 for the "
    "damage that beats Blue."
)
BY_MONEY = later(
    "Blue scores up to 100 as the Bank empties, and Red up to 100 for the damage that beats Blue."
)


def caption(match: Match) -> str:
    assert match.outcome is not None
    return _CAPTIONS[match.outcome.reason].format(turn=match.length)


def telling_events(match: Match, step: int) -> list[Telling]:
    """A turn without its errands. Money matters only in a game that ran out of it."""
    by_money = match.outcome is not None and match.outcome.reason == "bankrupt"
    jobs = ("deliver", "withdraw") if by_money else ("deliver",)
    return [
        event
        for event in match.history[step - 1].events
        if isinstance(event, Telling)
        and (not isinstance(event, events.Finished) or event.action in jobs)
    ]


def turning(match: Match, step: int) -> str:
    return prose(*dict.fromkeys(line(each, match.names) for each in telling_events(match, step)))
