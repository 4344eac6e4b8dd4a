"""The games on offer. A game is a folder with three modules: `game`, `scene` and `kit`.

It may also have a `workshop`.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from boardgames.core.details import RulesLabel
from boardgames.core.errors import OptionError
from boardgames.core.game import Game
from boardgames.core.options import Options
from boardgames.core.text import listing, quote
from boardgames.games.corridor.game import GAME as CORRIDOR
from boardgames.games.infinite.game import GAME as INFINITE
from boardgames.games.red.game import GAME as RED
from boardgames.games.village.game import GAME as VILLAGE

if TYPE_CHECKING:
    from boardgames.paper.kit import Kit
    from boardgames.ui.lessons.plan import Lesson
    from boardgames.ui.table.board import Presentation
    from boardgames.ui.workshop import Workshop

GAMES = {game.id: game for game in (RED, CORRIDOR, VILLAGE, INFINITE)}


def find_game(game_id: str) -> Game:
    game = GAMES.get(game_id.strip().lower())
    if game is None:
        raise OptionError(f"unknown game {quote(game_id)}; choose {listing(GAMES, 'or')}")
    return game


def presentation(game: Game) -> "Presentation":
    """How a game looks. Loaded late, so that commands without a window never import pygame."""
    found: Presentation = import_module(f"{__package__}.{game.id}.scene").SCENE
    return found


def lesson(game: Game) -> "Lesson":
    """Its guided first game."""
    found: Lesson = import_module(f"{__package__}.{game.id}.lesson").LESSON
    return found


def has_workshop(game: Game) -> bool:
    return find_spec(f"{__package__}.{game.id}.workshop") is not None


def workshop(game: Game) -> "Workshop":
    found: Workshop = import_module(f"{__package__}.{game.id}.workshop").WORKSHOP
    return found


def kit(game: Game) -> "Kit":
    """Its printed parts. Loaded late, since the PDF library is slow to start."""
    found: Kit = import_module(f"{__package__}.{game.id}.kit").KIT
    return found


def kit_pdf(game: Game, options: Options, paper: str, label: RulesLabel | None) -> bytes:
    from boardgames.paper.kit import render

    return render(game, kit(game), options, paper, label)
