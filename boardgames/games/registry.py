"""The games on offer. Shared code asks each `Game` what it has, and knows none by name."""

from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.text import listing, quote
from boardgames.games.corridor.game import GAME as CORRIDOR
from boardgames.games.infinite.game import GAME as INFINITE
from boardgames.games.red.game import GAME as RED
from boardgames.games.village.game import GAME as VILLAGE

GAMES = {game.id: game for game in (RED, CORRIDOR, VILLAGE, INFINITE)}


def find_game(game_id: str) -> Game:
    game = GAMES.get(game_id.strip().lower())
    if game is None:
        raise OptionError(f"unknown game {quote(game_id)}; choose {listing(GAMES, 'or')}")
    return game
