"""The public Python API: what docs/api.md lists keeps working in every later release."""

import warnings
from os import PathLike
from pathlib import Path

from boardgames.engine import bots, record
from boardgames.engine.errors import BoardgamesError as BoardgamesError
from boardgames.engine.errors import FileError as FileError
from boardgames.engine.errors import IllegalStepError as IllegalStepError
from boardgames.engine.errors import MalformedStepError as MalformedStepError
from boardgames.engine.errors import OptionError as OptionError
from boardgames.engine.game import Action
from boardgames.engine.game import Decision as Decision
from boardgames.engine.game import Outcome as Outcome
from boardgames.engine.match import Match as Match
from boardgames.games.catalog import GAMES, find_game
from boardgames.version import __version__ as __version__


def game_ids() -> tuple[str, ...]:
    return tuple(GAMES)


def new_match(game: str, /, *, seed: int | None = None, **options: object) -> Match:
    """A match at its first step. Options that are left out take their defaults."""
    return Match(find_game(game), options, seed=seed)


def load_match(path: str | PathLike[str]) -> Match:
    """Replay a record file. A torn last line is dropped with a `UserWarning`."""
    return record.load(Path(path), find_game, warnings.warn)


def save_match(match: Match, path: str | PathLike[str]) -> None:
    record.save(match, Path(path))


def bot_action(match: Match, seat: int, bot: str = "normal") -> Action:
    """What the named bot would play for `seat`. The match is left as it is."""
    if seat not in match.to_move:
        raise IllegalStepError(f"seat {seat} cannot move: {match.standing()}")
    return bots.ask(match, seat, match.game.bot(bot))
