"""The public Python API: what docs/api.md lists keeps working in every later release."""

import warnings
from os import PathLike
from pathlib import Path

from boardgames.bots import choosing
from boardgames.core.errors import BoardgamesError as BoardgamesError
from boardgames.core.errors import FileError as FileError
from boardgames.core.errors import IllegalStepError as IllegalStepError
from boardgames.core.errors import MalformedStepError as MalformedStepError
from boardgames.core.errors import OptionError as OptionError
from boardgames.core.game import Action
from boardgames.core.game import Decision as Decision
from boardgames.core.game import Outcome as Outcome
from boardgames.core.language import tr
from boardgames.core.match import Match as Match
from boardgames.games.registry import GAMES, find_game, open_game, standing_in
from boardgames.sdk.rules import Look as Look
from boardgames.sdk.rules import Rules as Rules
from boardgames.sdk.rules import option as option
from boardgames.sdk.values.grids import Grid as Grid
from boardgames.sdk.values.grids import HexGrid as HexGrid
from boardgames.sdk.values.pieces import Card as Card
from boardgames.sdk.values.pieces import Pile as Pile
from boardgames.sdk.values.pieces import Track as Track
from boardgames.sdk.values.pieces import playing_cards as playing_cards
from boardgames.storage import record
from boardgames.version import __version__ as __version__


def game_ids() -> tuple[str, ...]:
    return tuple(GAMES)


def new_match(game: str | PathLike[str], /, *, seed: int | None = None, **options: object) -> Match:
    """A match at its first step. Options that are left out take their defaults."""
    return Match(open_game(game), options, seed=seed)


def load_match(path: str | PathLike[str], game: str | PathLike[str] | None = None) -> Match:
    """Replay a record file. A torn last line is dropped with a `UserWarning`."""
    finder = find_game if game is None else standing_in(open_game(game), warnings.warn)
    return record.load(Path(path), finder, warnings.warn)


def save_match(match: Match, path: str | PathLike[str]) -> None:
    record.save(match, Path(path))


def bot_action(match: Match, seat: int, bot: str | None = None) -> Action:
    """What that bot, or the default one, would play for `seat`. The match is left as it is."""
    if seat not in match.to_move:
        raise match.not_due(tr("seat {seat} cannot move", seat=seat))
    return choosing.ask(match, seat, match.game.bot(match.game.default_bot if bot is None else bot))
