"""How a game of RED ended, in a sentence."""

from boardgames.core.language import later
from boardgames.core.match import Match
from boardgames.core.text import listing

_CAPTIONS = {
    "connected": later("After {length}, {winner}’s chain spans the network, and RED is shut down."),
    "escaped": later("After {length}, RED reaches the rim and breaks out into the world."),
    "overrun": later("After {length}, RED has taken more stones than the box holds."),
    "deadlock": later("After {length}, no pair is left to declare, and the network goes dark."),
}


def caption(match: Match) -> str:
    assert match.outcome is not None
    winner = listing(match.names[seat] for seat in match.outcome.winners)
    length = match.game.lasting(match.length)
    return _CAPTIONS[match.outcome.reason].format(winner=winner, length=length)
