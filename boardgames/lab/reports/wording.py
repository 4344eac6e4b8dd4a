"""Phrases that many reports share."""

from boardgames.bots.files import seating
from boardgames.core.details import RulesLabel
from boardgames.core.game import FORFEIT, Game
from boardgames.core.language import later, plural, tr, tr_stored
from boardgames.core.match import bot_name
from boardgames.core.text import labelled

_ENDINGS = {
    name.replace(" ", "_"): name
    for name in (
        later("forfeit", context="how a game ended"),
        later("connected", context="how a game ended"),
        later("escaped", context="how a game ended"),
        later("overrun", context="how a game ended"),
        later("deadlock", context="how a game ended"),
        later("door", context="how a game ended"),
        later("pipe", context="how a game ended"),
        later("caught", context="how a game ended"),
        later("failed escape", context="how a game ended"),
        later("third overtake", context="how a game ended"),
        later("infected", context="how a game ended"),
        later("timeout", context="how a game ended"),
        later("strength", context="how a game ended"),
        later("sentiment", context="how a game ended"),
        later("aid short", context="how a game ended"),
        later("bankrupt", context="how a game ended"),
        later("turn limit", context="how a game ended"),
        later("objective", context="how a game ended"),
        later("last standing", context="how a game ended"),
        later("round limit", context="how a game ended"),
        later("mutual destruction", context="how a game ended"),
    )
}


def ending_name(game: Game, reason: str) -> str:
    """A word or two. Those of a user's game stay as its author wrote them."""
    is_ours = reason in _ENDINGS and (reason == FORFEIT or not game.source)
    return _ENDINGS[reason] if is_ours else reason.replace("_", " ")


def bot_shown(name: str) -> str:
    return seating.caption(name) if seating.is_file(name) else bot_name(name)


def rules_label(label: RulesLabel) -> str:
    name = tr_stored(label.name)
    return labelled(name, tr_stored(label.why)) if label.why else name


def credit(game: Game) -> str:
    return tr("{game} is a design by {designer}.", game=game.title, designer=game.designer)


def game_count(games: int) -> str:
    return plural("{n:,} game", "{n:,} games", games, context="played")


def headed(headline: str, detail: str) -> str:
    return tr("{headline}. {detail}", headline=headline, detail=detail)
