"""How a game of Hearts and Minds ended, and what turned it, in sentences."""

from boardgames.core.match import Match
from boardgames.games.village.rules import events
from boardgames.games.village.text.events import line

_CAPTIONS = {
    "sentiment": "In turn {turn} the last aid arrives, and both villages side with Blue.",
    "strength": "One blast too many: in turn {turn} Blue pulls out of the valley.",
    "aid_short": "In turn {turn} Blue has too little aid left to win both villages.",
    "bankrupt": "In turn {turn} Red’s money is gone, and its network falls apart.",
    "turn_limit": "The sun sets on turn {turn}, and Blue has not won both villages.",
}
BY_PROGRESS = (
    "Blue scores up to 100 for the sentiment that wins both villages, "
    "and Red up to 100 for the damage that beats Blue."
)
BY_MONEY = (
    "Blue scores up to 100 as the Bank empties, and Red up to 100 for the damage that beats Blue."
)


def caption(match: Match) -> str:
    assert match.outcome is not None
    return _CAPTIONS[match.outcome.reason].format(turn=match.length)


def turning(match: Match, step: int) -> str:
    """A turn, without its errands."""
    told = (
        line(event, match.names)
        for event in match.history[step - 1].events
        if isinstance(event, events.Exploded | events.Captured | events.VillageChanged)
        or (isinstance(event, events.Finished) and event.action in ("deliver", "withdraw"))
    )
    return " ".join(dict.fromkeys(told))
