"""Errors whose message is one line, fit to show to a user as it is."""


class BoardgamesError(Exception):
    """Bad input of any kind."""


class OptionError(BoardgamesError):
    """An unknown game, bot or option, or a value outside an option's range."""


class MalformedStepError(BoardgamesError):
    """Text that is not in the game's notation."""


class IllegalStepError(BoardgamesError):
    """A well-formed step that the rules forbid now."""


class FileError(BoardgamesError):
    """A file that cannot be read or written, or whose content is wrong."""
