"""Unpublished board games with their rules enforced. docs/api.md lists the public API."""

TYPE_CHECKING = False  # as `typing`'s, which is slow to load
if TYPE_CHECKING:
    from boardgames.api import (
        BoardgamesError,
        Card,
        Decision,
        FileError,
        Grid,
        HexGrid,
        IllegalStepError,
        Look,
        MalformedStepError,
        Match,
        OptionError,
        Outcome,
        Pile,
        Rules,
        Track,
        __version__,
        bot_action,
        game_ids,
        load_match,
        new_match,
        option,
        playing_cards,
        save_match,
    )

__all__ = [
    "BoardgamesError",
    "Card",
    "Decision",
    "FileError",
    "Grid",
    "HexGrid",
    "IllegalStepError",
    "Look",
    "MalformedStepError",
    "Match",
    "OptionError",
    "Outcome",
    "Pile",
    "Rules",
    "Track",
    "__version__",
    "bot_action",
    "game_ids",
    "load_match",
    "new_match",
    "option",
    "playing_cards",
    "save_match",
]


def __getattr__(name: str) -> object:
    """The games load on first use, so that a command can catch Ctrl-C from its first moment."""
    if name not in __all__:
        raise AttributeError(f"module 'boardgames' has no attribute {name!r}")
    from boardgames import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
