"""How a game of Dorm Escape ended, in a sentence."""

from boardgames.core.language import later, tr
from boardgames.core.match import Match
from boardgames.games.corridor.rules.position import SURVIVOR
from boardgames.games.corridor.rules.state import CorridorState
from boardgames.games.corridor.text.names import span

_CAPTIONS = {
    "door": later("Daylight! {survivor} is out of the door in round {round}."),
    "pipe": later("{survivor} finds a window, and slides down the water pipe to safety."),
    "caught": later("A monster pounces on {survivor}, {left} from the door."),
    "failed_escape": later("{survivor} cannot get back in front, {left} from the door."),
    "third_overtake": later("{survivor} is overtaken once too often, {left} from the door."),
    "infected": later(
        "{survivor} breathes in the gas, {left} from the door, and joins the monsters."
    ),
    "timeout": later("Time is up: the building is sealed, with {survivor} {left} from the door."),
}


def caption(match: Match) -> str:
    assert match.outcome is not None
    assert isinstance(match.state, CorridorState)
    now, roles = match.state.position, match.outcome.roles
    return _CAPTIONS[match.outcome.reason].format(
        survivor=match.names[roles.index(SURVIVOR)]
        if SURVIVOR in roles
        else tr("everyone", context="corridor"),
        round=now.round,
        left=span(now.options.door - now.square),
    )
