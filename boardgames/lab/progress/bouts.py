"""The games of the ladder and of the campaign."""

from collections.abc import Sequence

from boardgames.core.campaign import Campaign
from boardgames.core.game import Game
from boardgames.core.ladder import Ladder, Rival, ladder_of
from boardgames.core.match import Match, Seat
from boardgames.core.options import Options


def rival_match(game: Game, ladder: Ladder, rival: Rival, name: str, seat: int) -> Match:
    seats = [Seat(rival.name, rival.bot_name)]
    seats.insert(seat, Seat(name))
    return Match(game, ladder.options_for(rival), seats)


def mission_match(game: Game, campaign: Campaign, options: Options, name: str) -> Match:
    return Match(game, options.as_dict(), [Seat(name), Seat(campaign.enemy, game.default_bot)])


def rival_among(game: Game, seats: Sequence[Seat]) -> tuple[int, Rival] | None:
    """The first, with its seat."""
    ladder = ladder_of(game)
    found = ((n, ladder.rival(seat.bot)) for n, seat in enumerate(seats) if ladder)
    return next(((n, rival) for n, rival in found if rival), None)
