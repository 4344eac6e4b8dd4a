"""Unpublished board games with their rules enforced. docs/api.md lists the public API."""

from boardgames.api import bot_action, game_ids, load_match, new_match, save_match
from boardgames.engine.errors import (
    BoardgamesError,
    FileError,
    IllegalStepError,
    MalformedStepError,
    OptionError,
)
from boardgames.engine.game import Decision, Outcome
from boardgames.engine.match import Match
from boardgames.version import __version__

__all__ = [
    "BoardgamesError",
    "Decision",
    "FileError",
    "IllegalStepError",
    "MalformedStepError",
    "Match",
    "OptionError",
    "Outcome",
    "__version__",
    "bot_action",
    "game_ids",
    "load_match",
    "new_match",
    "save_match",
]
