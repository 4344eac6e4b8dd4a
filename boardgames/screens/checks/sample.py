"""The game for those checks that need just one."""

from boardgames.core.game import Game
from boardgames.core.match import Match
from boardgames.games.registry import GAMES


def sample_game() -> Game:
    """It has a table and a kit, and opens with a move, which is something to undo."""
    whole = (game for game in GAMES.values() if {"scene", "kit"} <= game.parts.keys())
    return next(game for game in whole if Match(game).to_move == (0,))
