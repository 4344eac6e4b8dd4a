"""How a game of Dorm Escape ended, in a sentence."""

from boardgames.core.match import Match
from boardgames.core.text import counted
from boardgames.games.corridor.rules.position import SURVIVOR
from boardgames.games.corridor.rules.state import CorridorState

_CAPTIONS = {
    "door": "Daylight! {survivor} is out of the door in round {round}.",
    "pipe": "{survivor} finds a window, and slides down the water pipe to safety.",
    "caught": "A monster pounces on {survivor}, {left} from the door.",
    "failed_escape": "{survivor} cannot get back in front, {left} from the door.",
    "third_overtake": "{survivor} is overtaken once too often, {left} from the door.",
    "infected": "{survivor} breathes in the gas, {left} from the door, and joins the monsters.",
    "timeout": "Time is up: the building is sealed, with {survivor} {left} from the door.",
}


def caption(match: Match) -> str:
    assert match.outcome is not None
    assert isinstance(match.state, CorridorState)
    now, roles = match.state.position, match.outcome.roles
    return _CAPTIONS[match.outcome.reason].format(
        survivor=match.names[roles.index(SURVIVOR)] if SURVIVOR in roles else "everyone",
        round=now.round,
        left=counted(now.options.door - now.square, "square"),
    )
