"""What is kept of a finished game."""

from hashlib import blake2b

from boardgames.core.campaign import campaign_of
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, speaking
from boardgames.core.match import Match
from boardgames.core.options import Named, Options, Value
from boardgames.storage.user.progress import Result


def mission_of(match: Match) -> str:
    campaign, (first, *others) = campaign_of(match.game), match.seats
    is_solo = not first.bot and all(seat.bot for seat in others)
    plain = not (match.is_edited or match.details.position)
    return campaign.mission_of(match.first_options) if campaign and is_solo and plain else ""


def is_helped(match: Match) -> bool:
    details = match.details
    return bool(details.practice or details.assisted or details.position or match.is_edited)


def has_own_rules(game: Game, options: Options) -> bool:
    """The presets, scenarios and decks that come with the app are not a user's own."""

    def rules(options: Options) -> dict[str, Value]:
        declared = options.declared()
        return {
            n: v for n, v in options.changes().items() if not isinstance(declared[n].kind, Named)
        }

    for option in options.offered():
        names = str(getattr(options, option.name)).split(",")
        if isinstance(option.kind, Named) and not set(names) <= option.kind.stock.keys():
            return True
    return bool(rules(options)) and not any(
        rules(options) == rules(game.options.read(preset.options)) for preset in game.presets
    )


def result_of(match: Match, *, helped: bool = False) -> dict[str, Result]:
    """Under its key; or nothing, unless a person has played it to the end in the window.

    A game of the user's own counts towards no record.
    """
    outcome, game, started = match.outcome, match.game, match.details.started
    if not (outcome and started) or game.source or all(seat.bot for seat in match.seats):
        return {}
    # A game that is taken back and finished again leaves its first result standing.
    identity = game.id, started, match.seed, is_helped(match) and [outcome.winners]
    mission, campaign = mission_of(match), campaign_of(game)
    is_won = campaign and mission and 0 in outcome.winners
    with speaking(ENGLISH):
        sides = tuple(map(match.options.role_name, outcome.roles))
    result = Result(
        game.id,
        started[:40],
        match.seats,
        sides,
        match.state.teams,
        outcome.winners,
        helped or is_helped(match) or has_own_rules(game, match.first_options),
        mission,
        campaign.army_after(match.options, match.state) if campaign and is_won else {},
    )
    return {blake2b(repr(identity).encode(), digest_size=8).hexdigest(): result}
